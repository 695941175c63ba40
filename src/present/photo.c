#include "present/photo.h"

#include <stb_image_write.h>
#include <stdlib.h>

enum { CHANNELS = 3 };

static void add_to_buffer(void *buffer, void *data, int size)
{
    ls_buffer_add(buffer, data, (size_t)size);
}

bool ls_take_photo(ls_painter *painter, const ls_race_frame *frame, int width, int height,
                   const ls_jobs *jobs, ls_buffer *png)
{
    const size_t count = (size_t)width * (size_t)height;
    const ls_canvas canvas = {malloc(count * sizeof(uint32_t)), width, height, width,
                              .red_first = true};
    if (!canvas.pixels) {
        return false;
    }
    ls_painter_paint_race(painter, frame, &canvas, jobs);

    /* Drops each pixel's fourth byte, in place. */
    uint8_t *bytes = (uint8_t *)canvas.pixels;
    for (size_t index = 0; index < count * CHANNELS; index++) {
        bytes[index] = bytes[index + index / CHANNELS];
    }
    const bool encoded =
        stbi_write_png_to_func(add_to_buffer, png, width, height, CHANNELS, bytes, 0);
    free(canvas.pixels);
    return encoded && !png->failed;
}
