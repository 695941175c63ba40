/* Signing a record. It is saved already, under the last initials, so leaving loses nothing. */
#include "screens/chrome.h"
#include "screens/screens.h"
#include "screens/tables.h"
#include "screens/wheels.h"
#include "text/letters.h"

#include <string.h>

static const ls_wheel_set set = {3,
                                 "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-",
                                 {{720, 600, 230, 3}, {1120, 400, 210, 3}, {450, 760, 230, 3}}};

/* Fills wheels from `at` on, passing over what cannot stand in a name. Returns the next. */
static int spell(ls_wheels *wheels, int at, const char *text)
{
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0 && at < set.count;) {
        const int32_t character = ls_take_character(&rest);
        if (ls_is_name_character(character)) {
            wheels->characters[at++] = ls_capital_of(character);
        }
    }
    return at;
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)argument;
    if (spell(state, 0, context->settings->initials) == 0) {
        spell(state, 0, "AAA");
    }
}

static void type(void *state, const ls_screen_context *context, const char *text)
{
    ls_wheels *wheels = state;
    ls_wheels typed = wheels->typed ? *wheels : (ls_wheels){.typed = 1};
    const int from = wheels->typed ? context->cursor->row : 0;
    const int next = spell(&typed, from, text);
    if (next > from) {
        *wheels = typed;
        ls_cursor_move(context->cursor, next, ls_screen_age(context));
    } else if (from < set.count && (unsigned char)text[0] > '~') {
        ls_notices_inform(context->profile->notices,
                          LS_SAY(context, "Use Latin, Greek or Cyrillic letters, or digits."));
    }
}

/* Before any typing it rubs out the last of what was offered. */
static void erase(ls_wheels *wheels, const ls_screen_context *context)
{
    int at = wheels->typed ? ls_least(context->cursor->row, set.count) : set.count;
    while (at > 0 && !wheels->typed && wheels->characters[at - 1] == 0) {
        at--;
    }
    at -= at > 0;
    wheels->characters[at] = 0;
    wheels->typed = 1;
    ls_cursor_move(context->cursor, at, ls_screen_age(context));
}

static ls_move sign(const ls_wheels *wheels, const ls_screen_context *context)
{
    char initials[LS_INITIALS_SIZE] = "";
    for (int at = 0; at < set.count; at++) {
        const size_t length = strlen(initials);
        ls_copy_text(initials + length, sizeof initials - length,
                     ls_letter_of(wheels->characters[at]).text);
    }
    if (!initials[0]) {
        ls_notices_inform(context->profile->notices,
                          LS_SAY(context, "Sign with one letter at least."));
        return ls_stay();
    }
    ls_outing_sign(context->outing, initials);
    return ls_from_home(ls_open_records(context, &context->outing->state.verdict.entry));
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    if (pressed->key == LS_KEY_BACKSPACE) {
        erase(state, context);
        return ls_sounding(ls_stay(), LS_MENU_LEFT);
    }
    if (ls_is_typing_key(pressed)) {
        return ls_sounding(ls_stay(), LS_MENU_RIGHT);
    }

    /* Accept on a pad moves on a letter, so its back button must undo that before it leaves. */
    ls_press meant = *pressed;
    if (pressed->menu == LS_MENU_BACK && ls_is_device_source(pressed->source) &&
        context->cursor->row > 0) {
        meant.menu = LS_MENU_LEFT;
    }
    const ls_wheels_answer answer = ls_wheels_press(state, &set, context, &meant);
    if (answer == LS_WHEELS_DONE) {
        return sign(state, context);
    }
    return answer == LS_WHEELS_TURNED ? ls_stay() : ls_ignore();
}

static ls_move back(void *state, const ls_screen_context *context)
{
    (void)state;
    return ls_from_home(ls_open_records(context, &context->outing->state.verdict.entry));
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_entry *entry = &context->outing->state.verdict.entry;
    static const ls_box places[LS_SHAPE_COUNT] = {
        {720, 250, 1200}, {380, 330, 660}, {450, 310, 820}};
    const ls_box at = places[ui->shape];
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_SAY(ui, "Sign your name"),
                                      ls_table_name(context, entry).text);
    ls_ui_text(&sheet, at.x, at.y, (ls_type){64, LS_YELLOW, .align = LS_ALIGN_CENTRE}, "%s",
               ls_entry_figure(entry).text);
    ls_ui_text(&sheet, at.x, at.y + 80,
               (ls_type){LS_TEXT_BODY, LS_TURQUOISE, LS_ALIGN_CENTRE, .width = at.width}, "%s",
               ls_verdict_caption(context).text);
    ls_wheels_draw(state, &set, context, &sheet);
    if (ls_controls_source_of(context->controls, 0) < LS_SOURCE_DEVICE && ui->shape == LS_ROOMY) {
        ls_ui_text(&sheet, at.x, 870,
                   (ls_type){LS_TEXT_BODY - 2, LS_MIST, LS_ALIGN_CENTRE, .as_typed = true}, "%s",
                   LS_SAY(ui, "Type up to three letters, then press Enter."));
    }
}

const ls_screen ls_initials_screen = {
    "initials",     sizeof(ls_wheels),
    ls_wheels_fit,  .enter = enter,
    .press = press, .back = back,
    .type = type,   .tick = ls_roll_on,
    .draw = draw,   .backdrop = ls_results_backdrop,
    .wary = true,
};
