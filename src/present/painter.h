/* All that it takes to turn a race into pixels: for the game, a screenshot or a benchmark. */
#ifndef LS_PRESENT_PAINTER_H
#define LS_PRESENT_PAINTER_H

#include "present/race_frame.h"
#include "raster/raster.h"
#include "text/languages.h"

typedef struct ls_painter {
    ls_art *art;
    ls_font *font;
    ls_language language;
    ls_scene *scene;
    ls_raster *raster;
    ls_draw_list list; /* what was last painted */
} ls_painter;

/* `content` is the built-in pack, and must outlive the painter. NULL if memory runs out. */
ls_painter *ls_painter_create(ls_bytes content);
void ls_painter_destroy(ls_painter *painter);

/* It starts in English. False, changing nothing, if that catalogue has not arrived. */
bool ls_painter_speak(ls_painter *painter, const ls_listed_language *language);

/* Empties the list for a picture of that size. */
ls_ui ls_painter_begin(ls_painter *painter, int width, int height);

/* Paints one frame as its players see it, first loading whatever art it needs.
 * `jobs` may be NULL. */
void ls_painter_paint_race(ls_painter *painter, const ls_race_frame *frame, const ls_canvas *canvas,
                           const ls_jobs *jobs);

#endif
