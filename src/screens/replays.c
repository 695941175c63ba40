/* The list of saved replays. */
#include "modes/modes.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_replays_list(&context->profile->replays, &context->profile->storage);
}

static void make_spaces(char *text)
{
    for (char *dash = strchr(text, '-'); dash; dash = strchr(dash, '-')) {
        *dash = ' ';
    }
}

/* Our own names read as "Arcade: the tour" and "01-31 #4"; any other is shown as it is. */
static void add_row(const ls_screen_context *context, ls_menu *menu, int index, const char *file)
{
    char stem[LS_TITLE_SIZE];
    char when[LS_LABEL_SIZE] = "";
    const char *name = ls_file_name(file);
    snprintf(stem, sizeof stem, "%.*s", (int)ls_replay_stem(name), name);

    char *rest;
    const long date = strtol(stem, &rest, 10);
    if (rest - stem == (int)strlen("20260131") && *rest == '-') {
        const long number = strtol(rest + 1, &rest, 10);
        snprintf(when, sizeof when, "%02ld-%02ld #%ld", date / 100 % 100, date % 100, number);
        rest += *rest == '-';
    } else {
        rest = stem;
    }
    make_spaces(rest);

    char word[LS_TITLE_SIZE];
    const size_t length = strcspn(rest, " ");
    snprintf(word, sizeof word, "%.*s", (int)length, rest);
    ls_mode mode;
    if (when[0] && rest[length] && ls_mode_named(word, &mode)) {
        const char *title = LS_MARKED(context, ls_mode_def_of(mode)->short_title);
        ls_menu_add(menu, LS_ROW_ITEM + index, LS_SAY(context, "%s: %s", title, rest + length + 1),
                    when);
    } else {
        ls_menu_add(menu, LS_ROW_ITEM + index, rest, when);
    }
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_replays *replays = &context->profile->replays;
    for (int index = 0; index < replays->count; index++) {
        add_row(context, menu, index, replays->listed[index]);
    }
    ls_add_errand(context, menu, LS_ERRAND_OPEN_FILES);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    return ls_is_errand(id)
               ? ls_run_errand(context, id, "")
               : ls_open_replay(context, context->profile->replays.listed[id - LS_ROW_ITEM]);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_profile *profile = context->profile;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Replays"));
    const int id = ls_chosen_row(context);
    if (ls_draw_help(context, &pane)) {
        return;
    }
    if (id == LS_NO_ROW) {
        ls_draw_note(context, &pane, LS_SAY(ui, "None yet"),
                     context->host->has_window
                         ? LS_SAY(ui, "Each run that you drive is saved here. To watch a friend's, "
                                      "drop its file on the window.")
                         : LS_SAY(ui, "Each run that you drive is saved here."));
    } else if (profile->storage.path) {
        char path[LS_PATH_SIZE + LS_TITLE_SIZE];
        snprintf(path, sizeof path, "%s%s", profile->storage.path,
                 profile->replays.listed[id - LS_ROW_ITEM]);
        ls_draw_note(context, &pane, LS_SAY(ui, "To share it, send this file"), path);
    } else if (context->host->errands >> LS_ERRAND_SAVE_REPLAY & 1) {
        ls_draw_note(context, &pane, LS_SAY(ui, "To share it"),
                     LS_SAY(ui, "Watch it, and choose Save the file in its menu."));
    }
}

const ls_screen ls_replays_screen = {
    "replays", .show = show, .rows = rows, .choose = choose, .draw = draw, .curtain = true,
};
