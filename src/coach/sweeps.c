/* Solids made by sweeping a circle: balls, turned profiles, tubes and locks of hair. */
#include "coach/curve.h"
#include "coach/shapes.h"

enum { FEWEST_COLUMNS = 4, MOST_COLUMNS = 48, LOCK_POINTS = 8 };

/* How far a facet may stray from a true circle, in steps of the model's fineness. */
static const float roundness = 0.03F;

/* A lock of hair is one of many, so it may stray this many times further. */
static const float hair_roughness = 4;

typedef struct circle {
    int count;
    vector points[MOST_COLUMNS];
} circle;

/* Of radius 1, with as many points as one of this radius needs: always an even number. */
static circle circle_for(float radius, float step)
{
    const float needed = RADIANS_PER_TURN * sqrtf(fabsf(radius) / (8 * roundness * step));
    const int half = (int)ls_limit(ceilf(needed / 2), FEWEST_COLUMNS / 2.0F, MOST_COLUMNS / 2.0F);
    circle result = {.count = 2 * half};
    for (int index = 0; index < half; index++) {
        const float turns = (float)index / (float)result.count;
        result.points[index] = (vector){cosine_of(turns), sine_of(turns), 0};
        result.points[index + half] = scale(result.points[index], -1);
    }
    return result;
}

void ls_shape_ball(model *car, vector size)
{
    const vector half = scale(size, 0.5F);
    const circle round = circle_for(most(half.x, most(half.y, half.z)), car->cut.step);
    const int rings = round.count / 2 + 1;
    vertex *point = ls_model_begin_surface(car, rings, round.count);
    if (point == NULL) {
        return;
    }
    for (int ring = 0; ring < rings; ring++) {
        const vector latitude = round.points[ring];
        for (int column = 0; column < round.count; column++) {
            const vector around = scale(round.points[column], latitude.y);
            point++->position = multiply((vector){around.x, latitude.x, around.y}, half);
        }
    }
    ls_model_end_surface(car, rings, round.count, 1);
}

/* A turned or drawn shape is straight along most of its profile, and its corners are small. */
static fineness along_profile(fineness cut)
{
    return (fineness){2.5F * cut.step, (cut.corner_facets + 1) / 2};
}

void ls_shape_lathe(model *car, const vector *profile, int count, float rounding)
{
    float radius = 0;
    for (int index = 0; index < count; index++) {
        radius = most(radius, fabsf(profile[index].x));
    }
    const circle round = circle_for(radius, car->cut.step);
    curve line;
    ls_curve_through(&line, profile, count, rounding, along_profile(car->cut));
    vertex *point = ls_model_begin_surface(car, line.count, round.count);
    if (point == NULL) {
        return;
    }
    for (int ring = 0; ring < line.count; ring++) {
        const vector edge = curve_point(line.samples[ring], profile);
        for (int column = 0; column < round.count; column++) {
            const vector around = scale(round.points[column], edge.x);
            point++->position = (vector){around.x, around.y, edge.y};
        }
    }
    ls_model_end_surface(car, line.count, round.count, 1);
}

static vector path_heading(const curve *line, const vector *path, int index)
{
    const curve_sample behind = line->samples[ls_most(index - 1, 0)];
    const curve_sample ahead = line->samples[ls_least(index + 1, line->count - 1)];
    return unit(subtract(curve_point(ahead, path), curve_point(behind, path)));
}

static void sweep(model *car, const tube *pipe, const circle *round, fineness cut)
{
    curve line;
    ls_curve_through(&line, pipe->path, pipe->count, pipe->rounding, cut);
    const int rings = line.count + 2;
    vertex *point = ls_model_begin_surface(car, rings, round->count);
    if (point == NULL) {
        return;
    }
    /* Each ring takes its bearings from the last, so that the tube never twists. */
    vector up = {0.01F, 1, 0.02F};
    for (int ring = 0; ring < rings; ring++) {
        const bool cap = ring == 0 || ring == rings - 1;
        const int index = ring == 0 ? 0 : (cap ? ring - 2 : ring - 1);
        const vector heading = path_heading(&line, pipe->path, index);
        const vector side = unit(cross(up, heading));
        up = cross(heading, side);
        const float radius = mix(pipe->radius, pipe->end_radius, (float)index / (float)line.count);
        vector centre = curve_point(line.samples[index], pipe->path);
        if (cap) {
            centre = advance(centre, heading, (ring == 0 ? -radius : radius) / 2);
        }
        for (int column = 0; column < round->count; column++) {
            const vector around = scale(round->points[column], cap ? 0 : radius);
            point++->position =
                advance(advance(centre, side, around.x), up, around.y * pipe->flatten);
        }
    }
    ls_model_end_surface(car, rings, round->count, pipe->tone);
}

void ls_shape_tube(model *car, const tube *pipe)
{
    const circle round = circle_for(pipe->radius, 1.5F * car->cut.step);
    sweep(car, pipe, &round, (fineness){2 * car->cut.step, car->cut.corner_facets});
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
static tube grow_lock(const hair *style, int lock, vector root)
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
        const float wave =
            sine_of(from.z * 0.035F + from.y * 0.024F + scattered(lock, 0.31F) * 0.24F);
        const vector pull = {style->wind.x + wave * 0.35F - from.x * 0.012F,
                             style->wind.y + wave * 0.25F, style->wind.z};
        strand.path[index] = outside_head(advance(from, unit(add(heading, pull)), stride), half);
        heading = unit(subtract(strand.path[index], from));
    }
    return strand;
}

/* Seen from afar, fewer and thicker locks cover the head. */
static hair thinned(hair style, float step)
{
    const float finest_step = 4;
    const float thinning = most(step / finest_step, 1);
    style.locks = (int)ceilf((float)style.locks / thinning);
    style.thickness *= sqrtf(sqrtf(thinning));
    return style;
}

void ls_shape_hair(model *car, const hair *style)
{
    const float golden_share = 0.381966F;
    const float lowest_root = -0.45F;
    const hair seen = thinned(*style, car->cut.step);
    const circle round = circle_for(seen.thickness, hair_roughness * car->cut.step);
    for (int lock = 0; lock < seen.locks; lock++) {
        const float height = mix(1, lowest_root, (float)lock / (float)seen.locks);
        const float around = sqrtf(1 - height * height);
        const float turns = scattered(lock, golden_share);
        const vector root = {around * cosine_of(turns), height, around * sine_of(turns)};
        const bool on_face = root.z > root.y * 1.1F + 0.1F;
        if (!on_face) {
            const tube strand = grow_lock(&seen, lock, root);
            sweep(car, &strand, &round, (fineness){2 * car->cut.step, 1});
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
