/* Turns the triangles found in one pixel into its colour. */
#include "studio.h"

enum { SAMPLES = SAMPLES_ACROSS * SAMPLES_ACROSS };

static shade shade_triangle(const studio *set, int index, float x, float y, bool *intricate)
{
    const model *car = set->car;
    const triangle face = car->triangles[index];
    if (scan_area(set->projected, face) < 0) {
        return (shade){.colour = {0.02F, 0.02F, 0.03F}, .alpha = 1};
    }
    const vector weights = scan_weights(set->projected, face, x, y);
    const float shares[3] = {weights.x, weights.y, weights.z};
    const vertex *first = &car->vertices[face.corners[0]];
    surface spot = {.material = car->parts[first->part].material};
    for (int corner = 0; corner < 3; corner++) {
        const vertex *point = &car->vertices[face.corners[corner]];
        spot.position = advance(spot.position, point->position, shares[corner]);
        spot.normal = advance(spot.normal, point->normal, shares[corner]);
        spot.sky += point->sky * shares[corner];
        spot.sun += point->sun * shares[corner];
    }
    spot.normal = unit(spot.normal);
    spot.material.colour = scale(spot.material.colour, first->tone);
    decal_apply(car, &car->parts[first->part], &spot, 0.7F / set->pixels_per_centimetre);
    *intricate |= spot.intricate;
    const placement *mount = mount_of(set, first);
    const vector to_eye = unit(subtract(set->stance->eye, place(mount, spot.position)));
    return light_surface(&spot, rotate(mount, spot.normal), to_eye);
}

static shade shade_every_sample(const studio *set, int column, int row)
{
    shade total = {.alpha = 0};
    bool intricate = true;
    for (int y = row * SAMPLES_ACROSS; y < (row + 1) * SAMPLES_ACROSS; y++) {
        for (int x = column * SAMPLES_ACROSS; x < (column + 1) * SAMPLES_ACROSS; x++) {
            const int nearest = set->grid.samples[y * set->grid.width + x].triangle;
            if (nearest != NO_TRIANGLE) {
                accumulate(
                    &total,
                    shade_triangle(set, nearest, (float)x + 0.5F, (float)y + 0.5F, &intricate),
                    1.0F / SAMPLES);
            }
        }
    }
    return total;
}

/* Each triangle in the pixel is shaded once, at the middle of the samples that it covers. */
shade shade_pixel(const studio *set, int column, int row)
{
    int triangles[SAMPLES];
    vector sums[SAMPLES]; /* of each one's columns, rows and count */
    int found = 0;
    for (int y = row * SAMPLES_ACROSS; y < (row + 1) * SAMPLES_ACROSS; y++) {
        for (int x = column * SAMPLES_ACROSS; x < (column + 1) * SAMPLES_ACROSS; x++) {
            const int nearest = set->grid.samples[y * set->grid.width + x].triangle;
            if (nearest == NO_TRIANGLE) {
                continue;
            }
            int slot = 0;
            while (slot < found && triangles[slot] != nearest) {
                slot++;
            }
            if (slot == found) {
                triangles[found] = nearest;
                sums[found++] = (vector){0, 0, 0};
            }
            sums[slot] = add(sums[slot], (vector){(float)x + 0.5F, (float)y + 0.5F, 1});
        }
    }
    shade total = {.alpha = 0};
    bool intricate = false;
    for (int slot = 0; slot < found && !intricate; slot++) {
        const vector middle = scale(sums[slot], 1 / sums[slot].z);
        accumulate(&total, shade_triangle(set, triangles[slot], middle.x, middle.y, &intricate),
                   sums[slot].z / SAMPLES);
    }
    return intricate ? shade_every_sample(set, column, row) : total;
}
