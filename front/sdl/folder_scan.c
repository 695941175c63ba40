#include "sdl/folder_scan.h"

#include "host/files.h"
#include "host/system.h"

#include <stdlib.h>

typedef struct listing {
    const char *folder;
    path_queue *paths;
} listing;

static void add_name(void *context, const char *name)
{
    const listing *list = context;
    char path[LS_PATH_SIZE];
    if (snprintf(path, sizeof path, "%s/%s", list->folder, name) < LS_PATH_SIZE) {
        path_queue_add(list->paths, path);
    }
}

static int compare_hashes(const void *first, const void *second)
{
    const ls_hash left = *(const ls_hash *)first;
    const ls_hash right = *(const ls_hash *)second;
    return (left > right) - (left < right);
}

bool folder_scan_is_busy(const folder_scan *scan)
{
    return !path_queue_is_empty(&scan->outer) || !path_queue_is_empty(&scan->inner);
}

void folder_scan_begin(folder_scan *scan)
{
    if (folder_scan_is_busy(scan)) {
        return;
    }
    ls_buffer_free(&scan->known);
    scan->known = scan->seen;
    scan->seen = (ls_buffer){0};
    if (scan->known.size > 0) {
        qsort(scan->known.data, scan->known.size / sizeof(ls_hash), sizeof(ls_hash),
              compare_hashes);
    }
    scan->passes++;
    file_list(scan->folder, add_name, &(listing){scan->folder, &scan->outer});
}

static bool is_known(const folder_scan *scan, ls_hash version)
{
    return scan->known.size > 0 &&
           bsearch(&version, scan->known.data, scan->known.size / sizeof version, sizeof version,
                   compare_hashes) != NULL;
}

/* One that is still being copied is left for a later pass. */
static bool is_new(folder_scan *scan, const char *path, const file_facts *facts)
{
    const ls_hash version = ls_hash_text(facts->stamp, path);
    const bool known = is_known(scan, version);
    const time_t age = time(NULL) - facts->modified;
    if (!known && scan->passes > 1 && age >= 0 && age <= 1) {
        return false;
    }
    ls_buffer_add(&scan->seen, &version, sizeof version);
    return !known;
}

const char *folder_scan_step(folder_scan *scan)
{
    const bool is_outer = path_queue_is_empty(&scan->inner);
    const char *path = path_queue_take(is_outer ? &scan->outer : &scan->inner);
    file_facts facts;
    if (path == NULL || !system_facts(path, &facts)) {
        return NULL;
    }
    if (facts.is_folder && is_outer) {
        file_list(path, add_name, &(listing){path, &scan->inner});
    }
    return facts.is_file && scan->wants(path) && is_new(scan, path, &facts) ? path : NULL;
}

void folder_scan_free(folder_scan *scan)
{
    path_queue_free(&scan->outer);
    path_queue_free(&scan->inner);
    ls_buffer_free(&scan->seen);
    ls_buffer_free(&scan->known);
}
