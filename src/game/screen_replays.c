/* The list of saved replays. */
#include "game/run.h"
#include "game/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Our own names read as "arcade: the tour" and "01-31 #4"; any other is shown as it is. */
static void add_row(ls_menu *menu, int index, const char *file)
{
    char label[LS_TITLE_SIZE + 1];
    char when[LS_LABEL_SIZE] = "";
    const char *name = file + strlen(LS_REPLAY_FOLDER "/");
    int mode_length = 0;
    char *rest;
    const long date = strtol(name, &rest, 10);
    if (rest - name == (int)strlen("20260131") && *rest == '-') {
        const long number = strtol(rest + 1, &rest, 10);
        snprintf(when, sizeof when, "%02ld-%02ld #%ld", date / 100 % 100, date % 100, number);
        name = rest + (*rest == '-');
        mode_length = strchr(name, '-') ? (int)strcspn(name, "-") : 0;
    }
    snprintf(label, sizeof label, "%.*s%s%s", mode_length, name, mode_length > 0 ? ":" : "",
             name + mode_length);
    char *ending = strrchr(label, '.');
    if (ending && strcmp(ending, LS_REPLAY_EXTENSION) == 0) {
        *ending = '\0';
    }
    for (char *dash = strchr(label, '-'); dash; dash = strchr(dash, '-')) {
        *dash = ' ';
    }
    ls_menu_add(menu, index, label, when);
}

static void rows(const ls_game *game, ls_menu *menu)
{
    for (int index = 0; index < game->listed_count; index++) {
        add_row(menu, index, game->listed[index]);
    }
}

static void choose(ls_game *game, int id, int step)
{
    (void)step;
    ls_viewer_open(game, game->listed[id]);
}

static void draw(ls_game *game, const ls_ui *ui)
{
    const ls_ui pane = ls_draw_page(game, ui, "Replays");
    const int index = ls_screen_chosen(game);
    if (index == LS_NO_ROW) {
        ls_draw_note(game, &pane, "None yet",
                     "Each run that you drive is saved here. To watch a friend's, drop its file on "
                     "the window.");
        return;
    }
    if (!game->host.storage.path) {
        ls_draw_note(game, &pane, "To share it", "Download it with the Replays button.");
        return;
    }
    char path[LS_PATH_SIZE + LS_TITLE_SIZE];
    snprintf(path, sizeof path, "%s%s", game->host.storage.path, game->listed[index]);
    ls_draw_note(game, &pane, "To share it, send this file", path);
}

const ls_screen ls_replays_screen = {
    "replays",    .enter = ls_replays_list, .rows = rows, .choose = choose, .back = ls_modes_show,
    .draw = draw, .curtain = true,
};
