/* The inside of ls_game: its state, and the things loaded for that state to refer to. */
#ifndef LS_GAME_INSIDE_H
#define LS_GAME_INSIDE_H

#include "game/ending.h"
#include "game/game.h"
#include "game/overlays.h"
#include "game/painter.h"
#include "game/state.h"
#include "sim/roster.h"

#define LS_REPLAY_FOLDER "replays"

enum { LS_MAX_LISTED_REPLAYS = 100 };

typedef ls_input ls_tick_inputs[LS_MAX_PLAYERS];

struct ls_game {
    ls_host host;
    ls_state state;

    ls_settings saved_settings;   /* as the file has them */
    ls_settings offered_settings; /* as they were at the last try to save */
    ls_records records;
    ls_course *courses[LS_SLOT_COUNT];
    ls_endings endings;
    ls_roster roster;
    ls_radio *radio;

    /* A recorder cannot follow a loaded state, so the inputs are also kept to make one from. */
    ls_recorder *recorder;
    ls_tick_inputs *tape;
    ls_buffer last_replay;
    ls_hash last_replay_hash;
    char last_replay_file[LS_TITLE_SIZE];

    ls_replay *ghost;
    ls_replay *replay; /* in the viewer */
    ls_playback *playback;
    int listed_count;
    char listed[LS_MAX_LISTED_REPLAYS][LS_TITLE_SIZE]; /* newest first */

    ls_painter *painter;
    bool art_is_stale; /* the picture has cut to something else: load before painting */
    ls_spots spots;    /* of the last frame */
    ls_notices notices;
    ls_frame_log frame_log;
    char course_fault[LS_ERROR_TEXT_SIZE];
    bool quitting;
};

/* Seconds since a reading of the state's clock. */
double ls_age(const ls_game *game, int then);

void ls_game_report(ls_game *game, const ls_error *error);
int ls_game_today(const ls_game *game);

/* Puts a course in a slot. One that was there is destroyed, unless it is being driven. */
void ls_game_put_course(ls_game *game, int slot, ls_course *course);

/* A new course for LS_SLOT_TRIP, or NULL. */
ls_course *ls_trip_course(const ls_game *game, uint32_t seed, ls_error *error);

/* One step round `count` choices. */
static inline int ls_cycled(int value, int step, int count)
{
    return ((value + (step < 0 ? -1 : 1)) % count + count) % count;
}

#endif
