#include "cli/easel.h"

#include "art/vehicle.h"
#include "cli/commands.h"
#include "embed/content.h"
#include "host/car_file.h"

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

int cli_set_easel(const cli_options *options, cli_easel *easel)
{
    const int width = cli_given_or(options->width, USUAL_WIDTH);
    const int height = cli_given_or(options->height, USUAL_HEIGHT);
    easel->canvas = (ls_canvas){calloc((size_t)width * (size_t)height, 4), width, height, width};
    easel->painter = ls_painter_create(embedded_content());
    if (easel->painter == NULL || easel->canvas.pixels == NULL) {
        return cli_out_of_memory();
    }
    ls_error error;
    ls_listed_language language;
    if (!ls_language_match(embedded_content(), options->language, &language) && options->language) {
        ls_fail(&error, NULL, 0, 0, "there is no language \"%s\"; see \"longshore list languages\"",
                options->language);
        return cli_report(&error, CLI_BAD_USAGE);
    }
    ls_painter_speak(easel->painter, &language);
    return add_own_car(easel->painter->art, cli_car_file(options), &error)
               ? CLI_DONE
               : cli_report(&error, CLI_BAD_INPUT);
}

void cli_clear_easel(cli_easel *easel)
{
    ls_painter_destroy(easel->painter);
    free(easel->canvas.pixels);
}
