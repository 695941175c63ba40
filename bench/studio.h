/* Real frames: the game's own scene and art, of races that the computer drives. */
#ifndef LS_BENCH_STUDIO_H
#define LS_BENCH_STUDIO_H

#include "raster/raster.h"
#include "scene/scene.h"

enum { MOMENTS_A_STAGE = 3 };

typedef struct studio {
    ls_course *tour;
    ls_art *art;
    ls_font *font;
    ls_scene *scene;
    ls_raster *raster;
    ls_canvas canvas;
    ls_draw_list list;
} studio;

ls_course *built_in_course(const char *name);
ls_canvas canvas_create(int width, int height); /* free its pixels afterward */

studio *studio_create(int width, int height);
void studio_destroy(studio *set);

ls_race race_from(const ls_course *course, const ls_setup *setup);

/* An arcade race at speed, at one of a few moments spread evenly along a stage. */
ls_race race_at(const ls_course *course, int stage, int moment, int players);

/* A Modern race of twenty; and that at one of a few moments while the pack is still together. */
ls_setup full_race_setup(const ls_course *course);
ls_race full_race_at(const ls_course *course, int moment);

/* Fills the list, with a quarter of the picture for each player if there are several. */
void studio_compose(studio *set, const ls_course *course, const ls_race *race);

/* The same, once all the art that it needs is loaded. Other art may be freed. */
void studio_prepare(studio *set, const ls_course *course, const ls_race *race);

#endif
