/* The page's calls that only pass through to the game. */
#include "web/inside.h"
#include "web/page.h"

#include <stdio.h>
#include <string.h>

void web_add_pack(web *app, const uint8_t *pack, size_t size)
{
    ls_game_add_pack(app->game, (ls_bytes){pack, size});
}

void web_handle(web *app, ls_device_event_kind kind, int device, uint32_t model, int code,
                double value, double x, double y)
{
    idler_stir(&app->idle);
    ls_game_handle(app->game, &(ls_device_event){kind, device, model, code, value, x, y});
}

void web_type(web *app, const char *text)
{
    idler_stir(&app->idle);
    ls_game_type(app->game, text);
}

void web_propose(web *app, const char *text)
{
    ls_game_propose(app->game, text);
}

void web_press_row(web *app, int row, int step)
{
    idler_stir(&app->idle);
    ls_game_press_row(app->game, row, step);
}

void web_press_back(web *app)
{
    idler_stir(&app->idle);
    ls_game_press_back(app->game);
}

void web_warn(web *app, const char *message)
{
    ls_game_warn(app->game, message);
}

void web_inform(web *app, const char *message)
{
    ls_game_inform(app->game, message);
}

void web_set_full_screen(web *app, bool full_screen)
{
    ls_game_set_full_screen(app->game, full_screen);
}

void web_show_trip(web *app, uint32_t seed)
{
    ls_game_show_trip(app->game, seed);
}

void web_show_journey(web *app, uint32_t seed)
{
    ls_game_show_journey(app->game, seed);
}

void web_edit(web *app, const char *path)
{
    ls_error unused; /* the player is left at the workshop's list of roads */
    ls_game_edit(app->game, path, &unused);
}

void web_tell_edited_path(const web *app)
{
    page_answer(ls_game_edited_path(app->game));
}

void web_set_screen(web *app, double width, double height, double inset_left, double inset_top,
                    double inset_right, double inset_bottom)
{
    idler_stir(&app->idle);
    const ls_screen_shape shape = {width, height, inset_left, inset_top, inset_right, inset_bottom};
    ls_game_set_screen(app->game, &shape);
}

void web_describe(web *app)
{
    ls_buffer text = {0};
    ls_game_describe(app->game, &text);
    page_answer(text.failed ? "" : (const char *)text.data);
    ls_buffer_free(&text);
}

void web_retell(const web *app, const char *fault)
{
    page_answer(ls_retell(ls_game_speech(app->game), fault).text);
}

void web_tell_wants(web *app)
{
    char wants[LS_MESSAGE_SIZE];
    char record[LS_RECORD_NAME_SIZE];
    ls_copy_text(wants, sizeof wants, ls_game_wanted_language(app->game));
    for (size_t used = strlen(wants);
         used + sizeof record < sizeof wants && ls_game_take_want(app->game, record);
         used = strlen(wants)) {
        snprintf(wants + used, sizeof wants - used, " %s", ls_file_name(record));
    }
    page_answer(wants);
}

void web_tell_status(const web *app)
{
    const ls_status status = ls_game_status(app->game);
    const ls_wishes wishes = ls_game_wishes(app->game);
    page_status(status.screen, status.course, status.room, status.ticks, status.distance, status.x,
                status.speed, status.on_trip ? (double)status.trip_seed : -1, status.trip_generator,
                wishes.driving, wishes.full_screen, wishes.typing, wishes.tilt,
                wishes.run_at_stake);
}
