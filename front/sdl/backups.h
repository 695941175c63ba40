/* Backups, made and restored while the game is open. The game shows what was done. */
#ifndef SDL_FRONT_BACKUPS_H
#define SDL_FRONT_BACKUPS_H

#include "game/game.h"

/* Into the user's folder, where it replaces only one that was made on the same day. */
bool backups_make(ls_game *game, ls_error *error);
bool backups_restore(ls_game *game, const char *path, ls_error *error);

#endif
