/* The land and water on each side of the road, a row at a time. */
#include "scene/row.h"

#define STAGE_BLEND_SEGMENTS 70.0
#define SURGE_SECONDS 5.0
#define SOFTEST_RIM 60.0 /* pixels */
#define WIDEST_VERGE 1500.0
#define WIDEST_PAVEMENT 2400.0
#define UNDER_WALL 100.0
#define UNDER_KERB 300.0 /* the first band starts this far under the road */

/* How a row's shores have moved, each from -1 to 1. All its bands share them, if any needs them. */
typedef struct shoreline {
    double bays, wash;
    bool is_known;
} shoreline;

/* How far from the road's edge a band starts on this row. */
static double band_start(const ls_ground_row *row, const ls_band *band, shoreline *shore)
{
    /* Far off, a row covers whole bays, and sampling them would flicker. */
    const double detail = ls_share(row->depth, 6000, 1500);
    if (detail == 0 || (band->wander == 0 && band->surge == 0)) {
        return band->from;
    }
    if (!shore->is_known) {
        shore->bays =
            0.65 * ls_sine(row->travelled / 47000) + 0.35 * ls_sine(row->travelled / 17300);
        shore->wash = ls_sine(row->frame->seconds / SURGE_SECONDS + row->travelled / 11000);
        shore->is_known = true;
    }
    return band->from + detail * (band->wander * shore->bays + band->surge * shore->wash);
}

/* Where the ground ends along a row, in pixels. */
typedef struct rim {
    float column, soft;
} rim;

static rim rim_of(const ls_ground_row *row, ls_side side)
{
    const ls_rect *viewport = &row->frame->shot->viewport;
    const rim whole = {side == LS_LEFT ? (float)viewport->left - 1 : (float)viewport->right + 1, 1};
    if (row->edge.ledges[side] == LS_NO_WALL || !ls_has_drop(row->stretch, side)) {
        return whole;
    }
    const ls_stretch *stretch = row->stretch;
    const double rows = ls_max(1, stretch->near.screen_y - stretch->far.screen_y);
    const double slant =
        (ls_rim_column(&stretch->far, side) - ls_rim_column(&stretch->near, side)) / rows;
    return (rim){(float)ls_rim_column(&row->edge, side),
                 (float)ls_clamp(fabs(slant), 1, SOFTEST_RIM)};
}

/* Draws one side's bands outward from a ribbon's edge, as far as `limit`. */
static void draw_bands(const ls_ground_row *row, const ls_theme *theme, int passage, ls_side side,
                       const ls_ribbon *ribbon, rim limit, shoreline *shore)
{
    static const ls_band grass = {.colour = 0xff3f9a45, .light = 0xff48a54d, .scale = 1};
    const ls_passage *ground = ls_ground_of(theme, passage, side);
    const int count = ground->band_count[side] > 0 ? ground->band_count[side] : 1;
    const ls_band *bands = ground->band_count[side] > 0 ? ground->bands[side] : &grass;
    const double outward = ls_outward(side);
    const double edge = ribbon->centre + outward * ribbon->half_width;

    for (int index = 0; index < count; index++) {
        const ls_band *band = &bands[index];
        const bool road_hides_it = ls_presence_at(row->frame, row->edge.z) == 1;
        const double under_road = road_hides_it ? UNDER_KERB : ribbon->half_width;
        const double start = index == 0
                                 ? -under_road
                                 : band_start(row, band, shore) * (1 - row->edge.held_back[side]);

        /* Each band runs on under the next, whose soft edge then blends over it. */
        ls_span span = ls_row_span(row, edge + outward * start, edge + outward * start);
        const float soft = index == 0 ? 1 : span.left_soft + (float)(band->soft * row->edge.unit);
        const float inner = span.left - (index == 0 ? (float)outward * (span.left_soft + 1) : 0);
        if ((limit.column - inner) * outward <= 0) {
            break;
        }
        span.left = side == LS_LEFT ? limit.column : inner;
        span.right = side == LS_LEFT ? inner : limit.column;
        span.left_soft = side == LS_LEFT ? limit.soft : soft;
        span.right_soft = side == LS_LEFT ? soft : limit.soft;
        const double drifted = band->flow * row->frame->seconds;
        ls_row_texture(row, theme, band, edge - outward * drifted, &span);
        ls_draw_span(row->frame->list, &span);
    }
}

static void draw_land(const ls_ground_row *row, const ls_theme *theme, int passage)
{
    const ls_ribbon *left = &row->edge.slice.ribbons[LS_LEFT];
    const ls_ribbon *right = &row->edge.slice.ribbons[LS_RIGHT];
    shoreline shore = {0};
    draw_bands(row, theme, passage, LS_LEFT, left, rim_of(row, LS_LEFT), &shore);
    draw_bands(row, theme, passage, LS_RIGHT, right, rim_of(row, LS_RIGHT), &shore);

    /* Parted ribbons each have their own two sides, which meet half way. */
    if (right->centre > left->centre) {
        const float middle = (float)ls_screen_x(&row->edge, ls_road_middle(&row->edge.slice));
        draw_bands(row, theme, passage, LS_RIGHT, left, (rim){middle + 2, 1}, &shore);
        draw_bands(row, theme, passage, LS_LEFT, right, (rim){middle - 2, 1}, &shore);
    }
}

