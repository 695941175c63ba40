/* Entering a road trip's number. */
#include "screens/chrome.h"
#include "screens/garage_road.h"
#include "screens/screens.h"
#include "screens/wheels.h"

#include <inttypes.h>
#include <string.h>

#define DIGITS "0123456789"
#define SPACING " ,.\t\r\n"

#define TOO_LARGE LS_MARK("A trip's number is 4294967295 at most.")

static const ls_wheel_set set = {
    LS_MOST_WHEELS, DIGITS, {{720, 600, 122, 10}, {800, 440, 140, 10}, {450, 620, 160, 5}}};

static uint64_t number_of(const ls_wheels *wheels)
{
    uint64_t number = 0;
    for (int at = 0; at < set.count; at++) {
        number = number * 10 + (uint64_t)ls_clamp(wheels->characters[at] - '0', 0, 9);
    }
    return number;
}

static void show_number(ls_wheels *wheels, uint64_t number)
{
    for (int at = set.count - 1; at >= 0; at--, number /= 10) {
        wheels->characters[at] = '0' + (int32_t)(number % 10);
    }
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)argument;
    show_number(state, context->profile->shelf.trip.seed);
}

static void set_typed(ls_wheels *wheels, const ls_screen_context *context, uint64_t number)
{
    show_number(wheels, number);
    wheels->typed = 1;
    ls_cursor_move(context->cursor, set.count - 1, ls_screen_age(context));
}

/* Digits come in from the right, so that a short number needs no zeros before it. A pasted number
 * or link takes the place of what is there, and a link also says whether it is a journey. */
static void type(void *state, const ls_screen_context *context, const char *text)
{
    ls_wheels *wheels = state;
    const bool pasted = strlen(text) > 1;
    const ls_trip_kind kind = context->profile->shelf.trip.kind;
    const ls_trip_kind other = kind == LS_JOURNEY ? LS_ROAD_TRIP : LS_JOURNEY;
    const bool of_other_kind = strstr(text, ls_trip_key(other)) != NULL;
    const char *key = ls_trip_key(of_other_kind ? other : kind);
    const char *link = strstr(text, key);
    text = link ? link + strlen(key) : text;
    if (text[strspn(text, SPACING)] == '\0') {
        return;
    }
    if (text[strspn(text, DIGITS SPACING)] != '\0') {
        ls_notices_inform(context->profile->notices,
                          LS_SAY(context, "Type a trip's number, or paste its link."));
        return;
    }
    uint64_t number = wheels->typed && !pasted ? number_of(wheels) : 0;
    for (text = strpbrk(text, DIGITS); text; text = strpbrk(text + 1, DIGITS)) {
        number = number * 10 + (uint64_t)(*text - '0');
        if (number > UINT32_MAX) {
            ls_notices_warn(context->profile->notices, LS_MARKED(context, TOO_LARGE));
            return;
        }
    }
    if (of_other_kind) {
        ls_choose_road(context->outing, LS_ROW_JOURNEY, 1);
    }
    set_typed(wheels, context, number);
}

static ls_move take_number(const ls_wheels *wheels, const ls_screen_context *context)
{
    if (number_of(wheels) > UINT32_MAX) {
        ls_notices_warn(context->profile->notices, LS_MARKED(context, TOO_LARGE));
        return ls_stay();
    }
    ls_outing_take_trip(context->outing,
                        (ls_trip){context->profile->shelf.trip.kind, (uint32_t)number_of(wheels)});
    return ls_pop();
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    if (pressed->key == LS_KEY_BACKSPACE) {
        set_typed(state, context, number_of(state) / 10);
    }
    if (ls_is_typing_key(pressed)) {
        return ls_sounding(ls_stay(), LS_MENU_RIGHT);
    }
    const ls_wheels_answer answer = ls_wheels_press(state, &set, context, pressed);
    if (answer == LS_WHEELS_DONE) {
        return take_number(state, context);
    }
    return answer == LS_WHEELS_TURNED ? ls_stay() : ls_ignore();
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_ui sheet =
        ls_draw_sheet(context, ui, LS_SAY(ui, "Trip number"),
                      LS_MARKED(ui, ls_trip_title(context->profile->shelf.trip.kind)));
    const ls_box body = ls_sheet_body(&sheet);
    ls_ui_paragraph(&sheet, sheet.width / 2, body.y + (ui->shape == LS_ROOMY ? 92 : 20),
                    (ls_type){LS_TEXT_BODY + 4, LS_CREAM, LS_ALIGN_CENTRE, .width = body.width},
                    LS_SAY(ui, "The same number makes the same road for everyone."));
    ls_wheels_draw(state, &set, context, &sheet);
    ls_draw_sheet_prompts(context, &sheet, NULL);
}

const ls_screen ls_seed_screen = {
    "seed",         sizeof(ls_wheels), ls_wheels_fit, .enter = enter,
    .press = press, .type = type,      .draw = draw,
};
