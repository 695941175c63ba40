/* One frame's picture and sound, in the forms that a browser takes. */
#include "raster/digest.h"
#include "web/inside.h"

#include <stdlib.h>
#include <string.h>

/* Of a 60 Hz frame, the browser needs the rest to put the picture on the screen. */
#define BUDGET_SECONDS (0.85 / 60)

void *web_reserve(web_block *block, size_t size)
{
    if (size > block->size) {
        free(block->memory);
        block->memory = malloc(size);
        block->size = block->memory != NULL ? size : 0;
    }
    return block->memory;
}

void web_advance(web *app, double seconds)
{
    if (app->film == NULL) {
        ls_game_advance(app->game, seconds);
    }
}

double web_even_out(web *app, double seconds)
{
    app->refresh_seconds = refresh_meter_note(&app->meter, seconds);
    return pacer_step(&app->pace, seconds, app->refresh_seconds);
}

ls_painter_choice web_painter(const web *app)
{
    return ls_game_wishes(app->game).painter;
}

bool web_compose(web *app, double seconds, int width, int height, bool on_gpu)
{
    const bool driving = ls_game_wishes(app->game).driving;
    if (driving || on_gpu != app->on_gpu) {
        app->idle = (idler){0};
    }
    if (on_gpu != app->on_gpu) {
        app->on_gpu = on_gpu;
        app->scale = (scaler){0};
    }
    if (app->film != NULL || !idler_should_look(&app->idle, seconds)) {
        return false;
    }
    app->list = ls_game_compose(app->game, width, height);
    return driving || idler_should_paint(&app->idle, ls_draw_digest(app->list));
}

bool web_prepare(web *app)
{
    const bool more = app->film == NULL && ls_game_prepare(app->game, app->refresh_seconds);
    if (more) {
        idler_stir(&app->idle);
    }
    return more;
}

bool web_rests(const web *app)
{
    return app->film == NULL && idler_rests(&app->idle);
}

const float *web_mix(web *app, int frames)
{
    float *samples = web_reserve(&app->samples, 2 * (size_t)frames * sizeof *samples);
    if (samples != NULL && app->film != NULL) {
        memset(samples, 0, app->samples.size);
    } else if (samples != NULL) {
        ls_game_mix(app->game, samples, frames);
    }
    return samples;
}

double web_end_frame(web *app, double seconds, double work_seconds, double present_seconds)
{
    ls_game_report_frame(app->game,
                         &(ls_frame_time){seconds, work_seconds, present_seconds, app->on_gpu});
    const double chosen = ls_game_wishes(app->game).render_scale;
    if (chosen > 0) {
        return chosen;
    }
    scaler_note(&app->scale, work_seconds + present_seconds, BUDGET_SECONDS);
    return scaler_share(&app->scale);
}
