/* Replays: a run kept as its course, setup and inputs, from which the sim makes it again.
 *
 * A recorder follows a race and writes a file's bytes. A replay is such a file, read; it owns its
 * own copy of the course. A playback steps through a replay, which must outlive it. */
#ifndef LS_REPLAY_REPLAY_H
#define LS_REPLAY_REPLAY_H

#include "sim/race.h"

#define LS_REPLAY_EXTENSION ".replay"

enum {
    LS_MAX_REPLAY_TICKS = 60 * 60 * LS_TICKS_PER_SECOND,
    LS_MAX_REPLAY_BYTES = 32 << 20,
};

/* How a run stood when it stopped. */
typedef struct ls_result {
    int ticks;
    ls_hash state_hash;
    struct ls_player_result {
        ls_outcome outcome;
        int time, contacts;
        int64_t score;
    } players[LS_MAX_PLAYERS];
} ls_result;

ls_result ls_result_of(const ls_race *race);

typedef enum ls_driven_by {
    LS_DRIVEN_BY_UNKNOWN,
    LS_DRIVEN_BY_PLAYER,
    LS_DRIVEN_BY_COMPUTER,
    LS_DRIVEN_BY_SCRIPT
} ls_driven_by;

/* "unknown", "player", "computer", "script", NULL. */
extern const char *const ls_driven_by_names[];

/* Who made a run, and when. These are only claims: nothing can prove them. Zeroed, as it is for a
 * file in format 1, it says nothing. */
typedef struct ls_credits {
    ls_driven_by driver;
    char name[LS_TITLE_SIZE];
    int date;       /* as one number, such as 20260131; or 0 */
    bool continued; /* it went on from the stage where the run before ran out of time */
} ls_credits;

typedef struct ls_recorder ls_recorder;

/* Takes a race that has just been started, and all the memory it will need. NULL if there is
 * none. A race that is changed by anything but ls_race_step makes a replay that will not verify. */
ls_recorder *ls_recorder_create(const ls_race *race);
void ls_recorder_destroy(ls_recorder *recorder);

/* Call at any time before writing. */
void ls_recorder_credit(ls_recorder *recorder, const ls_credits *credits);

/* Call after each step, with the inputs that it took. Ticks past the limit are left out. */
void ls_recorder_add(ls_recorder *recorder, const ls_race *race, const ls_input *inputs);

/* Call after going back to a snapshot: forgets what came later, and marks the run as rewound. */
void ls_recorder_cut(ls_recorder *recorder, const ls_race *race);

/* Adds the file's bytes to `file`. `race` is as it was last added or cut back to. */
bool ls_recorder_write(const ls_recorder *recorder, const ls_race *race, const ls_course *course,
                       ls_buffer *file, ls_error *error);

typedef struct ls_replay {
    char file[LS_PATH_SIZE];
    ls_course *course; /* as it was when the run was made */
    ls_setup setup;
    int rules;
    bool rewound;
    ls_credits credits;
    ls_result result; /* as claimed: only ls_replay_verify proves it */
    struct ls_tape *tape;
} ls_replay;

/* True if the bytes start as a replay of any version does: for a file dropped on the window. */
bool ls_is_replay(ls_bytes bytes);

/* Returns NULL and says why if the file is cut, damaged or newer. Keeps no pointer to `bytes`. */
ls_replay *ls_replay_load(const char *file, ls_bytes bytes, ls_error *error);
void ls_replay_destroy(ls_replay *replay);

/* Runs it again into `race`. True only if every check and the claimed result hold; otherwise
 * `error` names the second at which it diverges, and `race` is left there. */
bool ls_replay_verify(const ls_replay *replay, ls_race *race, ls_error *error);

typedef struct ls_playback ls_playback;

/* Starts at tick 0. NULL if memory runs out. */
ls_playback *ls_playback_create(const ls_replay *replay);
void ls_playback_destroy(ls_playback *playback);

/* The race, on replay->course. The pointer lasts as long as the playback. */
const ls_race *ls_playback_race(const ls_playback *playback);

/* False, with no events, once the replay has ended. `events` may be NULL. */
bool ls_playback_step(ls_playback *playback, ls_events *events);

/* Goes back or on to a tick, kept within the replay. */
void ls_playback_seek(ls_playback *playback, int tick);

/* Runs ahead to that tick, leaving the race where it is. A seek to anywhere that has been played or
 * scouted takes at most 19 seconds of the sim; one beyond that takes all that lies between. */
void ls_playback_scout(ls_playback *playback, int tick);

/* What a player gave for the tick that was last stepped. */
ls_input ls_playback_input(const ls_playback *playback, int player);

#endif
