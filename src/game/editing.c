/* Opening the editor on a host's behalf. */
#include "game/inside.h"

#include "base/pack.h"
#include "screens/workshop/workshop.h"

#include <stdio.h>

/* `text` is that of a road to copy, or empty. */
static bool open_editor(ls_game *game, const char *path, const char *name, ls_bytes text,
                        ls_error *error)
{
    if (!game->workshop) {
        return ls_fail(error, "", 0, 0, "there is no editor here");
    }
    ls_game_move(game, ls_home(&ls_workshop_screen, 0));
    const ls_screen_context context = ls_game_context(game);
    const bool opened = path ? ls_workshop_open(&context, path, error)
                             : ls_workshop_open_new(&context, name, text, error);
    if (opened) {
        ls_game_move(game, ls_push(&ls_editor_screen, 0));
    }
    return opened;
}

bool ls_game_edit(ls_game *game, const char *path, ls_error *error)
{
    return open_editor(game, path, "road", (ls_bytes){0}, error);
}

bool ls_game_edit_copy(ls_game *game, const char *name, ls_error *error)
{
    char lower[LS_NAME_SIZE];
    char record[LS_RECORD_NAME_SIZE];
    ls_bytes text;
    ls_copy_text(lower, sizeof lower, name);
    ls_lower_case(lower);
    snprintf(record, sizeof record, "courses/%s.course", lower);
    if (!ls_pack_find(game->host.content, record, &text)) {
        return ls_fail(error, name, 0, 0,
                       "no built-in course has this name; see \"longshore list courses\"");
    }
    return open_editor(game, NULL, lower, text, error);
}

const char *ls_game_edited_path(const ls_game *game)
{
    const bool editing = ls_stack_find(&game->state.stack, &ls_editor_screen) >= 0;
    return editing ? ls_workshop_path(game->workshop) : "";
}
