#include "easel.h"

#include <math.h>
#include <stdlib.h>

int easel_set_up(void **state)
{
    easel *board = calloc(1, sizeof *board);
    board->raster = ls_raster_create();
    ls_draw_begin(&board->list, EASEL_WIDTH, EASEL_HEIGHT);
    *state = board;
    return 0;
}

int easel_tear_down(void **state)
{
    easel *board = *state;
    for (int index = 0; index < board->image_count; index++) {
        ls_image_destroy(board->images[index]);
    }
    ls_raster_destroy(board->raster);
    free(board);
    return 0;
}

const ls_image *easel_image(easel *board, ls_image_desc desc, const ls_colour *block, int columns,
                            int rows)
{
    assert_true(board->image_count < EASEL_IMAGES);
    ls_image *image = ls_image_create(&desc);
    uint8_t *rgba = malloc(5 * (size_t)desc.width);
    uint8_t *paint = rgba + 4 * desc.width;
    for (int y = 0; y < desc.height; y++) {
        for (int x = 0; x < desc.width; x++) {
            const ls_colour colour = block[y % rows * columns + x % columns];
            rgba[4 * x] = (uint8_t)(colour >> 16);
            rgba[4 * x + 1] = (uint8_t)(colour >> 8);
            rgba[4 * x + 2] = (uint8_t)colour;
            rgba[4 * x + 3] = (uint8_t)(colour >> 24);
            paint[x] = 128;
        }
        ls_image_add_rows(image, rgba, paint, 1);
    }
    free(rgba);
    board->images[board->image_count++] = image;
    return image;
}

void easel_paint(easel *board)
{
    const ls_canvas canvas = {(uint32_t *)board->pixels, EASEL_WIDTH, EASEL_HEIGHT, EASEL_WIDTH};
    ls_raster_paint(board->raster, &board->list, &canvas, NULL);
    ls_draw_begin(&board->list, EASEL_WIDTH, EASEL_HEIGHT);
}

double easel_area(const easel *board)
{
    double sum = 0;
    for (int y = 0; y < EASEL_HEIGHT; y++) {
        for (int x = 0; x < EASEL_WIDTH; x++) {
            sum += board->pixels[y][x] & 0xff;
        }
    }
    return sum / 0xff;
}

void check_colour(ls_colour actual, ls_colour expected, int tolerance, const char *file, int line)
{
    for (int shift = 0; shift < 32; shift += 8) {
        if (abs((int)(actual >> shift & 0xff) - (int)(expected >> shift & 0xff)) > tolerance) {
            fail_msg("%s:%d: %08x is not within %d of %08x", file, line, actual, tolerance,
                     expected);
        }
    }
}

ls_colour grey(double level)
{
    return LS_BLACK | (ls_colour)lround(level * 255) * 0x010101U;
}
