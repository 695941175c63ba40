#include "game/filming.h"

#include "game/inside.h"

#include <limits.h>

static bool has_its_replay(const ls_game *game, const ls_filming *filming)
{
    return game->watched.watched && game->watched.state.watched.hash == filming->replay.hash;
}

bool ls_game_begin_film(ls_game *game, ls_filming *filming)
{
    if (game->state.shown != LS_SHOWS_WATCHED) {
        return false;
    }
    filming->left_at = game->watched.state.race.tick;
    filming->replay = game->watched.state.watched;
    filming->film.run = &game->watched;
    filming->film.radio = game->radio;
    filming->film.settings = &game->profile.settings;
    filming->film.no_hud = false;
    ls_film_begin(&filming->film, INT_MAX);
    return true;
}

bool ls_game_film_frame(ls_game *game, ls_filming *filming, const ls_canvas *canvas, float *samples)
{
    if (!has_its_replay(game, filming)) {
        return false;
    }
    ls_film_paint(&filming->film, game->painter, canvas, &game->host.jobs);
    ls_film_advance(&filming->film, samples);
    return true;
}

void ls_game_end_film(ls_game *game, const ls_filming *filming)
{
    if (has_its_replay(game, filming)) {
        ls_run_seek(&game->watched, filming->left_at);
    }
    game->art_is_stale = true;
}