/* A roof shades the verge under it, and not the open land beyond. */
static void shade_verges(const ls_ground_row *row)
{
    const ls_slice *slice = &row->edge.slice;
    const double left = ls_max(slice->walls[LS_LEFT], ls_road_edge(slice, LS_LEFT) - WIDEST_VERGE);
    const double right =
        ls_min(slice->walls[LS_RIGHT], ls_road_edge(slice, LS_RIGHT) + WIDEST_VERGE);
    ls_span span = ls_row_span(row, left - UNDER_WALL, right + UNDER_WALL);
    span.colour = ls_colour_with_alpha(LS_SHADE, row->darkness * row->opacity);
    ls_draw_span(row->frame->list, &span);
}

/* A structure has a floor of its own, from wall to wall. */
static void pave_verges(const ls_ground_row *row, const ls_theme *theme)
{
    const ls_slice *slice = &row->edge.slice;
    double ends[2];
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        const double edge = ls_road_edge(slice, side);
        const double to_wall = fabs(slice->walls[side] - edge) + 2 * UNDER_WALL;
        ends[side] = edge + ls_outward(side) *
                                ls_min(to_wall, ls_min(row->edge.ledges[side], WIDEST_PAVEMENT));
    }
    const ls_stuff pavement = ls_stuff_of(row->frame, theme, LS_OF_PAVEMENT);
    ls_span span = ls_row_span(row, ends[LS_LEFT], ends[LS_RIGHT]);
    ls_row_texture(row, pavement.theme, &pavement.band, 0, &span);
    ls_draw_span(row->frame->list, &span);
}

static void draw_place(ls_ground_row row, const ls_theme *theme, int passage, double opacity)
{
    row.opacity = opacity;
    ls_ground_row sunlit = row;
    sunlit.darkness = 0;
    draw_land(&sunlit, theme, passage);
    if (ls_row_traits(&row)->structure != LS_OPEN_ROAD) {
        pave_verges(&sunlit, theme);
    }
    if (row.darkness > 0) {
        shade_verges(&row);
    }
    row.opacity *= ls_presence_at(row.frame, row.edge.z);
    if (row.opacity > 0) {
        ls_draw_tarmac(&row, theme);
    }
}

/* A new look's ground fades in over the last one's. */
static void draw_row(const ls_ground_row *row)
{
    const ls_stage *stage = row->stretch->stage;
    const ls_look *look = ls_look_at(stage, row->stretch->segment);
    const ls_theme *theme = stage->themes[look->theme];
    const ls_stage *previous = look->from > 0 ? stage : row->stretch->previous_stage;
    const double along = row->edge.along - look->from;
    double share = 1;
    if (previous != NULL && along < STAGE_BLEND_SEGMENTS) {
        const int last = (look->from > 0 ? look->from : previous->segment_count) - 1;
        if (ls_theme_at(previous, last) != theme) {
            share = along / STAGE_BLEND_SEGMENTS;
            draw_place(*row, ls_theme_at(previous, last), previous->segments[last].passage, 1);
        }
    }
    draw_place(*row, theme, ls_segment_of(stage, row->stretch->segment)->passage, share);
}

/* Where the road is out of sight, the plain shows the ground of the place that the sky shows. */
static void draw_plain_row(ls_frame *frame, int y, double opacity)
{
    ls_ground_row row = ls_row_beyond(frame, y);
    row.edge.ledges[LS_LEFT] = row.edge.ledges[LS_RIGHT] = LS_NO_WALL;
    const ls_outlook *going = &frame->outlooks[0];
    const ls_outlook *coming = &frame->outlooks[1];
    if (going->share > 0) {
        row.opacity = opacity;
        draw_land(&row, going->theme, LS_ALL_ALONG);
    }
    if (coming->share > 0) {
        row.opacity = opacity * coming->share;
        draw_land(&row, coming->theme, LS_ALL_ALONG);
    }
}

/* The plain gives way to the valley, while there is a drop in view. */
void ls_draw_plain(ls_frame *frame)
{
    const ls_projection *road = &frame->road;
    double opacity = 1;
    for (int index = 0; road->has_drop && index < road->count; index++) {
        const ls_stretch *stretch = &road->stretches[index];
        const bool has_drop = ls_has_drop(stretch, LS_LEFT) || ls_has_drop(stretch, LS_RIGHT);
        opacity -= has_drop / STAGE_BLEND_SEGMENTS;
    }
    const int top = ls_round(ls_max(road->horizon, road->camera.viewport.top));
    for (int y = top; opacity > 0 && y < road->land_top; y++) {
        draw_plain_row(frame, y, opacity);
    }
}

void ls_draw_ground(ls_frame *frame, ls_layer_range layer)
{
    for (int index = layer.farthest; index >= layer.nearest; index--) {
        const ls_stretch *stretch = &frame->road.stretches[index];
        ls_draw_cliffs(frame, stretch);
        for (int y = stretch->top_row; y < stretch->bottom_row; y++) {
            const ls_ground_row row = ls_row_in(frame, stretch, y);
            draw_row(&row);
        }
    }
}
