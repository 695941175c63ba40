/* `longshore shot` */
#include "art/vehicle.h"
#include "cli/commands.h"
#include "embed/content.h"
#include "host/car_file.h"
#include "present/painter.h"
#include "sim/driver.h"

#include <stdlib.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };

static bool add_own_car(ls_art *art, const char *path, ls_error *error)
{
    ls_car_spec car;
    ls_buffer text = {0};
    const bool added =
        path == NULL || (car_file_load(path, &car, &text, error) &&
                         ls_vehicle_add(art, car.name, ls_buffer_bytes(&text), error));
    ls_buffer_free(&text);
    return added;
}

/* The canvas holds the processor's picture of the list. */
static int save_picture(const cli_options *options, const ls_draw_list *list,
                        const ls_canvas *canvas)
{
    const int status = options->painter == CLI_ON_GPU ? cli_paint_on_gpu(list, canvas) : CLI_DONE;
    return status == CLI_DONE ? cli_write_png(options->output, canvas) : status;
}

static int save_frame(const cli_options *options, const ls_course *course, const ls_race *race)
{
    const int width = options->width != CLI_UNSET ? options->width : USUAL_WIDTH;
    const int height = options->height != CLI_UNSET ? options->height : USUAL_HEIGHT;
    const ls_canvas canvas = {calloc((size_t)width * (size_t)height, 4), width, height, width};
    ls_painter *painter = ls_painter_create(embedded_content());
    int status;
    ls_error error;
    if (painter && !add_own_car(painter->art, cli_car_file(options), &error)) {
        status = cli_report(&error, CLI_BAD_INPUT);
    } else if (painter && canvas.pixels) {
        const ls_race_frame frame = {course, race, .no_hud = options->no_hud};
        ls_painter_paint_race(painter, &frame, &canvas, NULL);
        status = ls_art_take_shortage(painter->art)
                     ? cli_out_of_memory()
                     : save_picture(options, &painter->list, &canvas);
    } else {
        status = cli_out_of_memory();
    }
    ls_painter_destroy(painter);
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
    const ls_driver driver = cli_driver(options);
    ls_drive_until(&race, course, &driver, options->ticks != CLI_UNSET ? options->ticks : 0);
    return save_frame(options, course, &race);
}

int cli_shot(const cli_options *options)
{
    ls_course *course = cli_load_run_course(options, options->subject);
    const int status = course != NULL ? drive_and_save(options, course) : CLI_BAD_INPUT;
    ls_course_destroy(course);
    return status;
}
