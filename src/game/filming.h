/* For a host that makes a film of the watched replay, on LS_ERRAND_FILM. The film borrows the
 * game's run and painter: from its beginning to its end, do not advance or compose the game. */
#ifndef LS_GAME_FILMING_H
#define LS_GAME_FILMING_H

#include "game/game.h"
#include "present/film.h"

typedef struct ls_filming {
    ls_film film;
    int left_at; /* the tick that the replay goes back to */
    ls_replay_name replay;
} ls_filming;

/* It is seen as the player is seeing it. False if no replay is being watched. */
bool ls_game_begin_film(ls_game *game, ls_filming *filming);

/* Paints the next picture, and gives its sound as ls_film_advance does. False, doing neither, if
 * the host has opened another replay meanwhile. */
bool ls_game_film_frame(ls_game *game, ls_filming *filming, const ls_canvas *canvas,
                        float *samples);

void ls_game_end_film(ls_game *game, const ls_filming *filming);

#endif
