/* What the HUD shows for a moment. It all keeps above the horizon or beside the dial, so that it
 * never hides the road. */
#include "present/hud.h"

#include "modes/modes.h"

#include <string.h>

#define BANNER_SECONDS 2.6
#define POINTS_SECONDS 1.1
#define GO_SECONDS 1.0
#define BANNER_HEIGHT 0.27 /* its middle, as a share of the way down */
#define UNDER_CLOCK 275.0  /* and the highest that it may be */
#define UNDER_CALL 355.0
#define LIGHTS_HEIGHT 0.445 /* under the start gantry, which is lowest on a narrow road */

enum { START_LIGHTS = 3, FORK_NOTICE_SEGMENTS = 300 };

static double seconds_since(const ls_hud *hud, int tick)
{
    return (hud->tick - tick) * LS_TICK_SECONDS;
}

/* Sweeps in from the right and out to the left. */
static ls_ui passing(const ls_ui *ui, double age, double life)
{
    return ls_ui_arriving(ui, ls_presence(age, life), age < life / 2 ? 260 : -260, 0);
}

static void draw_ribbon(const ls_ui *ui, double y, double size, ls_colour colour, const char *text)
{
    const ls_type type = {size, LS_NAVY, LS_ALIGN_CENTRE, .width = ls_min(1100, ui->width - 200)};
    const double half = ls_ui_text_width(ui, type, text) / 2 + size * 0.8;
    const ls_box box = {-half, y - size * 0.85, 2 * half, size * 1.7};
    ls_ui_panel(ui, (ls_box){box.x + size / 7, box.y + size / 7, box.width, box.height}, LS_GLASS);
    ls_ui_panel(ui, box, colour);
    ls_ui_text(ui, -size / 16, y, type, "%s", text);
}

static void draw_start(const ls_ui *ui, const ls_hud *hud)
{
    const ls_race *race = hud->frame->race;
    const int total = ls_setup_countdown(&race->setup, race->rules);
    const double since_green = seconds_since(hud, total);
    if (total == 0 || since_green > GO_SECONDS) {
        return;
    }
    ls_ui lights = ls_ui_moved(ui, ui->width / 2, ui->height * LIGHTS_HEIGHT);
    lights = ls_ui_scaled(&lights, 0.85);
    lights = ls_ui_arriving(&lights, ls_arrival(GO_SECONDS - since_green, 0), 0, -60);
    ls_ui_panel(&lights, (ls_box){-215, -66, 430, 132}, LS_NAVY);
    for (int light = 0; light < START_LIGHTS; light++) {
        const double x = (light - 1) * 124;
        const double age = since_green + START_LIGHTS - light;
        const ls_colour colour = race->countdown > 0 ? LS_CORAL : LS_GREEN;
        ls_ui_disc(&lights, x, 0, 50, LS_FAINT);
        if (age >= 0) {
            ls_ui_disc(&lights, x, 0, 45 * ls_bounce(age / 0.2), colour);
            ls_ui_glow(&lights, x, 0, 110, ls_colour_with_alpha(colour, 0.6));
        }
        if (race->countdown <= 0) { /* for those who cannot tell red from green */
            ls_ui_arrow(&lights, x, 3, 28, LS_UPWARD, LS_NAVY);
        }
    }
    if (hud->modern) {
        ls_ui band = ls_ui_moved(&lights, -238, 65);
        band.width = 430;
        band.opacity *= ls_share(since_green, 0.2, 0);
        ls_hud_launch(&band, hud);
    }
    if (since_green > 0) {
        const bool launched = hud->car->launch_ticks > 0;
        lights = ls_ui_moved(&lights, 0, -145);
        lights = ls_ui_scaled(&lights, ls_bounce(since_green / 0.25));
        draw_ribbon(&lights, 0, 80, launched ? LS_GREEN : LS_YELLOW,
                    launched ? LS_SAY(ui, "Launch!") : LS_SAY(ui, "Go!"));
    }
}

static void draw_outcome(const ls_ui *ui, const ls_hud *hud)
{
    const double age = seconds_since(hud, hud->racer->finish_tick);
    ls_ui banner = ls_ui_moved(ui, 0, 50);
    banner = ls_ui_scaled(&banner, ls_bounce(age / LS_ARRIVAL_SECONDS));
    const bool goal = hud->racer->outcome == LS_GOAL;
    draw_ribbon(&banner, 0, LS_TEXT_HUGE - 14, goal ? LS_YELLOW : LS_CORAL,
                goal ? LS_SAY(ui, "Goal!") : LS_SAY(ui, "Time up"));
}

