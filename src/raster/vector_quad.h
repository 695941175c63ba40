/* Quads, a strip at a time. Most strips lie wholly inside or outside, and need no edge sums. */
#ifndef LS_RASTER_VECTOR_QUAD_H
#define LS_RASTER_VECTOR_QUAD_H

#include "raster/vector_strip.h"

enum { EDGE_INSIDE = 1 << LS_EDGE_BITS };

/* What all the strips of one quad in one band share. */
typedef struct quad_job {
    uint32_t red_blue[LS_BAND_ROWS], alpha_green[LS_BAND_ROWS]; /* the colour of each row */
    ls_quad_plan plan;
} quad_job;

typedef enum placing { PLACED_OUTSIDE, PLACED_ACROSS, PLACED_INSIDE } placing;

VECTOR void begin_quad(quad_job *job, const ls_band *band, row_range rows)
{
    const channels upper = split(repeat(job->plan.upper_colour));
    const channels lower = split(repeat(job->plan.lower_colour));
    for (int row = vector_start(rows.top); row < rows.bottom; row += LANES) {
        const integers weights = ramp_at(&job->plan.shade, count_from(band->top + row));
        const channels colours = mix(upper, lower, shares_of(weights));
        store(job->red_blue + row, (words)colours.red_blue);
        store(job->alpha_green + row, (words)colours.alpha_green);
    }
}

VECTOR channels row_colour(const quad_job *job, int row)
{
    return (channels){(halves)repeat(job->red_blue[row]), (halves)repeat(job->alpha_green[row])};
}

/* An edge is straight, so its extremes over a strip are at the strip's corners. */
VECTOR placing place_strip(const ls_quad_plan *plan, int x, int y, int rows)
{
    int least = EDGE_INSIDE;
    int most = EDGE_INSIDE;
    for (int edge = 0; edge < LS_QUAD_EDGES; edge++) {
        const int corner = ls_quad_edge_at(plan, edge, x, y);
        const int across = plan->edges[edge].per_column * (LANES - 1);
        const int down = plan->edges[edge].per_row * (rows - 1);
        least = ls_least(least, corner + ls_least(across, 0) + ls_least(down, 0));
        most = ls_least(most, corner + ls_most(across, 0) + ls_most(down, 0));
    }
    if (most <= 0) {
        return PLACED_OUTSIDE;
    }
    return least < EDGE_INSIDE ? PLACED_ACROSS : PLACED_INSIDE;
}

VECTOR void fill_quad_strip(column pixels, const quad_job *job, row_range rows)
{
    for (int row = rows.top; row < rows.bottom; row++) {
        words *target = pixels.top + row * pixels.stride;
        *target = under(*target, row_colour(job, row));
    }
}

VECTOR integers between_edges(integers first, integers second)
{
    const int shift = LS_EDGE_BITS - LS_WEIGHT_BITS;
    return overlap(hold_integers(first >> shift, LS_WHOLE),
                   hold_integers(second >> shift, LS_WHOLE));
}

VECTOR integers edge_at(const ls_quad_plan *plan, int edge, int x, int y)
{
    return count_from(0) * plan->edges[edge].per_column + ls_quad_edge_at(plan, edge, x, y);
}

VECTOR void cut_quad_strip(const ls_band *band, const quad_job *job, int x, row_range rows,
                           integers unclipped)
{
    const ls_quad_plan plan = job->plan;
    const column pixels = column_at(band, x);
    const int y = band->top + rows.top;
    integers reaches[LS_QUAD_EDGES] = {edge_at(&plan, 0, x, y), edge_at(&plan, 1, x, y),
                                       edge_at(&plan, 2, x, y), edge_at(&plan, 3, x, y)};
    for (int row = rows.top; row < rows.bottom; row++) {
        const integers area =
            between_edges(reaches[0], reaches[2]) * between_edges(reaches[1], reaches[3]);
        const halves shares = shares_of((area >> LS_WEIGHT_BITS) & unclipped);
        words *target = pixels.top + row * pixels.stride;
        *target = under(*target, scale(row_colour(job, row), shares));
        reaches[0] += plan.edges[0].per_row;
        reaches[1] += plan.edges[1].per_row;
        reaches[2] += plan.edges[2].per_row;
        reaches[3] += plan.edges[3].per_row;
    }
}

static void paint_quad(ls_band *band, const ls_quad *quad, const ls_rect *box)
{
    int x = first_open_strip(band, box);
    quad_job job;
    if (x >= box->right || !ls_plan_quad(&job.plan, quad, box)) {
        return;
    }
    const row_range rows = rows_of(band, box);
    begin_quad(&job, band, rows);

    for (; x < box->right; x += LANES) {
        const row_range open = open_rows(band, x, rows);
        if (!has_rows(open)) {
            continue;
        }
        const placing place =
            place_strip(&job.plan, x, band->top + open.top, open.bottom - open.top);
        if (place == PLACED_INSIDE && x >= box->left && x + LANES <= box->right) {
            fill_quad_strip(column_at(band, x), &job, open);
        } else if (place != PLACED_OUTSIDE) {
            cut_quad_strip(band, &job, x, open, within(count_from(x), box->left, box->right));
        }
    }
}

#endif
