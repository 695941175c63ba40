#include "raster/plan.h"

#include <math.h>

#define SMALLEST_PIXELS (1.0F / LS_WHOLE)
#define LARGEST_PIXELS 1.0e9F

/* A level serves from half this many texels a pixel up to this many. More would shimmer, and
 * fewer would blur. A squashed sprite is allowed more rows before its columns are given up. */
#define COLUMN_STEP 1.42F
#define ROW_STEP LS_MAX_TEXEL_STEP

/* Banners meet between whole pixels. The tipping point is kept off the round numbers, where two
 * ways of working out one seam are most likely to disagree. */
#define SEAM_ROUNDING 0.4871F

static bool is_drawable(float pixels)
{
    return pixels >= SMALLEST_PIXELS && pixels <= LARGEST_PIXELS;
}

static float side_at(const ls_sprite *sprite, float place)
{
    return sprite->image->desc.banner ? floorf(place + SEAM_ROUNDING) : place;
}

ls_rect ls_sprite_box(const ls_sprite *sprite, const ls_rect *clip)
{
    if (!is_drawable(sprite->width) || !is_drawable(sprite->height) || sprite->tint >> 24 == 0) {
        return (ls_rect){0};
    }
    const float left = side_at(sprite, sprite->left);
    const float right = side_at(sprite, sprite->left + sprite->width);
    return (ls_rect){ls_pixel_at(left, clip->left, clip->right),
                     ls_pixel_at(sprite->top, clip->top, clip->bottom),
                     ls_pixel_after(right, clip->left, clip->right),
                     ls_pixel_after(sprite->top + sprite->height, clip->top, clip->bottom)};
}

/* From pixels to texels, where the image's edge is at `edge`. The border puts that edge half way
 * between the centres of texels 0 and 1. A little more makes the ramp round to nearest. */
static ls_ramp texel_ramp(float edge, float step, int texels)
{
    const float texels_to_edge = 0.5F + 0.5F / LS_WHOLE;
    return (ls_ramp){edge - 0.5F - texels_to_edge / step, step * LS_WHOLE,
                     (float)((texels + 1) * LS_WHOLE - 1)};
}

static void plan_sampling(ls_sprite_plan *plan, const ls_sprite *sprite)
{
    const ls_image *image = sprite->image;
    float column_step = (float)image->desc.width / sprite->width;
    float row_step = (float)image->desc.height / sprite->height;
    int index = 0;
    while (index < image->last_level &&
           (index < image->first_level || column_step > COLUMN_STEP || row_step > ROW_STEP)) {
        column_step /= 2;
        row_step /= 2;
        index++;
    }
    const ls_level *level = &image->levels[index];
    if (image->desc.banner) {
        /* It must wrap at a whole texel, though its level's width was rounded up. */
        column_step = ls_limit((float)level->width / sprite->width, 0, LS_MAX_TEXEL_STEP);
    }
    plan->level = level;
    plan->column = sprite->mirrored
                       ? texel_ramp(sprite->left + sprite->width, -column_step, level->width)
                       : texel_ramp(sprite->left, column_step, level->width);
    plan->row = texel_ramp(sprite->top, row_step, level->height);
}

static uint32_t part(uint32_t share, ls_colour colour, int channel)
{
    return share * (colour >> 8 * channel & 0xff) / 0xff;
}

/* Tint, fog and opacity fold into two weights a channel. A glow is colour with no alpha. */
static void plan_shading(ls_sprite_plan *plan, const ls_sprite *sprite)
{
    const uint32_t opacity = part(LS_FULL_SHARE, sprite->tint, LS_ALPHA);
    const uint32_t fogged = part(opacity, sprite->fog, LS_ALPHA);
    for (int channel = LS_BLUE; channel <= LS_RED; channel++) {
        plan->keep[channel] = part(opacity - fogged, sprite->tint, channel);
        plan->haze[channel] = part(fogged, sprite->fog, channel);
    }
    plan->keep[LS_ALPHA] = sprite->glows ? 0 : opacity;
    plan->haze[LS_ALPHA] = 0;
    plan->is_hazy = fogged != 0;
    plan->is_shaded = sprite->tint != LS_WHITE || fogged != 0 || sprite->glows;
    plan->paint = sprite->image->desc.painted ? sprite->paint & ~LS_ALPHA_MASK : 0;
}

void ls_plan_sprite(ls_sprite_plan *plan, const ls_sprite *sprite)
{
    plan_sampling(plan, sprite);
    plan_shading(plan, sprite);
    plan->across = ls_extent_between(side_at(sprite, sprite->left), 1,
                                     side_at(sprite, sprite->left + sprite->width), 1);
    plan->down = ls_extent_between(sprite->top, 1, sprite->top + sprite->height, 1);
}
