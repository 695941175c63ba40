/* Spans. A span keeps to one row of its pattern, so that row is filtered down and coloured once,
 * at the pattern's own width, and then only stretched. */
#ifndef LS_RASTER_VECTOR_SPAN_H
#define LS_RASTER_VECTOR_SPAN_H

#include "raster/vector_pixel.h"

/* What colours the pixels of one span. */
typedef struct brush {
    channels colour;
    words lane_steps;
    const uint32_t *texels; /* the coloured row, from where the span first needs it */
    uint32_t start, step;   /* places along that row */
    uint32_t to_least; /* from a vector's first place to its least: 0 unless it runs backward */
    int texel_shift;
} brush;

typedef enum brush_kind { BRUSH_FLAT, BRUSH_NARROW, BRUSH_WIDE } brush_kind;

VECTOR void colour_texels(uint32_t *coloured, const ls_span_plan *plan, int first, int count)
{
    const ls_pattern_plan pattern = plan->pattern;
    const int wrap = (1 << pattern.side_bits) - 1;
    /* Spans are painted from the bottom up, and v mostly grows downward. */
    const ptrdiff_t rows_ahead = -2 * (wrap + 1);
    const channels dark = split(repeat(plan->colour));
    const channels light = split(repeat(pattern.light));
    const halves row_shares = shares_of((integers)repeat(pattern.row_weight));
    const halves level_shares = shares_of((integers)repeat(pattern.level_weight));
    for (int index = 0; index < count; index += LANES) {
        const int x = (first + index) & wrap;
        fetch_early(pattern.upper + x, rows_ahead);
        const halves greys = mix_halves(split(load(pattern.upper + x)).red_blue,
                                        split(load(pattern.lower + x)).red_blue, row_shares);
        const halves grey = mix_halves(spread_top_half((halves)((words)greys << 16)),
                                       spread_top_half(greys), level_shares);
        store(coloured + index, join(mix(dark, light, (grey << 8 | grey) >> 1)));
    }
}

/* Readies a pattern for the pixels from `left` up to `right`, which are whole vectors. */
VECTOR brush_kind load_pattern(brush *tool, uint32_t *coloured, const ls_span_plan *plan, int left,
                               int right)
{
    const ls_pattern_plan *pattern = &plan->pattern;
    const bool backward = (int32_t)pattern->step < 0;
    const uint64_t pace = backward ? 0 - pattern->step : pattern->step;
    const int shift = 32 - pattern->side_bits;
    const uint32_t least = pattern->start + pattern->step * (uint32_t)(backward ? right - 1 : left);
    const int first = vector_start((int)(least >> shift));
    const int crossed = (int)(pace * (uint64_t)(right - left) >> shift) + LANES + 1;
    colour_texels(coloured, plan, first, ls_least(crossed, 1 << pattern->side_bits) + 2 * LANES);

    tool->lane_steps = (words)count_from(0) * pattern->step;
    tool->texels = coloured;
    tool->start = pattern->start - ((uint32_t)first << shift);
    tool->step = pattern->step;
    tool->to_least = backward ? pattern->step * (LANES - 1) : 0;
    tool->texel_shift = shift;
    return (int)(pace * (LANES - 1) >> shift) + 2 < LANES ? BRUSH_NARROW : BRUSH_WIDE;
}

VECTOR channels brush_at(const brush *tool, int x, brush_kind kind)
{
    if (kind == BRUSH_FLAT) {
        return tool->colour;
    }
    const uint32_t place = tool->start + (uint32_t)x * tool->step;
    const uint32_t first = (place + tool->to_least) >> tool->texel_shift;
    const words places = shift_down(tool->lane_steps + (place - (first << tool->texel_shift)),
                                    tool->texel_shift - LS_WEIGHT_BITS);
    const neighbours pair =
        pick(tool->texels + first, (integers)(places >> LS_WEIGHT_BITS), kind == BRUSH_NARROW);
    return mix(split(pair.left), split(pair.right), shares_of_fractions(places));
}

VECTOR void paint_span_end(uint32_t *row, const ls_span_plan *plan, const brush *tool, int x,
                           brush_kind kind)
{
    words *target = (words *)(row + x);
    if (all_opaque(*target)) {
        return;
    }
    const integers xs = count_from(x);
    const integers full = within(xs, plan->full_left, plan->full_right);
    const integers covers = (extent_at(&plan->across, xs) & ~full) | (LS_WHOLE & full);
    const halves shares = shares_of(covers & within(xs, plan->left, plan->right));
    *target = under(*target, scale(brush_at(tool, x, kind), shares));
}

VECTOR void paint_run(uint32_t *row, const ls_span_plan *plan, const brush *tool, int x, int end,
                      brush_kind kind)
{
    for (; x < plan->full_left && x < end; x += LANES) {
        paint_span_end(row, plan, tool, x, kind);
    }
    for (const int full_end = ls_least(vector_start(plan->full_right), end); x < full_end;
         x += LANES) {
        words *target = (words *)(row + x);
        if (!all_opaque(*target)) {
            *target = under(*target, brush_at(tool, x, kind));
        }
    }
    for (; x < end; x += LANES) {
        paint_span_end(row, plan, tool, x, kind);
    }
}

static void paint_span(ls_band *band, const ls_span *span, const ls_rect *box)
{
    ls_span_plan plan;
    if (!ls_plan_span(&plan, span, box)) {
        return;
    }
    uint32_t *row = ls_band_row(band, plan.y);
    const int end = vector_start(plan.right + LANES - 1);
    int x = vector_start(plan.left);
    brush tool = {.colour = split(repeat(plan.colour))};
    if (!plan.pattern.upper) {
        paint_run(row, &plan, &tool, x, end, BRUSH_FLAT);
        return;
    }

    while (x < end && all_opaque(load(row + x))) {
        x += LANES;
    }
    if (x == end) {
        return;
    }
    _Alignas(words) uint32_t coloured[LS_MAX_PATTERN_SIDE + 3 * LANES];
    if (load_pattern(&tool, coloured, &plan, x, end) == BRUSH_NARROW) {
        paint_run(row, &plan, &tool, x, end, BRUSH_NARROW);
    } else {
        paint_run(row, &plan, &tool, x, end, BRUSH_WIDE);
    }
}

#endif
