#include "profile/unkept.h"

#include "profile/file.h"
#include "profile/records.h"
#include "profile/replays.h"

#include <stdlib.h>
#include <string.h>

/* However small the runs, the list itself stays short. */
enum { MOST_RUNS = 5000 };

typedef struct listed_run {
    char file[LS_TITLE_SIZE];
    int bytes; /* 0 once it is off the list */
} listed_run;

typedef struct listing {
    ls_buffer runs;
    const ls_storage *storage;
    listed_run change;
    int64_t most_bytes;
} listing;

static listed_run *runs_of(const listing *list, int *count)
{
    *count = (int)(list->runs.size / sizeof(listed_run));
    return (listed_run *)(void *)list->runs.data;
}

/* The list may have been edited, so it is believed only about what lies among the replays. */
static bool names_a_replay(const char *file)
{
    const char *name = ls_file_name(file);
    return ls_starts_with(file, LS_REPLAY_FOLDER "/") && name == file + sizeof LS_REPLAY_FOLDER &&
           ls_replay_stem(name) < strlen(name);
}

static bool read_line(void *context, const ls_line *line)
{
    listing *list = context;
    listed_run run = {""};
    const ls_field fields[] = {
        {"file", LS_NEEDED, .title = run.file},
        {"bytes", LS_NEEDED, .whole = &run.bytes, .most = LS_MAX_REPLAY_BYTES},
    };
    if (!ls_word_is(line->keyword, "run")) {
        return true;
    }
    if (!ls_read_known_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    if (names_a_replay(run.file) && strcmp(run.file, list->change.file) != 0) {
        ls_buffer_add(&list->runs, &run, sizeof run);
    }
    return true;
}

#define HEADING "Longshore's replays that may be cleared, oldest first. Any other is kept."

static const ls_profile_file list_file = {LS_UNKEPT_FILE, HEADING, 1, read_line};

bool ls_unkept_read(const ls_storage *storage, ls_unkept_handler *handler, void *argument,
                    ls_error *error)
{
    listing list = {0};
    const bool read = ls_profile_load(&list_file, storage, &list, error);
    int count;
    const listed_run *runs = runs_of(&list, &count);
    for (int index = 0; index < count; index++) {
        handler(argument, runs[index].file, runs[index].bytes);
    }
    ls_buffer_free(&list.runs);
    return read;
}

static void write_list(const listing *list, ls_buffer *text)
{
    int count;
    const listed_run *runs = runs_of(list, &count);
    ls_buffer_print(text, "# " HEADING "\nformat %d\n", list_file.version);
    for (int index = 0; index < count; index++) {
        if (runs[index].bytes > 0) {
            ls_buffer_print(text, "run file=");
            ls_write_quoted(text, runs[index].file);
            ls_buffer_print(text, " bytes=%d\n", runs[index].bytes);
        }
    }
    text->failed |= list->runs.failed;
}

static void put_change(void *context, ls_bytes old, ls_buffer *edited)
{
    (void)old;
    listing *list = context;
    ls_buffer_add(&list->runs, &list->change, sizeof list->change);
    write_list(list, edited);
}

bool ls_unkept_set(const ls_storage *storage, const char *file, int bytes, ls_error *error)
{
    listing list = {.change.bytes = bytes};
    ls_copy_text(list.change.file, sizeof list.change.file, file);
    const bool changed = ls_profile_change(&list_file, storage, put_change, &list, error);
    ls_buffer_free(&list.runs);
    return changed;
}

/* True if it is gone, or is no longer the file that was listed. */
static bool remove_run(const ls_storage *storage, const listed_run *run)
{
    ls_buffer bytes = {0};
    ls_error unused; /* it stays on the list, for the next time */
    const ls_found found = ls_storage_read(storage, run->file, &bytes, &unused);
    const bool same = bytes.size == (size_t)run->bytes;
    ls_buffer_free(&bytes);
    return found != LS_UNREADABLE && (!same || ls_storage_remove(storage, run->file, &unused));
}

/* The records are read here, under the lock, since another copy may have set one. A record's run
 * leaves the list for good. */
static void remove_oldest(void *context, ls_bytes old, ls_buffer *edited)
{
    (void)old;
    const listing *list = context;
    int count;
    listed_run *runs = runs_of(list, &count);
    ls_records records = {0};
    ls_error unused;
    const bool sure = ls_records_load(&records, list->storage, &unused);
    int64_t bytes = 0;
    for (int index = count - 1, held = 0; sure && index >= 0; index--) {
        listed_run *run = &runs[index];
        if (ls_records_name_replay(&records, run->file)) {
            run->bytes = 0;
            continue;
        }
        bytes += run->bytes;
        held++;
        if (index < count - 1 && (bytes > list->most_bytes || held > MOST_RUNS) &&
            remove_run(list->storage, run)) {
            run->bytes = 0;
        }
    }
    ls_records_free(&records);
    write_list(list, edited);
}

typedef struct tally {
    int64_t bytes;
    int runs;
} tally;

static void count_run(void *argument, const char *file, int bytes)
{
    (void)file;
    tally *total = argument;
    total->bytes += bytes;
    total->runs++;
}

bool ls_unkept_clear(const ls_storage *storage, int64_t most_bytes, ls_error *error)
{
    tally total = {0};
    if (!ls_unkept_read(storage, count_run, &total, error)) {
        return false;
    }
    listing list = {.storage = storage, .most_bytes = most_bytes};
    const bool cleared = (total.bytes <= most_bytes && total.runs <= MOST_RUNS) ||
                         ls_profile_change(&list_file, storage, remove_oldest, &list, error);
    ls_buffer_free(&list.runs);
    return cleared;
}
