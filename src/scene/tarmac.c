/* The road itself on one row. It is painted in layers (both kerbs, both tarmacs, then markings),
 * so that where two ribbons overlap no kerb crosses the tarmac. */
#include "scene/markings.h"
#include "scene/row.h"

#define KERB_STRIPE (3 * LS_SEGMENT_LENGTH)
#define LINE_DASH (4 * LS_SEGMENT_LENGTH)
#define CHEQUER_WIDTH (LS_LANE_WIDTH / 4)

#define RUT_OFFSET 270.0 /* from the middle of a lane */
#define RUT_WIDTH 150.0
#define RUT_COLOUR 0xff201418U

enum { CHEQUER_SEGMENTS = 4, SURFACE_BLEND_SEGMENTS = 6 };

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
    const double kerb = ls_min(LS_KERB_WIDTH, ribbon->half_width);
    const double outer = ribbon->half_width + kerb;
    const double inner = ribbon->half_width - kerb;
    draw_strip(row, ribbon->centre - outer, ribbon->centre - inner, colour, 1);
    draw_strip(row, ribbon->centre + inner, ribbon->centre + outer, colour, 1);
}

static void draw_markings(const ls_ground_row *row, const ls_road_look *look, ls_side ribbon)
{
    const double dash = ls_row_stripe(row, LINE_DASH);
    ls_marking markings[LS_MAX_MARKINGS];
    const int count =
        ls_list_markings(row->frame, row->stretch, &row->edge, look, ribbon, markings);
    for (const ls_marking *line = markings; line < markings + count; line++) {
        draw_strip(row, line->x - line->half_width, line->x + line->half_width, line->colour,
                   line->dashed ? dash * line->opacity : line->opacity);
    }
}

/* A surface thins out toward the ends of its stretch of road. */
static double surface_cover(const ls_ground_row *row)
{
    const ls_stretch *stretch = row->stretch;
    double reach = SURFACE_BLEND_SEGMENTS;
    for (int step = -SURFACE_BLEND_SEGMENTS; step <= SURFACE_BLEND_SEGMENTS; step++) {
        const int segment = stretch->segment + step;
        if (ls_segment_of(stretch->stage, segment)->traits.surface != ls_row_traits(row)->surface) {
            reach = ls_min(reach, fabs(segment + (step < 0) - row->edge.along));
        }
    }
    return reach / SURFACE_BLEND_SEGMENTS;
}

static void draw_ruts(const ls_ground_row *row, const ls_ribbon *ribbon)
{
    const int lanes = ls_round(2 * ls_min(ribbon->half_width, 3 * LS_LANE_WIDTH) / LS_LANE_WIDTH);
    for (int rut = 0; rut < 2 * lanes; rut++) {
        const int lane = rut / 2;
        const double wander = ls_sine(row->travelled / 15000 + 0.37 * lane);
        const double x = ribbon->centre + ribbon->half_width * ((2 * lane + 1.0) / lanes - 1) +
                         ls_outward((ls_side)(rut % 2)) * RUT_OFFSET + RUT_WIDTH / 2 * wander;
        ls_span span = ls_row_span(row, x - RUT_WIDTH / 2, x + RUT_WIDTH / 2);
        span.left_soft += (float)(RUT_WIDTH * row->edge.unit);
        span.right_soft += (float)(RUT_WIDTH * row->edge.unit);
        span.colour = ls_colour_with_alpha(ls_row_colour(row, RUT_COLOUR), 0.17 * row->opacity);
        ls_draw_span(row->frame->list, &span);
    }
}

/* Gravel buries the kerbs and the lines. Ice and water lie over the tarmac, which shows through. */
static void draw_surface(ls_ground_row row, const ls_theme *theme, const ls_ribbon *ribbon,
                         double cover)
{
    const ls_surface surface = (ls_surface)ls_row_traits(&row)->surface;
    const ls_stuff stuff = ls_stuff_of(row.frame, theme, ls_material_of(surface));
    const double spill = surface == LS_GRAVEL ? LS_KERB_WIDTH : 0;
    const double wander =
        spill / 3 * ls_sine(row.travelled / 6100) * ls_share(row.depth, 3000, 800);
    const double half_width = ribbon->half_width + spill;
    row.opacity *= cover * ls_surface_opacity(surface);
    ls_span span = ls_row_span(&row, ribbon->centre - half_width + wander,
                               ribbon->centre + half_width + wander);
    span.left_soft += (float)(LS_KERB_WIDTH / 2 * row.edge.unit);
    span.right_soft += (float)(LS_KERB_WIDTH / 2 * row.edge.unit);
    ls_row_texture(&row, stuff.theme, &stuff.band, ribbon->centre, &span);
    ls_draw_span(row.frame->list, &span);
    if (surface == LS_GRAVEL) {
        draw_ruts(&row, ribbon);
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

static void draw_paving(const ls_ground_row *row, const ls_theme *theme, int count)
{
    const ls_road_look *look = &theme->road;
    const ls_ribbon *ribbons = row->edge.slice.ribbons;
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
        draw_markings(row, look, (ls_side)index);
    }
}

void ls_draw_tarmac(const ls_ground_row *row, const ls_theme *theme)
{
    const ls_ribbon *ribbons = row->edge.slice.ribbons;
    const int count = ls_ribbon_count(&row->edge.slice);
    const int surface = ls_row_traits(row)->surface;
    const double cover = surface != LS_TARMAC ? surface_cover(row) : 0;
    if (surface != LS_GRAVEL || cover < 1) {
        draw_paving(row, theme, count);
    }
    for (int index = 0; index < count; index++) {
        if (cover > 0) {
            draw_surface(*row, theme, &ribbons[index], cover);
        }
        draw_goal_line(row, &ribbons[index]);
    }
}
