/* One row of pixels across the ground. All of a row is at one distance, so anything that lies on
 * the ground is a span whose ends are given in world units. */
#ifndef LS_SCENE_ROW_H
#define LS_SCENE_ROW_H

#include "scene/frame.h"

typedef struct ls_ground_row {
    ls_frame *frame;
    const ls_stretch *stretch;
    int y;
    ls_edge edge;       /* through the centres of the pixels */
    double depth;       /* how many units of road the row covers */
    double lean, flare; /* a line along the road at x moves lean + flare * x pixels a row */
    double travelled;   /* the distance that the car will have come when it gets here */
    ls_colour fog;
    double darkness;
    double opacity;
} ls_ground_row;

ls_ground_row ls_row_in(ls_frame *frame, const ls_stretch *stretch, int y);

/* A row of the level plain that carries on from the last stretch to the horizon. */
ls_ground_row ls_row_beyond(ls_frame *frame, int y);

/* An unpainted span from x = `left` to `right`, whose ends are as soft as they are slanted. */
ls_span ls_row_span(const ls_ground_row *row, double left, double right);

/* A colour as it is seen on this row. */
ls_colour ls_row_colour(const ls_ground_row *row, ls_colour colour);

/* Of stripes `length` long: 0 on a dark one, 1 on a light one, and between where the row covers
 * both. They fade to an even tone before they are thin enough to shimmer. */
double ls_row_stripe(const ls_ground_row *row, double length);

/* Paints a span with a band's two colours, as its pattern or else as stripes. The pattern is
 * fixed to the ground at x = `origin`. */
void ls_row_texture(const ls_ground_row *row, const ls_theme *theme, const ls_band *band,
                    double origin, ls_span *span);

/* Of the row's segment. */
static inline const ls_traits *ls_row_traits(const ls_ground_row *row)
{
    return &ls_segment_of(row->stretch->stage, row->stretch->segment)->traits;
}

/* tarmac.c */
void ls_draw_tarmac(const ls_ground_row *row, const ls_theme *theme);

#endif
