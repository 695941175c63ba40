/* What is under the edge of a drop: a cliff, or the deck and the piers of a bridge. Each is drawn
 * just before the ground above it, so that all nearer ground hides it. */
#include "scene/frame.h"

#include "base/random.h"

#define UNDER_RIM 40.0 /* a cliff starts this far inside the ground's edge, to leave no seam */
#define DEEPEST_HAZE 0.5
#define DECK_DEPTH 520.0
#define DECK_COLOUR 0xffb02c34U
#define PIER_WIDTH 900.0

enum { PIER_SPACING = 40 /* segments */, MOST_COLUMNS = 12 };

/* A cliff's cross-section, from its rim down. Depths are shares of the way to the valley. */
static const struct {
    double depth, outward, light;
} tiers[] = {{0, 0, 0},          {0.035, -60, 0.25}, {0.14, 260, 0.8}, {0.3, 420, 0.5},
             {0.46, 1300, 0.85}, {0.72, 1900, 0.5},  {1, 4800, 0.7}};

enum { TIER_COUNT = LS_COUNT(tiers) };

/* However low the road is, it stands well above the valley. */
static double depth_under(const ls_frame *frame, const ls_edge *edge)
{
    const double level = edge->y + frame->road.camera.tilt * edge->z;
    return ls_max(LS_VALLEY_DEPTH + level / LS_HEIGHT_FOR_LIFT, LS_VALLEY_DEPTH / 3);
}

static double noise_at(ls_side side, int name, int tier, int use)
{
    return ls_noise(2 + side, ((int64_t)name * TIER_COUNT + tier) * 4 + use);
}

/* Down in the valley the air is thicker. */
static ls_colour seen(const ls_frame *frame, ls_colour colour, double z, double depth)
{
    const ls_colour hazed = ls_colour_mix(colour, frame->fog, DEEPEST_HAZE * depth);
    return ls_colour_with_alpha(ls_shaded(hazed, 0, ls_fog_at(frame, z)), ls_presence_at(frame, z));
}

/* `name` seeds the section's shape. */
static void project_section(const ls_frame *frame, const ls_edge *edge, int name, ls_side side,
                            ls_point points[TIER_COUNT])
{
    const double rim = edge->ledges[side] - UNDER_RIM;
    const double depth = depth_under(frame, edge);
    for (int tier = 0; tier < TIER_COUNT; tier++) {
        const double gap = tier > 0 ? tiers[tier].depth - tiers[tier - 1].depth : 0;
        const double down = tiers[tier].depth + gap * (noise_at(side, name, tier, 0) - 0.7) * 0.9;
        const double out = tiers[tier].outward * (0.7 + 0.6 * noise_at(side, name, tier, 1));
        points[tier] = ls_screen_point(
            edge, ls_road_edge(&edge->slice, side) + ls_outward(side) * (rim + out), -down * depth);
    }
}

static bool faces_camera(const ls_point corners[3], ls_side side)
{
    const double area = ((double)corners[1].x - corners[0].x) * (corners[2].y - corners[0].y) -
                        ((double)corners[2].x - corners[0].x) * (corners[1].y - corners[0].y);
    return area * ls_outward(side) > 0;
}

