/* The public header's pictures. A longshore_painter is the game's own painter. */
#include "embed/content.h"
#include "library/handles.h"
#include "present/painter.h"

longshore_painter *longshore_painter_create(void)
{
    return (longshore_painter *)ls_painter_create(embedded_content());
}

void longshore_painter_free(longshore_painter *painter)
{
    ls_painter_destroy((ls_painter *)painter);
}

bool longshore_paint(longshore_painter *painter, const longshore_race *race, uint32_t *pixels,
                     int width, int height, int stride, unsigned flags)
{
    if (width < 1 || height < 1 || width > LS_MAX_PICTURE_SIDE || height > LS_MAX_PICTURE_SIDE ||
        stride < width) {
        return false;
    }
    const ls_race_frame frame = {.course = race->course,
                                 .race = &race->race,
                                 .moments = race->moments,
                                 .no_hud = (flags & LONGSHORE_PAINT_NO_HUD) != 0};
    ls_canvas canvas = {NULL, width, height, stride};
    canvas.pixels = pixels;
    ls_painter_paint_race((ls_painter *)painter, &frame, &canvas, NULL);
    return !ls_art_take_shortage(((ls_painter *)painter)->art);
}
