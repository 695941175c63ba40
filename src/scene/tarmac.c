/* The road itself on one row. It is painted in layers (both kerbs, both tarmacs, then markings),
 * so that where two ribbons overlap no kerb crosses the tarmac. */
#include "scene/row.h"

#define KERB_WIDTH 230.0
#define KERB_STRIPE (3 * LS_SEGMENT_LENGTH)
#define LINE_WIDTH 46.0
#define LINE_DASH (4 * LS_SEGMENT_LENGTH)
#define EDGE_LINE_INSET 90.0
#define CHEQUER_WIDTH (LS_LANE_WIDTH / 4)

enum { CHEQUER_SEGMENTS = 4 };

static void draw_strip(const ls_ground_row *row, double left, double right, ls_colour colour,
                       double opacity)
{
    if (opacity > 0 && right > left) {
        ls_span span = ls_row_span(row, left, right);
        span.colour = ls_colour_with_alpha(ls_row_colour(row, colour), opacity * row->opacity);
        ls_draw_span(row->frame->list, &span);
    }
}

static void draw_kerbs(const ls_ground_row *row, const ls_road_look *look, const ls_ribbon *ribbon)
{
    const ls_colour colour =
        ls_colour_mix(look->kerb, look->kerb_light, ls_row_stripe(row, KERB_STRIPE));
    const double kerb = ls_min(KERB_WIDTH, ribbon->half_width);
    const double outer = ribbon->half_width + kerb;
    const double inner = ribbon->half_width - kerb;
    draw_strip(row, ribbon->centre - outer, ribbon->centre - inner, colour, 1);
    draw_strip(row, ribbon->centre + inner, ribbon->centre + outer, colour, 1);
}

/* Marks the part of a ribbon between `from` and `to`. Lines fade where a lane is tapering away. */
static void draw_markings(const ls_ground_row *row, const ls_road_look *look,
                          const ls_ribbon *ribbon, double from, double to)
{
    const double left = ribbon->centre - ribbon->half_width;
    const double right = ribbon->centre + ribbon->half_width;
    const double dash = ls_row_stripe(row, LINE_DASH);
    for (int lane = 1; left + lane * LS_LANE_WIDTH < right; lane++) {
        const double x = left + lane * LS_LANE_WIDTH;
        const double room = ls_share(right - x, 0.2 * LS_LANE_WIDTH, 0.7 * LS_LANE_WIDTH);
        if (x > from && x < to) {
            draw_strip(row, x - LINE_WIDTH / 2, x + LINE_WIDTH / 2, look->line, dash * room);
        }
    }
    const double edges[] = {left + EDGE_LINE_INSET, right - EDGE_LINE_INSET};
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
        if (edges[side] > from && edges[side] < to && edges[LS_LEFT] < edges[LS_RIGHT]) {
            draw_strip(row, edges[side] - LINE_WIDTH / 3, edges[side] + LINE_WIDTH / 3, look->line,
                       0.85);
        }
    }
}

static void draw_goal_line(const ls_ground_row *row, const ls_ribbon *ribbon)
{
    const ls_stretch *stretch = row->stretch;
    const int past = stretch->segment - stretch->stage->goal_segment;
    if (stretch->stage->exit_count != 0 || past < 0 || past >= CHEQUER_SEGMENTS) {
        return;
    }
    const double left = ribbon->centre - ribbon->half_width;
    const double right = ribbon->centre + ribbon->half_width;
    draw_strip(row, left, right, 0xff16181f, 1);
    for (int square = past % 2; left + square * CHEQUER_WIDTH < right; square += 2) {
        const double x = left + square * CHEQUER_WIDTH;
        draw_strip(row, x, ls_min(x + CHEQUER_WIDTH, right), LS_WHITE, 1);
    }
}

void ls_draw_tarmac(const ls_ground_row *row, const ls_theme *theme)
{
    const ls_road_look *look = &theme->road;
    const ls_ribbon *ribbons = row->edge.slice.ribbons;
    const int count = ribbons[LS_LEFT].centre < ribbons[LS_RIGHT].centre ? 2 : 1;
    const double middle = ls_road_middle(&row->edge.slice);
    const ls_band surface = {look->colour, look->light, look->pattern, .scale = 0.5};

    for (int index = 0; index < count; index++) {
        draw_kerbs(row, look, &ribbons[index]);
    }
    for (int index = 0; index < count; index++) {
        const ls_ribbon *ribbon = &ribbons[index];
        ls_span span = ls_row_span(row, ribbon->centre - ribbon->half_width,
                                   ribbon->centre + ribbon->half_width);
        ls_row_texture(row, theme, &surface, ribbon->centre, &span);
        ls_draw_span(row->frame->list, &span);
    }
    for (int index = 0; index < count; index++) {
        draw_markings(row, look, &ribbons[index], index == LS_RIGHT ? middle : -HUGE_VAL,
                      index == LS_LEFT && count == 2 ? middle : HUGE_VAL);
        draw_goal_line(row, &ribbons[index]);
    }
}
