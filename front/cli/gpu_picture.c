/* `--painter gpu`, for commands that have no window. */
#include "cli/commands.h"
#include "sdl/card.h"

int cli_paint_on_gpu(const ls_draw_list *list, const ls_canvas *canvas)
{
    ls_error error;
    card *gpu = card_open_hidden(&error);
    if (gpu == NULL) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    int status = CLI_DONE;
    if (card_paint(gpu, list)) {
        card_read(gpu, canvas);
    } else {
        ls_fail(&error, NULL, 0, 0,
                "the graphics card has no room for a picture of that size; use a smaller --size, "
                "or --painter cpu");
        status = cli_report(&error, CLI_BAD_INPUT);
    }
    card_close(gpu);
    return status;
}
