/* `longshore pack`: writes a course and all that goes with it as one zip. */
#include "cli/commands.h"
#include "embed/content.h"
#include "host/bundle_file.h"
#include "host/car_file.h"
#include "host/files.h"
#include "host/replay_file.h"
#include "host/zip_file.h"

#include <stdio.h>

static bool take_ghost(ls_course *course, const char *name, ls_error *error)
{
    ls_buffer_free(&course->ghost);
    ls_replay *ghost = replay_file_read(name, &course->ghost, error)
                           ? ls_replay_load(name, ls_buffer_bytes(&course->ghost), error)
                           : NULL;
    const bool fits =
        ghost != NULL &&
        (ghost->course->hash == course->hash ||
         ls_fail(error, name, 0, 0, "it was driven on another layout; drive this one again"));
    ls_replay_destroy(ghost);
    return fits;
}

static bool add_car(ls_bundle *bundle, const char *path, ls_error *error)
{
    ls_car_spec car;
    ls_buffer text = {0};
    const bool added =
        car_file_load(path, &car, &text, error) &&
        ls_bundle_add(bundle, path, file_name_of(path), ls_buffer_bytes(&text), error);
    ls_buffer_free(&text);
    return added;
}

/* What is added first stays, so the options come before a bundle's own files. */
static bool fill(ls_bundle *bundle, ls_course *course, const cli_options *options, ls_error *error)
{
    const char *name = options->subject;
    return (options->replay == NULL || take_ghost(course, options->replay, error)) &&
           (options->car == NULL || add_car(bundle, options->car, error)) &&
           bundle_file_gather(bundle, course, error) &&
           (!bundle_is_named(name) || bundle_file_fill(bundle, name, error)) &&
           ls_bundle_check(bundle, options->output, embedded_content(), error);
}

int cli_pack(const cli_options *options)
{
    ls_course *course = cli_load_course(options->subject);
    if (course == NULL) {
        return CLI_BAD_INPUT;
    }
    ls_bundle bundle = {0};
    ls_buffer zip = {0};
    ls_error error;
    const bool packed = fill(&bundle, course, options, &error) &&
                        zip_file_pack(ls_buffer_bytes(&bundle.files), &zip, &error) &&
                        file_write(options->output, ls_buffer_bytes(&zip), &error);
    ls_record file;
    for (ls_bytes rest = ls_buffer_bytes(&bundle.files); packed && ls_pack_next(&rest, &file);) {
        printf("%s\n", file.name);
    }
    ls_buffer_free(&zip);
    ls_bundle_free(&bundle);
    ls_course_destroy(course);
    return packed ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}
