#include "scene/projection.h"

#include "base/maths.h"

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
    edge.slice.shift = ls_mix(near->slice.shift, far->slice.shift, share);
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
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

static ls_edge edge_of_road(const ls_course *course, ls_place place, int segment, double base)
{
    place.z = segment * LS_SEGMENT_LENGTH;
    const ls_slice slice = ls_road_at(course, place);
    return (ls_edge){.y = base + slice.height, .along = segment, .slice = slice};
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
 * sideways offset that grows with distance, by `offset += slope; slope += bend`. */
static void walk_road(ls_projection *projection, const ls_course *course)
{
    const ls_camera *camera = &projection->camera;
    const double limit = camera->draw_segments * LS_SEGMENT_LENGTH;
    ls_place place = camera->place;
    int segment = (int)floor(place.z / LS_SEGMENT_LENGTH);
    double z = segment * LS_SEGMENT_LENGTH - place.z;
    double base = 0; /* the height at which this stage starts */
    double offset = 0;
    double slope = 0;

    for (projection->count = 0; z < limit; segment++) {
        const ls_stage *stage = &course->stages[place.stage];
        ls_edge near = edge_of_road(course, place, segment, base);
        ls_edge far = edge_of_road(course, place, segment + 1, base);
        near.z = z;
        near.x = offset;
        offset += slope;
        /* Only the part of a segment that is ahead of the camera bends the view. Counting all of
         * it would make the road jump each time the camera entered a new one. */
        slope += near.slice.bend * ls_min(1, 1 + z / LS_SEGMENT_LENGTH);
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
    for (int index = 0; index < projection->count; index++) {
        ls_edge *edges[] = {&projection->stretches[index].near, &projection->stretches[index].far};
        for (int end = 0; end < 2; end++) {
            ls_edge *edge = edges[end];
            edge->x -= subject.x + camera->x;
            edge->y -= subject.y + camera->height + camera->tilt * (edge->z - camera->subject_z);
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

/* Near ground hides far ground, so each stretch gets only the rows above all the nearer ones. */
static void share_out_rows(ls_projection *projection)
{
    double highest = HUGE_VAL;
    int crest_row = projection->camera.viewport.bottom;
    for (int index = 0; index < projection->count; index++) {
        ls_stretch *stretch = &projection->stretches[index];
        stretch->bottom_row = row_under(projection, highest);
        if (stretch->far.screen_y > highest) {
            crest_row = stretch->bottom_row;
        }
        stretch->crest_row = crest_row;
        highest = ls_min(highest, stretch->far.screen_y);
        stretch->top_row = row_under(projection, highest);
    }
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
