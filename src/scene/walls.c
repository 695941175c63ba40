/* Rails, cliffs and tunnels: a cross-section drawn between pairs of edges, as flat faces. */
#include "scene/frame.h"

#include "base/random.h"

/* A long panel is drawn in pieces, so that it follows bends and hills. Far off, short ones are
 * merged into pieces, which is faster and does not shimmer. */
enum { PIECE_SEGMENTS = 4, FINE_DETAIL_SEGMENTS = 70 };

#define SLIMMEST_ROCK 0.25 /* of its breadth, where a wall of rock starts to rise */
#define SLIM_SHARE 0.3     /* of its panel, for a slim post */

typedef struct piece {
    ls_frame *frame;
    const ls_wall *wall;
    ls_band rock; /* what a wall of rock is made of */
    ls_wall_slot slot;
    ls_side side;
    int panel;
    bool merged;
    ls_colour fog;
    double opacity;
    ls_point near[LS_MAX_WALL_POINTS], far[LS_MAX_WALL_POINTS];
} piece;

/* -1 where the wall is not. */
static int rise_at(const ls_stage *stage, int segment, ls_side side, ls_wall_slot wall)
{
    return ls_wall_rise(ls_segment_of(stage, segment)->walls[side], wall);
}

static double noise_of(const piece *part, int panel, int point, int use)
{
    return ls_noise((uint64_t)part->slot.wall * 2 + part->side,
                    ((int64_t)panel * LS_MAX_WALL_POINTS + point) * 4 + use);
}

/* From -1 to 1 at the ends of a panel, and straight between them. */
static double roughness(const piece *part, double along, int point, int axis)
{
    const double panels = along / part->wall->panel;
    const int panel = (int)floor(panels);
    return 2 * ls_mix(noise_of(part, panel, point, axis), noise_of(part, panel + 1, point, axis),
                      panels - panel) -
           1;
}

static void project_section(const piece *part, const ls_stage *stage, const ls_edge *edge,
                            ls_point points[LS_MAX_WALL_POINTS])
{
    const ls_wall *wall = part->wall;
    const double from_middle = 2 * ls_fraction(edge->along / wall->span) - 1;
    double stature = 1 - wall->sag * (1 - from_middle * from_middle);
    if (wall->tunnel) {
        stature *= ls_overhead_size(&edge->slice);
    } else if (wall->rough > 0 || wall->tapers) {
        const int rise = rise_at(stage, (int)edge->along, part->side, part->slot);
        stature *= ls_ease((double)rise / LS_FULL_RISE);
    }
    const double foot = ls_bank_lift(edge, ls_wall_x(&edge->slice, wall, part->side, 0));
    for (int index = 0; index < wall->point_count; index++) {
        double x = wall->points[index].x;
        double y = wall->points[index].y;
        /* The foot stays where cars hit it, and the halves of a tunnel must meet. */
        if (wall->rough > 0 && index > 0 && !(wall->tunnel && index == wall->point_count - 1)) {
            const double reach = ls_min(wall->rough, fabs(y) / 2);
            x += reach * roughness(part, edge->along, index, 0);
            y += reach * roughness(part, edge->along, index, 1);
        }
        if (wall->rock) {
            x *= ls_mix(SLIMMEST_ROCK, 1, stature * (1 - edge->held_back[part->side]));
        }
        /* The ground is already painted, so nothing may go down through it. */
        points[index] = ls_screen_point(edge, ls_wall_x(&edge->slice, wall, part->side, x),
                                        foot + ls_max(y, 0) * stature);
    }
}

static ls_colour seen(const piece *part, ls_colour colour, bool glows, double coverage)
{
    if (part->wall->rock) {
        colour = ls_colour_mix(part->rock.colour, part->rock.light, (colour & 0xff) / 255.0);
    } else if (part->wall->lit && !glows) {
        colour = ls_colour_multiply(colour, part->frame->light);
    }
    /* Daylight haze does not reach far into a tunnel. */
    const double haze = glows ? 0 : ls_colour_alpha(part->fog) * (1 - part->wall->dark);
    const ls_colour fogged = ls_colour_mix(colour, part->fog | LS_BLACK, haze);
    return ls_colour_with_alpha(fogged, part->opacity * coverage);
}

/* Rock: two triangles, each tilted to the light in its own way. */
static ls_point toward(ls_point from, ls_point to, double share)
{
    return (ls_point){(float)ls_mix(from.x, to.x, share), (float)ls_mix(from.y, to.y, share)};
}

static void draw_facets(const piece *part, int index)
{
    const ls_wall_point *point = &part->wall->points[index];
    const ls_point corners[2][3] = {
        {part->near[index - 1], part->near[index], part->far[index]},
        {part->near[index - 1], part->far[index - 1], part->far[index]},
    };
    for (int half = 0; half < 2; half++) {
        const bool whole_panel = part->wall->panel <= 2 * PIECE_SEGMENTS;
        const double shade = noise_of(part, part->panel, index, 2 + (whole_panel ? half : 0));
        const ls_colour light = point->light != 0 ? point->light : point->colour;
        const ls_quad facet = {
            {corners[half][0], corners[half][1], corners[half][2], corners[half][2]},
            seen(part, ls_colour_mix(point->colour, light, shade + 0.12), false, 1),
            seen(part, ls_colour_mix(point->colour, light, shade - 0.12), false, 1),
            .sealed = part->opacity == 1,
        };
        ls_draw_quad(part->frame->list, &facet);
    }
}