static void draw_progress(const ls_ui *ui, const ls_hud *hud)
{
    const ls_racer *racer = hud->racer;
    const ls_moment checkpoint = hud->frame->moments[hud->player].checkpoint;
    const double lap_age =
        seconds_since(hud, hud->frame->race->tick - racer->time + racer->lap_start);
    const double stage_age = seconds_since(hud, hud->frame->race->tick - hud->car->stage_ticks);

    const ls_ui time = passing(ui, ls_hud_age(hud, checkpoint), BANNER_SECONDS);
    draw_ribbon(&time, -20, LS_TEXT_LARGE, LS_YELLOW,
                LS_SAY(ui, "Checkpoint  +%d", ls_round(checkpoint.value * LS_TICK_SECONDS)));

    if (racer->laps > 0 && lap_age < BANNER_SECONDS) {
        const bool best = racer->laps > 1 && racer->last_lap == racer->best_lap;
        const bool last = racer->laps + 1 == hud->frame->race->laps;
        const ls_ui lap = passing(ui, lap_age, BANNER_SECONDS);
        ls_phrase news = ls_say(ui->language, best ? LS_MARK("Best lap  %s") : LS_MARK("Lap  %s"),
                                ls_time_in(ui->language, racer->last_lap).text);
        ls_caption_add(&news, last ? LS_SAY(ui, "One to go") : "");
        draw_ribbon(&lap, time.opacity > 0 ? 70 : 0, 36, LS_TURQUOISE, news.text);
    } else if (racer->visit_count > 1) {
        const ls_ui name = passing(ui, stage_age - 0.2, BANNER_SECONDS);
        const char *title = LS_CONTENT(ui, hud->frame->course->stages[hud->car->place.stage].title);
        const ls_type type = {52, LS_CREAM, LS_ALIGN_CENTRE, ls_min(1000, ui->width - 200),
                              .script = true};
        const double half = ls_ui_text_width(&name, type, title) / 2 + 50;
        ls_ui_panel(&name, (ls_box){-half - 16, 34, 2 * half, 92}, LS_GLASS);
        ls_ui_text(&name, -16, 76, type, "%s", title);
    }
}

/* A time trial's medals and ghost are for one route, so it says which way that goes. */
static void draw_way(const ls_ui *ui, const ls_hud *hud)
{
    const ls_setup *setup = &hud->frame->race->setup;
    const ls_stage *stage = &hud->frame->course->stages[hud->car->place.stage];
    const int left = stage->commit_segment - ls_place_segment(hud->car->place);
    if (!hud->frame->medals || setup->single_stage || stage->exit_count < 2 ||
        hud->racer->forks >= (int)strlen(setup->route)) {
        return;
    }
    const ls_ui way =
        passing(ui, (double)(FORK_NOTICE_SEGMENTS - left) / FORK_NOTICE_SEGMENTS * 5, 5);
    draw_ribbon(&way, -40, 36, LS_TURQUOISE,
                setup->route[hud->racer->forks] == 'L' ? LS_SAY(ui, "Keep left")
                                                       : LS_SAY(ui, "Keep right"));
}

static void draw_points(const ls_ui *ui, const ls_hud *hud)
{
    const ls_moment points = hud->frame->moments[hud->player].points;
    const double age = ls_hud_age(hud, points);
    const ls_race *race = hud->frame->race;
    if (!ls_mode_def_of(race->setup.mode)->shows_score || hud->frame->attempt ||
        ls_has_opponents(race, &hud->frame->views)) {
        return; /* the score is not on show */
    }
    const ls_ui popup = ls_ui_arriving(ui, ls_presence(age, POINTS_SECONDS), 0, 16);
    ls_ui_text(&popup, LS_MARGIN + 360, hud->shared ? 56 : 70,
               (ls_type){LS_TEXT_BODY - 2, points.value > 0 ? LS_YELLOW : LS_CORAL,
                         .align = LS_ALIGN_RIGHT},
               "%s%s", points.value > 0 ? "+" : "", ls_score_in(ui->language, points.value).text);
}

static void draw_slipstream(const ls_ui *ui, const ls_hud *hud)
{
    const double tow = hud->car->slipstream;
    ls_ui tag =
        ls_ui_moved(ui, ui->width - LS_MARGIN - 290, ui->height - (hud->shared ? 332 : 404));
    tag = ls_ui_arriving(&tag, ls_share(tow, 0.05, 0.15), 50, 0);
    ls_ui_plate(&tag, (ls_box){0, 0, 284, 60}, LS_TURQUOISE);
    ls_ui_text(&tag, 32, 23, (ls_type){LS_TEXT_SMALL + 2, LS_TURQUOISE, .width = 234}, "%s",
               LS_SAY(ui, "Slipstream"));
    ls_ui_gauge(&tag, (ls_box){26, 44, 234, 7}, tow, LS_CREAM);
}

void ls_hud_cues(const ls_ui *ui, const ls_hud *hud)
{
    const double under_clock = hud->modern && !hud->small ? UNDER_CALL : UNDER_CLOCK;
    const ls_ui banner =
        ls_ui_moved(ui, ui->width / 2, ls_max(ui->height * BANNER_HEIGHT, under_clock));
    if (hud->racer->outcome != LS_RUNNING) {
        draw_outcome(&banner, hud);
        return;
    }
    draw_start(ui, hud);
    draw_progress(&banner, hud);
    draw_way(&banner, hud);
    if (!hud->small) {
        draw_points(ui, hud);
    }
    if (!hud->small && !hud->modern) {
        draw_slipstream(ui, hud);
    }
}
