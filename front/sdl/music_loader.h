/* Opens one music file at a time on a thread of its own, since that takes longer than a frame. */
#ifndef SDL_FRONT_MUSIC_LOADER_H
#define SDL_FRONT_MUSIC_LOADER_H

#include "music/music_file.h"

#include <SDL.h>

/* Starts zeroed, and must outlive the programmes that it makes. */
typedef struct music_loader {
    music_deck deck;
    bool busy; /* from starting until finishing */
    SDL_Thread *thread;
    SDL_atomic_t done;
    char path[LS_PATH_SIZE];
    bool loaded;
    ls_programme programme;
    ls_error error;
} music_loader;

void music_loader_start(music_loader *loader, const char *path);
bool music_loader_is_done(music_loader *loader);

/* Waits for the file if need be, and hands over its programme. */
bool music_loader_finish(music_loader *loader, ls_programme *programme, ls_error *error);

#endif
