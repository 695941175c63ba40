/* Asks before a run is thrown away, or the game is closed. */
#include "screens/chrome.h"
#include "screens/live/live.h"
#include "screens/online/online.h"
#include "screens/screens.h"

typedef struct leave_screen {
    int intent;
    uint32_t value;
} leave_screen;

static const struct {
    const char *question, *answer;
} wording[LS_INTENT_COUNT] = {
    [LS_INTENT_RETRY] = {LS_MARK("Start again?"), LS_MARK("Retry")},
    [LS_INTENT_MAIN_MENU] = {LS_MARK("Leave the run?"), LS_MARK("Main menu")},
    [LS_INTENT_QUIT] = {LS_MARK("Leave the run?"), LS_MARK("Quit")},
    [LS_INTENT_COURSE] = {LS_MARK("Leave the run?"), LS_MARK("Go to the course")},
    [LS_INTENT_TRIP] = {LS_MARK("Leave the run?"), LS_MARK("Go to the trip")},
    [LS_INTENT_JOURNEY] = {LS_MARK("Leave the run?"), LS_MARK("Go to the journey")},
    [LS_INTENT_RACE_WATCHED] = {LS_MARK("Leave the run?"), LS_MARK("Race the ghost")},
};

static ls_move race_watched(const ls_screen_context *context)
{
    ls_error error;
    if (!context->watched->watched) {
        return ls_stay();
    }
    if (!ls_outing_race(context->outing, context->watched, &error)) {
        ls_notices_report(context->profile->notices, &error);
        return ls_stay();
    }
    ls_controls_seat(context->controls, 1);
    return ls_open_run(context);
}

static ls_move leave(const ls_screen_context *context, ls_intent intent, uint32_t value)
{
    switch (intent) {
    case LS_INTENT_RETRY:
        ls_outing_retry(context->outing);
        return ls_open_run(context);
    case LS_INTENT_QUIT:
        return (ls_move){.used = true, .quit = true};
    case LS_INTENT_COURSE:
        return ls_arrive_at_course(context, (int)(value % LS_SLOT_COUNT));
    case LS_INTENT_TRIP:
        return ls_from_home(ls_open_trip(context, (ls_trip){LS_ROAD_TRIP, value}));
    case LS_INTENT_JOURNEY:
        return ls_from_home(ls_open_trip(context, (ls_trip){LS_JOURNEY, value}));
    case LS_INTENT_RACE_WATCHED:
        return race_watched(context);
    default:
        return ls_home(NULL, 0);
    }
}

ls_move ls_ask_to_leave(ls_intent intent, uint32_t value)
{
    return ls_push(&ls_leave_screen, (int64_t)value * LS_INTENT_COUNT + intent);
}

ls_move ls_leave_for(const ls_screen_context *context, ls_intent intent, uint32_t value)
{
    const bool at_stake = ls_outing_at_stake(context->outing) || ls_live_at_stake(context->live);
    return at_stake ? ls_ask_to_leave(intent, value) : leave(context, intent, value);
}

static bool fits(const void *state, int clock)
{
    (void)clock;
    return ls_is_below(((const leave_screen *)state)->intent, LS_INTENT_COUNT);
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)context;
    *(leave_screen *)state =
        (leave_screen){(int)(argument % LS_INTENT_COUNT), (uint32_t)(argument / LS_INTENT_COUNT)};
}

/* A lone player who means it can press retry twice. */
static bool takes_second_press(const leave_screen *screen, const ls_screen_context *context)
{
    return screen->intent == LS_INTENT_RETRY &&
           context->outing->run.state.race.setup.player_count == 1;
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    if (pressed->action == LS_ACTION_RETRY && takes_second_press(state, context)) {
        return leave(context, LS_INTENT_RETRY, 0);
    }
    return ls_ignore();
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    const leave_screen *screen = state;
    ls_menu_add(menu, LS_ROW_KEEP, LS_SAY(context, "No, stay"), "");
    ls_menu_add(menu, LS_ROW_LEAVE, LS_MARKED(context, wording[screen->intent].answer), "");
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    const leave_screen *screen = state;
    return id == LS_ROW_KEEP ? ls_pop() : leave(context, (ls_intent)screen->intent, screen->value);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const leave_screen *screen = state;
    if (screen->intent == LS_INTENT_QUIT && !ls_outing_at_stake(context->outing)) {
        const ls_ui farewell = ls_draw_page(context, ui, LS_SAY(ui, "Leave the game?"));
        ls_draw_note(context, &farewell, LS_SAY(ui, "See you on the road"),
                     LS_SAY(ui, "Your records and settings are saved."));
        return;
    }
    const ls_ui pane = ls_draw_page(context, ui, LS_MARKED(ui, wording[screen->intent].question));
    const ls_source source = ls_controls_source_of(context->controls, 0);
    char retry[LS_LABEL_SIZE];
    ls_binding_label(&context->settings->bindings, ls_controls_scheme_of(context->controls, source),
                     LS_ACTION_RETRY, &context->host->keys, retry);

    if (ls_live_at_stake(context->live)) {
        ls_draw_note(context, &pane, "", LS_SAY(ui, "A race is on"));
    } else if (context->outing->state.closed) {
        ls_draw_note(context, &pane, "", LS_SAY(ui, "These standings will not be shown again."));
    } else if (takes_second_press(screen, context) && source != LS_SOURCE_TOUCH && retry[0]) {
        ls_draw_note(context, &pane, "",
                     LS_SAY(ui, "This run will end here. Press %s to start again.", retry));
    } else {
        ls_draw_note(context, &pane, "", LS_SAY(ui, "This run will end here. Its replay is kept."));
    }
}

static ls_backdrop backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    (void)context;
    return (ls_backdrop){.music = LS_RADIO_HELD};
}

const ls_screen ls_leave_screen = {
    "leave",      sizeof(leave_screen), fits,         .enter = enter,       .press = press,
    .rows = rows, .choose = choose,     .draw = draw, .backdrop = backdrop, .curtain = true,
};
