/* `longshore play`, and `longshore` alone: the game in a window. */
#include "cli/commands.h"
#include "coach/car_file.h"
#include "host/bundle_file.h"
#include "host/contest_file.h"
#include "host/course_file.h"
#include "host/installed.h"
#include "sdl/desktop.h"
#include "sdl/library.h"
#include "sdl/post.h"

static bool is_shared(const char *name)
{
    return name != NULL && (bundle_is_named(name) || contest_is_named(name) || link_is_named(name));
}

static bool check_usage(const cli_options *options, ls_error *error)
{
    if (options->replay != NULL && cli_shapes_a_run(options)) {
        return ls_fail(error, NULL, 0, 0,
                       "a replay holds its own course and options; give --replay FILE alone");
    }
    if (options->subject != NULL && ls_is_car_file_name(options->subject)) {
        cli_options rest = *options;
        rest.watch = false;
        return !cli_has_run_options(&rest) ||
               ls_fail(error, NULL, 0, 0,
                       "a car alone goes on the turntable; to drive it, give it to --car");
    }
    if (options->subject != NULL && contest_is_named(options->subject) &&
        cli_has_run_options(options)) {
        return ls_fail(error, NULL, 0, 0, "a contest holds its own options; give it alone");
    }
    if (options->subject != NULL && link_is_named(options->subject) &&
        link_kind_named(options->subject) == LS_NO_LINK && cli_has_run_options(options)) {
        return ls_fail(error, NULL, 0, 0, "that link takes no options; give it alone");
    }
    if (options->watch && (options->subject == NULL || is_shared(options->subject) ||
                           course_is_built_in(options->subject))) {
        return ls_fail(error, NULL, 0, 0,
                       "--watch needs a course file or a car file; \"longshore export\" writes out "
                       "a built-in one");
    }
    return true;
}

/* Players are seated as the run starts, so the window comes first: it finds the pads. */
static int start_run(desktop *app, const cli_options *options)
{
    ls_course *course =
        cli_load_run_course(options, options->subject != NULL ? options->subject : "tour");
    if (course == NULL) {
        return CLI_BAD_INPUT;
    }
    ls_error error;
    ls_setup setup;
    int status = cli_make_setup(options, course, &setup);
    const char *car_file = cli_car_file(options);
    if (status == CLI_DONE && car_file != NULL &&
        !library_add_car(desktop_game(app), car_file, false, &error)) {
        status = cli_report(&error, CLI_BAD_INPUT);
    }
    if (status == CLI_DONE && options->watch) {
        desktop_watch(app, options->subject);
    }
    if (status == CLI_DONE && !desktop_open_window(app, &error)) {
        status = cli_report(&error, CLI_BAD_INPUT);
    }
    if (status != CLI_DONE) {
        ls_course_destroy(course);
        return status;
    }
    const ls_driver_level driver = cli_driver_level(options);
    const ls_run_desc run = {course, &setup, options->demo, options->watch, &driver};
    return ls_game_start_run(desktop_game(app), &run, &error) ? CLI_DONE
                                                              : cli_report(&error, CLI_BAD_INPUT);
}

static int show_car(desktop *app, const cli_options *options)
{
    ls_error error;
    if (options->watch) {
        desktop_watch(app, options->subject);
    }
    const bool shown = library_add_car(desktop_game(app), options->subject, true, &error) &&
                       desktop_open_window(app, &error);
    return shown ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

static void offer(void *game, const char *path, const char *title)
{
    ls_game_offer_course(game, path, title);
}

static int start(desktop *app, const cli_options *options)
{
    if (options->subject != NULL && ls_is_car_file_name(options->subject)) {
        return show_car(app, options);
    }
    ls_error error;
    if (options->replay != NULL || is_shared(options->subject)) {
        installed_list(offer, desktop_game(app)); /* one of them may have its images */
    }
    if (is_shared(options->subject) && !cli_has_run_options(options)) {
        const bool opened = post_open(desktop_game(app), options->subject, &error) &&
                            desktop_open_window(app, &error);
        return opened ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
    }
    if (cli_shapes_a_run(options)) {
        return start_run(app, options);
    }
    const bool ready =
        options->replay == NULL || library_start_replay(desktop_game(app), options->replay, &error);
    return ready && desktop_open_window(app, &error) ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

int cli_play(const cli_options *options)
{
    ls_error error;
    if (!check_usage(options, &error)) {
        return cli_report(&error, CLI_BAD_USAGE);
    }
    desktop *app = desktop_create(&error);
    if (app == NULL) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    if (options->painter != CLI_UNSET) {
        desktop_choose_painter(app,
                               options->painter == CLI_ON_GPU ? LS_PAINT_ON_GPU : LS_PAINT_ON_CPU);
    }
    const int status = start(app, options);
    if (status == CLI_DONE) {
        desktop_run(app, options->frames);
    }
    desktop_destroy(app);
    return status;
}
