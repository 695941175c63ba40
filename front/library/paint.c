/* The public header's pictures, with a program's own sprites in them. */
#include "embed/content.h"
#include "library/handles.h"
#include "present/painter.h"

#include <math.h>
#include <stdlib.h>

enum { LARGEST_IMAGE_SIDE = 4096, CHANNELS = 4 };

_Static_assert((int)LONGSHORE_MAX_SPRITES <= (int)LS_MAX_CUTOUTS, "the scene has room for them");

struct longshore_painter {
    ls_painter *painter;
    int cutout_count;
    ls_cutout cutouts[LONGSHORE_MAX_SPRITES]; /* for the next picture */
};

longshore_painter *longshore_painter_create(void)
{
    longshore_painter *painter = calloc(1, sizeof *painter);
    if (painter != NULL) {
        painter->painter = ls_painter_create(embedded_content());
    }
    if (painter == NULL || painter->painter == NULL) {
        free(painter);
        return NULL;
    }
    return painter;
}

void longshore_painter_free(longshore_painter *painter)
{
    if (painter != NULL) {
        ls_painter_destroy(painter->painter);
        free(painter);
    }
}

static bool fits(int width, int height, int largest)
{
    return width >= 1 && height >= 1 && width <= largest && height <= largest;
}

bool longshore_paint(longshore_painter *painter, const longshore_race *race, uint32_t *pixels,
                     int width, int height, int stride, unsigned flags)
{
    const ls_race_frame frame = {.course = race->course,
                                 .race = &race->race,
                                 .moments = race->moments,
                                 .no_hud = (flags & LONGSHORE_PAINT_NO_HUD) != 0,
                                 .cutouts = painter->cutouts,
                                 .cutout_count = painter->cutout_count};
    painter->cutout_count = 0;
    if (!fits(width, height, LS_MAX_PICTURE_SIDE) || stride < width) {
        return false;
    }
    ls_canvas canvas = {NULL, width, height, stride};
    canvas.pixels = pixels;
    const bool has_body = library_body_show(race->body, painter->painter->art);
    ls_painter_paint_race(painter->painter, &frame, &canvas, NULL);
    return !ls_art_take_shortage(painter->painter->art) && has_body;
}

static ls_world_point point_of(const longshore_spot *spot)
{
    return (ls_world_point){spot->stage, spot->z, spot->x, spot->height};
}

bool longshore_project(longshore_painter *painter, const longshore_race *race, int player,
                       const longshore_spot *spot, int width, int height, longshore_pixel *pixel)
{
    const ls_race_frame frame = {.course = race->course, .race = &race->race};
    ls_located found;
    if (!fits(width, height, LS_MAX_PICTURE_SIDE) ||
        !ls_race_frame_locate(painter->painter->scene, &frame, player,
                              (ls_rect){0, 0, width, height}, point_of(spot), &found)) {
        return false;
    }
    *pixel = (longshore_pixel){found.point.x, found.point.y, found.unit};
    return true;
}

static void add_row(ls_image *image, const uint32_t *pixels, int width)
{
    static const int shifts[CHANNELS] = {16, 8, 0, 24};
    uint8_t rgba[LARGEST_IMAGE_SIDE * CHANNELS];
    for (int at = 0; at < width * CHANNELS; at++) {
        rgba[at] = (uint8_t)(pixels[at / CHANNELS] >> shifts[at % CHANNELS]);
    }
    ls_image_add_rows(image, rgba, NULL, 1);
}

longshore_image *longshore_image_create(const uint32_t *pixels, int width, int height,
                                        longshore_error *error)
{
    if (!fits(width, height, LARGEST_IMAGE_SIDE)) {
        ls_error cause;
        ls_fail(&cause, "", 0, 0, "the image is %d by %d; give sides from 1 to %d", width, height,
                LARGEST_IMAGE_SIDE);
        return library_fail(error, &cause);
    }
    ls_image *image = ls_image_create(&(ls_image_desc){width, height});
    if (image == NULL) {
        return library_out_of_memory(error);
    }
    for (int row = 0; row < height; row++) {
        add_row(image, pixels + (ptrdiff_t)row * width, width);
    }
    return (longshore_image *)image;
}

void longshore_image_free(longshore_image *image)
{
    ls_image_destroy((ls_image *)image);
}

bool longshore_add_sprite(longshore_painter *painter, const longshore_image *image,
                          const longshore_spot *spot, double width)
{
    if (painter->cutout_count == LONGSHORE_MAX_SPRITES) {
        return false;
    }
    painter->cutouts[painter->cutout_count++] =
        (ls_cutout){(const ls_image *)image, point_of(spot), width};
    return true;
}
