/* Seating two to four players, each on a pad or a part of the keyboard, and choosing their cars. */
#include "modes/modes.h"
#include "present/race_frame.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#define SEAT_PITCH 318.0

typedef struct join_screen {
    int purpose;
} join_screen;

static bool is_for(const void *state, ls_join_purpose purpose)
{
    return ((const join_screen *)state)->purpose == (int)purpose;
}

static int class_of(const void *state, const ls_screen_context *context)
{
    return is_for(state, LS_JOIN_FOR_CUP) ? (int)context->outing->state.cup_run.car_class
                                          : LS_ANY_CLASS;
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    const ls_profile *profile = context->profile;
    ((join_screen *)state)->purpose = (int)argument;
    ls_car_choice choice = {ls_profile_car(profile), ls_first_car(profile).colour,
                            context->settings->run.manual_gears};
    if (is_for(state, LS_JOIN_FOR_CUP) &&
        (int)profile->roster.cars[choice.car].car_class != class_of(state, context)) {
        choice.car = ls_profile_next_car(profile, choice.car, 1, class_of(state, context));
    }
    ls_controls_seat(context->controls, 1);
    for (int player = 0; player < LS_MAX_LOCAL_PLAYERS; player++) {
        context->outing->state.choices.cars[player] = choice;
        choice.colour = ls_profile_next_colour(profile, choice.colour, 1);
    }
}

static bool is_full(const ls_screen_context *context)
{
    return ls_controls_joined(context->controls) >= context->outing->state.choices.players;
}

static bool shares_colour(const ls_choices *choices, int player)
{
    for (int other = 0; other < choices->players; other++) {
        if (other != player && choices->cars[other].colour == choices->cars[player].colour) {
            return true;
        }
    }
    return false;
}

static void choose_car(const ls_screen_context *context, int car_class, int player,
                       const ls_press *pressed)
{
    const ls_profile *profile = context->profile;
    ls_choices *choices = &context->outing->state.choices;
    ls_car_choice *car = &choices->cars[player];
    if (pressed->menu == LS_MENU_LEFT || pressed->menu == LS_MENU_RIGHT) {
        car->car = ls_profile_next_car(profile, car->car, pressed->menu == LS_MENU_LEFT ? -1 : 1,
                                       car_class);
    } else if (pressed->menu == LS_MENU_UP || pressed->menu == LS_MENU_DOWN) {
        do { /* players know each other by their paint */
            car->colour =
                ls_profile_next_colour(profile, car->colour, pressed->menu == LS_MENU_UP ? -1 : 1);
        } while (shares_colour(choices, player));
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
        if (is_for(state, LS_JOIN_FOR_ROOM)) {
            return ls_pop();
        }
        return is_for(state, LS_JOIN_FOR_CUP) ? ls_start_event(context) : ls_start_driving(context);
    }
    if (ls_is_click(pressed)) {
        return ls_ignore(); /* a mouse cannot drive, so it takes no seat */
    }
    if (player >= 0) {
        choose_car(context, class_of(state, context), player, pressed);
    } else if (!is_full(context)) {
        ls_controls_join(controls, pressed->source);
    }
    return ls_stay();
}

/* A part of the keyboard is known by its keys. */
static ls_phrase name_controls(const ls_screen_context *context, ls_source source)
{
    static const ls_action order[] = {LS_ACTION_THROTTLE, LS_ACTION_LEFT, LS_ACTION_BRAKE,
                                      LS_ACTION_RIGHT};
    const ls_scheme scheme = ls_controls_scheme_of(context->controls, source);
    if (source >= LS_SOURCE_DEVICE) {
        return ls_say(NULL, "%s",
                      LS_MARKED(context, source == LS_SOURCE_TOUCH ? LS_MARK("Touch")
                                                                   : ls_scheme_label(scheme)));
    }
    int keys[LS_COUNT(order)];
    char labels[LS_COUNT(order)][LS_LABEL_SIZE];
    for (int index = 0; index < LS_COUNT(order); index++) {
        keys[index] = context->settings->bindings.slots[scheme][order[index]][0].code;
        ls_key_label(&context->host->keys, keys[index], labels[index]);
    }
    if (keys[0] == LS_KEY_UP && keys[1] == LS_KEY_LEFT) {
        return ls_say(context->language, LS_MARK("Arrow keys"));
    }
    if (keys[0] > LS_KEY_PAD_ENTER && keys[0] <= LS_KEY_PAD_ENTER + 10) {
        return ls_say(context->language, LS_MARK("Number pad"));
    }
    return ls_say(NULL, "%s %s %s %s", labels[0], labels[1], labels[2], labels[3]);
}

