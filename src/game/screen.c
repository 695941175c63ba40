#include "game/screen.h"

#include "game/run.h"
#include "game/sound.h"

static const ls_screen *const screens[LS_SCREEN_COUNT] = {
    [LS_SCREEN_TITLE] = &ls_title_screen,
    [LS_SCREEN_MODES] = &ls_modes_screen,
    [LS_SCREEN_GARAGE] = &ls_garage_screen,
    [LS_SCREEN_SEED] = &ls_seed_screen,
    [LS_SCREEN_JOIN] = &ls_join_screen,
    [LS_SCREEN_RUN] = &ls_run_screen,
    [LS_SCREEN_PAUSE] = &ls_pause_screen,
    [LS_SCREEN_FINISH] = &ls_finish_screen,
    [LS_SCREEN_ENDING] = &ls_ending_screen,
    [LS_SCREEN_MAP] = &ls_map_screen,
    [LS_SCREEN_RESULTS] = &ls_results_screen,
    [LS_SCREEN_STANDINGS] = &ls_standings_screen,
    [LS_SCREEN_INITIALS] = &ls_initials_screen,
    [LS_SCREEN_RECORDS] = &ls_records_screen,
    [LS_SCREEN_REPLAYS] = &ls_replays_screen,
    [LS_SCREEN_VIEWER] = &ls_viewer_screen,
    [LS_SCREEN_VIEWER_MENU] = &ls_viewer_menu_screen,
    [LS_SCREEN_OPTIONS] = &ls_options_screen,
    [LS_SCREEN_SETTINGS] = &ls_settings_screen,
    [LS_SCREEN_BINDINGS] = &ls_bindings_screen,
};

const ls_screen *ls_screen_now(const ls_game *game)
{
    return screens[game->state.screen];
}

double ls_screen_age(const ls_game *game)
{
    return ls_max(ls_age(game, game->state.shown_at), 0);
}

void ls_screen_menu(const ls_game *game, ls_menu *menu)
{
    menu->count = 0;
    if (ls_screen_now(game)->rows) {
        ls_screen_now(game)->rows(game, menu);
    }
}

int ls_screen_chosen(const ls_game *game)
{
    ls_menu menu;
    ls_screen_menu(game, &menu);
    const int row = game->state.cursor.row;
    return row < menu.count ? menu.rows[row].id : LS_NO_ROW;
}

void ls_show_row(ls_game *game, ls_screen_id screen, int row)
{
    ls_state *state = &game->state;
    state->last_rows[state->screen] = state->cursor.row;
    state->screen = screen;
    state->shown_at = state->clock;
    state->cursor = (ls_cursor){.row = row, .from = row};
    ls_cursor_move(&state->curtain, screens[screen]->curtain, ls_age(game, 0));
    game->spots.count = 0;

    if (screens[screen]->enter) {
        screens[screen]->enter(game);
    }
    if (row > 0 && screens[screen]->rows && ls_screen_chosen(game) == LS_NO_ROW) {
        state->cursor = (ls_cursor){0};
    }
}

void ls_show(ls_game *game, ls_screen_id screen)
{
    ls_show_row(game, screen, 0);
}

void ls_show_again(ls_game *game, ls_screen_id screen)
{
    ls_show_row(game, screen, game->state.last_rows[screen]);
}

bool ls_always(const ls_game *game)
{
    (void)game;
    return true;
}

bool ls_any_press(const ls_press *press)
{
    return !press->repeated && press->menu != LS_MENU_UNFOCUSED && press->menu != LS_MENU_UNPLUGGED;
}

/* False if the menu has no use for the press. */
static bool work_menu(ls_game *game, const ls_press *press)
{
    ls_state *state = &game->state;
    const ls_screen *screen = ls_screen_now(game);
    if (press->menu == LS_MENU_BACK && screen->back) {
        screen->back(game);
        return true;
    }
    ls_menu menu;
    ls_screen_menu(game, &menu);
    if (menu.count == 0) {
        return false;
    }
    const int at = ls_least(state->cursor.row, menu.count - 1);
    const int down = (press->menu == LS_MENU_DOWN) - (press->menu == LS_MENU_UP);
    const int right = (press->menu == LS_MENU_RIGHT) - (press->menu == LS_MENU_LEFT);
    const int along = screen->curtain ? down : right;
    if (along != 0) {
        /* A held direction stops at the end, and a fresh press goes round. */
        const int next = ls_cycled(at, along, menu.count);
        const bool moves = !press->repeated || next == at + along;
        ls_cursor_move(&state->cursor, moves ? next : at, ls_screen_age(game));
        return moves;
    }
    if (press->menu == LS_MENU_ACCEPT || (right != 0 && menu.rows[at].adjustable)) {
        screen->choose(game, menu.rows[at].id, right);
        return true;
    }
    return false;
}

void ls_screen_press(ls_game *game, ls_press press)
{
    const ls_screen *screen = ls_screen_now(game);
    const ls_spot *spot =
        press.menu == LS_MENU_POINT ? ls_spots_find(&game->spots, press.x, press.y) : NULL;
    if (spot) {
        press.menu = spot->press;
        press.action = LS_ACTION_NONE;
        if (spot->row != LS_NO_ROW) {
            ls_cursor_move(&game->state.cursor, spot->row, ls_screen_age(game));
        }
    }
    if (screen->press && screen->press(game, &press)) {
        return;
    }
    /* One player's stray finger must not throw away everybody's race. */
    const bool shared =
        game->state.screen == LS_SCREEN_RUN && game->state.run.race.setup.player_count > 1;
    if (work_menu(game, &press)) {
        ls_sound_menu(game, press.menu);
    } else if (press.action == LS_ACTION_RETRY && screen->retries && !shared) {
        ls_run_retry(game);
    } else if (press.action == LS_ACTION_RADIO) {
        ls_tune_radio(game, 1);
    }
}
