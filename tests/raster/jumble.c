#include "jumble.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { LARGEST_IMAGE = 200, PATTERNS = 6, MOST_ITEMS = 40 };

static int below(jumble *source, int count)
{
    return ls_random_below(&source->random, count);
}

static bool one_in(jumble *source, int count)
{
    return below(source, count) == 0;
}

static float number(jumble *source, double least, double most)
{
    static const float nasty[] = {NAN,   INFINITY, FLT_MAX, 3e9F,   1e8F, 70000.0F,
                                  1e-3F, 1e-30F,   FLT_MIN, 1e-42F, 0};
    if (source->hostile && one_in(source, 12)) {
        const float value = nasty[below(source, sizeof nasty / sizeof *nasty)];
        return one_in(source, 2) ? value : -value;
    }
    const float value = (float)ls_random_between(&source->random, least, most);
    return one_in(source, 6) ? floorf(value) : value;
}

/* As likely to be under a pixel as to be several pictures across. */
static float size(jumble *source)
{
    const float mantissa = number(source, 1, 2);
    return ldexpf(mantissa, below(source, 13) - 3);
}

static ls_colour colour(jumble *source)
{
    const ls_colour any = (ls_colour)ls_random_next(&source->random);
    return one_in(source, 2) ? any | LS_BLACK : any;
}

/* Noise, in patches that are clear, opaque and in between. */
static ls_image *make_image(jumble *source, const ls_image_desc *desc)
{
    ls_image *image = ls_image_create(desc);
    const uint64_t patches = ls_random_next(&source->random);
    for (int y = 0; y < desc->height; y++) {
        uint8_t rgba[LARGEST_IMAGE][4];
        uint8_t paint[LARGEST_IMAGE];
        for (int x = 0; x < desc->width; x++) {
            const uint64_t noise = ls_random_next(&source->random);
            const double patch = ls_noise(patches, x / 37 * LARGEST_IMAGE + y / 23);
            for (int channel = 0; channel < 4; channel++) {
                rgba[x][channel] = (uint8_t)(noise >> 8 * channel);
            }
            rgba[x][3] = patch < 0.3 ? 0 : patch < 0.8 ? 0xff : rgba[x][3];
            paint[x] = (uint8_t)(noise >> 32);
        }
        ls_image_add_rows(image, rgba[0], paint, 1);
    }
    return image;
}

jumble *jumble_create(uint64_t seed, bool hostile)
{
    static const int pattern_sides[PATTERNS] = {1, 2, 8, 32, 64, 128};
    jumble *source = malloc(sizeof *source);
    source->random.state = seed;
    source->hostile = hostile;
    for (int index = 0; index < JUMBLE_IMAGES; index++) {
        ls_image_desc desc = {.halvings = one_in(source, 4) + one_in(source, 4),
                              .tiling = index < PATTERNS};
        desc.width =
            desc.tiling ? pattern_sides[index] : 1 + below(source, LARGEST_IMAGE >> index % 4 * 2);
        desc.height = desc.tiling ? desc.width : 1 + below(source, LARGEST_IMAGE >> index % 3 * 3);
        desc.painted = one_in(source, 3);
        desc.banner = one_in(source, 4);
        source->images[index] = make_image(source, &desc);
    }
    return source;
}

void jumble_destroy(jumble *source)
{
    for (int index = 0; index < JUMBLE_IMAGES; index++) {
        ls_image_destroy(source->images[index]);
    }
    free(source);
}

static ls_point point(jumble *source)
{
    const float x = number(source, -20, source->list.width + 20);
    return (ls_point){x, number(source, -20, source->list.height + 20)};
}

static void add_spans(jumble *source)
{
    const int top = below(source, source->list.height + 10) - 10;
    for (int count = below(source, 40); count > 0; count--) {
        ls_span span = {.y = top + below(source, 30)};
        if (source->hostile && one_in(source, 30)) {
            span.y = one_in(source, 2) ? INT_MAX : INT_MIN;
        }
        span.left = number(source, -100, source->list.width);
        span.right = span.left + size(source);
        span.left_soft = number(source, 0, 3);
        span.right_soft = size(source) / 16;
        span.colour = colour(source);
        span.light = colour(source);
        span.pattern = one_in(source, 3) ? NULL : source->images[below(source, PATTERNS + 1)];
        span.u = number(source, -3, 3);
        span.v = number(source, -3, 3);
        span.u_step = (one_in(source, 3) ? -0.2F : 0.2F) / size(source);
        span.v_step = one_in(source, 2) ? 0 : 0.05F / size(source);
        ls_draw_span(&source->list, &span);
    }
}

static void add_sprite(jumble *source)
{
    const ls_point centre = point(source);
    ls_sprite sprite = {.image = source->images[below(source, JUMBLE_IMAGES)]};
    const float shape = (float)ls_image_height(sprite.image) / (float)ls_image_width(sprite.image);
    sprite.width = size(source);
    sprite.height = one_in(source, 3) ? size(source) : sprite.width * shape;
    sprite.left = centre.x - sprite.width / 2;
    sprite.top = centre.y - sprite.height / 2;
    sprite.tint = one_in(source, 2) ? LS_WHITE : colour(source);
    sprite.fog = one_in(source, 3) ? 0 : colour(source);
    sprite.paint = colour(source);
    sprite.mirrored = one_in(source, 2);
    sprite.glows = one_in(source, 6);
    ls_draw_sprite(&source->list, &sprite);
}

/* Some are not convex. They have no right picture, but all kernels must still agree. */
static void add_quad(jumble *source)
{
    ls_quad quad = {.sealed = one_in(source, 2)};
    for (int corner = 0; corner < 4; corner++) {
        quad.corners[corner] = point(source);
    }
    if (one_in(source, 2)) {
        quad.corners[1].x = quad.corners[0].x;
        quad.corners[2].x = quad.corners[0].x + size(source);
        quad.corners[3].x = quad.corners[2].x;
    } else if (one_in(source, 2)) {
        quad.corners[3] = quad.corners[below(source, 3)];
    }
    quad.top = colour(source);
    quad.bottom = one_in(source, 2) ? quad.top : colour(source);
    ls_draw_quad(&source->list, &quad);
}

static void change_clip(jumble *source)
{
    ls_draw_list *list = &source->list;
    list->clip.left = below(source, list->width / 2 + 10) - 10;
    list->clip.top = below(source, list->height / 2 + 10) - 10;
    list->clip.right = list->width + 10 - below(source, list->width / 2 + 10);
    list->clip.bottom = list->height + 10 - below(source, list->height / 2 + 10);
    if (source->hostile && one_in(source, 4)) {
        const int low = one_in(source, 4) ? INT_MAX : INT_MIN;
        list->clip = (ls_rect){low, low, ~low, ~low};
    }
}

void jumble_shuffle(jumble *source)
{
    const int width = 1 + below(source, one_in(source, 8) ? 2 : 260);
    const int height = 1 + below(source, one_in(source, 8) ? 2 : 130);
    if (one_in(source, 40)) {
        const bool wide = one_in(source, 2);
        ls_draw_begin(&source->list, wide ? LS_MAX_PICTURE_SIDE : 5,
                      wide ? 5 : LS_MAX_PICTURE_SIDE);
    } else {
        ls_draw_begin(&source->list, width, height);
    }
    for (int count = below(source, MOST_ITEMS); count > 0; count--) {
        const int choice = below(source, 10);
        if (choice < 5) {
            add_sprite(source);
        } else if (choice < 7) {
            add_quad(source);
        } else if (choice < 9) {
            add_spans(source);
        } else {
            change_clip(source);
        }
    }
}
