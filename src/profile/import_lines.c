/* Merges the records, the career and the settings. Ours gain the lines that they lack. */
#include "profile/import.h"

#include "profile/file.h"
#include "profile/logbook.h"
#include "profile/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RECORDS "records.txt"
#define SETTINGS "settings.txt"

typedef struct known_line {
    ls_hash identity;
    int matched; /* by lines of theirs; counted on the first of those that share the identity */
} known_line;

typedef struct merge {
    ls_import *import;
    bool of_records; /* or of the career, whose lines are records too */
    bool of_career;
    ls_buffer known; /* our lines, sorted */
    ls_buffer text;  /* ours, and then what is added */
    int added;
} merge;

bool ls_import_is_merged(const char *name)
{
    return strcmp(name, RECORDS) == 0 || strcmp(name, SETTINGS) == 0 ||
           strcmp(name, LS_LOGBOOK_FILE) == 0;
}

static ls_hash hash_word(ls_hash hash, ls_word word)
{
    char lower[LS_TITLE_SIZE];
    snprintf(lower, sizeof lower, "%.*s", word.length, word.text);
    ls_lower_case(lower);
    return ls_hash_text(hash, lower);
}

/* A setting is known by its name, and the bindings of a scheme go together. A record is known by
 * all but its replay's name, which differs from one folder to another, and if it has an id, its
 * initials, which may have been signed since. */
static ls_hash identity_of(const merge *job, const ls_line *line)
{
    ls_hash hash = hash_word(LS_HASH_START, line->keyword);
    if (!job->of_records || ls_word_is(line->keyword, "format")) {
        const bool binds = ls_word_is(line->keyword, "bind") && line->value_count > 0;
        return binds ? hash_word(hash, line->values[0]) : hash;
    }
    for (int index = 0; index < line->value_count && ls_line_find(line, "id") == NULL; index++) {
        hash = hash_word(hash, line->values[index]);
    }
    for (const ls_pair *pair = line->pairs; pair < line->pairs + line->pair_count; pair++) {
        if (!ls_word_is(pair->key, "replay")) {
            hash = hash_word(hash_word(hash, pair->key), pair->value);
        }
    }
    return hash;
}

static bool note_ours(void *context, const ls_line *line)
{
    merge *job = context;
    ls_buffer_add(&job->known, &(known_line){identity_of(job, line)}, sizeof(known_line));
    return true;
}

static int compare_known(const void *first, const void *second)
{
    const ls_hash left = ((const known_line *)first)->identity;
    const ls_hash right = ((const known_line *)second)->identity;
    return (left > right) - (left < right);
}

