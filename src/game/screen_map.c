/* The map of a course, lit along the way that the run came. */
#include "game/route.h"
#include "game/run.h"
#include "game/screen.h"
#include "theme/theme.h"

#define MAP_STAGES_A_SECOND 2.2
#define PICTURE_SKY 0.5 /* the height of sky that a stage's picture shows */

static ls_colour sky_at(const ls_theme *theme, double height)
{
    ls_colour colour = theme->sky_count > 0 ? theme->sky[0].colour : theme->fog;
    for (int stop = 1; stop < theme->sky_count; stop++) {
        colour =
            ls_colour_mix(colour, theme->sky[stop].colour,
                          ls_share(height, theme->sky[stop - 1].height, theme->sky[stop].height));
    }
    return colour;
}

static ls_colour ground_of(const ls_theme *theme, ls_side side)
{
    const ls_passage *all_along = &theme->passages[LS_ALL_ALONG];
    const int count = all_along->band_count[side];
    const ls_band *outer = &all_along->bands[side][count > 0 ? count - 1 : 0];
    return count > 0 ? ls_colour_mix(outer->colour, outer->light, 0.5) : theme->fog;
}

/* A little picture of a stage about the origin, in its theme's own colours. */
static void draw_picture(const ls_ui *ui, const ls_theme *theme, double width, double height)
{
    const int bands = 3;
    const double horizon = height / 10;
    const double band = (horizon + height / 2) / bands;
    for (int index = 0; index < bands; index++) {
        ls_ui_fill(ui, (ls_box){-width / 2, horizon - (index + 1) * band, width, band + 2},
                   sky_at(theme, PICTURE_SKY * (index + 1) / bands),
                   sky_at(theme, PICTURE_SKY * index / bands));
    }
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        const ls_colour ground = ground_of(theme, side);
        ls_ui_fill(
            ui,
            (ls_box){side == LS_LEFT ? -width / 2 : 0, horizon, width / 2, height / 2 - horizon},
            ls_colour_mix(ground, theme->fog, 0.3), ground);
    }
    const ls_point tip = ls_ui_pixel(ui, 0, horizon);
    ls_draw_quad(ui->list, &(ls_quad){{tip, tip, ls_ui_pixel(ui, width / 4, height / 2),
                                       ls_ui_pixel(ui, -width / 4, height / 2)},
                                      .top = theme->road.light,
                                      .bottom = theme->road.colour});
}

static void draw_stage(const ls_ui *ui, const ls_stage *stage, double lit)
{
    const ls_box frame = {-108, -62, 216, 124};
    const ls_colour edge = ls_colour_mix(0xff46548cU, LS_YELLOW, lit);
    ls_ui_fill(ui, frame, edge, edge);
    const ls_ui picture = ls_ui_moved(ui, 0, -16);
    draw_picture(&picture, stage->theme, 208, 84);
    const ls_colour shade = ls_colour_with_alpha(LS_NAVY, 0.45 * (1 - lit));
    ls_ui_fill(&picture, (ls_box){-104, -42, 208, 84}, shade, shade);
    const ls_type name = {LS_TEXT_SMALL - 2, lit > 0.5 ? LS_NAVY : LS_CREAM, LS_ALIGN_CENTRE, 200,
                          .as_typed = true};
    ls_ui_text(ui, 0, 43, name, "%s", stage->title);
    if (stage->exit_count == 0) {
        ls_ui_image(ui, "ui/flag", 82, -36, 38, LS_WHITE);
    }
}

static void map_draw(ls_game *game, const ls_ui *ui)
{
    const ls_course *course = ls_run_course(game);
    const ls_racer *racer = &game->state.run.race.racers[0];
    const ls_ui sheet = ls_draw_sheet(game, ui, "Your road", course->title);
    const double reach = (ls_screen_age(game) - LS_ARRIVAL_SECONDS) * MAP_STAGES_A_SECOND;
    ls_chart chart;
    ls_chart_lay_out(&chart, course, (ls_box){50, 196, 1340, 736});
    const double scale = ls_min(1, ls_min(5.0 / chart.columns, 5.0 / chart.rows));
    ls_chart_draw_roads(&sheet, &chart, course, racer, reach, 16 * scale);

    for (int stage = 0; stage < course->stage_count; stage++) {
        double lit = 0;
        for (int visit = 0; visit < ls_visits_listed(racer); visit++) {
            lit = racer->visits[visit].stage == stage
                      ? ls_max(lit, ls_share(reach, visit - 0.4, visit))
                      : lit;
        }
        ls_ui card = ls_ui_moved(&sheet, chart.places[stage].x, chart.places[stage].y);
        card = ls_ui_scaled(&card, scale * (1 + 0.12 * ls_bounce(lit)));
        draw_stage(&card, &course->stages[stage], lit);
    }
    ls_accept_anywhere(game, ui);
}

static void map_rows(const ls_game *game, ls_menu *menu)
{
    (void)game;
    ls_menu_add(menu, 0, "Continue", "");
}

static void map_choose(ls_game *game, int id, int step)
{
    (void)id;
    (void)step;
    ls_finish_go_on(game);
}

const ls_screen ls_map_screen = {
    "map",
    .rows = map_rows,
    .choose = map_choose,
    .back = ls_finish_go_on,
    .tick = ls_run_tick,
    .draw = map_draw,
    .retries = true,
};
