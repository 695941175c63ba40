/* The inside of ls_game, for the files of this folder alone. */
#ifndef LS_GAME_INSIDE_H
#define LS_GAME_INSIDE_H

#include "club/club.h"
#include "game/game.h"
#include "game/speech.h"
#include "game/state.h"
#include "present/overlays.h"
#include "present/painter.h"
#include "screens/live/live.h"

struct ls_game {
    ls_host host;
    ls_state state;
    ls_profile profile;
    ls_outing outing;
    ls_club club;
    ls_live live;
    ls_run watched;
    ls_events events; /* of the tick that is under way */

    ls_speech speech;
    ls_screen_shape screen;
    ls_test_track test_track;
    struct ls_workshop *workshop;
    ls_endings endings;
    ls_radio *radio;
    ls_painter *painter;
    bool art_is_stale; /* the picture has cut to something else: load before painting */
    bool prepared;     /* the work between frames has been done since the last was composed */
    bool on_gpu;       /* the last frame was painted there */
    ls_spots spots;    /* of the last frame */
    const ls_proofreader *proofreader; /* for tests */
    ls_notices notices;
    ls_frame_log frame_log;
    bool quitting;
};

/* What screens are handed, but for the top one's own part. */
ls_screen_context ls_game_context(ls_game *game);

/* Makes a move on a host's behalf. */
void ls_game_move(ls_game *game, ls_move move);

/* Takes that screen off the stack, with all that is over it, and pauses any run. */
void ls_game_make_way(ls_game *game, const ls_screen *screen);

/* Call after anything that may have started, moved or swapped the run that is shown. */
void ls_game_note_cut(ls_game *game);

const ls_run *ls_game_shown_run(const ls_game *game);
bool ls_game_attracts(const ls_game *game); /* that is the drive behind the menus */
ls_backdrop ls_game_backdrop(ls_game *game);

/* picture.c: puts the touch controls where this run, on this screen, wants them. */
void ls_game_lay_out_touch(ls_game *game);

/* picture.c: the draw list, without loading anything that it lacks. */
const ls_draw_list *ls_game_lay_out(ls_game *game, int width, int height);

/* speech.c: call after anything that may have changed the setting, or brought a catalogue. */
void ls_game_follow_language(ls_game *game);

/* room_visit.c */
void ls_game_tick_room(ls_game *game);
const char *ls_game_room_here(const ls_game *game); /* for ls_status */

/* sound.c */
void ls_game_sound_press(ls_game *game, ls_menu_action sound);
void ls_game_sound_tick(ls_game *game);

#endif
