#include "raster/plan.h"

#include <math.h>

/* Far outside any picture, yet near enough for a float to count single pixels. */
#define FAR_PIXELS 1.0e6F
#define FAR_TILES 1.0e6F
#define TILE 4294967296.0

/* In 32-bit fractions of a tile; whole tiles fall away. */
static uint32_t tile_fraction(float tiles)
{
    return (uint32_t)(int64_t)((double)ls_limit(tiles, -FAR_TILES, FAR_TILES) * TILE);
}

static void plan_rows(ls_pattern_plan *plan, const ls_level *level, const ls_span *span)
{
    plan->side_bits = __builtin_ctz((unsigned)level->width);
    const int texel_shift = 32 - plan->side_bits;
    /* Every level has its first texel where the largest level has. */
    const ls_image *image = span->pattern;
    const uint32_t half_texel = 1U << (31 - (image->last_level - image->first_level));
    const uint32_t down = tile_fraction(span->v) - half_texel;
    const int upper = (int)(down >> texel_shift);
    const int lower = (upper + 1) & (level->height - 1);
    plan->upper = level->texels + (upper + 1) * level->stride + 1;
    plan->lower = level->texels + (lower + 1) * level->stride + 1;
    plan->row_weight = down >> (texel_shift - LS_WEIGHT_BITS) & (LS_WHOLE - 1);
    const uint32_t grain = 1U << (texel_shift - LS_PLACE_BITS);
    const uint32_t start = tile_fraction(span->u) + tile_fraction(span->u_step / 2) - half_texel;
    plan->step = (tile_fraction(span->u_step) + grain / 2) & ~(grain - 1);
    plan->start = start & ~(grain - 1);
}

/* Each level has faded wholly into the next by the time that it gives way, so no seam shows. */
static void plan_pattern(ls_span_plan *plan, const ls_span *span)
{
    const ls_image *image = span->pattern;
    const uint32_t light =
        ls_pixel_premultiply((span->light & ~LS_ALPHA_MASK) | (span->colour & LS_ALPHA_MASK));
    const float across = fabsf(ls_limit(span->u_step, -1, 1));
    const float down = fabsf(ls_limit(span->v_step, -1, 1));
    const float load_a_texel = (across > down ? across : down) / LS_MAX_TEXEL_STEP;

    for (int index = image->first_level; index < image->last_level; index++) {
        const ls_level *level = &image->levels[index];
        const float load = load_a_texel * (float)level->width;
        if (load < 1 && level->width <= LS_MAX_PATTERN_SIDE) {
            plan_rows(&plan->pattern, level, span);
            plan->pattern.level_weight = (uint32_t)(ls_limit(2 * load - 1, 0, 1) * LS_WHOLE);
            plan->pattern.light = light;
            return;
        }
    }
    const uint32_t mean = image->levels[image->last_level].texels[0] & 0xff;
    plan->colour = ls_pixel_mix(plan->colour, light, ls_weight_of(mean));
}

bool ls_plan_span(ls_span_plan *plan, const ls_span *span, const ls_rect *box)
{
    if (!(span->left < span->right) || span->colour >> 24 == 0) {
        return false;
    }
    const float left = ls_limit(span->left, -FAR_PIXELS, FAR_PIXELS);
    const float right = ls_limit(span->right, -FAR_PIXELS, FAR_PIXELS);
    const float left_soft = ls_limit(span->left_soft, 1, FAR_PIXELS);
    const float right_soft = ls_limit(span->right_soft, 1, FAR_PIXELS);
    plan->y = span->y;
    plan->left = ls_pixel_at(left - left_soft / 2, box->left, box->right);
    plan->right = ls_pixel_at(right + right_soft / 2 + 1, box->left, box->right);
    if (plan->left >= plan->right) {
        return false;
    }
    plan->full_left =
        ls_least(ls_pixel_at(left + left_soft / 2 + 1, box->left, box->right), plan->right);
    plan->full_right = ls_pixel_at(right - right_soft / 2, box->left, box->right);
    plan->across = ls_extent_between(left, left_soft, right, right_soft);
    plan->colour = ls_pixel_premultiply(span->colour);
    plan->pattern.upper = NULL;
    if (span->pattern && span->pattern->desc.tiling) {
        plan_pattern(plan, span);
    }
    return true;
}
