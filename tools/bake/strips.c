#include "bake/strips.h"

#include "art/baked.h"
#include "bake/files.h"
#include "base/pack.h"

#include <libimagequant.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

/* It needs stdio.h first. */
#include <jpeglib.h>

enum { QUANTISER_SPEED = 6 };

enum { JPEG_QUALITY = 73, JPEG_BLOCK_ROWS = 16 };

static void add_plane(ls_buffer *baked, const void *data, size_t size)
{
    const uint32_t stored_size = (uint32_t)size;
    ls_buffer_add(baked, &stored_size, sizeof stored_size);
    ls_buffer_add(baked, data, size);
}

static void add_png(ls_buffer *baked, png_image *png, const void *pixels, const void *palette)
{
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(*png);
    void *file = bake_allocate(size);
    if (!png_image_write_to_memory(png, file, &size, 0, pixels, 0, palette)) {
        bake_fail("cannot encode a strip", png->message);
    }
    add_plane(baked, file, size);
    free(file);
}

static png_image png_of_size(int width, int rows)
{
    return (png_image){
        .version = PNG_IMAGE_VERSION, .width = (png_uint_32)width, .height = (png_uint_32)rows};
}

/* A strip has few enough hues for a palette of its own, which takes a third of the room. */
static void add_colour(ls_buffer *baked, const uint8_t *rgba, int width, int rows)
{
    liq_attr *settings = liq_attr_create();
    liq_set_speed(settings, QUANTISER_SPEED);
    liq_image *source = liq_image_create_rgba(settings, rgba, width, rows, 0);
    liq_result *result = NULL;
    if (source == NULL || liq_image_quantize(source, settings, &result) != LIQ_OK) {
        bake_fail("cannot choose a palette", "out of memory");
    }
    const size_t count = (size_t)width * (size_t)rows;
    uint8_t *indices = bake_allocate(count);
    liq_set_dithering_level(result, 0);
    liq_write_remapped_image(result, source, indices, count);

    const liq_palette *palette = liq_get_palette(result);
    png_image png = png_of_size(width, rows);
    png.format = PNG_FORMAT_RGBA_COLORMAP;
    png.colormap_entries = palette->count;
    add_png(baked, &png, indices, palette->entries);

    free(indices);
    liq_result_destroy(result);
    liq_image_destroy(source);
    liq_attr_destroy(settings);
}

/* `channels` is 1 for grey, or 4 for colour whose alpha is left out. */
static void add_jpeg(ls_buffer *baked, const uint8_t *pixels, int channels, int width, int rows)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *file = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &file, &size);
    jpeg.image_width = (JDIMENSION)width;
    jpeg.image_height = (JDIMENSION)rows;
    jpeg.input_components = channels;
    jpeg.in_color_space = channels == 1 ? JCS_GRAYSCALE : JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, JPEG_QUALITY, TRUE);
    jpeg.optimize_coding = TRUE;
    jpeg_start_compress(&jpeg, TRUE);
    for (int row = 0; row < rows; row++) {
        JSAMPROW samples = (JSAMPROW)&pixels[row * width * channels];
        jpeg_write_scanlines(&jpeg, &samples, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    add_plane(baked, file, size);
    free(file);
}

static void add_alpha(ls_buffer *baked, const uint8_t *rgba, int width, int rows)
{
    uint8_t *alpha = bake_allocate((size_t)width * (size_t)rows);
    for (int index = 0; index < width * rows; index++) {
        alpha[index] = rgba[4 * index + 3];
    }
    png_image png = png_of_size(width, rows);
    png.format = PNG_FORMAT_GRAY;
    add_png(baked, &png, alpha, NULL);
    free(alpha);
}

/* A painted image is a rendered car, whose smooth shading suits JPEG and not a palette. */
static void add_strip(ls_buffer *baked, const bake_image *image, int top, int rows)
{
    const size_t first = (size_t)top * (size_t)image->width;
    const uint8_t *rgba = image->rgba + 4 * first;
    if (image->paint == NULL) {
        add_colour(baked, rgba, image->width, rows);
        add_plane(baked, NULL, 0);
        add_plane(baked, NULL, 0);
        return;
    }
    add_jpeg(baked, rgba, 4, image->width, rows);
    add_alpha(baked, rgba, image->width, rows);
    add_jpeg(baked, image->paint + first, 1, image->width, rows);
}

void bake_add_image(ls_buffer *pack, const char *name, const bake_image *image)
{
    const ls_baked_header header = {image->width, image->height, image->paint != NULL,
                                    image->large};
    ls_buffer baked = {0};
    ls_buffer_add(&baked, &header, sizeof header);
    const int strip_rows = LS_STRIP_PIXELS / image->width / JPEG_BLOCK_ROWS * JPEG_BLOCK_ROWS;
    for (int top = 0; top < image->height; top += strip_rows) {
        const int left = image->height - top;
        add_strip(&baked, image, top, left < strip_rows ? left : strip_rows);
    }
    ls_pack_add(pack, name, ls_buffer_bytes(&baked));
    pack->failed |= baked.failed;
    ls_buffer_free(&baked);
}
