/* Entering initials, or a road trip's number, on wheels that a pad can turn. Keys also type. */
#include "game/garage.h"
#include "game/run.h"
#include "game/screen.h"
#include "game/sound.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
#define DIGITS "0123456789"

enum { INITIALS = 3, SEED_DIGITS = 10 };

static const char *alphabet_of(const ls_game *game)
{
    return game->state.screen == LS_SCREEN_SEED ? DIGITS : LETTERS;
}

/* The character on a key, in the player's own layout; or 0. */
static char typed_by(const ls_game *game, int key)
{
    if (key >= LS_KEY_1 && key <= LS_KEY_0) {
        return DIGITS[(key - LS_KEY_1 + 1) % 10];
    }
    char label[LS_LABEL_SIZE] = "";
    if (key != 0) {
        ls_key_label(&game->host.keys, key, label);
    }
    return (char)(strlen(label) == 1 && strchr(alphabet_of(game), label[0]) ? label[0] : 0);
}

static void turn_wheel(const char *alphabet, char *character, int step)
{
    const char *found = strchr(alphabet, *character);
    *character =
        alphabet[found ? ls_cycled((int)(found - alphabet), step, (int)strlen(alphabet)) : 0];
}

/* The cursor's row is the wheel; the one past the last is the button that ends it. */
static bool spell(ls_game *game, const ls_press *press, void (*finish)(ls_game *game))
{
    ls_state *state = &game->state;
    const int length = (int)strlen(state->spelling);
    const char typed = typed_by(game, press->key);
    int at = state->cursor.row;
    if (typed) {
        if (at < length && !press->repeated) {
            state->spelling[at++] = typed;
        }
    } else if (press->menu == LS_MENU_UP || press->menu == LS_MENU_DOWN) {
        if (at < length) {
            turn_wheel(alphabet_of(game), &state->spelling[at], press->menu == LS_MENU_UP ? 1 : -1);
        }
    } else if (press->menu == LS_MENU_ACCEPT && (at >= length || press->key != 0)) {
        finish(game);
        at = state->cursor.row;
    } else if (press->menu == LS_MENU_ACCEPT || press->menu == LS_MENU_RIGHT) {
        at += at < length;
    } else if (press->menu == LS_MENU_LEFT || press->key == LS_KEY_BACKSPACE) {
        at -= at > 0;
    } else {
        return false;
    }
    ls_cursor_move(&state->cursor, at, ls_screen_age(game));
    ls_sound_menu(game, typed ? LS_MENU_RIGHT : press->menu);
    return true;
}

static void draw_wheels(ls_game *game, const ls_ui *sheet, double pitch)
{
    const ls_state *state = &game->state;
    const int length = (int)strlen(state->spelling);
    const double half = pitch / 2 - 8;
    const double reach = pitch * 0.6;
    for (int at = 0; at < length; at++) {
        const ls_ui wheel =
            ls_ui_moved(sheet, LS_SHEET_WIDTH / 2.0 + (at - (length - 1) / 2.0) * pitch, 600);
        const bool lit = at == state->cursor.row;
        const double lean = (reach + 44) * LS_SLANT;
        ls_ui_panel(&wheel, (ls_box){-half, -reach, 2 * half, 2 * reach},
                    lit ? LS_YELLOW : LS_FAINT);
        ls_ui_text(&wheel, -pitch / 30, 0,
                   (ls_type){pitch * 0.66, lit ? LS_NAVY : LS_CREAM, .align = LS_ALIGN_CENTRE},
                   "%c", state->spelling[at]);
        ls_ui_arrow(&wheel, lean, -reach - 40, 24, LS_UPWARD, lit ? LS_YELLOW : LS_FAINT);
        ls_ui_arrow(&wheel, -lean, reach + 40, 24, LS_DOWNWARD, lit ? LS_YELLOW : LS_FAINT);
        ls_spots_add(&game->spots, &wheel,
                     (ls_box){lean - half, -reach - 110, 2 * half, reach + 110}, at, LS_MENU_UP);
        ls_spots_add(&game->spots, &wheel, (ls_box){-lean - half, 0, 2 * half, reach + 110}, at,
                     LS_MENU_DOWN);
    }
    ls_menu done = {0};
    ls_menu_add(&done, 0, "Done", "");
    const ls_cursor on_button = {.row = state->cursor.row - length};
    ls_menu_draw_buttons(sheet, &done, &on_button, (ls_box){90, 950, 1260, 72}, &game->spots);
    game->spots.list[game->spots.count - 1].row = length;
}

