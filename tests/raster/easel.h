/* A small picture to paint on, and to read single pixels from. */
#ifndef LS_TESTS_RASTER_EASEL_H
#define LS_TESTS_RASTER_EASEL_H

#include "raster/raster.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { EASEL_WIDTH = 100, EASEL_HEIGHT = 70, EASEL_IMAGES = 8 };

typedef struct easel {
    ls_raster *raster;
    ls_image *images[EASEL_IMAGES];
    int image_count;
    uint32_t pixels[EASEL_HEIGHT][EASEL_WIDTH];
    ls_draw_list list;
} easel;

int easel_set_up(void **state);
int easel_tear_down(void **state);
#define easel_test(test) cmocka_unit_test_setup_teardown(test, easel_set_up, easel_tear_down)

/* An image that repeats a block of colours, `columns` by `rows`. Its paint plane is all 128. */
const ls_image *easel_image(easel *board, ls_image_desc desc, const ls_colour *block, int columns,
                            int rows);

/* Paints the list, and then empties it. */
void easel_paint(easel *board);

/* The sum of the blue channel, in pixels: the area of something white. */
double easel_area(const easel *board);

#define assert_colour(actual, expected, tolerance)                                                 \
    check_colour(actual, expected, tolerance, __FILE__, __LINE__)
void check_colour(ls_colour actual, ls_colour expected, int tolerance, const char *file, int line);

/* An opaque grey, from 0 to 1. */
ls_colour grey(double level);

#endif
