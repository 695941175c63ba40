/* A film's pictures and sound, for the page to encode. */
#include "game/filming.h"
#include "web/inside.h"

#include <stdlib.h>

struct web_film {
    ls_filming filming;
    float samples[2 * LS_FILM_TICK_FRAMES];
    ls_canvas canvas;
    uint32_t pixels[];
};

int web_begin_film(web *app, int width, int height)
{
    web_end_film(app);
    const size_t bytes = (size_t)width * (size_t)height * sizeof(uint32_t);
    struct web_film *film = calloc(1, sizeof *film + bytes);
    if (film == NULL || !ls_game_begin_film(app->game, &film->filming)) {
        free(film);
        return 0;
    }
    film->canvas = (ls_canvas){film->pixels, width, height, width, .red_first = true};
    app->film = film;
    return film->filming.film.length;
}

const uint32_t *web_film_frame(web *app)
{
    struct web_film *film = app->film;
    return ls_game_film_frame(app->game, &film->filming, &film->canvas, film->samples)
               ? film->pixels
               : NULL;
}

const float *web_film_sound(const web *app)
{
    return app->film->samples;
}

void web_end_film(web *app)
{
    if (app->film != NULL) {
        ls_game_end_film(app->game, &app->film->filming);
        free(app->film);
        app->film = NULL;
        app->idle = (idler){0};
    }
}
