/* Replays in the player's folder, named as "20260131-004-arcade-tour.replay": the date, the number
 * of the run on that day, the mode and the course. So they sort from oldest to newest. */
#include "game/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DATE_LENGTH = 9, SLUG_SIZE = 40, MOST_RUNS_A_DAY = 99999 };

/* Drives the taped inputs again. NULL if they do not lead to the race on the screen, as when it
 * came from another process's saved state. */
static ls_recorder *recorder_from_tape(const ls_game *game)
{
    const ls_run *run = &game->state.run;
    const ls_course *course = ls_run_course(game);
    ls_race race;
    ls_error error;
    if (run->race.tick > LS_MAX_REPLAY_TICKS ||
        !ls_race_start_under(&race, course, &run->race.setup, run->race.rules, &error)) {
        return NULL;
    }
    ls_recorder *recorder = ls_recorder_create(&race);
    for (int tick = 0; recorder && tick < run->race.tick; tick++) {
        ls_race_step(&race, course, game->tape[tick], NULL);
        ls_recorder_add(recorder, &race, game->tape[tick]);
    }
    if (ls_race_hash(&race) != ls_race_hash(&run->race)) {
        ls_recorder_destroy(recorder);
        return NULL;
    }
    if (recorder && run->rewound) {
        ls_recorder_cut(recorder, &race);
    }
    return recorder;
}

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

static void name_replay(const ls_game *game, char file[LS_TITLE_SIZE])
{
    const ls_setup *setup = &game->state.run.race.setup;
    const ls_course *course = ls_run_course(game);
    numbering today = {0};
    char slug[SLUG_SIZE];
    snprintf(today.date, sizeof today.date, "%08d-", ls_game_today(game));
    ls_storage_list(&game->host.storage, LS_REPLAY_FOLDER, note_number, &today);
    make_slug(setup->single_stage ? course->stages[setup->start_stage].title : course->title, slug);
    snprintf(file, LS_TITLE_SIZE, LS_REPLAY_FOLDER "/%.9s%03ld-%s%s" LS_REPLAY_EXTENSION,
             today.date, today.highest + 1, ls_mode_names[setup->mode], slug);
}

void ls_replays_save(ls_game *game, char file[LS_TITLE_SIZE])
{
    const ls_race *race = &game->state.run.race;
    const ls_hash hash = ls_race_hash(race);
    if (hash != game->last_replay_hash) {
        game->last_replay_hash = hash;
        game->last_replay_file[0] = '\0';
        ls_buffer_free(&game->last_replay);
        game->recorder = game->recorder ? game->recorder : recorder_from_tape(game);
        if (!game->recorder) {
            return;
        }
        ls_error error;
        ls_storage_lock(&game->host.storage, true); /* or another copy could take the same name */
        name_replay(game, game->last_replay_file);
        if (!ls_recorder_write(game->recorder, race, ls_run_course(game), &game->last_replay,
                               &error) ||
            !ls_storage_write(&game->host.storage, game->last_replay_file,
                              ls_buffer_bytes(&game->last_replay), &error)) {
            ls_game_report(game, &error); /* it can still be watched, from memory */
        }
        ls_storage_lock(&game->host.storage, false);
    }
    ls_copy_text(file, LS_TITLE_SIZE, game->last_replay_file);
}

static void list_replay(void *argument, const char *name)
{
    ls_game *game = argument;
    const char *ending = strrchr(name, '.');
    if (ending && strcmp(ending, LS_REPLAY_EXTENSION) == 0) {
        memmove(game->listed[1], game->listed[0], sizeof game->listed - sizeof game->listed[0]);
        snprintf(game->listed[0], sizeof game->listed[0], LS_REPLAY_FOLDER "/%s", name);
        game->listed_count += game->listed_count < LS_MAX_LISTED_REPLAYS;
    }
}

void ls_replays_list(ls_game *game)
{
    game->listed_count = 0;
    ls_storage_list(&game->host.storage, LS_REPLAY_FOLDER, list_replay, game);
}

ls_replay *ls_replays_load(const ls_game *game, const char *file, ls_error *error)
{
    if (game->last_replay.size > 0 && strcmp(file, game->last_replay_file) == 0) {
        return ls_replay_load(file, ls_buffer_bytes(&game->last_replay), error);
    }
    ls_buffer bytes = {0};
    const ls_found found =
        file[0] ? ls_storage_read(&game->host.storage, file, &bytes, error) : LS_NOT_FOUND;
    ls_replay *replay =
        found == LS_FOUND ? ls_replay_load(file, ls_buffer_bytes(&bytes), error) : NULL;
    if (found == LS_NOT_FOUND) {
        ls_fail(error, file, 0, 0, "the replay of that run is not in your folder");
    }
    ls_buffer_free(&bytes);
    return replay;
}

void ls_run_set_ghost(ls_game *game, ls_replay *ghost, const char *file)
{
    ls_run *run = &game->state.run;
    ls_replay_destroy(game->ghost);
    game->ghost = ghost;
    run->ghost =
        ghost && ghost->course->hash == run->race.course_hash ? ghost->result.state_hash : 0;
    ls_copy_text(run->ghost_file, sizeof run->ghost_file, file);
}

void ls_run_choose_ghost(ls_game *game, bool best)
{
    ls_run *run = &game->state.run;
    const ls_setup *setup = &run->race.setup;
    run->races_best = best && run->kind == LS_RUN_PLAYED && setup->mode == LS_MODE_TRIAL &&
                      setup->start_segment == 0 && (setup->start_stage == 0 || setup->single_stage);
    const ls_table table = ls_table_for(ls_run_course(game), setup, setup->route);
    const ls_entry *rows[LS_TABLE_ROWS];
    if (run->races_best && ls_records_top(&game->records, &table, rows) > 0 && rows[0]->replay[0]) {
        ls_error error;
        ls_run_set_ghost(game, ls_replays_load(game, rows[0]->replay, &error), rows[0]->replay);
        if (!game->ghost) {
            ls_game_report(game, &error);
        }
    }
}
