/* One race in progress, with its seats, recorder, rewind and ghosts. It knows no screen, sound or
 * device, and any number can exist at once. Start one zeroed; read any field freely. */
#ifndef LS_RUN_RUN_H
#define LS_RUN_RUN_H

#include "run/ghosts.h"
#include "run/lens.h"
#include "run/moments.h"
#include "run/rewind.h"
#include "run/views.h"
#include "sim/driver.h"

/* Where a player's input comes from. */
typedef enum ls_seat {
    LS_SEAT_LOCAL,
    LS_SEAT_COMPUTER,
    LS_SEAT_REPLAY,
    LS_SEAT_REMOTE,
    LS_SEAT_KINDS
} ls_seat;

typedef ls_input ls_tick_inputs[LS_MAX_PLAYERS];

/* What a saved state keeps of a run, beside its rewind. It holds no pointers. */
typedef struct ls_run_state {
    ls_race before, race;
    double blend; /* of the picture, from `before` to `race` */
    bool moving;  /* it stepped in the last tick, so `blend` follows the clock */
    int starts;   /* these two count, so that whoever draws it can tell a cut */
    int jumps;
    ls_seat seats[LS_MAX_PLAYERS];
    ls_views views;
    ls_driver_level
        driver; /* in the computer's seats: the expert, unless it is changed after the start */
    ls_moments moments[LS_MAX_RACERS]; /* a rival has none, but it may be followed */

    bool recording;
    bool rewound, rewinding;
    bool has_medals;
    ls_medals medals;
    int ghost_count;
    ls_ghost_label ghosts[LS_MAX_GHOSTS];
    ls_pace pace;

    ls_replay_name watched;
    ls_lens lens; /* of a run that is watched */
} ls_run_state;

typedef struct ls_run {
    ls_run_state state;
    ls_rewind rewind;
    const ls_course *course; /* is borrowed, or else the watched replay's own */

    /* A recorder cannot follow a loaded state, so the inputs are also kept to make one from. */
    ls_recorder *recorder;
    ls_tick_inputs *tape;

    ls_ghosts ghosts;
    ls_replay *watched;
    ls_playback *playback;
} ls_run;

void ls_run_free(ls_run *run);

/* The setup must fit the course. Every player gets that seat, and there is no ghost. */
void ls_run_start(ls_run *run, const ls_course *course, const ls_setup *setup, ls_seat seat);

/* Takes over the replay either way. On failure the run is as it was. */
bool ls_run_watch(ls_run *run, ls_replay *replay, ls_error *error);

/* One tick. `local` is read for the local seats, by player. What happened is added to `events`. */
void ls_run_step(ls_run *run, const ls_input *local, ls_events *events);

/* One tick's worth of rewinding. */
void ls_run_step_back(ls_run *run);

/* For a run that is watched. Past its end a race that was over rolls on, as it did behind the
 * results, and it has rolled out once there has been time to see that. */
void ls_run_seek(ls_run *run, int tick);
bool ls_run_has_ended(const ls_run *run);
bool ls_run_has_rolled_out(const ls_run *run);

/* One step back (-1) or on round its racers, and the split screen of a run that had one. */
void ls_run_follow_next(ls_run *run, int step);

/* Takes over the ghost, which may be NULL. It is raced if it is of the run's course, and there is
 * room. */
void ls_run_add_ghost(ls_run *run, const ls_ghost_label *label, ls_ghost *ghost);

/* Tells the run that its race has been changed by something other than a step. */
void ls_run_jumped(ls_run *run);

bool ls_run_has_local_seat(const ls_run *run);

/* recording.c */

/* Call straight after starting. With no memory for it, the run goes unrecorded. */
void ls_run_record(ls_run *run);
void ls_run_note_inputs(ls_run *run, const ls_tick_inputs inputs);

/* Adds the bytes of its replay. It adds none, and is true, if the run's beginning is not known, as
 * when it came from another process's saved state. */
bool ls_run_write(ls_run *run, const ls_credits *credits, ls_buffer *file, ls_error *error);

/* editing.c: moving about a course while its file is being edited. */

/* Goes on with the course's edited self, with the car in place. */
void ls_run_swap_course(ls_run *run, const ls_course *course);

/* To the start of a stage; and a few segments on (1) or back (-1). */
void ls_run_go_to_stage(ls_run *run, int stage);
void ls_run_scrub(ls_run *run, int step);

#endif
