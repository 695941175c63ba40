/* `longshore shot` */
#include "cli/commands.h"
#include "embed/content.h"
#include "raster/raster.h"
#include "scene/scene.h"
#include "sim/driver.h"

#include <stdlib.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };

static int save_frame(const cli_options *options, const ls_course *course, const ls_race *race)
{
    const int width = options->width != CLI_UNSET ? options->width : USUAL_WIDTH;
    const int height = options->height != CLI_UNSET ? options->height : USUAL_HEIGHT;
    const ls_canvas canvas = {calloc((size_t)width * (size_t)height, 4), width, height, width};
    ls_art *art = ls_art_create(embedded_content());
    ls_font *font = ls_font_create(embedded_content());
    ls_scene *scene = ls_scene_create(art, font);
    ls_raster *raster = ls_raster_create();
    ls_draw_list *list = malloc(sizeof *list);
    const ls_shot shot = {course, race, race, 1, 0, {0, 0, width, height}, ls_view_standard()};
    ls_art_set_picture_height(art, height);
    for (int pass = 0; pass < 2; pass++) {
        ls_art_finish(art, NULL);
        ls_scene_expect(scene, course, race);
        ls_draw_begin(list, width, height);
        ls_scene_draw(scene, &shot, list);
    }
    ls_raster_paint(raster, list, &canvas, NULL);
    const int status = cli_write_png(options->output, &canvas);
    free(list);
    ls_raster_destroy(raster);
    ls_scene_destroy(scene);
    ls_font_destroy(font);
    ls_art_destroy(art);
    free(canvas.pixels);
    return status;
}

static int drive_and_save(const cli_options *options, const ls_course *course)
{
    ls_setup setup;
    const int status = cli_make_setup(options, course, &setup);
    if (status != CLI_DONE) {
        return status;
    }
    setup.no_countdown = true;
    ls_race race;
    ls_error error;
    if (!ls_race_start(&race, course, &setup, &error)) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    const ls_driver driver = ls_driver_expert();
    ls_drive_until(&race, course, &driver, options->ticks != CLI_UNSET ? options->ticks : 0);
    return save_frame(options, course, &race);
}

int cli_shot(const cli_options *options)
{
    ls_course *course = cli_load_course(options->subject);
    const int status = course != NULL ? drive_and_save(options, course) : CLI_BAD_INPUT;
    ls_course_destroy(course);
    return status;
}
