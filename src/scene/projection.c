#include "scene/projection.h"

#include "base/random.h"
#include "scene/swing.h"

#define RIM_ROUGHNESS 0.35 /* the share by which a ledge may be wider than cars are allowed */

void ls_project_edge(const ls_projection *projection, ls_edge *edge)
{
    /* Both scales come from the height, so a wider picture sees more and stretches nothing. */
    const double scale = projection->camera.depth / edge->z;
    edge->unit = scale * projection->height * 2 / 3;
    edge->screen_x = projection->centre_x + edge->x * edge->unit;
    edge->screen_y = projection->centre_y - scale * edge->y * projection->height / 2;
}

static ls_edge edge_between(const ls_edge *near, const ls_edge *far, double z)
{
    const double share = (z - near->z) / (far->z - near->z);
    ls_edge edge = {.z = z, .slice = near->slice};
    edge.x = ls_mix(near->x, far->x, share);
    edge.y = ls_mix(near->y, far->y, share);
    edge.along = ls_mix(near->along, far->along, share);
    edge.bank = ls_mix(near->bank, far->bank, share);
    edge.widening = ls_mix(near->widening, far->widening, share);
    edge.slice.shift = ls_mix(near->slice.shift, far->slice.shift, share);
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
        edge.held_back[side] = ls_mix(near->held_back[side], far->held_back[side], share);
        edge.ledges[side] = ls_mix(near->ledges[side], far->ledges[side], share);
        const ls_ribbon *from = &near->slice.ribbons[side];
        const ls_ribbon *to = &far->slice.ribbons[side];
        edge.slice.ribbons[side] = (ls_ribbon){ls_mix(from->centre, to->centre, share),
                                               ls_mix(from->half_width, to->half_width, share)};
    }
    return edge;
}

ls_edge ls_edge_at(const ls_projection *projection, const ls_stretch *stretch, double z)
{
    ls_edge edge = edge_between(&stretch->near, &stretch->far, z);
    ls_project_edge(projection, &edge);
    return edge;
}

const ls_stretch *ls_stretch_at(const ls_projection *projection, double z)
{
    const ls_stretch *first = projection->stretches;
    if (!(z >= first->near.z && z < first[projection->count - 1].far.z)) {
        return NULL;
    }
    const int index = z < first->far.z ? 0 : 1 + (int)((z - first->far.z) / LS_SEGMENT_LENGTH);
    return &first[ls_least(index, projection->count - 1)];
}

double ls_bank_lift(const ls_edge *edge, double x)
{
    if (edge->bank == 0) {
        return 0;
    }
    const ls_side low = edge->bank > 0 ? LS_RIGHT : LS_LEFT;
    const double width = ls_road_edge(&edge->slice, LS_RIGHT) - ls_road_edge(&edge->slice, LS_LEFT);
    const double up_the_bank = (ls_road_edge(&edge->slice, low) - x) * ls_outward(low);
    return up_the_bank > width + LS_BANK_SHOULDER + 1
               ? 0
               : fabs(edge->bank) * ls_max(0, up_the_bank + LS_KERB_WIDTH);
}

/* The rim of a drop is straight along each panel of its cliff. A structure's is not rough. */
static double rough_ledge(const ls_segment *road, int segment, ls_side side)
{
    const double ledge = ls_ledge_at(road, side);
    if (ledge == LS_NO_WALL || road->traits.structure != LS_OPEN_ROAD) {
        return ledge;
    }
    const int panel = segment / LS_CLIFF_PANEL;
    const double roughness = ls_mix(ls_noise(side, panel), ls_noise(side, panel + 1),
                                    (double)(segment % LS_CLIFF_PANEL) / LS_CLIFF_PANEL);
    return ledge + RIM_ROUGHNESS * ls_min(ledge, LS_LANE_WIDTH) * roughness;
}

static ls_slice slice_at(const ls_course *course, ls_place place, int segment)
{
    place.z = segment * LS_SEGMENT_LENGTH;
    return ls_road_at(course, place);
}

/* `end` is 0 for a segment's near edge and 1 for its far one. */
static ls_edge edge_of_road(const ls_stage *stage, const ls_slice *slice, int segment, int end,
                            double base)
{
    ls_edge edge = {.y = base + slice->height,
                    .along = segment + end,
                    .slice = *slice,
                    .ledges = {LS_NO_WALL, LS_NO_WALL}};
    const ls_segment *road = ls_segment_of(stage, segment);
    edge.bank = segment >= 0 ? road[end].bank : 0;
    if (road->traits.drop[LS_LEFT] || road->traits.drop[LS_RIGHT]) {
        ls_segment rim = road[segment >= 0 ? end : 0];
        rim.traits = road->traits;
        edge.ledges[LS_LEFT] = rough_ledge(&rim, ls_most(segment + end, 0), LS_LEFT);
        edge.ledges[LS_RIGHT] = rough_ledge(&rim, ls_most(segment + end, 0), LS_RIGHT);
    }
    return edge;
}

/* Clips a segment to the part between the near plane and the draw distance. */
static void add_stretch(ls_projection *projection, ls_stretch stretch, double limit)
{
    const ls_edge near = stretch.near;
    const ls_edge far = stretch.far;
    if (far.z <= LS_NEAR_PLANE) {
        return;
    }
    if (near.z < LS_NEAR_PLANE) {
        stretch.near = edge_between(&near, &far, LS_NEAR_PLANE);
    }
    if (far.z > limit) {
        stretch.far = edge_between(&near, &far, limit);
    }
    projection->stretches[projection->count++] = stretch;
}

