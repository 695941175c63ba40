/* The painter of another checkout, loaded from a module. */
#ifndef LS_BENCH_OTHER_H
#define LS_BENCH_OTHER_H

#include "raster/raster.h"

typedef struct other_painter {
    ls_raster *raster;
    void (*paint)(ls_raster *, const ls_draw_list *, const ls_canvas *, const ls_jobs *);
    void (*destroy)(ls_raster *);
} other_painter;

/* Ends the program if it cannot. */
other_painter other_painter_open(const char *path);

#endif
