/* Where the parts of the HUD go: in the corners, or on a small screen along the top. */
#include "modes/routes.h"
#include "present/chart.h"
#include "present/hud.h"
#include "present/hud_goal.h"
#include "present/hud_plates.h"

#define PLATE_WIDTH 350.0
#define DIAL_REACH 150.0
#define SMALL_DIAL 0.8
#define MAP_RADIUS 112.0
#define GAP 6.0

/* A small HUD. */
#define NARROW_PLATE_WIDTH 290.0
#define SMALL_MAP_RADIUS 84.0
#define SMALL_MARGIN 20.0
#define EDGE_BUTTON_WIDTH 100.0 /* pause and rewind lie at the sides, under the plates */

/* The gaps call the others by name, so each view says whose it is, edged in that car's paint. */
static void draw_name(const ls_ui *ui, const ls_hud *hud, double bottom)
{
    ls_ui_plate(ui, (ls_box){16, bottom - LS_HUD_LINE_HEIGHT, 190, LS_HUD_LINE_HEIGHT},
                ls_car_paint(hud->car->colour));
    ls_ui_text(ui, 12 + LS_HUD_PADDING, bottom - LS_HUD_LINE_HEIGHT / 2,
               (ls_type){LS_TEXT_SMALL, .width = 156}, "%s",
               ls_racer_name(ui->language, hud->frame->race, hud->player).text);
}

static void draw_stage(const ls_ui *ui, const ls_hud *hud)
{
    const ls_course *course = hud->frame->course;
    const double height = 66;
    ls_ui_plate(ui, (ls_box){0, -height, PLATE_WIDTH, height}, LS_YELLOW);
    const ls_type name = {LS_TEXT_SMALL + 2, .width = PLATE_WIDTH - 2 * LS_HUD_PADDING + 8};
    ls_ui_text(ui, LS_HUD_PADDING, -height + 24, name, "%s",
               LS_CONTENT(ui, course->stages[hud->car->place.stage].title));
    ls_ui_gauge(ui, (ls_box){LS_HUD_PADDING - 4, -18, PLATE_WIDTH - 2 * LS_HUD_PADDING + 4, 8},
                ls_stage_progress(course, hud->car->place), LS_YELLOW);
    if (hud->modern) {
        const double radius = hud->shared ? SMALL_MAP_RADIUS : MAP_RADIUS;
        const double named = hud->shared ? LS_HUD_LINE_PITCH : 0;
        const ls_ui map = ls_ui_moved(ui, 14 + radius, -height - named - GAP - radius);
        ls_hud_map(&map, hud, radius);
    }
    if (hud->shared) {
        draw_name(ui, hud, -height - GAP);
    } else if (!hud->modern && course->stage_count > 1 && !hud->frame->touched &&
               !hud->frame->race->setup.single_stage) {
        const ls_box plan = {20, -height - 126, 250, 120};
        ls_ui_panel(ui, plan, LS_GLASS);
        ls_route_draw_small(ui, course, hud->racer, hud->car->place.stage,
                            (ls_box){plan.x + 22, plan.y + 8, plan.width - 48, plan.height - 16});
    }
}

static ls_ui column_at(const ls_ui *ui, double x, double y, double width)
{
    ls_ui column = ls_ui_moved(ui, x, y);
    column.width = width;
    return column;
}

/* Until the green light, the start gantry stands where these go. `size` is the clock's. */
static void draw_middle(const ls_ui *ui, const ls_hud *hud, double top, double size)
{
    const ls_race *race = hud->frame->race;
    const int countdown = ls_setup_countdown(&race->setup, race->rules);
    const double since_green = (hud->tick - countdown) * LS_TICK_SECONDS;
    ls_ui middle = ls_ui_moved(ui, ui->width / 2, top);
    middle = ls_ui_arriving(&middle, countdown > 0 ? ls_arrival(since_green, 0) : 1, 0, -120);
    const ls_ui clock = ls_ui_scaled(&middle, size);
    ls_hud_clock(&clock, hud);
    if (hud->modern && hud->racer->outcome == LS_RUNNING) {
        const double below = size * (hud->racer->timed ? 161 : LS_HUD_PLATE_HEIGHT + 8) + 2 * GAP;
        const ls_ui call = ls_ui_moved(&middle, -below * LS_SLANT / 2, below);
        ls_hud_bend_call(&call, hud);
        ls_hud_followers(ui, hud);
    }
}

