/* The map of a course, lit along the way that the run came. */
#include "modes/routes.h"
#include "present/chart.h"
#include "present/postcard.h"
#include "present/race_frame.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#define MAP_STAGES_A_SECOND 2.2
#define USUAL_SPAN 5.0 /* the stages that fit across or down at full size */
#define PICTURE_WIDTH 196.0
#define PICTURE_HEIGHT 92.0

static void draw_stage(const ls_ui *ui, const ls_stage *stage, double lit)
{
    const ls_box frame = {-PICTURE_WIDTH / 2 - 4, -66, PICTURE_WIDTH + 8,
                          ui->shape == LS_ROOMY ? 132 : 100};
    const ls_colour edge = ls_colour_mix(0xff46548cU, LS_YELLOW, lit);
    ls_ui_fill(ui, frame, edge, edge);
    const ls_ui picture = ls_ui_moved(ui, 0, -16);
    const ls_box box = {-PICTURE_WIDTH / 2, -PICTURE_HEIGHT / 2, PICTURE_WIDTH, PICTURE_HEIGHT};
    ls_vista vista;
    ls_vista_of(&vista, stage->theme);
    ls_draw_vista(&picture, &vista, box);
    const ls_colour shade = ls_colour_with_alpha(LS_NAVY, 0.35 * (1 - lit));
    ls_ui_fill(&picture, box, shade, shade);
    const ls_type name = {LS_TEXT_SMALL - 2, lit > 0.5 ? LS_NAVY : LS_CREAM, LS_ALIGN_CENTRE,
                          PICTURE_WIDTH - 6, .as_typed = true};
    if (ui->shape == LS_ROOMY) {
        ls_ui_text(ui, 0, 47, name, "%s", LS_CONTENT(ui, stage->title));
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
        ls_caption_add(&way, LS_CONTENT(sheet, course->stages[racer->visits[visit].stage].title));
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
    const ls_ui sheet =
        ls_draw_sheet(context, ui, LS_SAY(ui, "Your road"), LS_CONTENT(ui, course->title));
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
