#include "present/painter.h"

#include <stdlib.h>

ls_painter *ls_painter_create(ls_bytes content)
{
    ls_painter *painter = calloc(1, sizeof *painter);
    if (!painter) {
        return NULL;
    }
    painter->art = ls_art_create(content);
    painter->font = ls_font_create(content);
    painter->raster = ls_raster_create();
    painter->scene =
        painter->art && painter->font ? ls_scene_create(painter->art, painter->font) : NULL;
    if (!painter->scene || !painter->raster) {
        ls_painter_destroy(painter);
        return NULL;
    }
    return painter;
}

void ls_painter_destroy(ls_painter *painter)
{
    if (painter) {
        ls_scene_destroy(painter->scene);
        ls_art_destroy(painter->art);
        ls_font_destroy(painter->font);
        ls_raster_destroy(painter->raster);
        free(painter);
    }
}

bool ls_painter_speak(ls_painter *painter, const ls_listed_language *language)
{
    const ls_bytes catalogue = ls_art_record(painter->art, language->record);
    if (language->record[0] && catalogue.size == 0) {
        return false;
    }
    painter->language = ls_language_open(language, catalogue);
    ls_font_prefer(painter->font,
                   ls_art_record(painter->art, ls_say(NULL, "fonts/%s", language->code).text));
    return true;
}

ls_ui ls_painter_begin(ls_painter *painter, int width, int height)
{
    ls_art_set_picture_height(painter->art, height);
    ls_font_tidy(painter->font);
    ls_draw_begin(&painter->list, width, height);
    ls_ui ui = ls_ui_begin(&painter->list, painter->art, painter->font);
    ui.language = &painter->language;
    return ui;
}

void ls_painter_paint_race(ls_painter *painter, const ls_race_frame *frame, const ls_canvas *canvas,
                           const ls_jobs *jobs)
{
    /* The first list only asks for the images. */
    ls_ui ui = ls_painter_begin(painter, canvas->width, canvas->height);
    ls_race_frame_draw(&ui, painter->scene, frame);
    ls_art_finish(painter->art, jobs);

    ui = ls_painter_begin(painter, canvas->width, canvas->height);
    ls_race_frame_draw(&ui, painter->scene, frame);
    ls_art_note_sizes(painter->art, &painter->list);
    if (ls_art_finish_sharpening(painter->art)) {
        ui = ls_painter_begin(painter, canvas->width, canvas->height);
        ls_race_frame_draw(&ui, painter->scene, frame);
    }
    ls_raster_paint(painter->raster, &painter->list, canvas, jobs);
}
