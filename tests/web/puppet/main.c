/* The desktop game, worked from standard input as a page's is through `window.game`, so that one
 * test can play it beside browsers. After each line it lets a quarter of a second pass, or as long
 * as `wait` says, and prints the screen's name, what ls_game_describe gives, and an empty line.
 *
 *     press ROW | key CODE VALUE | type TEXT | wait SECONDS
 */
#include "sdl/desktop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void obey(ls_game *game, const char *line)
{
    const char *argument = line + strcspn(line, " ");
    argument += *argument == ' ';
    char *rest = NULL;
    const int number = (int)strtol(argument, &rest, 10);
    if (ls_starts_with(line, "press")) {
        ls_game_press_row(game, number, 0);
    } else if (ls_starts_with(line, "key")) {
        ls_game_handle(
            game, &(ls_device_event){LS_DEVICE_KEY, .code = number, .value = strtod(rest, NULL)});
    } else if (ls_starts_with(line, "type")) {
        ls_game_type(game, argument);
    } else if (ls_starts_with(line, "wait")) {
        const int frames = (int)(strtod(argument, NULL) / LS_LONGEST_FRAME_SECONDS);
        for (int frame = 1; frame < frames; frame++) {
            ls_game_advance(game, LS_LONGEST_FRAME_SECONDS);
        }
    }
}

int main(void)
{
    ls_error error;
    desktop *app = desktop_create(&error);
    if (app == NULL || !desktop_open_window(app, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    ls_game *game = desktop_game(app);
    for (char line[LS_PATH_SIZE]; fgets(line, sizeof line, stdin) != NULL;) {
        line[strcspn(line, "\n")] = '\0';
        obey(game, line);
        ls_game_advance(game, LS_LONGEST_FRAME_SECONDS);
        desktop_frame(app);
        ls_buffer text = {0};
        ls_game_describe(game, &text);
        printf("%s\n%s\n", ls_game_status(game).screen, (const char *)text.data);
        fflush(stdout);
        ls_buffer_free(&text);
    }
    desktop_destroy(app);
    return 0;
}
