/* One frame's picture and sound, in the forms that a browser takes. */
#include "web/inside.h"

#include <stdlib.h>

/* Of a 60 Hz frame, the browser needs the rest to put the picture on the screen. */
#define BUDGET_SECONDS (0.85 / 60)

static void *reserve(web_block *block, size_t size)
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
    ls_game_advance(app->game, seconds);
}

const uint32_t *web_draw(web *app, int width, int height)
{
    const size_t count = (size_t)width * (size_t)height;
    uint32_t *pixels = reserve(&app->pixels, count * sizeof *pixels);
    if (pixels != NULL) {
        ls_game_draw(app->game, &(ls_canvas){pixels, width, height, width, .red_first = true});
    }
    return pixels;
}

const float *web_mix(web *app, int frames)
{
    float *samples = reserve(&app->samples, 2 * (size_t)frames * sizeof *samples);
    if (samples != NULL) {
        ls_game_mix(app->game, samples, frames);
    }
    return samples;
}

double web_end_frame(web *app, double seconds, double work_seconds, double present_seconds)
{
    ls_game_report_frame(app->game, &(ls_frame_time){seconds, work_seconds, present_seconds});
    const double chosen = ls_game_wishes(app->game).render_scale;
    if (chosen > 0) {
        return chosen;
    }
    scaler_note(&app->scale, work_seconds + present_seconds, BUDGET_SECONDS);
    return scaler_share(&app->scale);
}
