/* The options: their pages, the settings on one, and the bindings. */
#include "game/screen.h"

#include <stdio.h>

enum { BINDINGS = 1000, SCHEME, RESET }; /* the ids that are no setting and no action */

static void options_rows(const ls_game *game, ls_menu *menu)
{
    (void)game;
    for (ls_setting_page page = 0; page < LS_PAGE_COUNT; page++) {
        ls_menu_add(menu, (int)page, ls_setting_page_label(page), "");
    }
}

static void options_choose(ls_game *game, int id, int step)
{
    (void)step;
    game->state.page = (ls_setting_page)id;
    ls_show(game, LS_SCREEN_SETTINGS);
}

static void options_back(ls_game *game)
{
    ls_show_again(game, game->state.run.kind == LS_RUN_ATTRACT ? LS_SCREEN_MODES : LS_SCREEN_PAUSE);
}

static void options_draw(ls_game *game, const ls_ui *ui)
{
    static const char *const notes[LS_PAGE_COUNT] = {
        [LS_PAGE_GAME] = "Difficulty, gears, units and assists.",
        [LS_PAGE_CONTROLS] = "Keys, pads and wheels, dead zones and rumble.",
        [LS_PAGE_DISPLAY] = "The picture, and switches for shake, tilt and flashes.",
        [LS_PAGE_CAMERA] = "How you see the road. None of it changes the race.",
        [LS_PAGE_SOUND] = "Volumes, and your own music on the radio.",
    };
    const ls_ui pane = ls_draw_page(game, ui, "Options");
    const int page = ls_screen_chosen(game);
    if (page != LS_NO_ROW) {
        ls_draw_note(game, &pane, "", notes[page]);
    }
}

const ls_screen ls_options_screen = {
    "options",
    .rows = options_rows,
    .choose = options_choose,
    .back = options_back,
    .draw = options_draw,
    .curtain = true,
};

static bool is_offered(const ls_host *host, const ls_setting *setting)
{
    return (host->has_window || !setting->needs_window) &&
           !(host->always_vsync && setting->offset == offsetof(ls_settings, vsync));
}

static void settings_rows(const ls_game *game, ls_menu *menu)
{
    if (game->state.page == LS_PAGE_CONTROLS) {
        ls_menu_add(menu, BINDINGS, "Keys and buttons", "");
        ls_menu_explain(menu, "Choose your own, for the keyboard, a pad or a wheel.");
    }
    const ls_setting *setting;
    for (int index = 0; (setting = ls_setting_at(index)) != NULL; index++) {
        if (setting->page == game->state.page && is_offered(&game->host, setting)) {
            char value[LS_LABEL_SIZE];
            ls_setting_text(&game->state.settings, setting, value);
            ls_menu_add_choice(menu, index, setting->label, value);
            ls_menu_explain(menu, setting->help);
        }
    }
}

static void settings_choose(ls_game *game, int id, int step)
{
    ls_state *state = &game->state;
    if (id == BINDINGS) {
        state->scheme =
            ls_controls_scheme_of(&state->controls, ls_controls_source_of(&state->controls, 0));
        ls_show(game, LS_SCREEN_BINDINGS);
    } else {
        ls_setting_step(&state->settings, ls_setting_at(id), step < 0 ? -1 : 1);
    }
}

static void settings_back(ls_game *game)
{
    ls_show_again(game, LS_SCREEN_OPTIONS);
}

static void settings_draw(ls_game *game, const ls_ui *ui)
{
    const ls_ui pane = ls_draw_page(game, ui, ls_setting_page_label(game->state.page));
    const ls_setting *setting = ls_setting_at(ls_screen_chosen(game));
    if (setting && setting->offset == offsetof(ls_settings, music_volume) &&
        game->host.storage.path) {
        char text[LS_PATH_SIZE + LS_TEXT_BYTES];
        snprintf(text, sizeof text, "Ogg Vorbis files in this folder are on the radio: %smusic",
                 game->host.storage.path);
        ls_draw_note(game, &pane, "Your own music", text);
    } else {
        ls_draw_help(game, &pane);
    }
}

const ls_screen ls_settings_screen = {
    "settings",
    .rows = settings_rows,
    .choose = settings_choose,
    .back = settings_back,
    .draw = settings_draw,
    .curtain = true,
};

static void bindings_rows(const ls_game *game, ls_menu *menu)
{
    const ls_state *state = &game->state;
    ls_menu_add_choice(menu, SCHEME, "For", ls_scheme_label(state->scheme));
    for (ls_action action = 0; action < LS_ACTION_COUNT; action++) {
        char label[LS_LABEL_SIZE];
        ls_binding_label(&state->settings.bindings, state->scheme, action, &game->host.keys, label);
        const bool waiting =
            ls_controls_capturing(&state->controls) > 0 && menu->count == state->cursor.row;
        const char *bound = label[0] ? label : LS_DASH;
        ls_menu_add(menu, (int)action, ls_action_label(action),
                    waiting ? "Waiting\xe2\x80\xa6" : bound);
    }
    ls_menu_add(menu, RESET, "Reset these", "");
}

static void bindings_choose(ls_game *game, int id, int step)
{
    ls_state *state = &game->state;
    if (id == SCHEME) {
        state->scheme = (ls_scheme)ls_cycled((int)state->scheme, step, LS_SCHEME_COUNT);
    } else if (id == RESET) {
        ls_bindings_reset(&state->settings.bindings, state->scheme);
    } else {
        ls_controls_capture(&state->controls, state->scheme, (ls_action)id);
    }
}

static void bindings_back(ls_game *game)
{
    ls_show_again(game, LS_SCREEN_SETTINGS);
}

/* A key has one use, so binding it may leave another part of the keyboard unable to drive. */
static void draw_lack(const ls_game *game, const ls_ui *pane)
{
    for (ls_scheme part = 0; part < LS_SCHEME_PAD; part++) {
        const ls_action action = ls_bindings_lack(&game->state.settings.bindings, part);
        if (action != LS_ACTION_NONE) {
            char text[LS_TEXT_BYTES];
            snprintf(text, sizeof text,
                     "%s has no key now. Give it one before anyone drives with these.",
                     ls_action_label(action));
            ls_draw_note(game, pane, ls_scheme_label(part), text);
            return;
        }
    }
}

static void bindings_draw(ls_game *game, const ls_ui *ui)
{
    const ls_state *state = &game->state;
    const ls_ui pane = ls_draw_page(game, ui, "Keys and buttons");
    const double left = ls_controls_capturing(&state->controls);
    const int action = ls_screen_chosen(game);
    if (left > 0 && action >= 0 && action < LS_ACTION_COUNT) {
        char text[LS_TEXT_BYTES];
        snprintf(text, sizeof text, "%s. To leave it as it is, wait %d %s.",
                 state->scheme < LS_SCHEME_PAD
                     ? "Press a key"
                     : "Press a button, or move a stick, wheel or pedal all the way",
                 (int)ceil(left), left > 1 ? "seconds" : "second");
        ls_draw_note(game, &pane, ls_action_label((ls_action)action), text);
    } else {
        draw_lack(game, &pane);
    }
}

const ls_screen ls_bindings_screen = {
    "bindings",
    .rows = bindings_rows,
    .choose = bindings_choose,
    .back = bindings_back,
    .draw = bindings_draw,
    .curtain = true,
};
