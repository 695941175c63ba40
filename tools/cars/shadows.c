/* Soft shadows: the car is seen from many directions, and each vertex counts those that see it. */
#include "light.h"
#include "scan.h"

#include <stdlib.h>

enum { SKY_DIRECTIONS = 56, SUN_DIRECTIONS = 10, SMOOTHING_PASSES = 2 };
static const float golden_angle = 2.399963F;
static const float sun_spread = 0.14F;
static const float light_from_below = 0.2F;

typedef struct survey {
    const model *car;
    scan_grid grid;
    vector *projected;
    float *lit, *possible;
    float cell; /* centimetres per sample */
} survey;

static vector spiral_direction(int index, int count)
{
    const float height = 1 - 2 * ((float)index + 0.5F) / (float)count;
    const float around = sqrtf(1 - height * height);
    const float angle = golden_angle * (float)index;
    return (vector){around * cosf(angle), height, around * sinf(angle)};
}

static vector on_grid(const survey *work, const placement *view, vector point)
{
    const vector seen = unrotate(view, subtract(point, view->origin));
    const float middle = (float)work->grid.width / 2;
    return (vector){middle + seen.x / work->cell, middle - seen.y / work->cell, seen.z};
}

static bool is_hidden(const scan_grid *grid, vector place_on_grid)
{
    const int column = (int)least(most(place_on_grid.x, 0), (float)grid->width - 1);
    const int row = (int)least(most(place_on_grid.y, 0), (float)grid->height - 1);
    return grid->samples[row * grid->width + column].depth < place_on_grid.z;
}

static void look_from(survey *work, vector direction, float strength)
{
    const model *car = work->car;
    placement view = {.forward = scale(direction, -1),
                      .origin = {0, car->width / 3, car->length / 2}};
    view.right = unit(cross((vector){0, 1, 0}, view.forward));
    view.up = cross(view.forward, view.right);
    for (int index = 0; index < car->vertex_count; index++) {
        work->projected[index] = on_grid(work, &view, car->vertices[index].position);
    }
    scan_clear(&work->grid, false);
    scan_model(&work->grid, car, work->projected, false);
    for (int index = 0; index < car->vertex_count; index++) {
        const vertex *point = &car->vertices[index];
        const float weight = strength * dot(point->normal, direction);
        if (weight > 0) {
            /* Lifted off the surface, so that it does not shadow itself. */
            const vector lifted = advance(point->position, point->normal, work->cell);
            work->possible[index] += weight;
            work->lit[index] += is_hidden(&work->grid, on_grid(work, &view, lifted)) ? 0 : weight;
        }
    }
}

/* Shares the tallies along edges, which hides the steps between directions. */
static void smooth(const model *car, float *tallies)
{
    float *sums = allocate((size_t)car->vertex_count, 2 * sizeof *sums);
    float *counts = sums + car->vertex_count;
    for (int index = 0; index < car->triangle_count; index++) {
        const int *corners = car->triangles[index].corners;
        const float sum = tallies[corners[0]] + tallies[corners[1]] + tallies[corners[2]];
        for (int corner = 0; corner < 3; corner++) {
            sums[corners[corner]] += sum;
            counts[corners[corner]] += 3;
        }
    }
    for (int index = 0; index < car->vertex_count; index++) {
        tallies[index] = sums[index] / most(counts[index], 1);
    }
    free(sums);
}

static void settle(survey *work, model *car, bool sun)
{
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
        smooth(car, work->lit);
        smooth(car, work->possible);
    }
    for (int index = 0; index < car->vertex_count; index++) {
        vertex *point = &car->vertices[index];
        /* Where no ray of the sun can fall, the sky's share stands in. */
        const float doubt = 0.05F;
        const float guess = sun ? point->sky : 0;
        const float share = (work->lit[index] + doubt * guess) / (work->possible[index] + doubt);
        *(sun ? &point->sun : &point->sky) = share;
        work->lit[index] = 0;
        work->possible[index] = 0;
    }
}

void light_find_shadows(model *car)
{
    const size_t count = (size_t)car->vertex_count;
    const float cell = 0.7F * model_step(car);
    const int side = (int)((car->length + car->width) / cell);
    survey work = {car,
                   scan_create(side, side),
                   allocate(count, sizeof(vector)),
                   allocate(count, sizeof(float)),
                   allocate(count, sizeof(float)),
                   cell};
    for (int index = 0; index < SKY_DIRECTIONS; index++) {
        const vector direction = spiral_direction(index, SKY_DIRECTIONS);
        look_from(&work, direction, direction.y > 0 ? 1 : light_from_below);
    }
    settle(&work, car, false);
    for (int index = 0; index < SUN_DIRECTIONS; index++) {
        const vector stray = spiral_direction(index, SUN_DIRECTIONS);
        look_from(&work, unit(advance(SUN_DIRECTION, stray, sun_spread)), 1);
    }
    settle(&work, car, true);
    free(work.grid.samples);
    free(work.projected);
    free(work.lit);
    free(work.possible);
}

static float tyre_shadow(vector tyre, float x, float z)
{
    const float distance = length((vector){fabsf(x) - tyre.x, 0, (z - tyre.z) * 0.6F});
    return ease(27, 10, distance);
}

float light_ground_shadow(const model *car, float x, float z)
{
    const float corner = 35;
    const float cast_right = 5;
    const float cast_forward = 14;
    const float across = fabsf(x - cast_right) - (car->width / 2 - corner);
    const float along = fabsf(z - cast_forward - car->length / 2) - (car->length / 2 - corner);
    const float outside = length((vector){most(across, 0), 0, most(along, 0)}) - corner;
    const float body = 0.42F * ease(14, -2, outside) + 0.3F * ease(4, -corner, outside);
    const float tyres =
        most(tyre_shadow(car->marks[LS_MARK_TYRE], x, z), tyre_shadow(car->front_tyre, x, z));
    return mix(body, 1, 0.75F * tyres);
}