static void initials_enter(ls_game *game)
{
    const char *last = game->state.settings.initials;
    const bool usable = strlen(last) == INITIALS && strspn(last, LETTERS) == INITIALS;
    ls_copy_text(game->state.spelling, sizeof game->state.spelling, usable ? last : "AAA");
}

static void sign(ls_game *game)
{
    ls_state *state = &game->state;
    ls_copy_text(state->settings.initials, sizeof state->settings.initials, state->spelling);
    ls_run_save_record(game);
    ls_records_show(game, &state->verdict.entry.table);
}

static bool initials_press(ls_game *game, const ls_press *press)
{
    /* Accept on a pad moves on a letter, so its back button must undo that, and not sign. */
    ls_press meant = *press;
    if (press->menu == LS_MENU_BACK && press->key == 0 && game->state.cursor.row > 0) {
        meant.menu = LS_MENU_LEFT;
    }
    return spell(game, &meant, sign);
}

static void initials_draw(ls_game *game, const ls_ui *ui)
{
    const ls_entry *entry = &game->state.verdict.entry;
    const ls_ui sheet = ls_draw_sheet(game, ui, "Sign your name", ls_table_name(game, entry).text);
    ls_ui_text(
        &sheet, LS_SHEET_WIDTH / 2.0, 250, (ls_type){64, LS_YELLOW, .align = LS_ALIGN_CENTRE}, "%s",
        (entry->table.by_time ? ls_figure_time(entry->ticks) : ls_figure_score(entry->score)).text);
    ls_ui_text(&sheet, LS_SHEET_WIDTH / 2.0, 330,
               (ls_type){LS_TEXT_BODY, LS_TURQUOISE, .align = LS_ALIGN_CENTRE}, "%s",
               ls_verdict_caption(game).text);
    draw_wheels(game, &sheet, 230);
    if (ls_controls_source_of(&game->state.controls, 0) < LS_SOURCE_DEVICE) {
        ls_ui_text(&sheet, LS_SHEET_WIDTH / 2.0, 870,
                   (ls_type){LS_TEXT_BODY - 2, LS_MIST, LS_ALIGN_CENTRE, .as_typed = true},
                   "Type three letters, then press Enter.");
    }
}

const ls_screen ls_initials_screen = {
    "initials",   .enter = initials_enter, .press = initials_press,
    .back = sign, .tick = ls_run_tick,     .draw = initials_draw,
};

static void seed_enter(ls_game *game)
{
    snprintf(game->state.spelling, sizeof game->state.spelling, "%0*" PRIu32, SEED_DIGITS,
             game->state.trip_seed);
    game->state.typing = false;
}

static void seed_back(ls_game *game)
{
    ls_show_again(game, LS_SCREEN_GARAGE);
}

static void take_seed(ls_game *game)
{
    const unsigned long long seed = strtoull(game->state.spelling, NULL, 10);
    if (seed > UINT32_MAX) {
        ls_game_warn(game, "A trip's number is 4294967295 at most.");
        return;
    }
    ls_garage_take_trip(game, (uint32_t)seed);
    seed_back(game);
}

/* Typed digits come in from the right, so that a short number needs no zeros before it. */
static bool seed_press(ls_game *game, const ls_press *press)
{
    ls_state *state = &game->state;
    const char typed = typed_by(game, press->key);
    if (typed) {
        if (!state->typing) {
            memset(state->spelling, '0', SEED_DIGITS);
        }
        state->typing = true;
        memmove(state->spelling, state->spelling + 1, SEED_DIGITS - 1);
        state->spelling[SEED_DIGITS - 1] = typed;
    } else if (press->key == LS_KEY_BACKSPACE) {
        memmove(state->spelling + 1, state->spelling, SEED_DIGITS - 1);
        state->spelling[0] = '0';
    } else {
        return spell(game, press, take_seed);
    }
    ls_cursor_move(&state->cursor, SEED_DIGITS - 1, ls_screen_age(game));
    ls_sound_menu(game, LS_MENU_RIGHT);
    return true;
}

static void seed_draw(ls_game *game, const ls_ui *ui)
{
    const ls_ui sheet = ls_draw_sheet(game, ui, "Trip number", "Road trip");
    ls_ui_text(&sheet, LS_SHEET_WIDTH / 2.0, 320,
               (ls_type){LS_TEXT_BODY + 4, LS_CREAM, LS_ALIGN_CENTRE, .as_typed = true},
               "The same number makes the same road for everyone.");
    draw_wheels(game, &sheet, 122);
    ls_draw_prompt(game, &sheet, 90, 986, LS_MENU_BACK, "Back");
}

const ls_screen ls_seed_screen = {"seed", .enter = seed_enter, .press = seed_press,
                                  .back = seed_back, .draw = seed_draw};
