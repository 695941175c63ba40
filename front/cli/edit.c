/* `longshore edit`: the game, opened at its editor. */
#include "cli/commands.h"
#include "host/course_file.h"
#include "sdl/desktop.h"

int cli_edit(const cli_options *options)
{
    const char *subject = options->subject;
    const bool built_in = subject != NULL && course_is_built_in(subject);
    ls_error error;
    if (subject != NULL && !built_in && !ls_is_course_name(subject)) {
        ls_fail(&error, subject, 0, 0,
                "is not a course; give a .course file, or a name from \"longshore list courses\"");
        return cli_report(&error, CLI_BAD_INPUT);
    }
    desktop *app = desktop_create(&error);
    if (app == NULL) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    ls_game *game = desktop_game(app);
    const bool opened = (built_in ? ls_game_edit_copy(game, subject, &error)
                                  : ls_game_edit(game, subject, &error)) &&
                        desktop_open_window(app, &error);
    if (opened) {
        desktop_run(app, options->frames);
    }
    desktop_destroy(app);
    return opened ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}
