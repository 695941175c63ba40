/* The public header's replays. A longshore_replay is the game's own. */
#include "host/files.h"
#include "library/handles.h"
#include "replay/tape.h"

#include <stdlib.h>
#include <string.h>

struct longshore_recorder {
    ls_recorder *recorder;
    int tick;        /* of the race that was last added */
    bool missed_one; /* of the steps */
    ls_buffer file;
};

static void *fail_with(longshore_error *error, const char *message)
{
    ls_error cause;
    ls_fail(&cause, "", 0, 0, "%s", message);
    return library_fail(error, &cause);
}

longshore_recorder *longshore_recorder_create(const longshore_race *race, const char *name,
                                              longshore_error *error)
{
    if (race->race.tick != 0) {
        return fail_with(error, "the race has begun; create its recorder before the first step");
    }
    longshore_recorder *handle = calloc(1, sizeof *handle);
    if (handle != NULL) {
        handle->recorder = ls_recorder_create(&race->race);
    }
    if (handle == NULL || handle->recorder == NULL) {
        free(handle);
        return library_out_of_memory(error);
    }
    ls_credits credits = {LS_DRIVEN_BY_SCRIPT};
    ls_copy_text(credits.name, sizeof credits.name, name != NULL ? name : "");
    ls_recorder_credit(handle->recorder, &credits);
    return handle;
}

void longshore_recorder_free(longshore_recorder *recorder)
{
    if (recorder != NULL) {
        ls_recorder_destroy(recorder->recorder);
        ls_buffer_free(&recorder->file);
        free(recorder);
    }
}

void longshore_recorder_add(longshore_recorder *recorder, const longshore_race *race)
{
    const int tick = race->race.tick;
    if (tick <= recorder->tick) {
        ls_recorder_cut(recorder->recorder, &race->race);
    }
    recorder->missed_one = recorder->missed_one || tick > recorder->tick + 1;
    recorder->tick = tick;
    ls_recorder_add(recorder->recorder, &race->race, race->stepped_with);
}

const void *longshore_recorder_bytes(longshore_recorder *recorder, const longshore_race *race,
                                     size_t *size, longshore_error *error)
{
    if (recorder->missed_one || race->race.tick != recorder->tick) {
        return fail_with(error, "a step is missing; call longshore_recorder_add after every one");
    }
    ls_error cause;
    ls_buffer_free(&recorder->file);
    if (!ls_recorder_write(recorder->recorder, &race->race, race->course, &recorder->file,
                           &cause)) {
        return library_fail(error, &cause);
    }
    *size = recorder->file.size;
    return recorder->file.data;
}

static longshore_replay *load(const char *name, ls_bytes bytes, longshore_error *error)
{
    ls_error cause;
    ls_replay *replay = ls_replay_load(name, bytes, &cause);
    return replay != NULL ? (longshore_replay *)replay : library_fail(error, &cause);
}

longshore_replay *longshore_replay_open(const char *path, longshore_error *error)
{
    ls_buffer file = {0};
    ls_error cause;
    longshore_replay *replay = file_read(path, LS_MAX_REPLAY_BYTES, &file, &cause) == LS_FOUND
                                   ? load(path, ls_buffer_bytes(&file), error)
                                   : library_fail(error, &cause);
    ls_buffer_free(&file);
    return replay;
}

longshore_replay *longshore_replay_parse(const void *bytes, size_t size, longshore_error *error)
{
    return load("replay", (ls_bytes){bytes, size}, error);
}

void longshore_replay_free(longshore_replay *replay)
{
    ls_replay_destroy((ls_replay *)replay);
}

const char *longshore_replay_name(const longshore_replay *replay)
{
    return ((const ls_replay *)replay)->credits.name;
}

const char *longshore_replay_course_title(const longshore_replay *replay)
{
    return ((const ls_replay *)replay)->course->title;
}

bool longshore_replay_verify(const longshore_replay *replay, longshore_error *error)
{
    ls_race *race = malloc(sizeof *race);
    ls_error cause = {.message = "out of memory"};
    const bool holds = race != NULL && ls_replay_verify((const ls_replay *)replay, race, &cause);
    if (!holds) {
        library_fail(error, &cause);
    }
    free(race);
    return holds;
}

longshore_race *longshore_replay_start(const longshore_replay *replay, longshore_error *error)
{
    const ls_replay *inside = (const ls_replay *)replay;
    longshore_race *race = calloc(1, sizeof *race);
    ls_error cause = {.message = "out of memory"};
    if (race == NULL ||
        !ls_race_start_under(&race->race, inside->course, &inside->setup, inside->rules, &cause)) {
        free(race);
        return library_fail(error, &cause);
    }
    race->course = inside->course;
    race->adviser = ls_driver_expert();
    return race;
}

bool longshore_replay_step(const longshore_replay *replay, longshore_race *race)
{
    const ls_replay *inside = (const ls_replay *)replay;
    if (race->race.tick >= inside->result.ticks) {
        return false;
    }
    memcpy(race->inputs, ls_tape_inputs(inside->tape, race->race.tick),
           (size_t)inside->setup.player_count * sizeof(ls_input));
    longshore_race_step(race);
    return true;
}
