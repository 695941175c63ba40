/* Seating two to four players, each on a pad or a part of the keyboard, and choosing their cars. */
#include "modes/modes.h"
#include "present/race_frame.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#define SEAT_PITCH 318.0

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    const ls_settings *settings = context->settings;
    ls_controls_seat(context->controls, 1);
    for (int player = 0; player < LS_MAX_LOCAL_PLAYERS; player++) {
        context->outing->state.choices.cars[player] = (ls_car_choice){
            ls_profile_car(context->profile), (settings->colour + player) % LS_RACER_COLOURS,
            settings->run.manual_gears};
    }
}

static bool is_full(const ls_screen_context *context)
{
    return ls_controls_joined(context->controls) >= context->outing->state.choices.players;
}

static void choose_car(const ls_roster *roster, ls_car_choice *car, const ls_press *pressed)
{
    if (pressed->menu == LS_MENU_LEFT || pressed->menu == LS_MENU_RIGHT) {
        car->car = ls_cycled(car->car, pressed->menu == LS_MENU_LEFT ? -1 : 1, roster->car_count);
    } else if (pressed->menu == LS_MENU_UP || pressed->menu == LS_MENU_DOWN) {
        car->colour =
            ls_cycled(car->colour, pressed->menu == LS_MENU_UP ? -1 : 1, LS_RACER_COLOURS);
    } else if (pressed->action == LS_ACTION_GEAR_UP || pressed->action == LS_ACTION_GEAR_DOWN) {
        car->manual_gears = !car->manual_gears;
    }
}

/* -1 for a newcomer. A joystick with no seat counts as the pedals or shifter of a seated wheel,
 * until it steers and so shows that it is a wheel itself. */
static int player_pressing(const ls_screen_context *context, const ls_press *pressed)
{
    const ls_controls *controls = context->controls;
    if (ls_controls_joined(controls) == 0) {
        return -1;
    }
    const int player = ls_controls_player_of(controls, pressed->source);
    const bool steers = pressed->action == LS_ACTION_LEFT || pressed->action == LS_ACTION_RIGHT;
    const bool seated = player >= 0 && ls_controls_source_of(controls, player) == pressed->source;
    return steers && !seated ? -1 : player;
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    (void)state;
    ls_controls *controls = context->controls;
    const int player = player_pressing(context, pressed);
    if (pressed->menu == LS_MENU_UNPLUGGED) {
        for (int seat = ls_controls_joined(controls) - 1; seat >= 0; seat--) {
            if (ls_controls_unplugged(controls, seat)) {
                ls_controls_leave(controls, seat);
            }
        }
    }
    if (!ls_any_press(pressed) || pressed->menu == LS_MENU_BACK) {
        return ls_ignore();
    }
    if (is_full(context) && pressed->menu == LS_MENU_ACCEPT) {
        return ls_start_driving(context);
    }
    if (ls_is_click(pressed)) {
        return ls_ignore(); /* a mouse cannot drive, so it takes no seat */
    }
    if (player >= 0) {
        choose_car(&context->profile->roster, &context->outing->state.choices.cars[player],
                   pressed);
    } else if (!is_full(context)) {
        ls_controls_join(controls, pressed->source);
    }
    return ls_stay();
}

static void draw_seat(const ls_screen_context *context, const ls_ui *ui, int player)
{
    const ls_controls *controls = context->controls;
    const ls_entrant car =
        ls_chosen_car(context->profile, context->outing->state.choices.cars[player]);
    const bool seated = player < ls_controls_joined(controls);
    const ls_type small = {LS_TEXT_SMALL, LS_MIST, LS_ALIGN_CENTRE, .width = 250};
    ls_ui_shaded_panel(ui, (ls_box){-148, 0, 296, 520}, seated ? 0xff34468cU : LS_FAINT,
                       seated ? LS_NAVY : 0x08fff4dcU);
    ls_ui_panel(ui, (ls_box){-101, 0, 296, 72}, seated ? LS_YELLOW : LS_FAINT);
    ls_ui_text(ui, 46, 36,
               (ls_type){LS_TEXT_BODY + 2, seated ? LS_NAVY : LS_CREAM, .align = LS_ALIGN_CENTRE},
               "%s", LS_SAY(ui, "Player %d", player + 1));
    if (!seated) {
        const ls_colour colour =
            ls_colour_mix(LS_MIST, LS_YELLOW, ls_pulse(ls_screen_age(context), 1.6));
        ls_ui_text(ui, 0, 270, (ls_type){LS_TEXT_BODY, colour, LS_ALIGN_CENTRE, .width = 250}, "%s",
                   LS_SAY(ui, "Press to join"));
        return;
    }
    const ls_source source = ls_controls_source_of(controls, player);
    ls_ui_text(ui, 30, 112, small, "%s",
               source == LS_SOURCE_TOUCH
                   ? LS_SAY(ui, "Touch")
                   : LS_MARKED(ui, ls_scheme_label(ls_controls_scheme_of(controls, source))));
    ls_show_car(ui, &car, 20, 0, 330, 170, LS_WHITE);
    ls_ui_text(ui, -30, 400, (ls_type){42, LS_CREAM, LS_ALIGN_CENTRE, .script = true}, "%s",
               car.car.title);
    ls_ui_text(ui, -44, 470, small, "%s", LS_MARKED(ui, ls_gears_title(car.manual_gears)));
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_choices *choices = &context->outing->state.choices;
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_SAY(ui, "Who is driving?"),
                                      LS_MARKED(ui, ls_mode_def_of(choices->mode)->title));
    for (int player = 0; player < choices->players; player++) {
        ls_ui seat = ls_ui_moved(
            &sheet, LS_SHEET_WIDTH / 2.0 + (player - (choices->players - 1) / 2.0) * SEAT_PITCH,
            240);
        seat = ls_ui_arriving(&seat, ls_arrival(ls_screen_age(context), player * 0.06), 0, 60);
        draw_seat(context, &seat, player);
    }
    const ls_type type = {LS_TEXT_BODY - 2, LS_CREAM, LS_ALIGN_CENTRE, 1260, .as_typed = true};
    ls_ui_text(
        &sheet, LS_SHEET_WIDTH / 2.0, 830, type, "%s",
        LS_SAY(ui,
               "Join with a pad, a turn of a wheel, the arrows, WASD, IJKL or the number pad."));
    ls_ui_text(
        &sheet, LS_SHEET_WIDTH / 2.0, 880, type, "%s",
        LS_SAY(ui, "Left, right: car.    Up, down: colour.    A gear key or button: gears."));
    const double taken = ls_draw_prompt(context, &sheet, 90, 990, LS_MENU_BACK, LS_SAY(ui, "Back"));
    if (is_full(context)) {
        ls_draw_prompt(context, &sheet, 90 + taken + 48, 990, LS_MENU_ACCEPT, LS_SAY(ui, "Drive"));
    }
}

const ls_screen ls_join_screen = {"join", .enter = enter, .press = press, .draw = draw};
