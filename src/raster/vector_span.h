/* Spans. A span keeps to one row of its pattern, so that row's greys are worked out once, at the
 * pattern's own width, and then only stretched and coloured. */
#ifndef LS_RASTER_VECTOR_SPAN_H
#define LS_RASTER_VECTOR_SPAN_H

#include "raster/vector_pixel.h"

/* What colours the pixels of one span, a vector after another. Places have LS_PLACE_BITS of
 * fraction. */
typedef struct brush {
    channels colour;
    channels contrast;    /* from the colour to the light, as shares that may be negative */
    const uint8_t *greys; /* the row, from where the span first needs it */
    uint32_t place, step; /* the least of this vector's places, and the way to the next's */
    uint32_t wrap;
    words lane_places;                /* from that least place */
    halves fractions, fraction_steps; /* the place's fraction again, in each word */
} brush;

VECTOR void mix_greys(uint8_t *greys, const ls_pattern_plan *plan, int first, int count)
{
    const ls_pattern_plan pattern = *plan;
    const int wrap = (1 << pattern.side_bits) - 1;
    /* Spans are painted from the bottom up, and v mostly grows downward. */
    const ptrdiff_t rows_ahead = -2 * (wrap + 1);
    const halves row_shares = shares_of((integers)repeat(pattern.row_weight));
    const halves level_shares = shares_of((integers)repeat(pattern.level_weight));
    for (int index = 0; index < count; index += LANES) {
        const int x = (first + index) & wrap;
        fetch_early(pattern.upper + x, rows_ahead);
        const halves levels = mix_halves(split(load(pattern.upper + x)).red_blue,
                                         split(load(pattern.lower + x)).red_blue, row_shares);
        const halves grey = mix_halves(levels, (halves)((words)levels >> 16), level_shares);
        store_bytes(greys + index, (words)grey & 0xff);
    }
}

/* Readies a pattern for the pixels from `left` up to `right`, which are whole vectors. */
VECTOR void load_pattern(brush *tool, uint8_t *greys, const ls_pattern_plan *pattern, int left,
                         int right)
{
    const int shift = 32 - LS_PLACE_BITS - pattern->side_bits;
    const int32_t step = (int32_t)pattern->step >> shift;
    const uint32_t start = pattern->start >> shift;
    const int least_lane = step < 0 ? LANES - 1 : 0;
    const uint32_t least = start + (uint32_t)step * (uint32_t)(step < 0 ? right - 1 : left);
    const int first = vector_start((int)(least >> LS_PLACE_BITS));
    const int crossed = (abs(step) * (right - left) >> LS_PLACE_BITS) + LANES + 2;
    mix_greys(greys, pattern, first, ls_least(crossed, (1 << pattern->side_bits) + 2 * LANES));

    const channels dark = shares_of_channels(tool->colour);
    const channels light = shares_of_channels(split(repeat(pattern->light)));
    tool->contrast =
        (channels){light.red_blue - dark.red_blue, light.alpha_green - dark.alpha_green};
    tool->greys = greys;
    tool->place =
        start + (uint32_t)step * (uint32_t)(left + least_lane) - ((uint32_t)first << LS_PLACE_BITS);
    tool->step = (uint32_t)step * LANES;
    tool->wrap = (1U << pattern->side_bits) - 1;
    tool->lane_places = (words)(count_from(-least_lane) * step);
    tool->fractions = (halves)repeat(tool->place & 0xffff);
    tool->fraction_steps = (halves)repeat(tool->step & 0xffff);
}

VECTOR void move_brush(brush *tool)
{
    tool->place += tool->step;
    tool->fractions += tool->fraction_steps;
}

VECTOR channels brush_colours(const brush *tool, bool patterned)
{
    if (!patterned) {
        return tool->colour;
    }
    const words places = tool->lane_places + (words)tool->fractions;
    const neighbours pair =
        pick_bytes(tool->greys + (tool->place >> LS_PLACE_BITS & tool->wrap), places);
    const halves grey = mix_halves((halves)pair.left, (halves)pair.right, shares_of_places(places));
    return (channels){tool->colour.red_blue + take_share(grey, tool->contrast.red_blue),
                      tool->colour.alpha_green + take_share(grey, tool->contrast.alpha_green)};
}

/* Returns where it stopped. */
VECTOR int paint_span_end(uint32_t *row, const ls_span_plan *plan, brush *tool, int x, int end,
                          bool patterned)
{
    for (integers xs = count_from(x); x < end; x += LANES, xs += LANES, move_brush(tool)) {
        words *target = (words *)(row + x);
        if (all_opaque(*target)) {
            continue;
        }
        const integers covers = extent_at(&plan->across, xs) & within(xs, plan->left, plan->right);
        *target = under(*target, scale(brush_colours(tool, patterned), shares_of(covers)));
    }
    return x;
}

VECTOR void paint_run(uint32_t *row, const ls_span_plan *plan, brush tool, int x, bool patterned)
{
    x = paint_span_end(row, plan, &tool, x, plan->full_left, patterned);
    for (const int end = vector_start(plan->full_right); x < end; x += LANES, move_brush(&tool)) {
        words *target = (words *)(row + x);
        if (!patterned || !all_opaque(*target)) {
            *target = under(*target, brush_colours(&tool, patterned));
        }
    }
    paint_span_end(row, plan, &tool, x, plan->right, patterned);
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
        paint_run(row, &plan, tool, x, false);
        return;
    }

    while (x < end && all_opaque(load(row + x))) {
        x += LANES;
    }
    if (x == end) {
        return;
    }
    uint8_t greys[LS_MAX_PATTERN_SIDE + 2 * LS_READ_AHEAD];
    load_pattern(&tool, greys, &plan.pattern, x, end);
    paint_run(row, &plan, tool, x, true);
}

#endif
