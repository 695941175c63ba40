#include "scene/row.h"

#define TILE_WIDTH 8000.0
#define TILE_LENGTH 16000.0
#define GROUND_STRIPE (4 * LS_SEGMENT_LENGTH)
#define FARTHEST 2e6

/* Fills in what follows from the row's edge. A row is too large to build twice. */
static void place_row(ls_ground_row *row, ls_frame *frame, const ls_stretch *stretch, int y)
{
    row->frame = frame;
    row->stretch = stretch;
    row->y = y;
    row->travelled = frame->travelled + row->edge.z;
    row->fog = ls_fog_at(frame, row->edge.z);
    row->opacity = 1;
}

ls_ground_row ls_row_in(ls_frame *frame, const ls_stretch *stretch, int y)
{
    /* It is 1/z, not z, that changes evenly from row to row. */
    const ls_edge *near = &stretch->near;
    const ls_edge *far = &stretch->far;
    const double rows = ls_max(near->screen_y - far->screen_y, 1e-6);
    const double share = ls_clamp((near->screen_y - y - 0.5) / rows, 0, 1);
    const double z = 1 / ls_mix(1 / near->z, 1 / far->z, share);

    ls_ground_row row;
    row.edge = ls_edge_at(&frame->road, stretch, z);
    place_row(&row, frame, stretch, y);
    row.depth = z * z * (1 / near->z - 1 / far->z) / rows;
    row.lean = (far->screen_x - near->screen_x) / rows;
    row.flare = (ls_across(far) - ls_across(near)) / rows;
    row.darkness = ls_mix(ls_darkness_at(stretch->stage, stretch->segment),
                          ls_darkness_at(stretch->stage, stretch->segment + 1),
                          row.edge.along - stretch->segment);
    return row;
}

ls_ground_row ls_row_beyond(ls_frame *frame, int y)
{
    const ls_projection *road = &frame->road;
    const ls_stretch *last = &road->stretches[road->count - 1];
    const double rows_left = ls_max(y + 0.5 - road->horizon, 0.5);
    const double farther = ls_max(1, (last->far.screen_y - road->horizon) / rows_left);

    /* It runs straight away from the camera, so it keeps its place in the picture. */
    ls_edge edge = last->far;
    edge.z = ls_min(edge.z * farther, FARTHEST);
    edge.unit *= last->far.z / edge.z;
    ls_ground_row row = {.edge = edge};
    place_row(&row, frame, last, y);
    row.depth = edge.z / rows_left;
    row.flare = edge.unit / rows_left;
    return row;
}

static float softness_at(const ls_ground_row *row, double x)
{
    /* At a crest a row covers a great length of road, and would smear its edges away. */
    const double softest = 2 + LS_ROAD_HALF_WIDTH * row->edge.unit;
    return (float)ls_clamp(fabs(row->lean + row->flare * x), 1, softest);
}

ls_span ls_row_span(const ls_ground_row *row, double left, double right)
{
    return (ls_span){
        .y = row->y,
        .left = (float)ls_screen_x(&row->edge, left),
        .right = (float)ls_screen_x(&row->edge, right),
        .left_soft = softness_at(row, left),
        .right_soft = softness_at(row, right),
    };
}

ls_colour ls_row_colour(const ls_ground_row *row, ls_colour colour)
{
    const ls_colour shaded = ls_shaded(colour, row->darkness, row->fog);
    return row->opacity < 1 ? ls_colour_with_alpha(shaded, row->opacity) : shaded;
}

/* How much light stripe there is up to this many stripes along. */
static double light_before(double stripes)
{
    const double pairs = floor(stripes / 2);
    return pairs + ls_max(0, stripes - 2 * pairs - 1);
}

double ls_row_stripe(const ls_ground_row *row, double length)
{
    const double middle = row->travelled / length;
    const double covered = ls_max(row->depth / length, 1e-4);
    const double light =
        (light_before(middle + covered / 2) - light_before(middle - covered / 2)) / covered;
    return ls_mix(light, 0.5, ls_share(covered, 0.35, 1));
}

void ls_row_texture(const ls_ground_row *row, const ls_theme *theme, const ls_band *band,
                    double origin, ls_span *span)
{
    span->pattern = ls_theme_art_image(row->frame->theme_art, theme, band->pattern);
    if (span->pattern == NULL) {
        const double light = ls_row_stripe(row, GROUND_STRIPE);
        span->colour = ls_row_colour(row, ls_colour_mix(band->colour, band->light, light));
        return;
    }
    span->colour = ls_row_colour(row, band->colour);
    span->light = ls_row_colour(row, band->light);
    const double u_step = 1 / (TILE_WIDTH * band->scale * ls_across(&row->edge));
    span->u = (float)ls_fraction(-ls_screen_x(&row->edge, origin) * u_step);
    span->u_step = (float)u_step;
    span->v = (float)ls_fraction(-row->travelled / (TILE_LENGTH * band->scale));
    span->v_step = (float)(row->depth / (TILE_LENGTH * band->scale));
}
