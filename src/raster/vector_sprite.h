/* Sprites, a strip at a time. Down a strip each pixel keeps its texel column, so each row of
 * texels is filtered across and shaded once, however many rows of pixels then mix it. */
#ifndef LS_RASTER_VECTOR_SPRITE_H
#define LS_RASTER_VECTOR_SPRITE_H

#include "raster/vector_strip.h"

enum { MAX_TEXEL_ROWS = 2 * LS_BAND_ROWS + 2, MAX_STRIPS = LS_MAX_PICTURE_SIDE / LANES };

/* What all the strips of one sprite in one band share. Tables are by the band's rows. */
typedef struct sprite_job {
    channels keep, haze;
    uint32_t texel_rows[LS_BAND_ROWS]; /* the upper of the two that are mixed */
    uint32_t lower_shares[LS_BAND_ROWS];
    uint32_t covers[LS_BAND_ROWS];
    uint64_t ink[LS_BAND_ROWS];
    ptrdiff_t next_line; /* from a strip's texels toward those that later strips need */
    row_range covered;   /* the rows that the sprite's top and bottom do not cut */
    ls_sprite_plan plan;
    uint32_t first_columns[MAX_STRIPS], last_columns[MAX_STRIPS]; /* of texels, by strip */
} sprite_job;

/* Where the pixels of one strip find their texels. */
typedef struct sampler {
    integers places; /* from the first column */
    halves covers;
    int first_column, last_column;
    bool is_cut; /* by a side of the sprite, or by its clip */
} sampler;

VECTOR channels repeat_shares(const uint32_t shares[LS_CHANNELS])
{
    return (channels){(halves)repeat(shares[LS_RED] << 16 | shares[LS_BLUE]),
                      (halves)repeat(shares[LS_ALPHA] << 16 | shares[LS_GREEN])};
}

VECTOR void begin_sprite(sprite_job *job, const ls_band *band, row_range rows)
{
    const ls_sprite_plan *plan = &job->plan;
    job->next_line = plan->column.slope > 0 ? LINE_WORDS : -LINE_WORDS;
    job->keep = repeat_shares(plan->keep);
    job->haze = repeat_shares(plan->haze);
    for (int row = vector_start(rows.top); row < rows.bottom; row += LANES) {
        const integers ys = count_from(band->top + row);
        const words places = (words)ramp_at(&plan->row, ys);
        store(job->texel_rows + row, places >> LS_WEIGHT_BITS);
        store(job->lower_shares + row, (words)shares_of_fractions(places));
        store(job->covers + row, (words)shares_of(extent_at(&plan->down, ys)));
    }
    job->covered.top = rows.top + (ls_extent_at(&plan->down, band->top + rows.top) < LS_WHOLE);
    job->covered.bottom =
        rows.bottom - (ls_extent_at(&plan->down, band->top + rows.bottom - 1) < LS_WHOLE);
}

/* Notes for each row the buckets of columns that hold anything, and returns them all together. */
VECTOR uint64_t find_ink(sprite_job *job, row_range rows)
{
    const uint64_t *ink = job->plan.level->ink;
    uint64_t any = 0;
    for (int row = rows.top; row < rows.bottom; row++) {
        job->ink[row] = ink[job->texel_rows[row]] | ink[job->texel_rows[row] + 1];
        any |= job->ink[row];
    }
    return any;
}

/* Leaves out the rows at the top and the bottom that have nothing in these buckets. */
VECTOR row_range inked_rows(const sprite_job *job, uint64_t buckets, row_range rows)
{
    if (buckets == 0) {
        return (row_range){0};
    }
    while (has_rows(rows) && !(job->ink[rows.top] & buckets)) {
        rows.top++;
    }
    while (has_rows(rows) && !(job->ink[rows.bottom - 1] & buckets)) {
        rows.bottom--;
    }
    return rows;
}

VECTOR uint64_t buckets_of(const sampler *strip, const ls_level *level)
{
    return ((uint64_t)2 << (strip->last_column >> level->ink_shift)) -
           ((uint64_t)1 << (strip->first_column >> level->ink_shift));
}

/* Many strips at once, so that none has to wait for its own. */
VECTOR void find_columns(sprite_job *job, int left, int right)
{
    const ls_ramp *ramp = &job->plan.column;
    const int first_lane = ramp->slope > 0 ? 0 : LANES - 1;
    for (int strip = vector_start(left / LANES); strip * LANES < right; strip += LANES) {
        const integers xs = count_from(strip) * LANES;
        const integers firsts = ramp_at(ramp, xs + first_lane) >> LS_WEIGHT_BITS;
        const integers lasts = ramp_at(ramp, xs + (LANES - 1 - first_lane)) >> LS_WEIGHT_BITS;
        store(job->first_columns + strip, (words)firsts);
        store(job->last_columns + strip, (words)lasts + 1);
    }
}

VECTOR sampler sampler_at(const sprite_job *job, int x, const ls_rect *box)
{
    const ls_sprite_plan *plan = &job->plan;
    const integers xs = count_from(x);
    sampler strip = {.first_column = (int)job->first_columns[(unsigned)x / LANES],
                     .last_column = (int)job->last_columns[(unsigned)x / LANES],
                     .is_cut = x <= box->left || x + LANES >= box->right};
    strip.places = ramp_at(&plan->column, xs) - strip.first_column * LS_WHOLE;
    if (strip.is_cut) {
        strip.covers = shares_of(extent_at(&plan->across, xs) & within(xs, box->left, box->right));
    }
    return strip;
}

/* What is done to each row of texels. A copy, which the stores cannot be taken to change. */
typedef struct shading {
    channels keep, haze;
    bool is_shaded, is_hazy;
} shading;

