/* A race on a given course, posed by hand and drawn. */
#ifndef TEST_STUDIO_H
#define TEST_STUDIO_H

#include "raster/raster.h"
#include "scene/frame.h"
#include "support/support.h"

typedef struct studio {
    ls_course *course;
    ls_race race;
    ls_view view;
    ls_art *art;
    ls_font *font;
    ls_scene *scene;
    ls_raster *raster;
    ls_canvas canvas;
    ls_projection road; /* of the last picture */
    ls_draw_list list;
} studio;

/* Takes over the course. The race is Classic unless it is Modern, with `traffic` other cars and no
 * tilt. */
studio *studio_open(ls_course *course, int traffic, int width, int height);
void studio_close(studio *set);

void studio_place(studio *set, int car, double z, double x);
void studio_project(studio *set);

/* Projects, draws and paints, with all the art loaded. */
void studio_paint(studio *set);

uint32_t studio_pixel(const studio *set, double x, double y);

/* The last sprite in the list that has this car's paint, or NULL. */
const ls_item *studio_car_sprite(const studio *set, int car);

#endif
