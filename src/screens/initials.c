/* Signing a record. It is saved already, under the player's name, so leaving loses nothing. */
#include "screens/chrome.h"
#include "screens/keypad.h"
#include "screens/screens.h"
#include "screens/tables.h"
#include "screens/typing.h"

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    ls_typing_begin(context, &(ls_text_request){.heading = "",
                                                .text = context->settings->name,
                                                .most_characters = LS_NAME_CHARACTERS,
                                                .may_be_empty = true});
    context->question->is_name = true;
    ls_typing_enter(state, context, argument);
}

static ls_move back(void *state, const ls_screen_context *context)
{
    (void)state;
    return ls_from_home(ls_open_records(context, &context->outing->state.verdict.entry));
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    const ls_move move = ls_typing_press(state, context, pressed);
    if (!move.answers) {
        return move;
    }
    ls_outing_sign(context->outing, context->settings->name);
    return back(state, context);
}

static ls_move tick(void *state, const ls_screen_context *context)
{
    ls_typing_tick(state, context);
    return ls_roll_on(state, context);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_entry *entry = &context->outing->state.verdict.entry;
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_SAY(ui, "Sign your name"),
                                      ls_table_name(context, entry).text);
    ls_phrase note = {""};
    ls_caption_add(&note, ls_entry_figure(context, entry).text);
    ls_caption_add(&note, ls_verdict_caption(context).text);
    ls_typing_draw(state, context, &sheet, note.text);
}

const ls_screen ls_initials_screen = {
    "initials",
    sizeof(ls_keypad),
    ls_keypad_fits,
    .enter = enter,
    .press = press,
    .back = back,
    .type = ls_typing_type,
    .tick = tick,
    .draw = draw,
    .backdrop = ls_results_backdrop,
    .wary = true,
};
