/* Smooth bodies through cross sections, and boxes as the simplest of them. */
#include "curve.h"
#include "shapes.h"

#include <stdlib.h>

static const float centimetres_per_metre = 100;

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

static float profile_inset(const loft_end *end, curve line, float height)
{
    vector below = end->profile[0];
    for (int index = 0; index < line.count; index++) {
        const vector above = curve_point(line.samples[index], end->profile);
        if (above.x >= height) {
            return mix(above.y, below.y,
                       saturate((above.x - height) / most(above.x - below.x, 1e-3F)));
        }
        below = above;
    }
    return below.y;
}

/* `inward` is 1 at the tail and -1 at the nose. */
static void sculpt_end(vector *points, int count, const loft_end *end, float end_z, float inward)
{
    if (end->reach <= 0) {
        return;
    }
    const curve line = curve_through(end->profile, end->profile_count, end->radius, 1);
    for (int index = 0; index < count; index++) {
        vector *point = &points[index];
        const float fade = 1 - saturate((point->z - end_z) * inward / end->reach);
        if (fade > 0) {
            const float across = point->x / centimetres_per_metre;
            const float inset = end->bow * across * across + profile_inset(end, line, point->y);
            point->z += inward * inset * fade * fade;
        }
    }
    free(line.samples);
}

static vector *sample_loft(const loft *body, float step, int *rings, int *columns)
{
    cage *frame = allocate(1, sizeof *frame);
    build_cage(frame, body);
    const curve around = curve_build(frame->around, frame->column_count, true, step);
    const curve along = curve_build(frame->along, frame->ring_count, false, step);
    vector *points = allocate((size_t)around.count * (size_t)along.count, sizeof *points);
    for (int column = 0; column < around.count; column++) {
        vector rail[MAX_SECTIONS + 2];
        for (int ring = 0; ring < frame->ring_count; ring++) {
            rail[ring] = curve_point(around.samples[column], frame->rings[ring]);
        }
        for (int ring = 0; ring < along.count; ring++) {
            points[ring * around.count + column] = curve_point(along.samples[ring], rail);
        }
    }
    *rings = along.count;
    *columns = around.count;
    free(around.samples);
    free(along.samples);
    free(frame);
    return points;
}

void shape_loft(model *car, const loft *body)
{
    int rings = 0;
    int columns = 0;
    vector *points = sample_loft(body, model_step(car), &rings, &columns);
    sculpt_end(points, rings * columns, &body->tail, body->sections[0].z, 1);
    sculpt_end(points, rings * columns, &body->nose, body->sections[body->section_count - 1].z, -1);
    model_add_rings(car, points, rings, columns, 1);
    free(points);
}

void shape_box(model *car, vector size, float rounding, float taper, float bow)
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
    vector *points = sample_loft(&body, 2 * model_step(car), &rings, &columns);
    for (int index = 0; index < rings * columns; index++) {
        const float across = points[index].x / centimetres_per_metre;
        points[index].z += bow * across * across;
    }
    model_add_rings(car, points, rings, columns, 1);
    free(points);
}
