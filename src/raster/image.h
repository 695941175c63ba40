/* A picture prepared for fast drawing: premultiplied, with mip levels.
 *
 * It is filled a few rows at a time, so that loading can be spread over many frames. It must be
 * complete before it is drawn, and must outlive every draw list that names it. */
#ifndef LS_RASTER_IMAGE_H
#define LS_RASTER_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct ls_image ls_image;

typedef struct ls_image_desc {
    int width;
    int height;
    bool painted; /* has a plane that takes a sprite's paint colour */
    int halvings; /* of its resolution, to save memory where it is only drawn small */
    bool tiling;  /* wraps around at its edges: a ground pattern. Square, and a power of two */
    bool banner;  /* is drawn side by side with itself, so left and right edges leave no seam */
} ls_image_desc;

/* NULL if memory runs out. */
ls_image *ls_image_create(const ls_image_desc *desc);
void ls_image_destroy(ls_image *image);

/* Adds the next rows from the top. `rgba` is four bytes a pixel with straight alpha, as a PNG
 * holds it; `paint` is one byte a pixel, or NULL. Takes time in proportion to the rows given. */
void ls_image_add_rows(ls_image *image, const uint8_t *rgba, const uint8_t *paint, int rows);

/* Adds the next rows, an even number, from a whole image of half the width and height. Its edges
 * come out as sharp as they were. Neither image is painted, tiling or halved. */
void ls_image_add_doubled_rows(ls_image *image, const ls_image *half, int rows);

/* As given to ls_image_create, even if halved. */
int ls_image_width(const ls_image *image);
int ls_image_height(const ls_image *image);
int ls_image_halvings(const ls_image *image);
size_t ls_image_bytes(const ls_image *image);

/* For a painter that keeps its own copy, as a GPU does. The id comes of the pixels, so it is the
 * same when a complete image is freed and loaded again, wherever that puts it. The version then
 * differs if it is kept at another size. */
uint64_t ls_image_id(const ls_image *image);
int ls_image_version(const ls_image *image);

#endif
