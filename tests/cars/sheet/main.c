/* A contact sheet with a row for each car of the roster, as a PNG on the standard output. */
#include "art/vehicle.h"
#include "embed/content.h"
#include "raster/raster.h"
#include "scene/vehicle_sprite.h"
#include "sim/roster.h"

#include <math.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

enum { BODY_PIXELS = 230, CELL_WIDTH = 440, CELL_HEIGHT = 300, WINE = 8, SKY = 18 };

static const struct {
    ls_attitude attitude;
    int colour;
} views[] = {{{0}}, {{20}}, {{0, 0, 60}}, {{148}}, {{-11}, WINE}, {{11}, SKY}};

enum { VIEWS = LS_COUNT(views), WIDTH = VIEWS * CELL_WIDTH };

static ls_roster roster;
static ls_draw_list list;

static void draw_cell(ls_art *art, int car, int view)
{
    const int colour = views[view].colour;
    const ls_vehicle_wish wish = {roster.cars[car].name, colour / LS_CAR_COLOURS,
                                  .attitude = views[view].attitude, .pixels = BODY_PIXELS};
    ls_vehicle_picture picture;
    if (ls_vehicle_pick(art, &wish, &picture)) {
        const ls_frame_box box = picture.frame.box;
        const float fit =
            fminf(BODY_PIXELS, fminf(CELL_WIDTH / box.width, CELL_HEIGHT / box.height));
        const ls_sprite body = {picture.image,
                                ((float)view + 0.5F) * CELL_WIDTH - box.width * fit / 2,
                                (float)(car + 1) * CELL_HEIGHT - box.height * fit,
                                box.width * fit,
                                box.height * fit,
                                LS_WHITE,
                                .paint = ls_car_paint(colour)};
        ls_draw_sprite(&list, &body);
    }
}

static void draw_sheet(ls_art *art, int height)
{
    ls_draw_begin(&list, WIDTH, height);
    const ls_colour road = 0xff7880a0;
    const float bottom = (float)height;
    ls_draw_quad(&list, &(ls_quad){{{0, 0}, {WIDTH, 0}, {WIDTH, bottom}, {0, bottom}}, road, road});
    for (int cell = 0; cell < roster.car_count * VIEWS; cell++) {
        draw_cell(art, cell / VIEWS, cell % VIEWS);
    }
}

static void print_bytes(void *file, void *bytes, int size)
{
    fwrite(bytes, 1, (size_t)size, file);
}

int main(void)
{
    ls_error error;
    if (!ls_roster_load(&roster, embedded_content(), &error)) {
        return EXIT_FAILURE;
    }
    const int height = roster.car_count * CELL_HEIGHT;
    const ls_canvas canvas = {calloc((size_t)height * WIDTH, sizeof(uint32_t)), WIDTH, height,
                              WIDTH};
    ls_art *art = ls_art_create(embedded_content());
    ls_raster *raster = ls_raster_create();
    bool written = canvas.pixels && art && raster;
    if (written) {
        do {
            draw_sheet(art, height);
        } while (ls_art_finish_drawn(art));
        ls_raster_paint(raster, &list, &canvas, NULL);
        /* A PNG has its red first. */
        for (uint32_t *pixel = canvas.pixels; pixel < canvas.pixels + height * WIDTH; pixel++) {
            *pixel = __builtin_bswap32(*pixel << 8 | 0xff);
        }
        written = stbi_write_png_to_func(print_bytes, stdout, WIDTH, height, 4, canvas.pixels, 0);
    }
    ls_raster_destroy(raster);
    ls_art_destroy(art);
    free(canvas.pixels);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