static void draw_facets(ls_frame *frame, const ls_stretch *last, int name, ls_side side,
                        const ls_point near[TIER_COUNT], const ls_point far[TIER_COUNT])
{
    const ls_band rock =
        ls_stuff_of(frame, ls_theme_at(last->stage, last->segment), LS_OF_ROCK).band;
    const double z = last->near.z;
    for (int tier = TIER_COUNT - 1; tier > 0; tier--) {
        const ls_point halves[2][3] = {{near[tier - 1], far[tier - 1], far[tier]},
                                       {near[tier - 1], far[tier], near[tier]}};
        for (int half = 0; half < 2; half++) {
            const ls_point *corners = halves[half];
            if (!faces_camera(corners, side)) {
                continue;
            }
            /* The light comes from the left. */
            const double light = tiers[tier].light - 0.1 * ls_outward(side) +
                                 0.7 * (noise_at(side, name, tier, 2 + half) - 0.7);
            const ls_quad facet = {{corners[0], corners[1], corners[2], corners[2]},
                                   seen(frame, ls_colour_mix(rock.colour, rock.light, light + 0.1),
                                        z, tiers[tier - 1].depth),
                                   seen(frame, ls_colour_mix(rock.colour, rock.light, light - 0.1),
                                        z, tiers[tier].depth),
                                   .sealed = ls_presence_at(frame, z) == 1};
            ls_draw_quad(frame->list, &facet);
        }
    }
}

/* Where the land opens out, one segment's cliff is very wide, and is cut into columns. */
static void draw_rock(ls_frame *frame, const ls_stretch *first, const ls_stretch *last,
                      ls_side side)
{
    const ls_segment *segment = ls_segment_of(last->stage, last->segment);
    const double land =
        segment->traits.drop[side] ? ls_share(segment->exposure[side], LS_FULL_RISE, 0) : 0;
    const int columns = ls_most(1, (int)(MOST_COLUMNS * land * land * land));
    const ls_rect *viewport = &frame->shot->viewport;
    ls_point sections[2][TIER_COUNT];
    project_section(frame, &first->near, first->segment * MOST_COLUMNS, side, sections[0]);
    for (int column = 1; column <= columns; column++) {
        const double z = ls_mix(last->near.z, last->far.z, (double)column / columns);
        const ls_edge edge = ls_edge_at(&frame->road, last, z);
        const int name = last->segment * MOST_COLUMNS + (column < columns ? column : MOST_COLUMNS);
        const ls_point *near = sections[(column + 1) % 2];
        project_section(frame, &edge, name, side, sections[column % 2]);
        const bool is_outside =
            side == LS_LEFT ? fmaxf(near->x, sections[column % 2]->x) < (float)viewport->left
                            : fminf(near->x, sections[column % 2]->x) > (float)viewport->right;
        if (!is_outside) {
            draw_facets(frame, last, name, side, near, sections[column % 2]);
        }
    }
}

static void draw_column(ls_frame *frame, const ls_stretch *stretch, const ls_edge *edge,
                        double left, double right, double light)
{
    const ls_band stone =
        ls_stuff_of(frame, ls_theme_at(stretch->stage, stretch->segment), LS_OF_PAVEMENT).band;
    const ls_colour colour = ls_colour_mix(stone.colour, stone.light, light);
    const double depth = depth_under(frame, edge);
    const double splay = (right - left) / 4;
    const ls_quad face = {{ls_screen_point(edge, left, 0), ls_screen_point(edge, right, 0),
                           ls_screen_point(edge, right + splay, -depth),
                           ls_screen_point(edge, left - splay, -depth)},
                          seen(frame, colour, edge->z, 0),
                          seen(frame, colour, edge->z, 1)};
    ls_draw_quad(frame->list, &face);
}

/* A lit face and a shaded one. */
static void draw_pier(ls_frame *frame, const ls_stretch *stretch, const ls_edge *edge, double x)
{
    draw_column(frame, stretch, edge, x - PIER_WIDTH / 2, x + PIER_WIDTH / 2, 1);
    draw_column(frame, stretch, edge, x + PIER_WIDTH / 8, x + PIER_WIDTH / 2, 0);
}