static void draw_dial(const ls_ui *ui, const ls_hud *hud, double bottom)
{
    const bool touched = hud->frame->touched;
    const double size = touched || hud->shared ? SMALL_DIAL : 1;
    const double reach = DIAL_REACH * size;
    double y = bottom - reach + 10;
    if (hud->modern) {
        const double left = ui->width - LS_MARGIN - 2 * DIAL_REACH;
        y -= LS_METER_HEIGHT + 2 * GAP;
        const ls_ui meter = column_at(ui, left - 20, bottom - LS_METER_HEIGHT, 2 * DIAL_REACH + 20);
        ls_hud_meter(&meter, hud);
    }
    /* A thumb on the pedals would hide the dial's usual corner. */
    ls_ui dial = touched ? ls_ui_moved(ui, ui->width * 0.1 + reach + 30, 380)
                         : ls_ui_moved(ui, ui->width - LS_MARGIN - reach, y);
    dial = ls_ui_scaled(&dial, size);
    ls_hud_dial(&dial, hud);
}

static void draw_in_corners(const ls_ui *ui, const ls_hud *hud)
{
    const double top = hud->shared ? 30 : 44;
    const double side = LS_MARGIN + 16;
    ls_hud_standing(column_at(ui, side + 12, top, PLATE_WIDTH), hud);
    const ls_ui right =
        ls_hud_times(column_at(ui, ui->width - side - PLATE_WIDTH, top, PLATE_WIDTH), hud);
    if (hud->modern) {
        ls_hud_chain(&right, hud);
    }
    draw_middle(ui, hud, top, 1);
    const ls_ui stage = ls_ui_moved(ui, LS_MARGIN, ui->height - top);
    draw_stage(&stage, hud);
    draw_dial(ui, hud, ui->height - top);
}

/* All in the sky: how the run is going at the left, and the car at the right. */
static void draw_along_top(const ls_ui *ui, const ls_hud *hud)
{
    const bool narrow = ui->shape == LS_UPRIGHT;
    const double width = narrow ? NARROW_PLATE_WIDTH : PLATE_WIDTH;
    const double inset = narrow ? 0 : EDGE_BUTTON_WIDTH;
    const double side = narrow ? SMALL_MARGIN : LS_MARGIN;
    ls_ui left = ls_hud_standing(column_at(ui, side + 12, SMALL_MARGIN, width), hud);
    left = ls_hud_times(left, hud);
    ls_ui right = column_at(ui, ui->width - side - width, SMALL_MARGIN, width);
    ls_hud_speed(&right, hud, LS_HUD_PLATE_HEIGHT);
    if (hud->modern) {
        const ls_ui map =
            ls_ui_moved(&left, inset + SMALL_MAP_RADIUS + GAP, SMALL_MAP_RADIUS + GAP);
        ls_hud_map(&map, hud, SMALL_MAP_RADIUS);
        ls_hud_pass_plate(&right);
        ls_hud_meter(&right, hud);
        const double lower = LS_METER_HEIGHT + GAP;
        right = column_at(&right, -inset - 20 - lower * LS_SLANT, lower, width + 20);
        ls_hud_chain(&right, hud);
    }
    const double clock_width = hud->racer->timed ? 360 : 480;
    const double room = ui->width - 2 * (side + width + 16);
    draw_middle(ui, hud, SMALL_MARGIN + GAP, ls_min(room / clock_width, 0.8));
}

void ls_hud_draw(const ls_ui *ui, const ls_race_frame *frame, int player)
{
    const bool modern = ls_race_rules(frame->race)->kind == LS_MODERN;
    const ls_hud hud = {
        .frame = frame,
        .player = player,
        .racer = &frame->race->racers[player],
        .car = &frame->race->cars[player],
        .tick = ls_mix(frame->before->tick, frame->race->tick, frame->blend),
        .modern = modern,
        .shared = frame->views.count > 1,
        .small = ui->shape != LS_ROOMY || (modern && frame->touched),
    };
    if (hud.small) {
        draw_along_top(ui, &hud);
    } else {
        draw_in_corners(ui, &hud);
    }
    ls_hud_cues(ui, &hud);
    if (frame->heat) {
        ls_hud_cut_warning(ui, &hud);
    }
}
