#include "profile/replays.h"

#include "profile/unkept.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DATE_LENGTH = 9, SLUG_SIZE = 40, MOST_RUNS_A_DAY = 99999 };

typedef struct numbering {
    char date[LS_NAME_SIZE];
    long highest;
} numbering;

static void note_number(void *argument, const char *name)
{
    numbering *today = argument;
    if (strncmp(name, today->date, DATE_LENGTH) == 0) {
        const long number = strtol(name + DATE_LENGTH, NULL, 10);
        today->highest =
            number > today->highest && number < MOST_RUNS_A_DAY ? number : today->highest;
    }
}

/* The title's letters and digits, safe in any file system. */
static void make_slug(const char *title, char slug[SLUG_SIZE])
{
    int length = 0;
    for (const char *letter = title; *letter && length < SLUG_SIZE - 2; letter++) {
        const char lower = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
        if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9')) {
            if (length == 0 || letter[-1] == ' ' || letter[-1] == '-') {
                slug[length++] = '-';
            }
            slug[length++] = lower;
        }
    }
    slug[length] = '\0';
}

bool ls_replays_save(ls_replays *replays, const ls_storage *storage, const ls_records *records,
                     const ls_entry *entry, const char *road, ls_error *error)
{
    numbering today = {0};
    char slug[SLUG_SIZE];
    snprintf(today.date, sizeof today.date, "%08d-", entry->date);
    make_slug(road, slug);

    /* A record may name a replay that was never written, or has been deleted since. */
    for (int index = 0; index < records->count; index++) {
        note_number(&today, ls_file_name(records->entries[index].replay));
    }
    ls_storage_lock(storage, true); /* or another copy could take the same name */
    ls_storage_list(storage, LS_REPLAY_FOLDER, note_number, &today);
    snprintf(replays->last_file, sizeof replays->last_file,
             LS_REPLAY_FOLDER "/%.9s%03ld-%.20s%s" LS_REPLAY_EXTENSION, today.date,
             today.highest + 1, entry->table.mode, slug);
    const bool written =
        ls_storage_write(storage, replays->last_file, ls_buffer_bytes(&replays->last), error);
    ls_storage_lock(storage, false);
    if (!written || !storage->remove) {
        return written;
    }
    return ls_unkept_set(storage, replays->last_file, (int)replays->last.size, error) &&
           ls_unkept_clear(storage, LS_UNKEPT_MEGABYTES * INT64_C(1000000), error);
}

size_t ls_replay_stem(const char *name)
{
    const char *ending = strrchr(name, '.');
    const bool ours =
        ending && ls_word_is((ls_word){ending, (int)strlen(ending)}, LS_REPLAY_EXTENSION);
    return ours ? (size_t)(ending - name) : strlen(name);
}

ls_replay *ls_replays_load(const ls_replays *replays, const ls_storage *storage, const char *file,
                           ls_error *error)
{
    if (replays->last.size > 0 && strcmp(file, replays->last_file) == 0) {
        return ls_replay_load(file, ls_buffer_bytes(&replays->last), error);
    }
    ls_buffer bytes = {0};
    const ls_found found = file[0] ? ls_storage_read(storage, file, &bytes, error) : LS_NOT_FOUND;
    ls_replay *replay =
        found == LS_FOUND ? ls_replay_load(file, ls_buffer_bytes(&bytes), error) : NULL;
    if (found == LS_NOT_FOUND) {
        ls_fail(error, file, 0, 0, "the replay of that run is not in your folder");
    }
    ls_buffer_free(&bytes);
    return replay;
}

void ls_replays_free(ls_replays *replays)
{
    ls_buffer_free(&replays->last);
}
