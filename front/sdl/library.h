/* The player's own courses, cars, music, replays and backups: from their folder, or dropped on the
 * window. */
#ifndef SDL_FRONT_LIBRARY_H
#define SDL_FRONT_LIBRARY_H

#include "game/game.h"
#include "sdl/folder_scan.h"
#include "sdl/music_loader.h"
#include "sdl/speaker.h"

/* How many files of each folder library_work looks at. */
enum { LIBRARY_NAMES_A_FRAME = 128 };

/* Starts zeroed, and must outlive the game, whose radio reads from its files. */
typedef struct library {
    ls_game *game;
    speaker *sound;
    folder_scan courses, music, cars;
    path_queue waiting_music, waiting_cars;
    music_loader loader;
    bool said_radio_is_full;
    unsigned errands; /* a bit for each that waits */
    ls_buffer details[LS_ERRAND_COUNT];
    const char *root;
} library;

/* Makes the courses, cars and music folders under the user's, so that the player can find them.
 * `root` must outlive it. Errands that were asked for before it still wait. */
void library_start(library *shelf, ls_game *game, speaker *sound, const char *root);
void library_stop(library *shelf);

/* Starts to look for files that are new, changed or gone. */
void library_scan(library *shelf);

/* Goes on with that for a small part of a frame. True while there is more to do. */
bool library_work(library *shelf);

/* For ls_host. An errand is run by the next library_work. */
#define LIBRARY_ERRANDS                                                                            \
    (1U << LS_ERRAND_EXPORT_PROFILE | 1U << LS_ERRAND_IMPORT_PROFILE | 1U << LS_ERRAND_COPY_LINK | \
     1U << LS_ERRAND_PASTE_LINK | 1U << LS_ERRAND_SHOW_COURSE)
void library_ask(library *shelf, ls_errand_kind errand, const char *detail);

/* Tells what a file is by its ending, or takes a link. The game shows any fault. */
void library_open_dropped(library *shelf, const char *path);

/* As ls_game_add_car, from a file. */
bool library_add_car(ls_game *game, const char *path, bool show, ls_error *error);

/* Goes straight into the replay in that file. */
bool library_start_replay(ls_game *game, const char *path, ls_error *error);

#endif
