/* Solids made by sweeping a circle: balls, turned profiles, tubes and locks of hair. */
#include "curve.h"
#include "shapes.h"

#include <stdlib.h>

enum { LATHE_COLUMNS = 48, TUBE_COLUMNS = 8, BALL_RINGS = 17, BALL_COLUMNS = 28 };
enum { LOCK_POINTS = 8 };

static vector on_circle(int index, int count)
{
    const float angle = FULL_TURN * (float)index / (float)count;
    return (vector){cosf(angle), sinf(angle), 0};
}

void shape_ball(model *car, vector size)
{
    vector points[BALL_RINGS * BALL_COLUMNS];
    for (int ring = 0; ring < BALL_RINGS; ring++) {
        const vector latitude = on_circle(ring, 2 * (BALL_RINGS - 1));
        for (int column = 0; column < BALL_COLUMNS; column++) {
            const vector around = scale(on_circle(column, BALL_COLUMNS), latitude.y);
            const vector point = {around.x, latitude.x, around.y};
            points[ring * BALL_COLUMNS + column] = multiply(point, scale(size, 0.5F));
        }
    }
    model_add_rings(car, points, BALL_RINGS, BALL_COLUMNS, 1);
}

void shape_lathe(model *car, const vector *profile, int count, float rounding)
{
    const curve line = curve_through(profile, count, rounding, 2 * model_step(car));
    vector *points = allocate((size_t)line.count * LATHE_COLUMNS, sizeof *points);
    for (int ring = 0; ring < line.count; ring++) {
        const vector edge = curve_point(line.samples[ring], profile);
        for (int column = 0; column < LATHE_COLUMNS; column++) {
            const vector around = scale(on_circle(column, LATHE_COLUMNS), edge.x);
            points[ring * LATHE_COLUMNS + column] = (vector){around.x, around.y, edge.y};
        }
    }
    model_add_rings(car, points, line.count, LATHE_COLUMNS, 1);
    free(points);
    free(line.samples);
}

static vector path_heading(curve line, const vector *path, int index)
{
    const int behind = index > 0 ? index - 1 : index;
    const int ahead = index + 1 < line.count ? index + 1 : index;
    return unit(
        subtract(curve_point(line.samples[ahead], path), curve_point(line.samples[behind], path)));
}

void shape_tube(model *car, const tube *pipe)
{
    const curve line = curve_through(pipe->path, pipe->count, pipe->rounding, 2 * model_step(car));
    const int rings = line.count + 2;
    vector *points = allocate((size_t)rings * TUBE_COLUMNS, sizeof *points);
    /* Each ring takes its bearings from the last, so that the tube never twists. */
    vector up = {0.01F, 1, 0.02F};
    for (int ring = 0; ring < rings; ring++) {
        const bool cap = ring == 0 || ring == rings - 1;
        const int index = ring == 0 ? 0 : (cap ? ring - 2 : ring - 1);
        const vector heading = path_heading(line, pipe->path, index);
        const vector side = unit(cross(up, heading));
        up = cross(heading, side);
        const float radius = mix(pipe->radius, pipe->end_radius, (float)index / (float)line.count);
        vector centre = curve_point(line.samples[index], pipe->path);
        if (cap) {
            centre = advance(centre, heading, (ring == 0 ? -radius : radius) / 2);
        }
        for (int column = 0; column < TUBE_COLUMNS; column++) {
            const vector around = scale(on_circle(column, TUBE_COLUMNS), cap ? 0 : radius);
            points[ring * TUBE_COLUMNS + column] =
                advance(advance(centre, side, around.x), up, around.y * pipe->flatten);
        }
    }
    model_add_rings(car, points, rings, TUBE_COLUMNS, pipe->tone);
    free(points);
    free(line.samples);
}

/* Evenly scattered shares from 0 to 1; different strides give unrelated series. */
static float scattered(int index, float stride)
{
    return fmodf((float)index * stride, 1);
}

static vector outside_head(vector point, vector half)
{
    const float depth = length((vector){point.x / half.x, point.y / half.y, point.z / half.z});
    return depth < 1 ? scale(point, 1 / depth) : point;
}

/* A lock is combed back from its root, lies on the scalp, then follows the wind. */
static void grow_lock(model *car, const hair *style, int lock, vector root)
{
    const vector half = scale(style->size, 0.5F);
    const float stride = style->length * mix(0.7F, 1.1F, scattered(lock, 0.755F)) / LOCK_POINTS;
    tube strand = {.path = {multiply(root, scale(half, 0.9F))},
                   .count = LOCK_POINTS,
                   .radius = style->thickness,
                   .end_radius = style->thickness / 3,
                   .rounding = stride,
                   .flatten = 1,
                   .tone = mix(0.82F, 1.12F, scattered(lock, 0.57F))};
    vector heading = unit((vector){root.x, 0.1F, -0.6F});
    for (int index = 1; index < LOCK_POINTS; index++) {
        const vector from = strand.path[index - 1];
        const float wave = sinf(from.z * 0.22F + from.y * 0.15F + scattered(lock, 0.31F) * 1.5F);
        const vector pull = {style->wind.x + wave * 0.35F - from.x * 0.012F,
                             style->wind.y + wave * 0.25F, style->wind.z};
        strand.path[index] = outside_head(advance(from, unit(add(heading, pull)), stride), half);
        heading = unit(subtract(strand.path[index], from));
    }
    shape_tube(car, &strand);
}

void shape_hair(model *car, const hair *style)
{
    const float golden_share = 0.381966F;
    const float lowest_root = -0.45F;
    for (int lock = 0; lock < style->locks; lock++) {
        const float height = mix(1, lowest_root, (float)lock / (float)style->locks);
        const float around = sqrtf(1 - height * height);
        const float angle = FULL_TURN * scattered(lock, golden_share);
        const vector root = {around * cosf(angle), height, around * sinf(angle)};
        const bool on_face = root.z > root.y * 1.1F + 0.1F;
        if (!on_face) {
            grow_lock(car, style, lock, root);
        }
    }
    /* Lit mostly as one mass, the locks read as hair and not as ropes. */
    for (int index = car->parts[car->part_count - 1].first_vertex; index < car->vertex_count;
         index++) {
        vertex *point = &car->vertices[index];
        const vector outward = {point->position.x, most(point->position.y, 1),
                                most(point->position.z, -6)};
        point->normal = blend(unit(point->normal), unit(outward), 0.6F);
    }
}