/* Two runs can give the same line, so each of our records answers for only one of theirs. */
static bool is_known(merge *job, ls_hash identity)
{
    known_line *lines = (known_line *)job->known.data;
    const size_t count = job->known.size / sizeof *lines;
    size_t first = 0;
    for (size_t end = count; first < end;) {
        const size_t middle = (first + end) / 2;
        if (lines[middle].identity < identity) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    if (first == count || lines[first].identity != identity) {
        return false;
    }
    const size_t partner = first + (size_t)lines[first].matched++;
    return !job->of_records || (partner < count && lines[partner].identity == identity);
}

/* A record whose replay did not arrive names none, or it could come to name another run's. */
static void add_replay(merge *job, const ls_line *line, ls_word word)
{
    char name[LS_TITLE_SIZE] = "";
    ls_read_field(line, word, &(ls_field){"replay", .title = name});
    const ls_import_item *replay = ls_import_find(job->import, name);
    if (replay == NULL || replay->copy == 0) {
        return;
    }
    char place[LS_IMPORT_NAME_SIZE];
    ls_import_copy_name(name, replay->copy, place);
    if (strlen(place) < LS_TITLE_SIZE) {
        ls_buffer_print(&job->text, "replay=");
        ls_write_quoted(&job->text, place);
        ls_buffer_print(&job->text, " ");
    }
}

static bool add_theirs(void *context, const ls_line *line)
{
    merge *job = context;
    if (is_known(job, identity_of(job, line))) {
        return true;
    }
    const char *rest = (const char *)line->text.data;
    const char *end = rest + line->text.size;
    for (int index = 0; job->of_records && index < line->pair_count; index++) {
        const ls_pair *pair = &line->pairs[index];
        if (ls_word_is(pair->key, "replay")) {
            ls_buffer_add(&job->text, rest, (size_t)(pair->key.text - rest));
            add_replay(job, line, pair->value);
            rest = index + 1 < line->pair_count ? pair[1].key.text : end;
        }
    }
    ls_buffer_add(&job->text, rest, (size_t)(end - rest));
    ls_buffer_print(&job->text, "\n");
    job->added += !ls_word_is(line->keyword, "format");
    return true;
}

static ls_found lend_text(void *text, const char *name, ls_buffer *bytes, ls_error *error)
{
    (void)name;
    (void)error;
    ls_buffer_add(bytes, ((const ls_buffer *)text)->data, ((const ls_buffer *)text)->size);
    return LS_FOUND;
}

/* Whether the game would read this text. */
static bool is_sound(const merge *job, ls_buffer *text, ls_error *error)
{
    const ls_storage storage = {lend_text, .context = text};
    if (!job->of_records) {
        ls_settings settings;
        return ls_settings_load(&settings, &storage, error);
    }
    if (job->of_career) {
        return ls_logbook_is_sound(&storage, error);
    }
    ls_records records = {0};
    const bool loaded = ls_records_load(&records, &storage, error);
    ls_records_free(&records);
    return loaded;
}

static bool merge_text(merge *job, const char *name, ls_buffer *theirs, ls_error *error)
{
    const ls_storage *storage = job->import->storage;
    if (!is_sound(job, theirs, error) ||
        ls_storage_read(storage, name, &job->text, error) == LS_UNREADABLE ||
        !ls_read_lines(name, ls_buffer_bytes(&job->text), note_ours, job, error)) {
        return false;
    }
    if (job->known.size > 0) {
        qsort(job->known.data, job->known.size / sizeof(known_line), sizeof(known_line),
              compare_known);
    }
    ls_end_line(&job->text);
    ls_read_lines(name, ls_buffer_bytes(theirs), add_theirs, job, error);
    if (job->known.failed || job->text.failed) {
        return ls_fail(error, name, 0, 0, "there is not enough memory");
    }
    return job->added == 0 || (is_sound(job, &job->text, error) &&
                               ls_storage_write(storage, name, ls_buffer_bytes(&job->text), error));
}

/* Returns how many lines were added. */
static int merge_file(ls_import *import, const char *name)
{
    ls_import_item *item = ls_import_find(import, name);
    merge job = {import, .of_records = strcmp(name, SETTINGS) != 0,
                 .of_career = strcmp(name, LS_LOGBOOK_FILE) == 0};
    ls_buffer theirs = {0};
    ls_error cause;
    if (item != NULL && ls_import_read(import, item, &theirs) &&
        !merge_text(&job, name, &theirs, &cause)) {
        char beside[LS_NAME_SIZE];
        snprintf(beside, sizeof beside, "imported-%s", name);
        ls_import_file(import, item, beside);
        ls_error error;
        ls_fail(&error, import->archive->file, 0, 0, "its %s is kept as %s, and not merged: %s",
                name, beside, cause.message);
        ls_import_fail(import, &error);
        job.added = 0;
    }
    ls_buffer_free(&theirs);
    ls_buffer_free(&job.known);
    ls_buffer_free(&job.text);
    return job.added;
}

void ls_import_records_and_settings(ls_import *import)
{
    import->tally.records = merge_file(import, RECORDS) + merge_file(import, LS_LOGBOOK_FILE);
    import->tally.settings = merge_file(import, SETTINGS);
}
