/* Other libraries painting our draw lists, from far to near, with the mip levels that we choose.
 *
 * A peer is spared whatever it has no quick way to do: tint, fog, paint, ground patterns, soft
 * ends and gradients.
 * It is handed its images ready made, mirrored where need be, and keeps them until
 * peer_forget_images, which must be called before any of our images is freed. */
#ifndef LS_BENCH_PEER_H
#define LS_BENCH_PEER_H

#include "raster/plan.h"
#include "raster/raster.h"

/* One mip level, with no border. */
typedef struct peer_image {
    const ls_level *level;
    bool mirrored;
    int width, height;
    uint32_t *pixels; /* premultiplied */
    void *handle;     /* the library's own */
} peer_image;

/* A span in whole pixels. */
typedef struct peer_span {
    int y, left, right;
    ls_colour colour;
} peer_span;

typedef struct peer_library {
    void *(*open)(const ls_canvas *canvas);
    void (*close)(void *context);
    void *(*import_image)(void *context, const peer_image *image);
    void (*release_image)(void *handle);
    void (*span)(void *context, const peer_span *span);
    /* `box` is what shows of it. The image is to be stretched over the whole sprite. */
    void (*sprite)(void *context, const ls_sprite *sprite, const peer_image *image,
                   const ls_rect *box);
    void (*quad)(void *context, const ls_quad *quad, ls_colour colour, const ls_rect *box);
} peer_library;

extern const peer_library pixman_library, sdl_library;

typedef struct peer peer;

peer *peer_create(const peer_library *library, const ls_canvas *canvas);
void peer_destroy(peer *painter);
void peer_paint(peer *painter, const ls_draw_list *list);
void peer_forget_images(peer *painter);

#endif
