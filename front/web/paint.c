/* The processor's picture, painted with the page's workers if it has any: see site/crew/. */
#include "web/inside.h"
#include "web/page.h"

void web_run_job(ls_job *job, void *argument, int index)
{
    job(argument, index);
}

static void share_out(void *finished, ls_job *job, void *argument, int count)
{
    *(bool *)finished = page_run_jobs(job, argument, count);
}

/* The C library is built for one thread, so workers may be given nothing that allocates. That is
 * why they are not lent to the game, which would have them load art too. */
static bool paint_with_crew(web *app, const ls_canvas *canvas)
{
    bool finished = false;
    ls_raster_paint(app->crew_raster, app->list, canvas,
                    &(ls_jobs){share_out, &finished, page_threads()});
    return finished;
}

static bool has_crew(web *app)
{
    if (page_threads() == 1) {
        return false;
    }
    if (app->crew_raster == NULL) {
        app->crew_raster = ls_raster_create();
    }
    return app->crew_raster != NULL;
}

const uint32_t *web_paint(web *app)
{
    const int width = app->list->width;
    const int height = app->list->height;
    const size_t bytes = (size_t)width * (size_t)height * sizeof(uint32_t);
    ls_canvas canvas = {web_reserve(&app->pixels, bytes), width, height, width, .red_first = true};
    if (canvas.pixels != NULL && has_crew(app)) {
        if (paint_with_crew(app, &canvas)) {
            return canvas.pixels;
        }
        /* A lost worker may yet wake and finish its band, so what it writes to is left to it. */
        app->crew_raster = NULL;
        app->pixels = (web_block){0};
        canvas.pixels = web_reserve(&app->pixels, bytes);
    }
    if (canvas.pixels != NULL) {
        ls_game_paint(app->game, &canvas);
    }
    return canvas.pixels;
}

const uint32_t *web_draw(web *app, int width, int height)
{
    app->list = ls_game_compose(app->game, width, height);
    return web_paint(app);
}
