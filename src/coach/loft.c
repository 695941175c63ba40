/* Smooth bodies through cross sections, and boxes as the simplest of them. */
#include "coach/curve.h"
#include "coach/shapes.h"

static const float centimetres_per_metre = 100;

/* In steps of the model's fineness. The tail is what is stared at, and is cut at one step. */
static const float flank_steps = 2.2F;
static const float nose_steps = 1.4F;
static const float box_steps = 3;

/* Whole rings of control points, with one more at each end that shrinks to close it. */
typedef struct cage {
    vector rings[MAX_SECTIONS + 2][MAX_CORNERS];
    curve_corner around[MAX_CORNERS], along[MAX_SECTIONS + 2];
    int ring_count, column_count;
} cage;

static void close_end(vector *end, const vector *ring, int columns)
{
    float low = ring[0].y;
    float high = low;
    for (int column = 0; column < columns; column++) {
        low = least(low, ring[column].y);
        high = most(high, ring[column].y);
    }
    for (int column = 0; column < columns; column++) {
        end[column] = (vector){0, (low + high) / 2, ring[0].z};
    }
}

static void measure_edges(cage *frame)
{
    for (int ring = 0; ring < frame->ring_count; ring++) {
        const vector *here = frame->rings[ring];
        const vector *ahead = frame->rings[ring + 1 < frame->ring_count ? ring + 1 : ring];
        for (int column = 0; column < frame->column_count; column++) {
            const vector beside = here[(column + 1) % frame->column_count];
            float *around = &frame->around[column].edge;
            float *along = &frame->along[ring].edge;
            *around = most(*around, length(subtract(beside, here[column])));
            *along = most(*along, length(subtract(ahead[column], here[column])));
        }
    }
}

static void build_cage(cage *frame, const loft *body)
{
    const int sections = body->section_count;
    const int columns = 2 * body->point_count;
    frame->ring_count = sections + 2;
    frame->column_count = columns;
    for (int index = 0; index < sections; index++) {
        const section *cut = &body->sections[index];
        frame->along[index + 1].radius = cut->radius;
        for (int right = 0; right < body->point_count; right++) {
            const int left = columns - 1 - right;
            const vector point = {cut->points[right].x, cut->points[right].y, cut->z};
            frame->rings[index + 1][right] = point;
            frame->rings[index + 1][left] = reflect_x(point);
            frame->around[right].radius = body->sections[0].points[right].z;
            frame->around[left].radius = frame->around[right].radius;
        }
    }
    close_end(frame->rings[0], frame->rings[1], columns);
    close_end(frame->rings[sections + 1], frame->rings[sections], columns);
    measure_edges(frame);
}

/* `profile` has its heights in x, from the bottom up. */
static float inset_at(const vector *profile, int count, float height)
{
    int below = 0;
    int above = count - 1;
    while (above - below > 1) {
        const int middle = (below + above) / 2;
        *(profile[middle].x < height ? &below : &above) = middle;
    }
    const float rise = most(profile[above].x - profile[below].x, 1e-3F);
    return mix(profile[below].y, profile[above].y, saturate((height - profile[below].x) / rise));
}

/* `inward` is 1 at the tail and -1 at the nose. */
static void sculpt_end(vertex *points, int count, const loft_end *end, float end_z, float inward)
{
    if (end->reach <= 0) {
        return;
    }
    curve line;
    vector profile[MAX_SAMPLES] = {{0}};
    ls_curve_through(&line, end->profile, end->profile_count, end->radius, (fineness){2, 6});
    for (int index = 0; index < line.count; index++) {
        profile[index] = curve_point(line.samples[index], end->profile);
    }
    for (int index = 0; index < count; index++) {
        vector *point = &points[index].position;
        const float fade = 1 - saturate((point->z - end_z) * inward / end->reach);
        if (fade > 0) {
            const float across = point->x / centimetres_per_metre;
            const float inset =
                end->bow * across * across + inset_at(profile, line.count, point->y);
            point->z += inward * inset * fade * fade;
        }
    }
}

static void set_steps(cage *frame, const loft *body, float step)
{
    for (int column = 0; column < frame->column_count; column++) {
        /* The last edge crosses the floor. */
        frame->around[column].step = column + 1 < frame->column_count ? step : flank_steps * step;
    }
    for (int ring = 0; ring < frame->ring_count; ring++) {
        frame->along[ring].step = flank_steps * step;
    }
    if (body->tail.reach > 0) {
        frame->along[0].step = frame->along[1].step = step;
    }
    if (body->nose.reach > 0) {
        frame->along[frame->ring_count - 2].step = nose_steps * step;
    }
}

/* Begins a surface. NULL if there is no room. */
static vertex *sample_loft(model *car, const loft *body, float step, int *rings, int *columns)
{
    cage frame = {.ring_count = 0};
    curve around;
    curve along;
    build_cage(&frame, body);
    set_steps(&frame, body, step);
    ls_curve_build(&around, frame.around, frame.column_count, true, car->cut.corner_facets);
    ls_curve_build(&along, frame.along, frame.ring_count, false, car->cut.corner_facets);
    *rings = along.count;
    *columns = around.count;
    vertex *points = ls_model_begin_surface(car, along.count, around.count);
    for (int column = 0; points != NULL && column < around.count; column++) {
        vector rail[MAX_SECTIONS + 2] = {{0}};
        for (int ring = 0; ring < frame.ring_count; ring++) {
            rail[ring] = curve_point(around.samples[column], frame.rings[ring]);
        }
        for (int ring = 0; ring < along.count; ring++) {
            points[ring * around.count + column].position = curve_point(along.samples[ring], rail);
        }
    }
    return points;
}

void ls_shape_loft(model *car, const loft *body)
{
    int rings = 0;
    int columns = 0;
    vertex *points = sample_loft(car, body, car->cut.step, &rings, &columns);
    if (points == NULL) {
        return;
    }
    sculpt_end(points, rings * columns, &body->tail, body->sections[0].z, 1);
    sculpt_end(points, rings * columns, &body->nose, body->sections[body->section_count - 1].z, -1);
    ls_model_end_surface(car, rings, columns, 1);
}

void ls_shape_box(model *car, vector size, float rounding, float taper, float bow)
{
    const vector half = scale(size, 0.5F);
    const vector bottom = {half.x, -half.y, rounding};
    const vector top = {half.x * taper, half.y, rounding};
    const loft body = {
        .sections = {{-half.z, rounding, {bottom, top}}, {half.z, rounding, {bottom, top}}},
        .section_count = 2,
        .point_count = 2,
    };
    int rings = 0;
    int columns = 0;
    const float step = box_steps / flank_steps * car->cut.step;
    vertex *points = sample_loft(car, &body, step, &rings, &columns);
    if (points == NULL) {
        return;
    }
    for (int index = 0; index < rings * columns; index++) {
        const float across = points[index].position.x / centimetres_per_metre;
        points[index].position.z += bow * across * across;
    }
    ls_model_end_surface(car, rings, columns, 1);
}
