#include "host/files.h"

#include "base/lines.h"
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

bool file_write(const char *path, ls_bytes bytes, ls_error *error)
{
    file_facts facts;
    const bool in_place = system_facts(path, &facts) && !facts.is_file;
    return (in_place ? write_all(path, bytes, false) : write_and_rename(path, bytes)) ||
           ls_fail(error, path, 0, 0, "cannot save it: %s", strerror(errno));
}

bool file_fail_to_write(const char *path, ls_error *error)
{
    return ls_fail(error, path, 0, 0, "cannot write it: %s", strerror(errno));
}

void file_make_folders(const char *path)
{
    char folder[LS_PATH_SIZE];
    ls_copy_text(folder, sizeof folder, path);
    for (char *slash = strchr(folder, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        system_make_folder(folder);
        *slash = '/';
    }
}

/* Each name takes LS_PATH_SIZE bytes, so that qsort can move them. */
static void collect_name(void *names, const char *name)
{
    if (name[0] != '.' && !file_has_ending(name, PART_ENDING)) {
        char padded[LS_PATH_SIZE] = "";
        ls_copy_text(padded, sizeof padded, name);
        ls_buffer_add(names, padded, sizeof padded);
    }
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(first, second);
}

void file_list(const char *folder, ls_name_handler *handler, void *argument)
{
    ls_buffer names = {0};
    if (system_list(folder, collect_name, &names) && names.size > 0) {
        qsort(names.data, names.size / LS_PATH_SIZE, LS_PATH_SIZE, compare_names);
        for (size_t at = 0; at < names.size; at += LS_PATH_SIZE) {
            handler(argument, (const char *)names.data + at);
        }
    }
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
    const size_t length = strlen(path);
    const size_t wanted = strlen(ending);
    return length >= wanted && ls_word_is((ls_word){path + length - wanted, (int)wanted}, ending);
}
