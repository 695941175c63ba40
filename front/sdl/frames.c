#include "sdl/frames.h"

#include "base/maths.h"
#include "raster/digest.h"

/* The picture stays sharp on a faster display for as long as it keeps up with this. */
#define BUDGET_SECONDS (1.0 / 60)

/* Shares of a refresh. The first leaves the pace to vsync where that really works. */
#define WAITING_PERIOD 0.9
#define UNSYNCED_PERIOD 0.5

double frames_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

double frames_begin(frame_loop *loop, const display *screen)
{
    const double start = frames_now();
    loop->elapsed = loop->start > 0 ? start - loop->start : 0;
    loop->start = start;
    return pacer_step(&loop->pace, loop->elapsed, display_refresh_seconds(screen));
}

void frames_handle(frame_loop *loop, const SDL_Event *event)
{
    if (event->type == SDL_WINDOWEVENT || event->type == SDL_RENDER_DEVICE_RESET) {
        loop->idle = (idler){0};
    }
    idler_stir(&loop->idle);
}

/* NULL if the window is hidden, or shows that picture already. */
static const ls_draw_list *compose(frame_loop *loop, const display *screen, ls_game *game,
                                   const ls_wishes *wishes)
{
    if (loop->on_gpu != (screen->gpu != NULL)) {
        loop->on_gpu = !loop->on_gpu;
        loop->scale = (scaler){0};
    }
    if (wishes->driving) {
        loop->idle = (idler){0};
    }
    const double scale =
        wishes->render_scale > 0 ? wishes->render_scale : scaler_share(&loop->scale);
    const ls_canvas size = display_picture_size(screen, scale);
    if (size.width == 0 || !idler_should_look(&loop->idle, loop->elapsed)) {
        return NULL;
    }
    const ls_draw_list *list = ls_game_compose(game, size.width, size.height);
    return wishes->driving || idler_should_paint(&loop->idle, ls_draw_digest(list)) ? list : NULL;
}

/* Returns when the next frame is best begun, if the display sets the pace. */
static double present(frame_loop *loop, display *screen, ls_game *game, bool scaling)
{
    const double drawn = frames_now();
    display_present(screen);
    const double shown = frames_now();
    const ls_frame_time time = {loop->elapsed, drawn - loop->start, shown - drawn, loop->on_gpu};
    ls_game_report_frame(game, &time);

    const double refresh = display_refresh_seconds(screen);
    if (scaling) {
        scaler_note(&loop->scale, time.work_seconds, ls_max(refresh, BUDGET_SECONDS));
    }
    const double delay =
        starter_delay(&loop->timing, shown - loop->shown_at, time.work_seconds, refresh);
    loop->shown_at = shown;

    /* Only the card's own way of presenting is known to return on the refresh. */
    return loop->on_gpu && display_waits(screen) ? shown + delay : 0;
}

static double least_period(const display *screen, bool shown)
{
    const double refresh = display_refresh_seconds(screen);
    if (!shown) {
        return BUDGET_SECONDS;
    }
    if (display_waits(screen)) {
        return refresh * WAITING_PERIOD;
    }
    return screen->vsync ? refresh : refresh * UNSYNCED_PERIOD;
}

void frames_end(frame_loop *loop, display *screen, ls_game *game)
{
    const ls_wishes wishes = ls_game_wishes(game);
    const ls_draw_list *list = compose(loop, screen, game, &wishes);
    const bool shown = list != NULL && display_paint(screen, game, list);
    double best_start = 0;
    if (shown) {
        best_start = present(loop, screen, game, wishes.render_scale <= 0);
    } else {
        loop->shown_at = 0;
    }
    if (ls_game_prepare(game, display_refresh_seconds(screen))) {
        idler_stir(&loop->idle);
    }

    const double time = frames_now();
    const double rest = pacer_rest(&loop->pace, time, least_period(screen, shown));
    if (idler_rests(&loop->idle) && display_picture_size(screen, 1).width > 0) {
        if (SDL_WaitEventTimeout(NULL, ls_round(1000 * IDLE_LOOK_SECONDS))) {
            loop->start = frames_now(); /* or a run that this resumes would start with a jump */
        }
    } else {
        const int until_best_start = (int)ls_max(1000 * (best_start - time), 0);
        SDL_Delay((Uint32)ls_most(ls_round(1000 * rest), until_best_start));
    }
}
