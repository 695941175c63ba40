#include "sdl/folder_scan.h"

#include "host/files.h"
#include "host/system.h"

#include <stdlib.h>
#include <string.h>

typedef struct entry {
    ls_hash path; /* they are sorted by this once their pass is over */
    ls_hash stamp;
    size_t path_at;
    bool seen_again;
} entry;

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

static int compare_entries(const void *first, const void *second)
{
    const ls_hash left = ((const entry *)first)->path;
    const ls_hash right = ((const entry *)second)->path;
    return (left > right) - (left < right);
}

static size_t count_of(const folder_census *census)
{
    return census->entries.size / sizeof(entry);
}

static void free_census(folder_census *census)
{
    ls_buffer_free(&census->entries);
    ls_buffer_free(&census->paths);
}

bool folder_scan_is_busy(const folder_scan *scan)
{
    return !path_queue_is_empty(&scan->outer) || !path_queue_is_empty(&scan->inner) ||
           scan->swept < count_of(&scan->before);
}

void folder_scan_begin(folder_scan *scan)
{
    if (folder_scan_is_busy(scan)) {
        return;
    }
    free_census(&scan->before);
    scan->before = scan->now;
    scan->now = (folder_census){0};
    if (count_of(&scan->before) > 0) {
        qsort(scan->before.entries.data, count_of(&scan->before), sizeof(entry), compare_entries);
    }
    scan->swept = 0;
    scan->passes++;
    file_list(scan->folder, add_name, &(listing){scan->folder, &scan->outer});
}

static entry *find(const folder_census *census, const entry *wanted)
{
    return count_of(census) == 0 ? NULL
                                 : bsearch(wanted, census->entries.data, count_of(census),
                                           sizeof *wanted, compare_entries);
}

/* A file that is still being copied keeps its old stamp, so that a later pass finds it changed. */
static bool note_file(folder_scan *scan, const char *path, const file_facts *facts)
{
    entry found = {ls_hash_text(LS_HASH_START, path), facts->stamp, scan->now.paths.size};
    entry *known = find(&scan->before, &found);
    const ls_hash old_stamp = known != NULL ? known->stamp : 0;
    const time_t age = time(NULL) - facts->modified;
    if (scan->passes > 1 && age >= 0 && age <= 1) {
        found.stamp = old_stamp;
    }
    if (known != NULL) {
        known->seen_again = true;
    }
    ls_buffer_add(&scan->now.paths, path, strlen(path) + 1);
    if (!scan->now.paths.failed) {
        ls_buffer_add(&scan->now.entries, &found, sizeof found);
    }
    return found.stamp != old_stamp;
}

static const char *next_gone(folder_scan *scan)
{
    const entry *entries = (const entry *)scan->before.entries.data;
    while (scan->swept < count_of(&scan->before)) {
        const entry *known = &entries[scan->swept++];
        if (!known->seen_again) {
            return (const char *)scan->before.paths.data + known->path_at;
        }
    }
    return NULL;
}

folder_news folder_scan_step(folder_scan *scan)
{
    const bool is_outer = path_queue_is_empty(&scan->inner);
    const char *path = path_queue_take(is_outer ? &scan->outer : &scan->inner);
    if (path == NULL) {
        return (folder_news){.gone = next_gone(scan)};
    }
    file_facts facts = {0};
    system_facts(path, &facts);
    if (facts.is_folder && is_outer) {
        file_list(path, add_name, &(listing){path, &scan->inner});
    }
    const bool arrived = facts.is_file && scan->wants(path) && note_file(scan, path, &facts);
    return (folder_news){.arrived = arrived ? path : NULL};
}

void folder_scan_free(folder_scan *scan)
{
    path_queue_free(&scan->outer);
    path_queue_free(&scan->inner);
    free_census(&scan->now);
    free_census(&scan->before);
}
