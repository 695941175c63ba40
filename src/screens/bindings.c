/* Choosing which key or button does what. */
#include "screens/chrome.h"
#include "screens/screens.h"

#include <string.h>

typedef struct bindings_screen {
    int scheme;
} bindings_screen;

static ls_scheme scheme_of(const void *state)
{
    return (ls_scheme)((const bindings_screen *)state)->scheme;
}

static bool fits(const void *state, int clock)
{
    (void)clock;
    return ls_is_below(((const bindings_screen *)state)->scheme, LS_SCHEME_COUNT);
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)argument;
    const ls_source source = ls_controls_source_of(context->controls, 0);
    ((bindings_screen *)state)->scheme = (int)ls_controls_scheme_of(context->controls, source);
}

static bool steers_as_usual(const ls_bindings *bindings, ls_action action)
{
    ls_bindings usual = *bindings;
    ls_bindings_reset(&usual, LS_SCHEME_PAD);
    return (action == LS_ACTION_LEFT || action == LS_ACTION_RIGHT) &&
           memcmp(usual.slots[LS_SCHEME_PAD][action], bindings->slots[LS_SCHEME_PAD][action],
                  sizeof usual.slots[0][0]) == 0;
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    const ls_scheme scheme = scheme_of(state);
    ls_menu_add_choice(menu, LS_ROW_SCHEME, LS_SAY(context, "For"),
                       LS_MARKED(context, ls_scheme_label(scheme)));
    for (ls_action action = 0; action < LS_ACTION_COUNT; action++) {
        char label[LS_LABEL_SIZE];
        ls_binding_label(&context->settings->bindings, scheme, action, &context->host->keys, label);
        const bool waiting =
            ls_controls_capturing(context->controls) > 0 && menu->count == context->cursor->row;
        const char *bound = label[0] ? label : LS_DASH;
        if (scheme == LS_SCHEME_PAD && steers_as_usual(&context->settings->bindings, action)) {
            bound = LS_MARKED(context, LS_MARK("Stick or d-pad")); /* its full name would not fit */
        }
        ls_menu_add(menu, LS_ROW_ITEM + (int)action, LS_MARKED(context, ls_action_label(action)),
                    waiting ? LS_MARKED(context, LS_MARK("Waiting…")) : bound);
    }
    ls_menu_add(menu, LS_ROW_RESET, LS_SAY(context, "Reset these"), "");
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    bindings_screen *screen = state;
    if (id == LS_ROW_SCHEME) {
        screen->scheme = ls_cycled(screen->scheme, step, LS_SCHEME_COUNT);
    } else if (id == LS_ROW_RESET) {
        ls_bindings_reset(&context->settings->bindings, scheme_of(state));
    } else {
        ls_controls_capture(context->controls, scheme_of(state), (ls_action)(id - LS_ROW_ITEM));
    }
    return ls_stay();
}

/* A control has one use, so binding it takes it from whatever had it. */
static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    (void)state;
    if (pressed->menu != LS_MENU_DISPLACED) {
        return ls_ignore();
    }
    const ls_scheme scheme = (ls_scheme)(pressed->value % LS_SCHEME_COUNT);
    const char *action = LS_MARKED(context, ls_action_label(pressed->action));
    const char *whose = LS_MARKED(context, ls_scheme_label(scheme));
    char now[LS_LABEL_SIZE];
    ls_binding_label(&context->settings->bindings, scheme, pressed->action % LS_ACTION_COUNT,
                     &context->host->keys, now);
    ls_notices_inform(
        context->profile->notices,
        now[0] ? LS_SAY(context, "That was %s for %s, which is now %s.", action, whose, now)
               : LS_SAY(context, "That was %s for %s, which now has nothing.", action, whose));
    return ls_stay();
}

static void draw_lack(const ls_screen_context *context, const ls_ui *pane)
{
    for (ls_scheme part = 0; part < LS_SCHEME_PAD; part++) {
        const ls_action action = ls_bindings_lack(&context->settings->bindings, part);
        if (action != LS_ACTION_NONE) {
            ls_draw_note(context, pane, LS_MARKED(pane, ls_scheme_label(part)),
                         LS_SAY(pane,
                                "%s has no key now. Give it one before anyone drives with these.",
                                LS_MARKED(pane, ls_action_label(action))));
            return;
        }
    }
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Keys and buttons"));
    const int left = (int)ceil(ls_controls_capturing(context->controls));
    const int action = ls_chosen_row(context) - LS_ROW_ITEM;
    if (left == 0 || !ls_is_below(action, LS_ACTION_COUNT)) {
        draw_lack(context, &pane);
        return;
    }
    const char *title = LS_MARKED(ui, ls_action_label((ls_action)action));
    if (scheme_of(state) < LS_SCHEME_PAD) {
        ls_draw_note(context, &pane, title,
                     LS_SAY_COUNT(ui, "Press a key. To leave it as it is, wait %d second.",
                                  "Press a key. To leave it as it is, wait %d seconds.", left));
    } else {
        ls_draw_note(context, &pane, title,
                     LS_SAY_COUNT(ui,
                                  "Press a button, or move a stick, wheel or pedal all the way. To "
                                  "leave it as it is, wait %d second.",
                                  "Press a button, or move a stick, wheel or pedal all the way. To "
                                  "leave it as it is, wait %d seconds.",
                                  left));
    }
}

const ls_screen ls_bindings_screen = {
    "bindings",   sizeof(bindings_screen), fits,         .enter = enter,  .press = press,
    .rows = rows, .choose = choose,        .draw = draw, .curtain = true,
};
