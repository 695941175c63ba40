/* Seating two to four players, each on a pad or a part of the keyboard, and choosing their cars. */
#include "game/garage.h"
#include "game/screen.h"
#include "game/showroom.h"
#include "game/sound.h"

#define SEAT_PITCH 318.0

static void enter(ls_game *game)
{
    ls_choices *choices = &game->state.choices;
    ls_controls_seat(&game->state.controls, 1);
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        choices->cars[player] = ls_first_car(game);
        choices->cars[player].colour = (choices->cars[player].colour + player) % LS_CAR_COLOURS;
    }
}

static bool is_full(const ls_game *game)
{
    return ls_controls_joined(&game->state.controls) >= game->state.choices.players;
}

static void choose_car(const ls_roster *roster, ls_entrant *car, const ls_press *pressed)
{
    if (pressed->menu == LS_MENU_LEFT || pressed->menu == LS_MENU_RIGHT) {
        const ls_car_spec *listed = ls_roster_find_car(roster, car->car.name, NULL);
        const int index = listed ? (int)(listed - roster->cars) : 0;
        car->car =
            roster
                ->cars[ls_cycled(index, pressed->menu == LS_MENU_LEFT ? -1 : 1, roster->car_count)];
    } else if (pressed->menu == LS_MENU_UP || pressed->menu == LS_MENU_DOWN) {
        car->colour = ls_cycled(car->colour, pressed->menu == LS_MENU_UP ? -1 : 1, LS_CAR_COLOURS);
    } else if (pressed->action == LS_ACTION_GEAR_UP || pressed->action == LS_ACTION_GEAR_DOWN) {
        car->manual_gears = !car->manual_gears;
    }
}

/* -1 for a newcomer. A joystick with no seat counts as the pedals or shifter of a seated wheel,
 * until it steers and so shows that it is a wheel itself. */
static int player_pressing(const ls_game *game, const ls_press *pressed)
{
    const ls_controls *controls = &game->state.controls;
    if (ls_controls_joined(controls) == 0) {
        return -1;
    }
    const int player = ls_controls_player_of(controls, pressed->source);
    const bool steers = pressed->action == LS_ACTION_LEFT || pressed->action == LS_ACTION_RIGHT;
    const bool seated = player >= 0 && ls_controls_source_of(controls, player) == pressed->source;
    return steers && !seated ? -1 : player;
}

static bool press(ls_game *game, const ls_press *pressed)
{
    ls_controls *controls = &game->state.controls;
    const int player = player_pressing(game, pressed);
    if (pressed->menu == LS_MENU_UNPLUGGED) {
        for (int seat = ls_controls_joined(controls) - 1; seat >= 0; seat--) {
            if (ls_controls_unplugged(controls, seat)) {
                ls_controls_leave(controls, seat);
            }
        }
    }
    if (!ls_any_press(pressed) || pressed->menu == LS_MENU_BACK) {
        return false;
    }
    if (is_full(game) && pressed->menu == LS_MENU_ACCEPT) {
        ls_garage_drive(game);
    } else if (player >= 0) {
        choose_car(&game->roster, &game->state.choices.cars[player], pressed);
    } else if (!is_full(game)) {
        ls_controls_join(controls, pressed->source);
    }
    ls_sound_menu(game, pressed->menu);
    return true;
}

static void back(ls_game *game)
{
    ls_show_again(game, LS_SCREEN_GARAGE);
}

static void draw_seat(const ls_game *game, const ls_ui *ui, int player)
{
    const ls_controls *controls = &game->state.controls;
    const ls_entrant *car = &game->state.choices.cars[player];
    const bool seated = player < ls_controls_joined(controls);
    const ls_type small = {LS_TEXT_SMALL, LS_MIST, LS_ALIGN_CENTRE, .width = 250};
    ls_ui_shaded_panel(ui, (ls_box){-148, 0, 296, 520}, seated ? 0xff34468cU : LS_FAINT,
                       seated ? LS_NAVY : 0x08fff4dcU);
    ls_ui_panel(ui, (ls_box){-101, 0, 296, 72}, seated ? LS_YELLOW : LS_FAINT);
    ls_ui_text(ui, 46, 36,
               (ls_type){LS_TEXT_BODY + 2, seated ? LS_NAVY : LS_CREAM, .align = LS_ALIGN_CENTRE},
               "Player %d", player + 1);
    if (!seated) {
        const ls_colour colour =
            ls_colour_mix(LS_MIST, LS_YELLOW, ls_pulse(ls_screen_age(game), 1.6));
        ls_ui_text(ui, 0, 270, (ls_type){LS_TEXT_BODY, colour, LS_ALIGN_CENTRE, .width = 250},
                   "Press to join");
        return;
    }
    const ls_source source = ls_controls_source_of(controls, player);
    ls_ui_text(ui, 30, 112, small, "%s",
               source == LS_SOURCE_TOUCH
                   ? "Touch"
                   : ls_scheme_label(ls_controls_scheme_of(controls, source)));
    ls_show_car(ui, car, 20, 0, 330, 170, LS_WHITE);
    ls_ui_text(ui, -30, 400, (ls_type){42, LS_CREAM, LS_ALIGN_CENTRE, .script = true}, "%s",
               car->car.title);
    ls_ui_text(ui, -44, 470, small, "%s", car->manual_gears ? "Manual" : "Automatic");
}

static void draw(ls_game *game, const ls_ui *ui)
{
    const ls_choices *choices = &game->state.choices;
    const ls_ui sheet = ls_draw_sheet(game, ui, "Who is driving?", ls_mode_title(choices->mode));
    for (int player = 0; player < choices->players; player++) {
        ls_ui seat = ls_ui_moved(
            &sheet, LS_SHEET_WIDTH / 2.0 + (player - (choices->players - 1) / 2.0) * SEAT_PITCH,
            240);
        seat = ls_ui_arriving(&seat, ls_arrival(ls_screen_age(game), player * 0.06), 0, 60);
        draw_seat(game, &seat, player);
    }
    const ls_type type = {LS_TEXT_BODY - 2, LS_CREAM, LS_ALIGN_CENTRE, 1260, .as_typed = true};
    ls_ui_text(&sheet, LS_SHEET_WIDTH / 2.0, 830, type,
               "Join with a pad, a turn of a wheel, the arrows, WASD, IJKL or the number pad.");
    ls_ui_text(&sheet, LS_SHEET_WIDTH / 2.0, 880, type,
               "Left, right: car.    Up, down: colour.    A gear key or button: gears.");
    const double taken = ls_draw_prompt(game, &sheet, 90, 990, LS_MENU_BACK, "Back");
    if (is_full(game)) {
        ls_draw_prompt(game, &sheet, 90 + taken + 48, 990, LS_MENU_ACCEPT, "Drive");
    }
}

const ls_screen ls_join_screen = {"join", .enter = enter, .press = press, .back = back,
                                  .draw = draw};