/* Walks away from the camera a segment at a time. The road never really turns: a bend is a
 * sideways offset that grows with distance, by `offset += slope; slope += bend`. For hairpins, see
 * swing.h. */
static void walk_road(ls_projection *projection, const ls_course *course)
{
    const ls_camera *camera = &projection->camera;
    const double limit = camera->draw_segments * LS_SEGMENT_LENGTH;
    ls_place place = camera->place;
    int segment = (int)floor(place.z / LS_SEGMENT_LENGTH);
    double z = segment * LS_SEGMENT_LENGTH - place.z;
    double base = 0; /* the height at which this stage starts */
    ls_slice slice = slice_at(course, place, segment);
    double offset = 0;
    double slope = 0;
    ls_swing swing = {0};

    for (projection->count = 0; z < limit; segment++) {
        const ls_stage *stage = &course->stages[place.stage];
        ls_edge near = edge_of_road(stage, &slice, segment, 0, base);
        slice = slice_at(course, place, segment + 1);
        ls_edge far = edge_of_road(stage, &slice, segment, 1, base);
        const double climb_lost = (far.y - near.y) * swing.climb_lost;
        base -= climb_lost;
        far.y -= climb_lost;
        near.z = z;
        near.x = offset;
        ls_swing_edge(&swing, &near);
        offset += slope + swing.slope;
        /* Only the part of a segment that is ahead of the camera bends the view. Counting all of
         * it would make the road jump each time the camera entered a new one. */
        const double bend = near.slice.bend * ls_min(1, 1 + z / LS_SEGMENT_LENGTH);
        const ls_traits *traits = &ls_segment_of(stage, segment)->traits;
        if (traits->hairpin) {
            ls_swing_round(&swing, traits, bend);
        } else {
            slope += bend;
        }
        ls_swing_edge(&swing, &far);
        z += LS_SEGMENT_LENGTH;
        far.z = z;
        far.x = offset;

        const ls_stage *previous =
            place.previous_stage < 0 ? NULL : &course->stages[place.previous_stage];
        add_stretch(projection, (ls_stretch){stage, previous, segment, near, far}, limit);
        if (segment + 1 == stage->segment_count) {
            /* Where the road ends, the place stays put, and the view runs on as a straight. */
            place.z = segment * LS_SEGMENT_LENGTH;
            place = ls_place_moved(course, place, LS_SEGMENT_LENGTH);
            if (place.z == 0) {
                base = far.y;
                segment = -1;
                slice = slice_at(course, place, 0);
            }
        }
    }
}

/* Moves the world so that the camera is at the origin, behind and above the car it follows. */
static void centre_on_subject(ls_projection *projection)
{
    const ls_camera *camera = &projection->camera;
    const ls_stretch *under = ls_stretch_at(projection, camera->subject_z);
    const ls_edge subject = edge_between(&under->near, &under->far, camera->subject_z);
    const double height =
        camera->height +
        ls_bank_lift(&subject, ls_clamp(camera->x, ls_road_edge(&subject.slice, LS_LEFT),
                                        ls_road_edge(&subject.slice, LS_RIGHT))) *
            LS_HEIGHT_FOR_LIFT;
    for (int index = 0; index < projection->count; index++) {
        ls_edge *edges[] = {&projection->stretches[index].near, &projection->stretches[index].far};
        for (int end = 0; end < 2; end++) {
            ls_edge *edge = edges[end];
            edge->x -= subject.x + camera->x;
            edge->y -= subject.y + height + camera->tilt * (edge->z - camera->subject_z);
            ls_project_edge(projection, edge);
        }
    }
}

/* The first row whose centre is below y. */
static int row_under(const ls_projection *projection, double y)
{
    const ls_rect *viewport = &projection->camera.viewport;
    return ls_round(ls_clamp(y, viewport->top, viewport->bottom));
}

/* Near ground hides far ground, so each stretch gets only the rows above all the nearer ones. But
 * ground with a drop has gaps, so it hides nothing here: it is painted over what lies behind it. */
static void share_out_rows(ls_projection *projection)
{
    double highest = HUGE_VAL;
    int crest_row = projection->camera.viewport.bottom;
    bool was_rising = false;
    projection->has_drop = false;
    for (int index = 0; index < projection->count; index++) {
        ls_stretch *stretch = &projection->stretches[index];
        const bool has_gaps = ls_has_drop(stretch, LS_LEFT) || ls_has_drop(stretch, LS_RIGHT);
        const double bottom = index > 0 ? ls_min(highest, stretch->near.screen_y) : highest;
        const bool rises = stretch->far.screen_y <= bottom;
        stretch->bottom_row = row_under(projection, bottom);
        stretch->top_row = row_under(projection, ls_min(bottom, stretch->far.screen_y));
        stretch->starts_layer = has_gaps && was_rising && !rises;
        highest = has_gaps ? highest : ls_min(bottom, stretch->far.screen_y);
        if (stretch->far.screen_y > highest) {
            crest_row = row_under(projection, highest);
        }
        stretch->crest_row = crest_row;
        was_rising = rises;
        projection->has_drop |= has_gaps;
    }
    projection->land_top = row_under(projection, highest);
}

void ls_project_road(ls_projection *projection, const ls_course *course, const ls_camera *camera)
{
    const ls_rect *viewport = &camera->viewport;
    projection->camera = *camera;
    projection->height = viewport->bottom - viewport->top;
    projection->centre_x = (viewport->left + viewport->right) / 2.0;
    projection->centre_y = (viewport->top + viewport->bottom) / 2.0;
    projection->horizon =
        projection->centre_y + camera->depth * camera->tilt * projection->height / 2;

    walk_road(projection, course);
    centre_on_subject(projection);
    share_out_rows(projection);
}
