/* The map of a course, lit along the way that the run came. */
#include "modes/routes.h"
#include "present/chart.h"
#include "present/race_frame.h"
#include "scene/theme_art.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#define MAP_STAGES_A_SECOND 2.2
#define USUAL_SPAN 5.0 /* the stages that fit across or down at full size */
#define PICTURE_WIDTH 196.0
#define PICTURE_HEIGHT 92.0
#define HORIZON 18.0    /* below the picture's middle */
#define PICTURE_SKY 0.5 /* the height of sky that a stage's picture shows */

static ls_colour ground_of(const ls_theme *theme, ls_side side)
{
    const ls_passage *all_along = &theme->passages[LS_ALL_ALONG];
    const int count = all_along->band_count[side];
    const ls_band *outer = &all_along->bands[side][count > 0 ? count - 1 : 0];
    return count > 0 ? ls_colour_mix(outer->colour, outer->light, 0.5) : theme->fog;
}

/* The theme's first few sprites are its commonest. NULL if it has too few of its own. */
static const ls_image *emblem_of(ls_art *art, const ls_theme *theme, int rank)
{
    for (const ls_kind *kind = theme->kinds; kind < theme->kinds + theme->kind_count; kind++) {
        const ls_theme_image *image = &theme->images[kind->frames[0]];
        if (kind->overhead || image->in_folder || ls_theme_image_is_roadside(theme, image) ||
            rank-- > 0) {
            continue;
        }
        return ls_theme_built_in_image(art, theme, image);
    }
    return NULL;
}

/* Stands a sprite on the ground of a picture, `nearness` of the way from its horizon. */
static void draw_emblem(const ls_ui *ui, const ls_image *image, ls_side side, double nearness)
{
    if (!image) {
        return;
    }
    const double shape = (double)ls_image_width(image) / ls_image_height(image);
    const double height = ls_min(PICTURE_HEIGHT, PICTURE_WIDTH * 0.45 / shape) * nearness;
    const double middle = (side == LS_LEFT ? -0.4 : 0.4) * PICTURE_WIDTH * nearness;
    const ls_point corner = ls_ui_pixel(ui, middle - height * shape / 2,
                                        ls_mix(HORIZON, PICTURE_HEIGHT / 2, nearness) - height);
    ls_draw_sprite(ui->list,
                   &(ls_sprite){image, corner.x, corner.y, (float)(height * shape * ui->scale),
                                (float)(height * ui->scale), .tint = LS_WHITE,
                                .mirrored = side == LS_LEFT});
}

