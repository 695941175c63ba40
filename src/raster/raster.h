/* Turns a draw list into pixels. Every kernel gives the same bits, on any number of threads. */
#ifndef LS_RASTER_RASTER_H
#define LS_RASTER_RASTER_H

#include "base/jobs.h"
#include "raster/draw_list.h"

enum { LS_MAX_PICTURE_SIDE = 8192 };

/* The caller's pixels, 0xffRRGGBB, of the size that the list was begun with. */
typedef struct ls_canvas {
    uint32_t *pixels;
    int width, height;
    int stride;     /* in pixels */
    bool red_first; /* 0xffBBGGRR instead, which is a browser's order */
} ls_canvas;

/* Holds the working memory, so that painting allocates nothing. */
typedef struct ls_raster ls_raster;

/* Uses the fastest kernel that this processor runs. NULL if memory runs out. */
ls_raster *ls_raster_create(void);
void ls_raster_destroy(ls_raster *raster);

/* False if this processor has no kernel of that name. "scalar" is the reference. */
bool ls_raster_use_kernel(ls_raster *raster, const char *name);
const char *ls_raster_kernel(const ls_raster *raster);

/* Writes every pixel; those that nothing covers are black. `jobs` may be NULL. */
void ls_raster_paint(ls_raster *raster, const ls_draw_list *list, const ls_canvas *canvas,
                     const ls_jobs *jobs);

#endif