/* How much of the face is its `light`. Panels that repeat within a few frames would strobe, so at
 * speed they blur to their average. */
static double lit_share(const piece *part, const ls_wall_point *point)
{
    const double period = part->wall->panel * point->every * LS_SEGMENT_LENGTH;
    const double repeats_a_tick = part->frame->car.speed * LS_TICK_SECONDS / period;
    const double blur = part->merged ? 1 : ls_share(repeats_a_tick, 0.18, 0.4);
    return ls_mix(part->panel % point->every == 0, 1.0 / point->every, blur);
}

static void draw_face(const piece *part, int index)
{
    const ls_wall_point *point = &part->wall->points[index];
    if (ls_min(point->y, point[-1].y) < 0 && ls_max(point->y, point[-1].y) <= 0) {
        return; /* it is under the ground */
    }
    if (part->wall->rough > 0 && point->colour != 0 && !point->glows) {
        draw_facets(part, index);
        return;
    }
    const double lit = point->light != 0 ? lit_share(part, point) : 0;
    const bool open = point->colour == 0;
    if (open && lit == 0) {
        return;
    }
    const bool is_post = open && point->slim && !part->merged;
    const double coverage = open && point->slim && part->merged ? lit * SLIM_SHARE : lit;
    const ls_colour light = seen(part, point->light, point->glows, open ? coverage : 1);
    const ls_colour colour =
        open ? light
             : ls_colour_mix(seen(part, point->colour, point->glows && point->light == 0, 1), light,
                             lit);
    ls_quad face = {
        {part->near[index - 1], part->near[index], part->far[index], part->far[index - 1]},
        colour,
        colour,
        .sealed = colour >> 24 == 255};
    if (is_post) {
        face.corners[2] = toward(face.corners[1], face.corners[2], SLIM_SHARE);
        face.corners[3] = toward(face.corners[0], face.corners[3], SLIM_SHARE);
    }
    ls_draw_quad(part->frame->list, &face);
}

static bool starts_piece(const piece *part, int segment, int distance)
{
    const int panel = part->wall->panel;
    if (panel < PIECE_SEGMENTS) {
        const int group_distance = distance - segment % (panel * PIECE_SEGMENTS);
        return segment % (group_distance > FINE_DETAIL_SEGMENTS ? panel * PIECE_SEGMENTS : panel) ==
               0;
    }
    const int within = segment % panel;
    return panel <= 2 * PIECE_SEGMENTS ? within == 0 : within % PIECE_SEGMENTS == 0;
}

static bool continues(const piece *part, const ls_stretch *stretch)
{
    const int distance = (int)(stretch - part->frame->road.stretches);
    return distance > 0 && distance < part->frame->road.count &&
           stretch->segment == stretch[-1].segment + 1 &&
           !starts_piece(part, stretch->segment, distance) &&
           rise_at(stretch->stage, stretch->segment - 1, part->side, part->slot) >= 0 &&
           rise_at(stretch->stage, stretch->segment, part->side, part->slot) >= 0;
}

/* A piece is drawn with its nearest stretch, after all that stands behind it. */
static void draw_piece(ls_frame *frame, const ls_stretch *stretch, ls_side side, ls_wall_slot slot)
{
    piece part = {frame, ls_wall_of(stretch->stage, slot), .slot = slot, .side = side};
    if (continues(&part, stretch)) {
        return;
    }
    const ls_stretch *last = stretch;
    while (continues(&part, last + 1)) {
        last++;
    }
    const double z = (stretch->near.z + last->far.z) / 2;
    part.panel = stretch->segment / part.wall->panel;
    part.merged = last - stretch >= part.wall->panel;
    part.fog = ls_fog_at(frame, z);
    part.opacity = ls_scenery_presence_at(frame, z);
    if (part.opacity == 0) {
        return;
    }
    if (part.wall->rock) {
        part.rock =
            ls_stuff_of(frame, ls_theme_at(stretch->stage, stretch->segment), LS_OF_ROCK).band;
    }
    project_section(&part, stretch->stage, &stretch->near, part.near);
    project_section(&part, stretch->stage, &last->far, part.far);
    for (int index = part.wall->point_count - 1; index > 0; index--) {
        draw_face(&part, index);
    }
}

void ls_draw_walls(ls_frame *frame, const ls_stretch *stretch)
{
    const ls_segment *segment = ls_segment_of(stretch->stage, stretch->segment);
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        for (int slot = 0; slot < LS_WALLS_A_SIDE && segment->walls[side][slot].wall != 0; slot++) {
            draw_piece(frame, stretch, side, segment->walls[side][slot]);
        }
    }
}

double ls_rock_height(const ls_stretch *stretch, ls_side side, double offset)
{
    const ls_wall_slot *slots = ls_segment_of(stretch->stage, stretch->segment)->walls[side];
    double height = 0;
    for (int slot = 0; slot < LS_WALLS_A_SIDE && slots[slot].wall != 0; slot++) {
        const ls_wall *wall = ls_wall_of(stretch->stage, slots[slot]);
        const double stature = ls_ease((double)slots[slot].rise / LS_FULL_RISE);
        const double x = (offset - wall->offset) / ls_mix(SLIMMEST_ROCK, 1, stature);
        for (const ls_wall_point *point = wall->points + 1;
             wall->rock && point < wall->points + wall->point_count; point++) {
            if (x > point[-1].x && x <= point->x) {
                const double y = ls_mix(point[-1].y, point->y, ls_share(x, point[-1].x, point->x));
                height = ls_max(height, y * stature - wall->rough);
            }
        }
    }
    return height;
}