/* A little picture of a stage about the origin, in its theme's own colours. */
static void draw_picture(const ls_ui *ui, const ls_theme *theme)
{
    const int bands = 3;
    const double width = PICTURE_WIDTH;
    const double height = PICTURE_HEIGHT;
    const double horizon = HORIZON;
    const ls_rect clip = ui->list->clip;
    ui->list->clip = ls_ui_pixels(ui, (ls_box){-width / 2, -height / 2, width, height});
    const double band = (horizon + height / 2) / bands;
    for (int index = 0; index < bands; index++) {
        ls_ui_fill(ui, (ls_box){-width / 2, horizon - (index + 1) * band, width, band + 2},
                   ls_theme_sky_at(theme, PICTURE_SKY * (index + 1) / bands),
                   ls_theme_sky_at(theme, PICTURE_SKY * index / bands));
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
    const ls_image *first = emblem_of(ui->art, theme, 0);
    const ls_image *second = emblem_of(ui->art, theme, 1);
    draw_emblem(ui, first, LS_LEFT, 0.45);
    draw_emblem(ui, first, LS_RIGHT, 0.45);
    draw_emblem(ui, first, LS_LEFT, 0.95);
    draw_emblem(ui, second, LS_RIGHT, 0.95);
    ui->list->clip = clip;
}

static void draw_stage(const ls_ui *ui, const ls_stage *stage, double lit)
{
    const ls_box frame = {-PICTURE_WIDTH / 2 - 4, -66, PICTURE_WIDTH + 8,
                          ui->shape == LS_ROOMY ? 132 : 100};
    const ls_colour edge = ls_colour_mix(0xff46548cU, LS_YELLOW, lit);
    ls_ui_fill(ui, frame, edge, edge);
    const ls_ui picture = ls_ui_moved(ui, 0, -16);
    draw_picture(&picture, stage->theme);
    const ls_colour shade = ls_colour_with_alpha(LS_NAVY, 0.35 * (1 - lit));
    ls_ui_fill(&picture,
               (ls_box){-PICTURE_WIDTH / 2, -PICTURE_HEIGHT / 2, PICTURE_WIDTH, PICTURE_HEIGHT},
               shade, shade);
    const ls_type name = {LS_TEXT_SMALL - 2, lit > 0.5 ? LS_NAVY : LS_CREAM, LS_ALIGN_CENTRE,
                          PICTURE_WIDTH - 6, .as_typed = true};
    if (ui->shape == LS_ROOMY) {
        ls_ui_text(ui, 0, 47, name, "%s", stage->title);
    }
    if (stage->exit_count == 0) {
        ls_ui_image(ui, "ui/flag", 0, -42, 34, LS_WHITE);
    }
}

/* A phone's pictures are too small for names, so the stages that were driven are listed. */
static void draw_way(const ls_ui *sheet, const ls_course *course, const ls_racer *racer)
{
    ls_phrase way = {""};
    for (int visit = 0; visit < ls_visits_listed(racer); visit++) {
        ls_caption_add(&way, course->stages[racer->visits[visit].stage].title);
    }
    const ls_box body = ls_sheet_body(sheet);
    const ls_type type = {LS_TEXT_BODY - 2, LS_YELLOW, LS_ALIGN_CENTRE, body.width,
                          .as_typed = true};
    if (sheet->shape == LS_UPRIGHT) {
        ls_ui_paragraph(sheet, sheet->width / 2, 1100, type, way.text);
    } else {
        ls_ui_text(sheet, sheet->width / 2, 638, type, "%s", way.text);
    }
}

static void map_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_course *course = context->outing->run.course;
    const ls_racer *racer = &context->outing->run.state.race.racers[0];
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_SAY(ui, "Your road"), course->title);
    const double reach = (ls_screen_age(context) - LS_ARRIVAL_SECONDS) * MAP_STAGES_A_SECOND;
    ls_chart chart;
    static const ls_box areas[LS_SHAPE_COUNT] = {
        {24, 190, 1370, 740}, {100, 148, 1400, 470}, {20, 260, 860, 760}};
    static const double sizes[LS_SHAPE_COUNT] = {1, 0.84, 0.76};
    ls_chart_lay_out(&chart, course, areas[ui->shape]);
    const double scale =
        sizes[ui->shape] * ls_min(1, ls_min(USUAL_SPAN / chart.columns, USUAL_SPAN / chart.rows));
    ls_chart_draw_roads(&sheet, &chart, course, racer, reach, 16 * scale);

    for (int stage = 0; stage < course->stage_count; stage++) {
        double lit = 0;
        for (int visit = 0; visit < ls_visits_listed(racer); visit++) {
            if (racer->visits[visit].stage == stage) {
                lit = ls_max(lit, ls_share(reach, visit - 0.4, visit));
            }
        }
        ls_ui card = ls_ui_moved(&sheet, chart.places[stage].x, chart.places[stage].y);
        card = ls_ui_scaled(&card, scale * (1 + 0.07 * ls_bounce(lit)));
        draw_stage(&card, &course->stages[stage], lit);
    }
    if (ui->shape != LS_ROOMY) {
        draw_way(&sheet, course, racer);
    } else if (chart.rows > 2 &&
               chart.columns <= USUAL_SPAN) { /* a pyramid leaves this corner free */
        const ls_ui stand =
            ls_ui_arriving(&sheet, ls_arrival(ls_screen_age(context), 0.2), -120, 0);
        ls_show_car(&stand, &context->outing->run.state.race.setup.players[0], 33, 170, 915, 200,
                    LS_WHITE);
    }
    ls_accept_anywhere(context, ui);
}

static void map_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_CONTINUE, LS_SAY(context, "Continue"), "");
}

static ls_move go_on(void *state, const ls_screen_context *context)
{
    (void)state;
    return ls_after_finish(context, &ls_map_screen);
}

static ls_move map_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)id;
    (void)step;
    return go_on(state, context);
}

const ls_screen ls_map_screen = {
    "map",
    .rows = map_rows,
    .choose = map_choose,
    .back = go_on,
    .tick = ls_roll_on,
    .draw = map_draw,
    .backdrop = ls_results_backdrop,
    .retries = true,
    .wary = true,
};
