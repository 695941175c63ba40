#include "run/run.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { REWIND_SPEED = 2, COUNT_WRAP = 1 << 20, ROLL_OUT_TICKS = 5 * LS_TICKS_PER_SECOND / 2 };

void ls_run_free(ls_run *run)
{
    ls_playback_destroy(run->playback);
    ls_replay_destroy(run->watched);
    for (int index = 0; index < LS_MAX_GHOSTS; index++) {
        ls_ghost_destroy(run->ghosts.tracks[index]);
    }
    ls_recorder_destroy(run->recorder);
    free(run->tape);
}

static void begin(ls_run *run, const ls_course *course, ls_seat seat)
{
    const int starts = run->state.starts;
    memset(&run->state, 0, sizeof run->state);
    run->state.starts = (starts + 1) % COUNT_WRAP;
    run->course = course;
    run->ghosts.count = 0;
    run->state.driver = LS_DRIVER_EXPERT;
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        run->state.seats[player] = seat;
    }
    ls_recorder_destroy(run->recorder);
    run->recorder = NULL;
}

void ls_run_start(ls_run *run, const ls_course *course, const ls_setup *setup, ls_seat seat)
{
    const ls_setup wanted = *setup; /* it may be the old race's own */
    begin(run, course, seat);
    ls_error error;
    const bool started = ls_race_start(&run->state.race, course, &wanted, &error);
    assert(started);
    (void)started;
    run->state.before = run->state.race;
    ls_rewind_start(&run->rewind, &run->state.race);
    ls_pace_start(&run->state.pace, &run->state.race);
}

/* The players of a live race are named, and each had a screen of their own. */
static int screens_shared(const ls_setup *setup)
{
    return setup->names[0][0] || setup->player_count > LS_MAX_LOCAL_PLAYERS ? 1
                                                                            : setup->player_count;
}

static ls_views views_as_driven(const ls_setup *setup)
{
    ls_views views = {screens_shared(setup)};
    for (int view = 0; view < views.count; view++) {
        views.players[view] = view;
    }
    return views;
}

bool ls_run_watch(ls_run *run, ls_replay *replay, ls_error *error)
{
    ls_playback *playback = ls_playback_create(replay);
    if (!playback) {
        ls_fail(error, replay->file, 0, 0, "there is not enough memory to play it");
        ls_replay_destroy(replay);
        return false;
    }
    ls_playback_destroy(run->playback);
    ls_replay_destroy(run->watched);
    run->playback = playback;
    run->watched = replay;
    begin(run, replay->course, LS_SEAT_REPLAY);
    run->state.watched = ls_replay_name_of(replay);
    run->state.rewound = replay->rewound;
    run->state.views = views_as_driven(&replay->setup);
    ls_run_seek(run, 0);
    return true;
}

static void forget_last_tick(ls_run_state *state)
{
    state->before = state->race;
    memset(state->moments, 0, sizeof state->moments);
}

void ls_run_jumped(ls_run *run)
{
    forget_last_tick(&run->state);
    run->state.jumps = (run->state.jumps + 1) % COUNT_WRAP;
}

/* A lone driver goes by the name in the credits, since it may well not be "you". */
static void take_played_race(ls_run *run)
{
    ls_setup *setup = &run->state.race.setup;
    run->state.race = *ls_playback_race(run->playback);
    if (setup->player_count == 1 && !setup->names[0][0]) {
        const char *name = run->watched->credits.name;
        ls_copy_text(setup->names[0], sizeof setup->names[0], name[0] ? name : "P1");
    }
}

void ls_run_seek(ls_run *run, int tick)
{
    ls_playback_seek(run->playback, tick);
    take_played_race(run);
    ls_run_jumped(run);
}

bool ls_run_has_ended(const ls_run *run)
{
    return run->state.race.tick >= run->watched->result.ticks;
}

bool ls_run_has_rolled_out(const ls_run *run)
{
    const ls_race *race = &run->state.race;
    return race->tick >= run->watched->result.ticks + (ls_race_over(race) ? ROLL_OUT_TICKS : 0);
}

void ls_run_follow_next(ls_run *run, int step)
{
    ls_views *views = &run->state.views;
    const ls_setup *setup = &run->watched->setup;
    const int racers = run->state.race.racer_count;
    const int stops = racers + (screens_shared(setup) > 1);
    const int at = views->count > 1 ? racers : views->players[0];
    const int next = (at + (step < 0 ? stops - 1 : 1)) % stops;
    *views = next == racers ? views_as_driven(setup) : (ls_views){1, {next}};
    ls_run_jumped(run);
}

static void step_watched(ls_run *run, ls_events *events)
{
    events->count = 0;
    if (!ls_run_has_ended(run)) {
        ls_playback_step(run->playback, events);
        take_played_race(run);
    } else if (ls_race_over(&run->state.race)) {
        ls_race_step(&run->state.race, run->course, (ls_tick_inputs){{0}}, events);
    } else {
        run->state.moving = false;
    }
}

static void step_race(ls_run *run, const ls_input *local, ls_events *events)
{
    ls_race *race = &run->state.race;

    const ls_driver driver = ls_driver_of(run->state.driver);
    ls_tick_inputs inputs = {0};
    for (int player = 0; player < race->setup.player_count; player++) {
        inputs[player] = run->state.seats[player] == LS_SEAT_COMPUTER
                             ? ls_drive(race, run->course, player, &driver)
                             : local[player];
    }
    ls_rewind_note(&run->rewind, race, inputs);
    ls_race_step(race, run->course, inputs, events);
    if (run->state.recording) {
        ls_run_note_inputs(run, inputs);
    }
}

void ls_run_step(ls_run *run, const ls_input *local, ls_events *events)
{
    ls_run_state *state = &run->state;
    ls_events fresh;
    state->before = state->race;
    state->moving = true;
    state->rewinding = false;
    if (run->playback) {
        step_watched(run, &fresh);
    } else {
        step_race(run, local, &fresh);
        ls_pace_note(&state->pace, &state->before, &state->race);
    }
    ls_moments_note(state->moments, &state->race, &fresh);
    for (int index = 0; index < fresh.count && events->count < LS_MAX_EVENTS; index++) {
        events->list[events->count++] = fresh.list[index];
    }
}

void ls_run_step_back(ls_run *run)
{
    ls_run_state *state = &run->state;
    state->rewinding = true;
    if (ls_rewind_back(&run->rewind, &state->race, run->course, REWIND_SPEED)) {
        state->rewound = true;
        if (run->recorder) {
            ls_recorder_cut(run->recorder, &state->race);
        }
    }
    forget_last_tick(state);
}

void ls_run_add_ghost(ls_run *run, const ls_ghost_label *label, ls_ghost *ghost)
{
    ls_ghosts *ghosts = &run->ghosts;
    const int index = ghosts->count;
    const bool held = index < LS_MAX_GHOSTS && ghost == ghosts->tracks[index];
    if (!ghost || index == LS_MAX_GHOSTS || ghost->course_hash != run->course->hash) {
        ls_ghost_destroy(held ? NULL : ghost);
        return;
    }
    ls_ghost_destroy(held ? NULL : ghosts->tracks[index]);
    ghosts->tracks[index] = ghost;
    ghosts->labels[index] = run->state.ghosts[index] = *label;
    run->state.ghost_count = ++ghosts->count;
}

bool ls_run_has_local_seat(const ls_run *run)
{
    for (int player = 0; player < run->state.race.setup.player_count; player++) {
        if (run->state.seats[player] == LS_SEAT_LOCAL) {
            return true;
        }
    }
    return false;
}
