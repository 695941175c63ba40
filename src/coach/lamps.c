/* Braking adds a second, small image to a frame: its brake lights, with a bloom round them. */
#include "coach/studio.h"

#include <stdlib.h>
#include <string.h>

enum { BLOOM_PASSES = 2 };

/* Across the body: how finely the lamps are drawn, and how many of the bloom's radius would fit. */
static const float lamp_pixels = 230;
static const float bloom_radii = 130;

static const float faintest = 0.01F;
static const vector lamp_colour = {1, 0.2F, 0.16F};
static const vector bloom_colour = {1.4F, 0.06F, 0.06F};

/* In the plane's pixels. Right and bottom are just outside. */
typedef struct region {
    int left, top, right, bottom;
} region;

bool ls_lamps_begin(lamp_plane *plane, const studio *set)
{
    plane->shrink = ls_most(1, ls_round(set->pixels / lamp_pixels));
    plane->width = set->width / plane->shrink + 1;
    plane->height = set->height / plane->shrink + 1;
    plane->light = calloc((size_t)plane->width * (size_t)plane->height, sizeof *plane->light);
    return plane->light != NULL;
}

void ls_lamps_add(lamp_plane *plane, int column, int row, lanes brake)
{
    float *light = &plane->light[row / plane->shrink * plane->width];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        light[(column + lane) / plane->shrink] +=
            brake[lane] / (float)(plane->shrink * plane->shrink);
    }
}

static region find_lit(const lamp_plane *plane)
{
    region found = {plane->width, plane->height, 0, 0};
    for (int row = 0; row < plane->height; row++) {
        for (int column = 0; column < plane->width; column++) {
            if (plane->light[row * plane->width + column] > faintest) {
                found = (region){ls_least(found.left, column), ls_least(found.top, row),
                                 ls_most(found.right, column + 1), row + 1};
            }
        }
    }
    return found;
}

/* Averages along rows if `stride` is 1, or along columns if it is the width. The edges are dark,
 * so running off one row on to the next does no harm. */
static void blur(const float *source, float *target, int count, int stride, int radius)
{
    const float share = 1 / (float)(2 * radius + 1);
    memset(target, 0, (size_t)count * sizeof *target);
    for (int step = -radius * stride; step <= radius * stride; step += stride) {
        for (int index = ls_most(0, -step); index < ls_least(count, count - step); index++) {
            target[index] += source[index + step] * share;
        }
    }
}

static void put_light(uint8_t *rgba, float lit, float bloom)
{
    const vector light = advance(scale(lamp_colour, lit), bloom_colour, bloom);
    const float alpha = saturate(light.x);
    const vector colour = scale(light, 1 / most(alpha, faintest));
    const float shares[4] = {colour.x, colour.y, colour.z, alpha};
    for (int channel = 0; channel < 4; channel++) {
        rgba[channel] = (uint8_t)(saturate(shares[channel]) * 255 + 0.5F);
    }
}

/* `lit` has room for three planes, and the light in the first. */
static void add_bloom(ls_image *image, float *lit, int radius)
{
    const int width = ls_image_width(image);
    const int count = width * ls_image_height(image);
    float *bloom = lit + count;
    float *spare = bloom + count;
    for (int pass = 0; pass < BLOOM_PASSES; pass++) {
        blur(pass == 0 ? lit : bloom, spare, count, 1, radius);
        blur(spare, bloom, count, width, radius);
    }
    uint8_t *rgba = (uint8_t *)spare;
    for (int index = 0; index < count; index++) {
        put_light(&rgba[4 * index], lit[index], bloom[index]);
    }
    ls_image_add_rows(image, rgba, NULL, ls_image_height(image));
}

ls_image *ls_lamps_image(const lamp_plane *plane, const studio *set, ls_frame_box *box)
{
    const region area = find_lit(plane);
    if (area.right <= area.left) {
        return NULL;
    }
    const float shrink = (float)plane->shrink;
    const int radius = ls_most(1, ls_round(set->pixels / shrink / bloom_radii));
    const int margin = radius * BLOOM_PASSES + 1;
    const ls_image_desc desc = {area.right - area.left + 2 * margin,
                                area.bottom - area.top + 2 * margin};
    float *lit = calloc((size_t)desc.width * (size_t)desc.height, 3 * sizeof *lit);
    ls_image *image = lit != NULL ? ls_image_create(&desc) : NULL;
    if (image != NULL) {
        for (int row = area.top; row < area.bottom; row++) {
            memcpy(&lit[(row - area.top + margin) * desc.width + margin],
                   &plane->light[row * plane->width + area.left],
                   (size_t)(area.right - area.left) * sizeof *lit);
        }
        add_bloom(image, lit, radius);
    }
    free(lit);
    *box = (ls_frame_box){((float)(area.left - margin) * shrink - set->origin_x) / set->pixels,
                          ((float)(area.top - margin) * shrink - set->origin_y) / set->pixels,
                          (float)desc.width * shrink / set->pixels,
                          (float)desc.height * shrink / set->pixels};
    return image;
}
