/* Every run is saved, retries too, so the oldest replays that nothing needs have to go. */
#include "game/run.h"

#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"

enum { DATE_DIGITS = 8, LEAST_NUMBER_DIGITS = 3 };

/* As "20260131-004-arcade-tour.replay". A file that the player has renamed is theirs. */
static bool is_named_by_game(const char *name)
{
    const char *ending = strrchr(name, '.');
    if (strspn(name, DIGITS) != DATE_DIGITS || name[DATE_DIGITS] != '-' || !ending) {
        return false;
    }
    const char *number = name + DATE_DIGITS + 1;
    const size_t digits = strspn(number, DIGITS);
    return digits >= LEAST_NUMBER_DIGITS && number[digits] == '-' &&
           strcmp(ending, LS_REPLAY_EXTENSION) == 0;
}

/* Adds LS_TITLE_SIZE bytes for each. */
static void collect(void *files, const char *name)
{
    char file[LS_TITLE_SIZE] = "";
    if (is_named_by_game(name) &&
        snprintf(file, sizeof file, LS_REPLAY_FOLDER "/%s", name) < LS_TITLE_SIZE) {
        ls_buffer_add(files, file, sizeof file);
    }
}

static bool is_on_record(const ls_records *records, const char *file)
{
    for (int index = 0; index < records->count; index++) {
        if (strcmp(records->entries[index].replay, file) == 0) {
            return true;
        }
    }
    return false;
}

void ls_replays_prune(const ls_game *game)
{
    const ls_storage *storage = &game->host.storage;
    ls_buffer files = {0};
    ls_storage_list(storage, LS_REPLAY_FOLDER, collect, &files);
    const int old_count = (int)(files.size / LS_TITLE_SIZE) - LS_MAX_LISTED_REPLAYS;

    /* The file has other copies' records too. If it is damaged, any replay may be a record's. */
    ls_records saved = {0};
    ls_error unused;
    if (old_count > 0 && storage->remove && ls_records_load(&saved, storage, &unused)) {
        for (size_t index = 0; index < (size_t)old_count; index++) {
            const char *file = (const char *)files.data + index * LS_TITLE_SIZE;
            const bool newest = strcmp(file, game->last_replay_file) == 0; /* the date went back */
            if (!newest && !is_on_record(&saved, file) && !is_on_record(&game->records, file)) {
                storage->remove(storage->context, file);
            }
        }
    }
    ls_records_free(&saved);
    ls_buffer_free(&files);
}
