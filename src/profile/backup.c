/* Checks an archive as a whole, and then hands each of its files to the step that takes it. */
#include "profile/import.h"

#include "base/fields.h"
#include "profile/unkept.h"
#include "text/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1, LARGEST_LABEL_BYTES = 4096, MOST_SLASHES = 4, SPARE_NAME_BYTES = 32 };

ls_bytes ls_backup_label(void)
{
    return ls_bytes_of_text("# A backup of a Longshore profile. Drop this zip on the game.\n"
                            "format 1\n");
}

static bool leaves_the_folder(const char *name)
{
    return name[0] == '/' || ls_starts_with(name, "../") || strstr(name, "/../") != NULL ||
           strchr(name, '\\') != NULL;
}

/* No hidden file or folder, no empty part, and no line break to spoil a list of names. */
static bool is_plain(const char *name)
{
    int slashes = 0;
    char before = '/';
    for (const char *at = name; *at != '\0'; before = *at++) {
        if ((uint8_t)*at < ' ' || (before == '/' && (*at == '.' || *at == '/'))) {
            return false;
        }
        slashes += *at == '/';
    }
    return before != '/' && slashes <= MOST_SLASHES &&
           strlen(name) < LS_IMPORT_NAME_SIZE - SPARE_NAME_BYTES;
}

bool ls_backup_holds(const char *name)
{
    if (leaves_the_folder(name) || !is_plain(name) || strcmp(name, LS_BACKUP_LABEL) == 0 ||
        (ls_starts_with(name, "replays/") && ls_has_ending(name, ".private"))) {
        return false;
    }
    if (strchr(name, '/') == NULL) {
        /* Another device's list must not condemn a run that is kept here. */
        return ls_has_ending(name, ".txt") && strcmp(name, LS_UNKEPT_FILE) != 0;
    }
    return ls_starts_with(name, "replays/") || ls_starts_with(name, "courses/") ||
           ls_starts_with(name, "cars/") || ls_starts_with(name, "music/");
}

bool ls_import_fail(ls_import *import, const ls_error *error)
{
    if (!import->failed) {
        import->failed = true;
        import->error = *error;
    }
    return false;
}

bool ls_import_read(ls_import *import, const ls_import_item *item, ls_buffer *bytes)
{
    const ls_archive *archive = import->archive;
    ls_error cause = {.message = "there is not enough memory"};
    if (archive->read(archive->context, item->index, bytes, &cause) && !bytes->failed) {
        return true;
    }
    ls_error error;
    ls_fail(&error, archive->file, 0, 0, "%s cannot be unpacked: %s", item->name, cause.message);
    return ls_import_fail(import, &error);
}

static int compare_items(const void *first, const void *second)
{
    return strcmp(((const ls_import_item *)first)->name, ((const ls_import_item *)second)->name);
}

ls_import_item *ls_import_find(const ls_import *import, const char *name)
{
    return bsearch(&(ls_import_item){name}, import->items, (size_t)import->count,
                   sizeof *import->items, compare_items);
}

static bool read_label_line(void *has_format, const ls_line *line)
{
    if (!ls_word_is(line->keyword, "format")) {
        return true;
    }
    *(bool *)has_format = true;
    return ls_read_format(line, FORMAT);
}

static bool check_label(const ls_archive *archive, int index, ls_error *error)
{
    ls_buffer text = {0};
    ls_error cause = {.message = "it holds no " LS_BACKUP_LABEL " with a format line"};
    bool has_format = false;
    const bool read =
        index >= 0 && archive->read(archive->context, index, &text, &cause) &&
        ls_read_lines(NULL, ls_buffer_bytes(&text), read_label_line, &has_format, &cause);
    ls_buffer_free(&text);
    return (read && has_format) ||
           ls_fail(error, archive->file, 0, 0, "this is no Longshore profile that can be read: %s",
                   cause.message);
}

static bool fail_too_large(const ls_archive *archive, ls_error *error)
{
    return ls_fail(error, archive->file, 0, 0,
                   "it passes the limit of %d files, %d MiB a file or %d MiB in all",
                   LS_MAX_BACKUP_FILES, LS_MAX_BACKUP_FILE_BYTES >> 20,
                   (int)(LS_MAX_BACKUP_BYTES >> 20));
}

static bool list_items(ls_import *import, ls_error *error)
{
    const ls_archive *archive = import->archive;
    uint64_t total = 0;
    int label = -1;
    for (int index = 0; index < archive->count; index++) {
        const char *name = "";
        uint64_t size = 0;
        archive->describe(archive->context, index, &name, &size);
        total += size;
        if (size > LS_MAX_BACKUP_FILE_BYTES || total > LS_MAX_BACKUP_BYTES) {
            return fail_too_large(archive, error);
        }
        if (leaves_the_folder(name)) {
            return ls_fail(error, archive->file, 0, 0,
                           "one of its names leads out of your folder, so nothing was imported");
        }
        if (strcmp(name, LS_BACKUP_LABEL) == 0 && size <= LARGEST_LABEL_BYTES) {
            label = index;
        } else if (ls_backup_holds(name)) {
            import->items[import->count++] = (ls_import_item){name, index};
        }
    }
    qsort(import->items, (size_t)import->count, sizeof *import->items, compare_items);
    return check_label(archive, label, error);
}

static void import_items(ls_import *import)
{
    ls_storage_lock(import->storage, true);
    for (ls_import_item *item = import->items; item < import->items + import->count; item++) {
        if (!ls_starts_with(item->name, "courses/") && !ls_import_is_merged(item->name)) {
            ls_import_file(import, item, item->name);
        }
    }
    ls_import_courses(import);
    ls_import_records_and_settings(import);
    ls_storage_lock(import->storage, false);
}

bool ls_backup_import(const ls_archive *archive, const ls_storage *storage, ls_import_tally *tally,
                      ls_error *error)
{
    *tally = (ls_import_tally){0};
    if (archive->count < 0 || archive->count > LS_MAX_BACKUP_FILES) {
        return fail_too_large(archive, error);
    }
    ls_import import = {archive, storage, calloc((size_t)archive->count + 1, sizeof *import.items)};
    if (import.items == NULL) {
        return ls_fail(error, archive->file, 0, 0, "there is not enough memory to import it");
    }
    const bool listed = list_items(&import, error);
    if (listed) {
        import_items(&import);
    }
    free(import.items);
    *tally = import.tally;
    if (import.failed) {
        *error = import.error;
    }
    return listed && !import.failed;
}

void ls_import_tally_text(const ls_import_tally *tally, char text[LS_MESSAGE_SIZE])
{
    if (tally->records + tally->settings + tally->files == 0) {
        ls_copy_text(text, LS_MESSAGE_SIZE, LS_MARK("Nothing in the profile was new"));
        return;
    }
    const ls_phrase summary =
        ls_say(NULL,
               tally->renamed > 0
                   ? LS_MARK("Imported %s, %s and %s (%d renamed, so as not to replace yours)")
                   : LS_MARK("Imported %s, %s and %s"),
               ls_say_count(NULL, "%d record", "%d records", tally->records).text,
               ls_say_count(NULL, "%d setting", "%d settings", tally->settings).text,
               ls_say_count(NULL, "%d file", "%d files", tally->files).text, tally->renamed);
    ls_copy_text(text, LS_MESSAGE_SIZE, summary.text);
}
