/* A kernel paints items into a band: a few rows of the picture, small enough to stay in cache.
 *
 * A band starts transparent and is painted from near to far, each item going under the ones
 * before. So its own alpha tells what is hidden, exactly, whatever mix of things hides it. */
#ifndef LS_RASTER_KERNEL_H
#define LS_RASTER_KERNEL_H

#include "raster/plan.h"
#include "raster/raster.h"

enum { LS_BAND_ROWS = 32, LS_MIN_LANES = 4, LS_MAX_STRIPS = LS_MAX_PICTURE_SIDE / LS_MIN_LANES };

/* A strip is a column of a band, one vector wide. Outside these rows it is known to be opaque. */
typedef struct ls_band_strip {
    uint8_t open_top, open_bottom;
} ls_band_strip;

typedef struct ls_band {
    uint32_t *pixels; /* each row is aligned, and padded, to the widest vector */
    int stride;
    int top, rows;
    ls_band_strip strips[LS_MAX_STRIPS];
} ls_band;

static inline uint32_t *ls_band_row(const ls_band *band, int y)
{
    return band->pixels + (ptrdiff_t)(y - band->top) * band->stride;
}

/* Each `box` is within the band and not empty, and nothing outside it is changed. */
typedef struct ls_kernel {
    const char *name;
    void (*span)(ls_band *band, const ls_span *span, const ls_rect *box);
    void (*sprite)(ls_band *band, const ls_sprite *sprite, const ls_rect *box);
    void (*quad)(ls_band *band, const ls_quad *quad, const ls_rect *box);
    /* Copies a row out, over a colour and then black, and leaves it transparent again. A band's top
     * row is the last to go. */
    void (*deliver)(ls_band *band, int y, uint32_t backdrop, const ls_canvas *canvas);
} ls_kernel;

enum { LS_MAX_KERNELS = 4 };

/* Those that this processor runs, from the reference to the fastest. Returns how many. */
int ls_list_kernels(ls_kernel kernels[LS_MAX_KERNELS]);

/* Each but the first exists only in a build for its processor. */
ls_kernel ls_kernel_scalar(void);
ls_kernel ls_kernel_sse2(void);
ls_kernel ls_kernel_avx2(void);
ls_kernel ls_kernel_avx512(void);
ls_kernel ls_kernel_neon(void);
ls_kernel ls_kernel_wasm(void);

#endif
