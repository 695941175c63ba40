/* The reference kernel: one pixel at a time, each worked out from nothing. It defines the right
 * picture, and is the place to start reading. */
#include "raster/kernel.h"

static bool is_hidden(uint32_t pixel)
{
    return pixel >= LS_ALPHA_MASK;
}

static uint32_t pattern_grey(const ls_pattern_plan *pattern, uint32_t column)
{
    const uint32_t wrapped = column & ((1U << pattern->side_bits) - 1);
    const uint32_t greys =
        ls_pixel_mix(pattern->upper[wrapped], pattern->lower[wrapped], pattern->row_weight);
    return ls_pixel_mix(greys & 0xff, greys >> 16 & 0xff, pattern->level_weight);
}

static uint32_t pattern_colour(const ls_span_plan *plan, int x)
{
    const ls_pattern_plan *pattern = &plan->pattern;
    const uint32_t along = pattern->start + (uint32_t)x * pattern->step;
    const uint32_t place = along >> (32 - pattern->side_bits - LS_PLACE_BITS);
    const uint32_t column = place >> LS_PLACE_BITS;
    const uint32_t grey = ls_pixel_blend(pattern_grey(pattern, column),
                                         pattern_grey(pattern, column + 1), (uint16_t)place / 2);
    return ls_pixel_of_grey(grey, plan->colour, pattern->light);
}

static uint32_t span_pixel(const ls_span_plan *plan, int x)
{
    const uint32_t colour = plan->pattern.upper ? pattern_colour(plan, x) : plan->colour;
    return ls_pixel_scale(colour, ls_extent_at(&plan->across, x));
}

static void paint_span(ls_band *band, const ls_span *span, const ls_rect *box)
{
    ls_span_plan plan;
    if (!ls_plan_span(&plan, span, box)) {
        return;
    }
    uint32_t *pixels = ls_band_row(band, plan.y);
    for (int x = plan.left; x < plan.right; x++) {
        if (!is_hidden(pixels[x])) {
            pixels[x] = ls_pixel_under(pixels[x], span_pixel(&plan, x));
        }
    }
}

static uint32_t sprite_texel(const ls_sprite_plan *plan, int column, int row)
{
    const ls_level *level = plan->level;
    const ptrdiff_t index = (ptrdiff_t)row * level->stride + column;
    if (!plan->paint) {
        return level->texels[index];
    }
    return ls_pixel_add(level->texels[index], plan->paint, ls_share_of(level->paint[index]));
}

static uint32_t shade(const ls_sprite_plan *plan, uint32_t texel)
{
    const uint32_t alpha = texel >> 24;
    uint32_t shaded = 0;
    for (int channel = 0; channel < LS_CHANNELS; channel++) {
        const uint32_t own = texel >> 8 * channel & 0xff;
        const uint32_t kept = ls_take_share(own, plan->keep[channel]);
        shaded |= (kept + ls_take_share(alpha, plan->haze[channel])) << 8 * channel;
    }
    return shaded;
}

/* One row of texels, as the pixels of column x see it. */
static uint32_t filter_across(const ls_sprite_plan *plan, int x, int row)
{
    const int place = ls_ramp_at(&plan->column, x);
    const uint32_t left = sprite_texel(plan, place / LS_WHOLE, row);
    const uint32_t right = sprite_texel(plan, place / LS_WHOLE + 1, row);
    const uint32_t texel = ls_pixel_mix(left, right, (uint32_t)place & LS_ACROSS_WEIGHT_MASK);
    return ls_pixel_scale(shade(plan, texel), ls_extent_at(&plan->across, x));
}

static uint32_t sprite_pixel(const ls_sprite_plan *plan, int x, int y)
{
    const int place = ls_ramp_at(&plan->row, y);
    const uint32_t upper = filter_across(plan, x, place / LS_WHOLE);
    const uint32_t lower = filter_across(plan, x, place / LS_WHOLE + 1);
    const uint32_t colour = ls_pixel_mix(upper, lower, (uint32_t)place % LS_WHOLE);
    return ls_pixel_scale(colour, ls_extent_at(&plan->down, y));
}

static void paint_sprite(ls_band *band, const ls_sprite *sprite, const ls_rect *box)
{
    ls_sprite_plan plan;
    ls_plan_sprite(&plan, sprite);
    for (int y = box->top; y < box->bottom; y++) {
        uint32_t *pixels = ls_band_row(band, y);
        for (int x = box->left; x < box->right; x++) {
            if (!is_hidden(pixels[x])) {
                pixels[x] = ls_pixel_under(pixels[x], sprite_pixel(&plan, x, y));
            }
        }
    }
}

static int inside_edge(const ls_quad_plan *plan, int edge, int x, int y)
{
    const int reach = ls_most(ls_quad_edge_at(plan, edge, x, y), 0);
    return ls_least(reach >> (LS_EDGE_BITS - LS_WEIGHT_BITS), LS_WHOLE);
}

/* Opposite edges are taken together, so that a quad thinner than a pixel fades as it should. */
static uint32_t between_edges(const ls_quad_plan *plan, int edge, int x, int y)
{
    const int sum = inside_edge(plan, edge, x, y) + inside_edge(plan, edge + 2, x, y);
    return (uint32_t)ls_most(sum - LS_WHOLE, 0);
}

static uint32_t quad_pixel(const ls_quad_plan *plan, int x, int y)
{
    const uint32_t cover = between_edges(plan, 0, x, y) * between_edges(plan, 1, x, y) / LS_WHOLE;
    return ls_pixel_scale(ls_quad_colour_at(plan, y), cover);
}

static void paint_quad(ls_band *band, const ls_quad *quad, const ls_rect *box)
{
    ls_quad_plan plan;
    if (!ls_plan_quad(&plan, quad, box)) {
        return;
    }
    for (int y = box->top; y < box->bottom; y++) {
        uint32_t *pixels = ls_band_row(band, y);
        for (int x = box->left; x < box->right; x++) {
            if (!is_hidden(pixels[x])) {
                pixels[x] = ls_pixel_under(pixels[x], quad_pixel(&plan, x, y));
            }
        }
    }
}

static void deliver(ls_band *band, int y, uint32_t backdrop, const ls_canvas *canvas)
{
    uint32_t *from = ls_band_row(band, y);
    uint32_t *to = canvas->pixels + (ptrdiff_t)y * canvas->stride;
    for (int x = 0; x < canvas->width; x++) {
        to[x] = ls_pixel_shown(ls_pixel_under(from[x], backdrop), canvas->red_first);
        from[x] = 0;
    }
}

ls_kernel ls_kernel_scalar(void)
{
    return (ls_kernel){"scalar", paint_span, paint_sprite, paint_quad, deliver};
}
