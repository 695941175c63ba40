/* Driving, and the pause. */
#include "game/run.h"
#include "game/screen.h"
#include "game/sound.h"

#include <stdio.h>

enum { RESUME, RETRY, END_RUN, RADIO, OPTIONS, LEAVE, QUIT };

static void run_enter(ls_game *game)
{
    ls_controls_forget_taps(&game->state.controls);
}

static bool run_press(ls_game *game, const ls_press *press)
{
    const ls_run *run = &game->state.run;
    if (run->kind == LS_RUN_EDITED && ls_editing_press(game, press)) {
        return true;
    }
    /* Escape pauses whatever the bindings say, so that there is always a way out. */
    const bool away = press->menu == LS_MENU_UNFOCUSED || press->menu == LS_MENU_UNPLUGGED;
    if (press->action == LS_ACTION_PAUSE || press->key == LS_KEY_ESCAPE ||
        (away && !run->computer)) {
        ls_show(game, LS_SCREEN_PAUSE);
        ls_sound_menu(game, LS_MENU_BACK);
        return true;
    }
    return false;
}

static void run_tick(ls_game *game)
{
    if (game->state.run.kind == LS_RUN_EDITED) {
        ls_editing_tick(game);
        return;
    }
    ls_run_tick(game);
    if (ls_race_over(&game->state.run.race)) {
        ls_run_close(game);
        ls_show(game, LS_SCREEN_FINISH);
    }
}

static void draw_rewinding(const ls_run *run, const ls_ui *ui)
{
    const ls_ui middle = ls_ui_moved(ui, ui->width / 2, ui->height * 0.3);
    ls_ui_cover(ui, 0x302ee0d0U);
    ls_ui_panel(&middle, (ls_box){-220, -54, 440, 120}, LS_GLASS);
    ls_ui_arrow(&middle, -158, -6, 26, LS_LEFTWARD, LS_TURQUOISE);
    ls_ui_arrow(&middle, -120, -6, 26, LS_LEFTWARD, LS_TURQUOISE);
    ls_ui_text(&middle, -80, -6, (ls_type){.size = LS_TEXT_LARGE}, "Rewind");
    ls_ui_gauge(&middle, (ls_box){-190, 38, 360, 10},
                (double)(run->race.tick - run->rewind.earliest) / LS_REWIND_TICKS, LS_TURQUOISE);
}

static void run_draw(ls_game *game, const ls_ui *ui)
{
    const ls_state *state = &game->state;
    const ls_run *run = &state->run;
    const int player = ls_touching_player(game);
    if (player >= 0) {
        ls_touch_draw(ui, &state->controls, run->race.setup.players[player].manual_gears,
                      state->settings.rewind);
    }
    ls_draw_start_hints(game, ui);
    if (run->rewinding) {
        draw_rewinding(run, ui);
    }
    if (run->kind == LS_RUN_EDITED) {
        ls_editing_draw(game, ui);
    }
    ls_draw_radio(game, ui);
}

const ls_screen ls_run_screen = {
    "run",
    .enter = run_enter,
    .press = run_press,
    .tick = run_tick,
    .draw = run_draw,
    .shows_hud = ls_always,
    .retries = true,
};

static void resume(ls_game *game)
{
    ls_show(game, LS_SCREEN_RUN);
}

static bool pause_press(ls_game *game, const ls_press *press)
{
    /* A pad's Start also accepts, and a tap may fall where the pause button was. A key such as
     * Enter still works the menu when it is the one that pauses. */
    const bool for_menu =
        press->menu == LS_MENU_POINT || (press->key != 0 && press->menu != LS_MENU_NONE);
    if (press->action == LS_ACTION_PAUSE && !for_menu) {
        resume(game);
        return true;
    }
    return false;
}

static void pause_rows(const ls_game *game, ls_menu *menu)
{
    ls_menu_add(menu, RESUME, "Resume", "");
    ls_menu_add(menu, RETRY, "Retry", "");
    if (game->state.run.kind == LS_RUN_PLAYED) {
        ls_menu_add(menu, END_RUN, "End the run", "");
    }
    ls_menu_add_choice(menu, RADIO, "Radio", ls_station_name(game, ls_station(game)));
    ls_menu_add(menu, OPTIONS, "Options", "");
    ls_menu_add(menu, LEAVE, "Main menu", "");
    if (game->host.can_quit) {
        ls_menu_add(menu, QUIT, "Quit", "");
    }
}

static void pause_choose(ls_game *game, int id, int step)
{
    switch (id) {
    case RESUME:
        resume(game);
        break;
    case RETRY:
        ls_run_retry(game);
        break;
    case END_RUN:
        ls_run_close(game);
        ls_finish_go_on(game);
        break;
    case RADIO:
        ls_tune_radio(game, step);
        break;
    case OPTIONS:
        ls_show(game, LS_SCREEN_OPTIONS);
        break;
    case LEAVE:
        ls_modes_show(game);
        break;
    default:
        game->quitting = true;
    }
}

static void pause_draw(ls_game *game, const ls_ui *ui)
{
    const ls_ui pane = ls_draw_page(game, ui, "Paused");
    const ls_state *state = &game->state;
    for (int player = 0; player < state->run.race.setup.player_count; player++) {
        if (ls_controls_unplugged(&state->controls, player)) {
            char title[LS_LABEL_SIZE];
            snprintf(title, sizeof title, "Player %d is unplugged", player + 1);
            ls_draw_note(game, &pane, title, "Plug the controller in again to go on with it.");
            return;
        }
    }
    if (state->run.kind == LS_RUN_EDITED && game->course_fault[0]) {
        ls_draw_note(game, &pane, "The course has a mistake", game->course_fault);
    }
}

const ls_screen ls_pause_screen = {
    "pause",        .press = pause_press, .rows = pause_rows, .choose = pause_choose,
    .back = resume, .draw = pause_draw,   .curtain = true,    .retries = true,
};
