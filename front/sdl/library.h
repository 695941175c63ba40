/* The player's own courses, music and replays: from their folder, or dropped on the window. */
#ifndef SDL_FRONT_LIBRARY_H
#define SDL_FRONT_LIBRARY_H

#include "game/game.h"

typedef struct library {
    ls_game *game;
    const char *folder;  /* the user's; ends in a slash */
    ls_buffer waiting;   /* paths still to open, each ended by a zero */
    size_t opened_bytes; /* how much of `waiting` has been dealt with */
    ls_buffer seen;      /* an ls_hash for each version of a file that has been put there */
    size_t music_bytes;
    bool scanned;
} library;

/* Makes the music and courses folders, so that the player can find them. */
void library_start(library *shelf, ls_game *game, const char *user_folder);
void library_stop(library *shelf);

/* Looks for files that are new or changed. */
void library_scan(library *shelf);

/* Opens one of them, so that a full folder does not hold up the title screen. */
void library_work(library *shelf);

/* Tells a course, music or a replay by its ending. The game shows any fault. */
void library_open_dropped(library *shelf, const char *path);

/* Goes straight into the replay in that file. */
bool library_start_replay(ls_game *game, const char *path, ls_error *error);

#endif
