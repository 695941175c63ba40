#include "scan.h"

/* Neighbours overlap by this share, so that rounding leaves no pinhole between them. */
static const float overlap = 1e-3F;

scan_grid scan_create(int width, int height)
{
    scan_grid grid = {allocate((size_t)width * (size_t)height, sizeof(scan_sample)), width, height};
    scan_clear(&grid, false);
    return grid;
}

void scan_clear(scan_grid *grid, bool keep_depth)
{
    for (int index = 0; index < grid->width * grid->height; index++) {
        scan_sample *sample = &grid->samples[index];
        *sample = (scan_sample){keep_depth ? sample->depth : INFINITY, NO_TRIANGLE};
    }
}

static float edge_area(vector from, vector to, float x, float y)
{
    return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

float scan_area(const vector *projected, triangle face)
{
    const vector third = projected[face.corners[2]];
    return edge_area(projected[face.corners[0]], projected[face.corners[1]], third.x, third.y);
}

vector scan_weights(const vector *projected, triangle face, float x, float y)
{
    const vector first = projected[face.corners[0]];
    const vector second = projected[face.corners[1]];
    const vector third = projected[face.corners[2]];
    const vector areas = {edge_area(second, third, x, y), edge_area(third, first, x, y),
                          edge_area(first, second, x, y)};
    return scale(areas, 1 / scan_area(projected, face));
}

/* The first sample whose centre is past the least of three places, or the greatest. */
static int sample_after(vector places, bool greatest, int limit)
{
    const float edge = greatest ? most(places.x, most(places.y, places.z))
                                : least(places.x, least(places.y, places.z));
    return (int)least(most(edge + 0.5F, 0), (float)limit);
}

static void scan_triangle(scan_grid *grid, const model *car, const vector *projected, int index)
{
    const triangle face = car->triangles[index];
    const vector first = projected[face.corners[0]];
    const vector second = projected[face.corners[1]];
    const vector third = projected[face.corners[2]];
    const vector across = {first.x, second.x, third.x};
    const vector down = {first.y, second.y, third.y};
    const int left = sample_after(across, false, grid->width);
    const int right = sample_after(across, true, grid->width);
    const int top = sample_after(down, false, grid->height);
    const int bottom = sample_after(down, true, grid->height);
    if (left == right || top == bottom) {
        return;
    }
    const vector depths = {first.z, second.z, third.z};
    const vector solids = {car->vertices[face.corners[0]].solid,
                           car->vertices[face.corners[1]].solid,
                           car->vertices[face.corners[2]].solid};
    const vector rises = {second.y - third.y, third.y - first.y, first.y - second.y};
    const vector per_column = scale(rises, 1 / scan_area(projected, face));
    for (int row = top; row < bottom; row++) {
        vector weights = scan_weights(projected, face, (float)left + 0.5F, (float)row + 0.5F);
        scan_sample *samples = &grid->samples[row * grid->width];
        for (int column = left; column < right; column++) {
            if (least(weights.x, least(weights.y, weights.z)) > -overlap) {
                const float depth =
                    first.z + weights.y * (depths.y - first.z) + weights.z * (depths.z - first.z);
                if (depth < samples[column].depth && dot(weights, solids) > 0) {
                    samples[column] = (scan_sample){depth, index};
                }
            }
            weights = add(weights, per_column);
        }
    }
}

void scan_model(scan_grid *grid, const model *car, const vector *projected, bool see_through)
{
    const float least_area = 1e-4F;
    for (int index = 0; index < car->triangle_count; index++) {
        const triangle face = car->triangles[index];
        const part *owner = &car->parts[car->vertices[face.corners[0]].part];
        const float area = scan_area(projected, face);
        const bool seen = (owner->hollow ? fabsf(area) : area) > least_area;
        if (seen && (owner->material.opacity < 1) == see_through) {
            scan_triangle(grid, car, projected, index);
        }
    }
}