static void draw_seat(const ls_screen_context *context, const ls_ui *ui, int player)
{
    const ls_controls *controls = context->controls;
    const ls_entrant car =
        ls_chosen_car(context->profile, context->outing->state.choices.cars[player]);
    const bool seated = player < ls_controls_joined(controls);
    const ls_type small = {LS_TEXT_SMALL, LS_MIST, LS_ALIGN_CENTRE, .width = 280};
    ls_ui_shaded_panel(ui, (ls_box){-148, 0, 296, 520}, seated ? 0xff34468cU : LS_FAINT,
                       seated ? LS_NAVY : 0x08fff4dcU);
    ls_ui_panel(ui, (ls_box){-101, 0, 296, 72}, seated ? LS_YELLOW : LS_FAINT);
    ls_ui_text(ui, 46, 36,
               (ls_type){LS_TEXT_BODY + 2, seated ? LS_NAVY : LS_CREAM, .align = LS_ALIGN_CENTRE},
               "%s", LS_SAY(ui, "Player %d", player + 1));
    if (!seated) {
        const ls_colour colour =
            ls_colour_mix(LS_MIST, LS_YELLOW, ls_pulse(ls_screen_age(context), 1.6));
        ls_ui_text(ui, 0, 270,
                   (ls_type){LS_TEXT_BODY, colour, LS_ALIGN_CENTRE, .width = 250, .height = 80},
                   "%s", LS_SAY(ui, "Press to join"));
        return;
    }
    const ls_source source = ls_controls_source_of(controls, player);
    ls_ui_text(ui, 30, 112, small, "%s", name_controls(context, source).text);
    ls_show_car(ui, &car, 20, 0, 330, 170, LS_WHITE);
    ls_ui_text(ui, -30, 400, (ls_type){42, LS_CREAM, LS_ALIGN_CENTRE, .script = true}, "%s",
               LS_CONTENT(context, car.car.title));
    ls_ui_text(ui, -44, 470, small, "%s", LS_MARKED(ui, ls_gears_title(car.manual_gears)));
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_choices *choices = &context->outing->state.choices;
    const char *mode = is_for(state, LS_JOIN_FOR_CUP)    ? LS_MARK("Career")
                       : is_for(state, LS_JOIN_FOR_ROOM) ? LS_MARK("Live races")
                                                         : ls_mode_def_of(choices->mode)->title;
    const ls_ui sheet =
        ls_draw_sheet(context, ui, LS_SAY(ui, "Who is driving?"), LS_MARKED(ui, mode));
    const ls_box body = ls_sheet_body(&sheet);
    const int to_a_line = ui->shape == LS_UPRIGHT ? 2 : choices->players;
    const double size = ui->shape == LS_ROOMY ? 1 : 0.92;
    for (int player = 0; player < choices->players; player++) {
        const int line = player / to_a_line;
        const double across = player % to_a_line - (to_a_line - 1) / 2.0;
        ls_ui seat = ls_ui_moved(&sheet, sheet.width / 2 + across * SEAT_PITCH,
                                 body.y + (ui->shape == LS_ROOMY ? 40 : 0) + line * 500);
        seat = ls_ui_arriving(&seat, ls_arrival(ls_screen_age(context), player * 0.06), 0, 60);
        seat = ls_ui_scaled(&seat, size);
        draw_seat(context, &seat, player);
    }
    static const double below[LS_SHAPE_COUNT] = {806, 620, 1230};
    const ls_type type = {LS_TEXT_BODY - 2, LS_CREAM, LS_ALIGN_CENTRE, .width = body.width,
                          .height = ui->shape == LS_UPRIGHT ? 92 : 70};
    const ls_ui help = ls_ui_moved(&sheet, sheet.width / 2, below[ui->shape]);
    const double taken = ls_ui_paragraph(
        &help, 0, 0, type,
        LS_SAY(ui,
               "Join with a pad, a turn of a wheel, the arrows, WASD, IJKL or the number pad."));
    if (ui->shape != LS_SIDEWAYS) {
        ls_ui_paragraph(
            &help, 0, taken + 4, type,
            LS_SAY(ui, "Left, right: car.    Up, down: colour.    A gear key or button: gears."));
    }
    const char *onward = is_for(state, LS_JOIN_FOR_ROOM) ? LS_MARK("Lobby") : LS_MARK("Drive");
    ls_draw_sheet_prompts(context, &sheet, is_full(context) ? LS_MARKED(ui, onward) : NULL);
}

const ls_screen ls_join_screen = {"join", sizeof(join_screen), .enter = enter, .press = press,
                                  .draw = draw};
