#include "host/png_file.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

/* libpng inflates whatever follows the last row, only to drop it, and a crafted file could keep it
 * busy for minutes. So no row may take more of the file than twice the longest row's own size. */
enum { MOST_BYTES_A_ROW = 64 << 10, OPAQUE_ALPHA = 0xff };

typedef struct decoding {
    ls_bytes rest;
    size_t allowance;
    bool out_of_memory;
    uint8_t *pixels;
    ls_error *error;
} decoding;

static void read_bytes(png_structp png, png_bytep target, size_t size)
{
    decoding *job = png_get_io_ptr(png);
    if (size > job->rest.size) {
        png_error(png, LS_MARK("its end is missing"));
    }
    if (size > job->allowance) {
        png_error(png, LS_MARK("it holds more data than its size calls for"));
    }
    memcpy(target, job->rest.data, size);
    job->rest = (ls_bytes){job->rest.data + size, job->rest.size - size};
    job->allowance -= size;
}

static png_voidp allocate(png_structp png, png_alloc_size_t size)
{
    void *memory = malloc(size);
    ((decoding *)png_get_mem_ptr(png))->out_of_memory |= memory == NULL;
    return memory;
}

static void give_up(png_structp png, png_const_charp reason)
{
    const decoding *job = png_get_error_ptr(png);
    ls_fail(job->error, NULL, 0, 0, "is damaged or cut short; export it again (%s)", reason);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp warning)
{
    (void)png;
    (void)warning;
}

/* The values are taken as they are stored: gamma and colour profiles are not applied. */
static void read_pixels(png_structp png, png_infop info, decoding *job)
{
    png_set_read_fn(png, job, read_bytes);
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, OPAQUE_ALPHA, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    const size_t row_bytes = png_get_rowbytes(png, info);
    const size_t rows = png_get_image_height(png, info);
    job->pixels = png_malloc(png, row_bytes * rows);
    for (size_t step = 0; step < (size_t)passes * rows; step++) {
        job->allowance = MOST_BYTES_A_ROW;
        png_read_row(png, job->pixels + step % rows * row_bytes, NULL);
    }
    job->allowance = SIZE_MAX;
    png_read_end(png, info);
}

static bool try_to_read(png_structp png, png_infop info, decoding *job)
{
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    read_pixels(png, info, job);
    return true;
}

uint8_t *png_file_decode(ls_bytes png, int *width, int *height, ls_error *error)
{
    decoding job = {png, SIZE_MAX, .error = error};
    png_structp reader = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &job, give_up,
                                                  ignore_warning, &job, allocate, NULL);
    png_infop info = png_create_info_struct(reader);
    if (info != NULL && try_to_read(reader, info, &job)) {
        *width = (int)png_get_image_width(reader, info);
        *height = (int)png_get_image_height(reader, info);
    } else {
        free(job.pixels);
        job.pixels = NULL;
        if (info == NULL || job.out_of_memory) {
            ls_fail(error, NULL, 0, 0, LS_IMAGE_LACKS_MEMORY);
        }
    }
    png_destroy_read_struct(&reader, &info, NULL);
    return job.pixels;
}
