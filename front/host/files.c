#include "host/files.h"

#include "base/text.h"
#include "host/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define PART_ENDING ".part"

ls_found file_read(const char *path, size_t limit, ls_buffer *bytes, ls_error *error)
{
    FILE *file = system_open(path, "rb");
    if (file == NULL) {
        const int reason = errno;
        ls_fail(error, path, 0, 0, "cannot open it: %s", strerror(reason));
        errno = reason;
        return reason == ENOENT || reason == ENOTDIR ? LS_NOT_FOUND : LS_UNREADABLE;
    }
    uint8_t block[1 << 16];
    size_t total = 0;
    while (!feof(file) && !ferror(file) && total <= limit) {
        const size_t size = fread(block, 1, sizeof block, file);
        ls_buffer_add(bytes, block, size);
        total += size;
    }
    const bool failed = ferror(file) || bytes->failed;
    if (failed) {
        ls_fail(error, path, 0, 0, "cannot read it: %s", strerror(bytes->failed ? ENOMEM : errno));
    } else if (total > limit) {
        ls_fail(error, path, 0, 0, "the file is over the limit of %d MiB", (int)(limit >> 20));
    }
    const int reason = errno;
    fclose(file);
    errno = reason;
    return failed || total > limit ? LS_UNREADABLE : LS_FOUND;
}

static bool write_all(const char *path, ls_bytes bytes, bool to_disk)
{
    FILE *file = system_open(path, "wb");
    if (file == NULL) {
        return false;
    }
    const bool written =
        (bytes.size == 0 || fwrite(bytes.data, 1, bytes.size, file) == bytes.size) &&
        (!to_disk || system_flush(file));
    const int reason = errno;
    const bool closed = fclose(file) == 0;
    errno = written ? errno : reason;
    return written && closed;
}

static bool write_and_rename(const char *path, ls_bytes bytes)
{
    char real[LS_PATH_SIZE];
    char part[LS_PATH_SIZE + sizeof PART_ENDING];
    const char *target = system_real_path(path, real) ? real : path;
    if (snprintf(part, sizeof part, "%s" PART_ENDING, target) >= (int)sizeof part) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (write_all(part, bytes, true) && system_replace(part, target)) {
        return true;
    }
    const int reason = errno;
    system_remove(part);
    errno = reason;
    return false;
}

static bool fail_to_save(const char *path, ls_error *error)
{
    return ls_fail(error, path, 0, 0, "cannot save it: %s", strerror(errno));
}

bool file_write(const char *path, ls_bytes bytes, ls_error *error)
{
    file_facts facts;
    const bool in_place = system_facts(path, &facts) && !facts.is_file;
    return (in_place ? write_all(path, bytes, false) : write_and_rename(path, bytes)) ||
           fail_to_save(path, error);
}

bool file_write_with_folders(const char *path, ls_bytes bytes, ls_error *error)
{
    return file_make_folders(path) ? file_write(path, bytes, error) : fail_to_save(path, error);
}

bool file_fail_to_write(const char *path, ls_error *error)
{
    return ls_fail(error, path, 0, 0, "cannot write it: %s", strerror(errno));
}

bool file_make_folders(const char *path)
{
    char folder[LS_PATH_SIZE];
    ls_copy_text(folder, sizeof folder, path);
    for (char *slash = strchr(folder, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        file_facts facts;
        *slash = '\0';
        if (folder[0] != '\0' && !system_facts(folder, &facts) && !system_make_folder(folder)) {
            return false;
        }
        *slash = '/';
    }
    return true;
}

static void collect_name(void *names, const char *name)
{
    if (name[0] != '.' && !file_has_ending(name, PART_ENDING)) {
        ls_buffer_add(names, name, strlen(name) + 1);
    }
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

void file_list(const char *folder, ls_name_handler *handler, void *argument)
{
    ls_buffer names = {0};
    ls_buffer order = {0};
    system_list(folder, collect_name, &names);
    for (size_t at = 0; at < names.size;) {
        const char *name = (const char *)names.data + at;
        ls_buffer_add(&order, (const void *)&name, sizeof name);
        at += strlen(name) + 1;
    }
    const char **sorted = (const char **)order.data;
    const size_t count = order.size / sizeof *sorted;
    if (count > 0) {
        qsort((void *)sorted, count, sizeof *sorted, compare_names);
    }
    for (size_t index = 0; index < count; index++) {
        handler(argument, sorted[index]);
    }
    ls_buffer_free(&order);
    ls_buffer_free(&names);
}

const char *file_name_of(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at != '\0'; at++) {
#ifdef _WIN32
        name = *at == '\\' ? at + 1 : name;
#endif
        name = *at == '/' ? at + 1 : name;
    }
    return name;
}

bool file_has_ending(const char *path, const char *ending)
{
    return ls_has_ending(path, ending);
}
