/* The whole game, as its hosts see it: the desktop window, the browser and libretro.
 *
 * Each frame a host hands over its device events, calls ls_game_advance, takes a draw list and a
 * soundscape, and does what ls_game_wishes asks. All calls come from one thread. */
#ifndef LS_GAME_GAME_H
#define LS_GAME_GAME_H

#include "audio/mixer.h"
#include "present/frame_time.h"
#include "raster/raster.h"
#include "screens/host.h"
#include "sim/driver.h"
#include "ui/shape.h"

/* A longer stall is cut to this, so the game never races to catch up. */
#define LS_LONGEST_FRAME_SECONDS 0.25

typedef struct ls_game ls_game;

/* Reads the settings and records, and opens on the title. NULL, with `error`, on failure. */
ls_game *ls_game_create(const ls_host *host, ls_error *error);

/* Saves what is unsaved. NULL is allowed. */
void ls_game_destroy(ls_game *game);

/* Adds art, glyphs or a catalogue that arrived later, as in a browser. It too must outlive the
 * game. */
void ls_game_add_pack(ls_game *game, ls_bytes pack);

/* For what a host says itself. */
const ls_language *ls_game_speech(const ls_game *game);

/* For a host whose content is not whole: the code of the language that the game wants to speak; and
 * a record of glyphs that it has lacked, which is false when there are no more. */
const char *ls_game_wanted_language(const ls_game *game);
bool ls_game_take_want(ls_game *game, char record[LS_RECORD_NAME_SIZE]);

void ls_game_handle(ls_game *game, const ls_device_event *event);

/* Text that was typed or pasted, as UTF-8. Keys that print nothing come only as events. */
void ls_game_type(ls_game *game, const char *text);

/* What an input method has made so far. It is shown at the caret until text is typed. */
void ls_game_propose(ls_game *game, const char *text);

/* Runs as many fixed ticks as fit in the time that has passed, and carries over the rest. */
void ls_game_advance(ls_game *game, double seconds);

/* For a host whose picture may be a phone's. Turning it from upright or to it pauses a run. */
void ls_game_set_screen(ls_game *game, const ls_screen_shape *screen);

/* What to paint. It and its images are good until the next call. */
const ls_draw_list *ls_game_compose(ls_game *game, int width, int height);

/* Paints that on the processor, on a canvas of its size. Writes every pixel and reads none. */
void ls_game_paint(ls_game *game, const ls_canvas *canvas);

/* Composes and paints. The size may change from frame to frame. */
void ls_game_draw(ls_game *game, const ls_canvas *canvas);

/* Loads a little art, as much as suits frames of that length. Composing does this itself unless it
 * has been done, so calling it once a frame is shown only shortens the way from input to picture.
 * True if more remains. */
bool ls_game_prepare(ls_game *game, double frame_seconds);

/* What should be heard, for a host with an ls_mixer of its own on another thread. That thread may
 * read the radio, which the game never changes. */
ls_soundscape ls_game_soundscape(ls_game *game);

/* For any other host. Writes the next `frames` pairs of left and right samples, from -1 to 1. A
 * host with no sound need not call it. */
void ls_game_mix(ls_game *game, float *samples, int frames);

/* In the order of the setting's choices. */
typedef enum ls_painter_choice {
    LS_PAINT_AUTOMATICALLY,
    LS_PAINT_ON_CPU,
    LS_PAINT_ON_GPU
} ls_painter_choice;

typedef struct ls_wishes {
    bool quit, full_screen, vsync;
    double render_scale; /* the share of the window's width and height; 0 leaves it to the host */
    bool driving;        /* a run is moving: hide the pointer, and put off slow work */
    bool typing;         /* a screen wants text */
    bool own_paste;      /* the key that pastes is the editor's, and opens no link */
    bool tilt;           /* send LS_DEVICE_TILT */
    bool run_at_stake;   /* leaving now would throw a run away */
    ls_painter_choice painter;
} ls_wishes;

ls_wishes ls_game_wishes(const ls_game *game);

/* For a change that the host made itself, as on F11. It is saved like one made in the options. */
void ls_game_set_full_screen(ls_game *game, bool full_screen);

/* Reads the settings and the records again, after a host has changed their files. */
void ls_game_reload_profile(ls_game *game);

/* For the overlay. */
void ls_game_report_frame(ls_game *game, const ls_frame_time *time);

