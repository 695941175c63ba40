/* `longshore shot` */
#include "cli/commands.h"
#include "cli/easel.h"
#include "cli/screening.h"
#include "present/run_frame.h"

#include <stdlib.h>

/* The canvas holds the processor's picture of the list. */
static int save_picture(const cli_options *options, const ls_draw_list *list,
                        const ls_canvas *canvas)
{
    const int status = options->painter == CLI_ON_GPU ? cli_paint_on_gpu(list, canvas) : CLI_DONE;
    return status == CLI_DONE ? cli_write_png(options->output, canvas) : status;
}

static int save_frame(const cli_options *options, ls_race_frame frame)
{
    cli_easel easel = {0};
    int status = cli_set_easel(options, &easel);
    if (status == CLI_DONE) {
        frame.no_hud = options->no_hud;
        ls_painter_paint_race(easel.painter, &frame, &easel.canvas, NULL);
        status = ls_art_take_shortage(easel.painter->art)
                     ? cli_out_of_memory()
                     : save_picture(options, &easel.painter->list, &easel.canvas);
    }
    cli_clear_easel(&easel);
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
    ls_drive_until(&race, course, &driver, cli_given_or(options->ticks, 0));
    const ls_lens lens = {(ls_camera_kind)cli_given_or(options->camera, LS_CHASE_CAMERA)};
    return save_frame(options, (ls_race_frame){course, &race, .lens = lens});
}

static int seek_and_save(const cli_options *options)
{
    ls_run *run = calloc(1, sizeof *run);
    if (run == NULL) {
        return cli_out_of_memory();
    }
    int status = cli_screen_replay(options, options->replay, options->subject, run);
    if (status == CLI_DONE) {
        ls_run_seek(run, cli_given_or(options->ticks, 0));
        status = save_frame(options, ls_run_frame(run, NULL));
    }
    ls_run_free(run);
    free(run);
    return status;
}

/* A course and a car's file only lend a replay their looks. */
static bool check_usage(const cli_options *options, ls_error *error)
{
    cli_options rest = *options;
    rest.car = cli_car_file(options) != NULL ? NULL : options->car;
    if (options->replay != NULL) {
        return !cli_has_run_options(&rest) ||
               ls_fail(error, NULL, 0, 0, "a replay holds its own run options; leave them out");
    }
    if (options->subject == NULL) {
        return ls_fail(error, NULL, 0, 0, "usage: longshore shot COURSE|--replay FILE -o PNG");
    }
    return options->follow == CLI_UNSET || ls_fail(error, NULL, 0, 0, "--follow needs --replay");
}

int cli_shot(const cli_options *options)
{
    ls_error error;
    if (!check_usage(options, &error)) {
        return cli_report(&error, CLI_BAD_USAGE);
    }
    if (options->replay != NULL) {
        return seek_and_save(options);
    }
    ls_course *course = cli_load_run_course(options, options->subject);
    const int status = course != NULL ? drive_and_save(options, course) : CLI_BAD_INPUT;
    ls_course_destroy(course);
    return status;
}