VECTOR channels shade(channels texels, const shading *shades)
{
    if (!shades->is_shaded) {
        return texels;
    }
    channels shaded = {take_share(texels.red_blue, shades->keep.red_blue),
                       take_share(texels.alpha_green, shades->keep.alpha_green)};
    if (shades->is_hazy) {
        const halves alpha = spread_top_half(texels.alpha_green);
        shaded.red_blue += take_share(alpha, shades->haze.red_blue);
        shaded.alpha_green += take_share(alpha, shades->haze.alpha_green);
    }
    return shaded;
}

/* Rows of texels: `count` of them, `stride` apart. */
typedef struct window {
    const uint32_t *texels;
    ptrdiff_t stride;
    int count;
} window;

/* Two lines are fetched ahead: the nearer for rows that have only just come into view. */
VECTOR void filter_rows(channels *restrict filtered, const sprite_job *job, const sampler *strip,
                        window source)
{
    const row_filter filter = filter_for(strip->places);
    const shading shades = {job->keep, job->haze, job->plan.is_shaded, job->plan.is_hazy};
    const ptrdiff_t line = job->next_line;
    const ptrdiff_t newest = line > 0 ? strip->last_column - strip->first_column : 0;
    fetch_column(source.texels + newest, source.stride, source.count);
    for (int row = 0; row < source.count; row++) {
        const uint32_t *texels = source.texels + row * source.stride;
        fetch_early(texels, newest + line);
        fetch_early(texels, newest + 2 * line);
        filtered[row] = shade(filter_row(&filter, texels), &shades);
    }
}

/* Copies a window out of the level, adding the paint. */
VECTOR window paint_window(uint32_t *copy, const sprite_job *job, window source, int width)
{
    const ls_level *level = job->plan.level;
    const uint8_t *plane = level->paint + (source.texels - level->texels);
    const channels paint = split(repeat(job->plan.paint));
    const ptrdiff_t line = job->next_line;
    for (int row = 0; row < source.count; row++) {
        fetch_early(source.texels + row * source.stride, 2 * line);
        fetch_early(plane + row * source.stride, line);
        for (int x = 0; x < width; x += LANES) {
            const ptrdiff_t index = row * source.stride + x;
            const halves shares = spread_top_byte(load_bytes(plane + index) << 24) >> 1;
            store(copy + row * width + x,
                  add_bytes(load(source.texels + index), join(scale(paint, shares))));
        }
    }
    return (window){copy, width, source.count};
}

VECTOR void filter_strip(channels *filtered, const sprite_job *job, const sampler *strip,
                         row_range rows)
{
    const ls_level *level = job->plan.level;
    const int first_row = (int)job->texel_rows[rows.top];
    const int count = (int)job->texel_rows[rows.bottom - 1] + 2 - first_row;
    window source = {level->texels + (ptrdiff_t)first_row * level->stride + strip->first_column,
                     level->stride, count};
    /* With a row to spare, since a filter may load more than it uses. */
    _Alignas(words) uint32_t painted[(MAX_TEXEL_ROWS + 1) * 2 * LANES];
    if (job->plan.paint && strip->last_column - strip->first_column < LANES) {
        source = paint_window(painted, job, source, LANES);
    } else if (job->plan.paint) {
        source = paint_window(painted, job, source, 2 * LANES);
    }
    filter_rows(filtered, job, strip, source);
    for (int row = 0; strip->is_cut && row < count; row++) {
        filtered[row] = scale(filtered[row], strip->covers);
    }
}

VECTOR channels mix_down(const sprite_job *job, const channels *filtered, uint32_t first, int row)
{
    const channels *upper = filtered + (job->texel_rows[row] - first);
    return mix(upper[0], upper[1], (halves)repeat(job->lower_shares[row]));
}

VECTOR void paint_cut_row(column pixels, const sprite_job *job, channels colours, int row)
{
    words *target = pixels.top + row * pixels.stride;
    *target = under(*target, scale(colours, (halves)repeat(job->covers[row])));
}

VECTOR void paint_sprite_strip(column pixels, const sprite_job *job, const sampler *strip,
                               row_range rows)
{
    channels filtered[MAX_TEXEL_ROWS];
    filter_strip(filtered, job, strip, rows);
    const uint32_t first = job->texel_rows[rows.top];
    if (rows.top < job->covered.top) {
        paint_cut_row(pixels, job, mix_down(job, filtered, first, rows.top), rows.top);
        rows.top++;
    }
    if (rows.bottom > job->covered.bottom && has_rows(rows)) {
        rows.bottom--;
        paint_cut_row(pixels, job, mix_down(job, filtered, first, rows.bottom), rows.bottom);
    }
    for (int row = rows.top; row < rows.bottom; row++) {
        words *target = pixels.top + row * pixels.stride;
        *target = under(*target, mix_down(job, filtered, first, row));
    }
}

static void paint_sprite(ls_band *band, const ls_sprite *sprite, const ls_rect *box)
{
    int x = first_open_strip(band, box);
    if (x >= box->right) {
        return;
    }
    const row_range rows = rows_of(band, box);
    sprite_job job;
    ls_plan_sprite(&job.plan, sprite);
    begin_sprite(&job, band, rows);
    const uint64_t ink = find_ink(&job, rows);
    if (!ink) {
        return;
    }
    find_columns(&job, x, box->right);
    for (; x < box->right; x += LANES) {
        const row_range open = open_rows(band, x, rows);
        if (!has_rows(open)) {
            continue;
        }
        const sampler strip = sampler_at(&job, x, box);
        const row_range inked = inked_rows(&job, ink & buckets_of(&strip, job.plan.level), open);
        if (has_rows(inked)) {
            paint_sprite_strip(column_at(band, x), &job, &strip, inked);
        }
    }
}

#endif