/* Shows a host's problem for a few seconds, and passes it to `log`. */
void ls_game_warn(ls_game *game, const char *message);

/* Shows news that is no problem. */
void ls_game_inform(ls_game *game, const char *message);

/* Every function below that is given a course takes it over, also when it fails. */

typedef struct ls_run_desc {
    ls_course *course;
    const ls_setup *setup;         /* its players are seated on pads, then parts of the keyboard */
    bool demo;                     /* the computer drives */
    bool editing;                  /* the course is watched: keys scrub, and nothing is recorded */
    const ls_driver_level *driver; /* of a demo; NULL for the expert */
} ls_run_desc;

/* Each goes straight into a run, or fails and changes nothing. `name` is for messages. A run that
 * is being driven waits, paused, behind a replay. */
bool ls_game_start_run(ls_game *game, const ls_run_desc *run, ls_error *error);
bool ls_game_start_replay(ls_game *game, const char *name, ls_bytes bytes, ls_error *error);

/* Puts a user's course in the menu, in place of any from the same file. `show` goes to it there,
 * as for one dropped on the window. */
void ls_game_add_course(ls_game *game, ls_course *course, bool show);

/* Lists a course without loading it: `load_course` does that when it is chosen. Offer it again when
 * its file changes. */
void ls_game_offer_course(ls_game *game, const char *path, const char *title);
void ls_game_withdraw_course(ls_game *game, const char *path);

/* Goes to the garage, on the road trip of that number. Like `show` above, it asks first if a run
 * is at stake. */
void ls_game_show_trip(ls_game *game, uint32_t seed);
void ls_game_show_journey(ls_game *game, uint32_t seed);

/* Swaps the running course for its edited self, with the car in place, and clears any error.
 * With NULL, the old one runs on and `error` stays on the screen. */
void ls_game_reload_course(ls_game *game, ls_course *course, const ls_error *error);

/* Each goes to the editor, or fails. The first is on a file, which need not be there yet, or for
 * NULL on a new road. The second is on a copy of a built-in course. */
bool ls_game_edit(ls_game *game, const char *path, ls_error *error);
bool ls_game_edit_copy(ls_game *game, const char *name, ls_error *error);

/* The file of the road that the player is working on or trying out. Empty if there is none. */
const char *ls_game_edited_path(const ls_game *game);

/* Puts the car of a .car file in the garage, in place of any from a file of the same name, or fails
 * and changes nothing. `show` also chooses it and, unless that would disturb a run, goes to its
 * turntable. The text is copied. */
bool ls_game_add_car(ls_game *game, const char *path, ls_bytes text, bool show, ls_error *error);

/* For a host to add the player's music to. */
ls_radio *ls_game_radio(ls_game *game);

/* All that decides the frames and samples to come, for another process of the same build.
 * The size never changes during a game's life. A damaged state is refused and changes nothing. */
size_t ls_game_state_size(const ls_game *game);
bool ls_game_save_state(const ls_game *game, uint8_t *state, size_t size);
bool ls_game_load_state(ls_game *game, ls_bytes state, ls_error *error);

/* Where the game is, in words and figures, for a window's title and for tests. */
typedef struct ls_status {
    const char *screen; /* "title", "run", "pause", "results", "initials", "records" and so on */
    const char *course; /* the title of the one on the screen; good until the next call */
    int ticks;          /* of the run on the screen, and below of its first player */
    double distance, x, speed; /* world units, half-widths, km/h */
    bool on_trip;              /* the course on the screen is a road trip, and this is its number */
    uint32_t trip_seed;
    int trip_generator; /* 1 for a road trip, and 2 for a journey */
    const char *room;   /* its code, in a room of the club that served this page; or empty */
} ls_status;

ls_status ls_game_status(const ls_game *game);

/* Adds what was last drawn, for a screen reader, as lines of fields between tabs:
 *
 *     heading  TITLE  NOTE
 *     row      NUMBER  ID  CHOSEN  ADJUSTABLE  LABEL  VALUE
 *     notice   TEXT
 */
void ls_game_describe(ls_game *game, ls_buffer *text);

/* Goes to the row of that number, if there is one, and presses left (-1), accept (0) or right. */
void ls_game_press_row(ls_game *game, int row, int step);

/* For a system's own Back: it leaves a screen, or stops a drive. Unlike Escape, it is no sign that
 * the player has a keyboard. */
void ls_game_press_back(ls_game *game);

#endif