/* The leg of a gantry or a pylon that stands beyond the ledge has a pier of its own. */
static void draw_footings(ls_frame *frame, const ls_stretch *stretch, ls_side side)
{
    const ls_slice *slice = &stretch->near.slice;
    const ls_prop *end = NULL;
    for (const ls_prop *prop = ls_props_of(stretch, &end); prop < end; prop++) {
        const double legs =
            ls_kind_of(stretch->stage, prop)->legs * prop->size * ls_overhead_size(slice);
        const double x = ls_road_middle(slice) + ls_outward(side) * legs;
        if (prop->anchor == LS_OVER_ROAD &&
            fabs(x - ls_road_edge(slice, side)) > stretch->near.ledges[side]) {
            draw_pier(frame, stretch, &stretch->near, x);
        }
    }
}

static void draw_deck(ls_frame *frame, const ls_stretch *first, const ls_stretch *last,
                      ls_side side)
{
    const double near = ls_road_edge(&first->near.slice, side) +
                        ls_outward(side) * (first->near.ledges[side] - UNDER_RIM);
    const double far = ls_road_edge(&last->far.slice, side) +
                       ls_outward(side) * (last->far.ledges[side] - UNDER_RIM);
    if ((last->segment + 1) % PIER_SPACING == 0) {
        draw_pier(frame, last, &last->far, far - ls_outward(side) * PIER_WIDTH / 4);
    }
    const ls_colour colour = ls_colour_multiply(DECK_COLOUR, frame->light);
    const double z = last->near.z;
    const ls_quad girder = {{ls_screen_point(&first->near, near, 0),
                             ls_screen_point(&last->far, far, 0),
                             ls_screen_point(&last->far, far, -DECK_DEPTH),
                             ls_screen_point(&first->near, near, -DECK_DEPTH)},
                            seen(frame, colour, z, 0),
                            seen(frame, colour, z, 0),
                            .sealed = ls_presence_at(frame, z) == 1};
    ls_draw_quad(frame->list, &girder);
}

static bool is_narrow(const ls_stretch *stretch, ls_side side)
{
    const ls_segment *segment = ls_segment_of(stretch->stage, stretch->segment);
    return segment[0].exposure[side] == LS_FULL_RISE && segment[1].exposure[side] == LS_FULL_RISE;
}

static bool is_bridge(const ls_stretch *stretch, ls_side side)
{
    return is_narrow(stretch, side) &&
           ls_segment_of(stretch->stage, stretch->segment)->traits.structure == LS_BRIDGE;
}

/* Along a narrow ledge, several segments make one panel. Where the land opens out, each is one. */
static bool joins_next(const ls_frame *frame, const ls_stretch *stretch, ls_side side)
{
    const ls_stretch *next = stretch + 1;
    return next < frame->road.stretches + frame->road.count &&
           next->segment == stretch->segment + 1 && next->segment % LS_CLIFF_PANEL != 0 &&
           is_narrow(stretch, side) && is_narrow(next, side) &&
           is_bridge(stretch, side) == is_bridge(next, side);
}

/* A panel is drawn with its farthest stretch, before all the ground that it holds up. */
static void draw_panel(ls_frame *frame, const ls_stretch *stretch, ls_side side)
{
    const ls_stretch *first = stretch;
    while (first > frame->road.stretches && joins_next(frame, first - 1, side)) {
        first--;
    }
    if (is_bridge(stretch, side)) {
        draw_deck(frame, first, stretch, side);
        return;
    }
    draw_rock(frame, first, stretch, side);
    /* The rock that a bridge lands on is closed across the front. */
    if (first > frame->road.stretches && is_bridge(first - 1, side)) {
        const double edge =
            ls_road_edge(&first->near.slice, side) + ls_outward(side) * first->near.ledges[side];
        draw_column(frame, first, &first->near, ls_min(edge, 0), ls_max(edge, 0),
                    side == LS_LEFT ? 0.6 : 0.4);
    }
}

void ls_draw_cliffs(ls_frame *frame, const ls_stretch *stretch)
{
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        if (!ls_has_drop(stretch, side)) {
            continue;
        }
        if (!joins_next(frame, stretch, side)) {
            draw_panel(frame, stretch, side);
        }
        draw_footings(frame, stretch, side);
    }
}
