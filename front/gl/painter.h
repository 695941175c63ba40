/* Paints a draw list with OpenGL ES 3.0 or WebGL 2, to within rounding of raster.h.
 * docs/painters.md tells how.
 *
 * A painter has a context to itself, and ends with it. It holds nothing that the next list cannot
 * give it again, so when a context is lost, destroy the painter and make another. */
#ifndef GL_PAINTER_H
#define GL_PAINTER_H

#include "gl/api.h"
#include "raster/draw_list.h"

typedef struct gl_painter gl_painter;

/* The table is copied. NULL if memory runs out, or the driver refuses the shaders. */
gl_painter *gl_painter_create(const gl_api *gl);

/* Makes no GL call. NULL is allowed. */
void gl_painter_destroy(gl_painter *painter);

/* Paints into the framebuffer that is bound, which has the list's size and eight bits of alpha.
 * What nothing covers is left transparent. False if the driver has no room for the textures; the
 * painter is then of no more use. */
bool gl_painter_paint(gl_painter *painter, const ls_draw_list *list);

typedef struct gl_frame_counts {
    int draw_calls, patches, tiles_uploaded;
    size_t texture_bytes;
} gl_frame_counts;

/* Of the last frame. */
gl_frame_counts gl_painter_counts(const gl_painter *painter);

/* Whether a GL_RENDERER string names a processor that imitates a GPU. */
bool gl_is_software(const char *renderer);

#endif
