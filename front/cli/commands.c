#include "cli/commands.h"

#include "coach/car_file.h"
#include "host/car_file.h"
#include "host/course_file.h"
#include "host/files.h"

#include <ctype.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <string.h>

int cli_given_or(int value, int otherwise)
{
    return value != CLI_UNSET ? value : otherwise;
}

int cli_report(const ls_error *error, int status)
{
    char text[LS_ERROR_TEXT_SIZE];
    ls_error_text(error, text);
    fprintf(stderr, "%s%s\n", error->file[0] == '\0' ? "longshore: " : "", text);
    return status;
}

ls_course *cli_load_course(const char *name)
{
    ls_error error;
    ls_course *course = course_file_load(name, &error);
    if (course == NULL) {
        cli_report(&error, CLI_BAD_INPUT);
    }
    for (int index = 0; course != NULL && index < course->warning_count; index++) {
        const ls_error *warning = &course->warnings[index];
        fprintf(stderr, "%s:%d:%d: warning: %s\n", warning->file, warning->line, warning->column,
                warning->message);
    }
    return course;
}

static bool read_route(const char *route, ls_setup *setup, ls_error *error)
{
    const size_t length = strlen(route);
    if (length >= sizeof setup->route || strspn(route, "LRlr") != length) {
        return ls_fail(error, NULL, 0, 0,
                       "--route \"%.40s\" is not a route; write L or R for each fork, as in LRRL",
                       route);
    }
    for (size_t index = 0; index <= length; index++) {
        setup->route[index] = (char)toupper(route[index]);
    }
    return true;
}

static bool find_start(const cli_options *options, const ls_course *course, ls_setup *setup,
                       ls_error *error)
{
    setup->start_stage = options->stage != NULL ? ls_course_find_stage(course, options->stage) : 0;
    if (setup->start_stage < 0) {
        ls_speller speller;
        return ls_fail(error, course->file, 0, 0, "there is no stage \"%s\"; %s", options->stage,
                       ls_course_stage_hint(course, options->stage, &speller));
    }
    const ls_stage *stage = &course->stages[setup->start_stage];
    const int end = ls_stage_end(stage);
    setup->start_segment = cli_given_or(options->at, 0);
    return setup->start_segment < end ||
           ls_fail(error, course->file, 0, 0, "--at %d is past the end of \"%s\"; use 0 to %d",
                   options->at, stage->name, end - 1);
}

ls_course *cli_load_run_course(const cli_options *options, const char *name)
{
    ls_course *course = cli_load_course(name);
    if (course == NULL || !options->mirror) {
        return course;
    }
    ls_error error;
    ls_course *mirrored = ls_course_mirrored(course, &error);
    ls_course_destroy(course);
    if (mirrored == NULL) {
        cli_report(&error, CLI_BAD_INPUT);
    }
    return mirrored;
}

bool cli_has_run_options(const cli_options *options)
{
    return options->demo || options->watch || options->has_seed || options->stage != NULL ||
           options->route != NULL || options->mode != CLI_UNSET ||
           options->difficulty != CLI_UNSET || options->car != NULL ||
           options->rivals != CLI_UNSET || options->traffic != CLI_UNSET ||
           options->at != CLI_UNSET || options->players != CLI_UNSET ||
           options->handling != CLI_UNSET || options->driver != CLI_UNSET || options->mirror;
}

bool cli_shapes_a_run(const cli_options *options)
{
    return options->subject != NULL || cli_has_run_options(options);
}

ls_driver_level cli_driver_level(const cli_options *options)
{
    return (ls_driver_level)cli_given_or(options->driver, LS_DRIVER_EXPERT);
}

ls_driver cli_driver(const cli_options *options)
{
    return ls_driver_of(cli_driver_level(options));
}

const char *cli_car_file(const cli_options *options)
{
    return options->car != NULL && ls_is_car_file_name(options->car) ? options->car : NULL;
}

int cli_make_setup(const cli_options *options, const ls_course *course, ls_setup *setup)
{
    const bool is_tour = strcmp(course->file, "courses/tour.course") == 0 &&
                         (options->subject == NULL || course_is_built_in(options->subject));
    *setup = ls_setup_for_course(course, options->mode, options->handling,
                                 is_tour ? LS_MODE_ARCADE : LS_MODE_CLASSIC);
    setup->difficulty = (ls_difficulty)cli_given_or(options->difficulty, LS_NORMAL);
    setup->traffic = cli_given_or(options->traffic, setup->traffic);
    setup->seed = options->has_seed ? options->seed : setup->seed;
    setup->player_count = cli_given_or(options->players, 1);
    setup->rival_count = cli_given_or(options->rivals, LS_USUAL_RIVALS);
    ls_error error;
    if (!car_enter(options->car, setup, &error)) {
        return cli_report(&error, cli_car_file(options) != NULL ? CLI_BAD_INPUT : CLI_BAD_USAGE);
    }
    if (options->route != NULL && !read_route(options->route, setup, &error)) {
        return cli_report(&error, CLI_BAD_USAGE);
    }
    return find_start(options, course, setup, &error) ? CLI_DONE
                                                      : cli_report(&error, CLI_BAD_INPUT);
}

int cli_write_file(const char *path, ls_bytes contents)
{
    ls_error error;
    return file_write(path, contents, &error) ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

int cli_print(const ls_buffer *text)
{
    if (text->failed) {
        return cli_out_of_memory();
    }
    fputs(text->size > 0 ? (const char *)text->data : "", stdout);
    return CLI_DONE;
}

int cli_out_of_memory(void)
{
    fprintf(stderr, "longshore: out of memory\n");
    return CLI_BAD_INPUT;
}

static void add_to_buffer(void *buffer, void *data, int size)
{
    ls_buffer_add(buffer, data, (size_t)size);
}

int cli_write_image(const char *path, const uint8_t *bytes, int width, int height, int channels)
{
    ls_buffer png = {0};
    const bool encoded =
        stbi_write_png_to_func(add_to_buffer, &png, width, height, channels, bytes, 0);
    const int status =
        encoded && !png.failed ? cli_write_file(path, ls_buffer_bytes(&png)) : cli_out_of_memory();
    ls_buffer_free(&png);
    return status;
}

int cli_write_png(const char *path, const ls_canvas *canvas)
{
    /* Packs the pixels to three bytes each, in place: a byte is never written before it is read. */
    uint8_t *bytes = (uint8_t *)canvas->pixels;
    for (size_t index = 0; index < (size_t)canvas->width * (size_t)canvas->height; index++) {
        const uint32_t pixel = canvas->pixels[index];
        bytes[3 * index] = (uint8_t)(pixel >> 16);
        bytes[3 * index + 1] = (uint8_t)(pixel >> 8);
        bytes[3 * index + 2] = (uint8_t)pixel;
    }
    return cli_write_image(path, bytes, canvas->width, canvas->height, 3);
}
