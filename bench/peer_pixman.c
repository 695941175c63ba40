/* pixman, kept to the operations that it has vector fast paths for wherever it can be. */
#include "peer.h"

#include "support.h"

#include <pixman.h>

/* Its coordinates are 16.16 fixed point. */
#define FARTHEST 16000.0F

static void *open_canvas(const ls_canvas *canvas)
{
    return needed(pixman_image_create_bits(PIXMAN_a8r8g8b8, canvas->width, canvas->height,
                                           canvas->pixels, 4 * canvas->stride),
                  "pixman's canvas");
}

static void release(void *image)
{
    pixman_image_unref(image);
}

static void *import_image(void *context, const peer_image *image)
{
    (void)context;
    pixman_image_t *handle =
        needed(pixman_image_create_bits(PIXMAN_a8r8g8b8, image->width, image->height, image->pixels,
                                        4 * image->width),
               "an image");
    pixman_image_set_filter(handle, PIXMAN_FILTER_BILINEAR, NULL, 0);
    pixman_image_set_repeat(handle, PIXMAN_REPEAT_PAD);
    return handle;
}

static pixman_image_t *solid(ls_colour colour)
{
    const uint32_t pixel = ls_pixel_premultiply(colour);
    const pixman_color_t wide = {
        (uint16_t)((pixel >> 16 & 0xff) * 0x101), (uint16_t)((pixel >> 8 & 0xff) * 0x101),
        (uint16_t)((pixel & 0xff) * 0x101), (uint16_t)((pixel >> 24) * 0x101)};
    return pixman_image_create_solid_fill(&wide);
}

/* `x` and `y` are the texel at the upper left of what is to be painted. */
static void place(pixman_image_t *image, double x, double y, double column_step, double row_step)
{
    const pixman_transform_t transform = {
        {{pixman_double_to_fixed(column_step), 0, pixman_double_to_fixed(x)},
         {0, pixman_double_to_fixed(row_step), pixman_double_to_fixed(y)},
         {0, 0, pixman_fixed_1}}};
    pixman_image_set_transform(image, &transform);
}

static void paint_span(void *canvas, const peer_span *span)
{
    const int width = span->right - span->left;
    if (span->colour >= LS_BLACK) {
        pixman_fill(pixman_image_get_data(canvas), pixman_image_get_stride(canvas) / 4, 32,
                    span->left, span->y, width, 1, span->colour);
        return;
    }
    pixman_image_t *source = solid(span->colour);
    pixman_image_composite32(PIXMAN_OP_OVER, source, NULL, canvas, 0, 0, 0, 0, span->left, span->y,
                             width, 1);
    pixman_image_unref(source);
}

static void paint_sprite(void *canvas, const ls_sprite *sprite, const peer_image *image,
                         const ls_rect *box)
{
    const double column_step = image->width / (double)sprite->width;
    const double row_step = image->height / (double)sprite->height;
    place(image->handle, (box->left - (double)sprite->left) * column_step,
          (box->top - (double)sprite->top) * row_step, column_step, row_step);
    pixman_image_t *opacity = sprite->tint < LS_BLACK ? solid(sprite->tint) : NULL;
    pixman_image_composite32(sprite->glows ? PIXMAN_OP_ADD : PIXMAN_OP_OVER, image->handle, opacity,
                             canvas, 0, 0, 0, 0, box->left, box->top, box->right - box->left,
                             box->bottom - box->top);
    if (opacity) {
        pixman_image_unref(opacity);
    }
}

static pixman_point_fixed_t corner(const ls_quad *quad, int index)
{
    return (pixman_point_fixed_t){
        pixman_double_to_fixed(ls_limit(quad->corners[index].x, -FARTHEST, FARTHEST)),
        pixman_double_to_fixed(ls_limit(quad->corners[index].y, -FARTHEST, FARTHEST))};
}

/* pixman_composite_triangles would make a mask of the whole shape, on the picture or not. */
static void paint_quad(void *canvas, const ls_quad *quad, ls_colour colour, const ls_rect *box)
{
    const pixman_triangle_t triangles[] = {{corner(quad, 0), corner(quad, 1), corner(quad, 2)},
                                           {corner(quad, 2), corner(quad, 3), corner(quad, 0)}};
    const int width = box->right - box->left;
    const int height = box->bottom - box->top;
    pixman_image_t *mask =
        needed(pixman_image_create_bits(PIXMAN_a8, width, height, NULL, 0), "a mask");
    pixman_image_t *source = solid(colour);
    pixman_add_triangles(mask, -box->left, -box->top, 2, triangles);
    pixman_image_composite32(PIXMAN_OP_OVER, source, mask, canvas, 0, 0, 0, 0, box->left, box->top,
                             width, height);
    pixman_image_unref(source);
    pixman_image_unref(mask);
}

const peer_library pixman_library = {open_canvas, release,      import_image, release,
                                     paint_span,  paint_sprite, paint_quad};
