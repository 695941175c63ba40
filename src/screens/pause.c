/* The pause. */
#include "present/hints.h"
#include "present/replay_words.h"
#include "screens/chrome.h"
#include "screens/cups.h"
#include "screens/screens.h"

/* For this long, the throttle's key is still the throttle, and not a way round to the last row. */
#define STILL_DRIVING_SECONDS 0.6

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    (void)state;
    if (pressed->menu == LS_MENU_UP && context->cursor->row == 0 &&
        ls_screen_age(context) < STILL_DRIVING_SECONDS) {
        return ls_silent(ls_stay());
    }

    /* A pad's Start also accepts, and a tap may fall where the pause button was. A key such as
     * Enter still works the menu when it is the one that pauses. */
    const bool for_menu =
        pressed->source == LS_SOURCE_TOUCH || (pressed->key != 0 && pressed->menu != LS_MENU_NONE);
    if (pressed->action == LS_ACTION_PAUSE && !for_menu) {
        return ls_silent(ls_pop());
    }
    return ls_ignore();
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_RESUME, LS_SAY(context, "Resume"), "");
    ls_menu_add(menu, LS_ROW_RETRY, LS_SAY(context, "Retry"), "");
    if (context->outing->state.purpose == LS_TO_PLAY) {
        ls_menu_add(menu, LS_ROW_END_RUN, LS_SAY(context, "End the run"), "");
        ls_menu_explain(
            menu, ls_outing_heat(context->outing)
                      ? LS_MARK("Give up this event, and go back to its cup. Your best stands.")
                      : LS_MARK("Stop here, and see the results. A score or a best lap "
                                "counts as it stands."));
    } else if (ls_outing_attempt(context->outing)) {
        ls_menu_add(menu, LS_ROW_SCHOOL, LS_SAY(context, "All lessons"), "");
    }
    ls_menu_add_choice(menu, LS_ROW_RADIO, LS_SAY(context, "Radio"), ls_station_title(context));
    ls_menu_add_choice(
        menu, LS_ROW_CAMERA, LS_SAY(context, "Camera"),
        LS_MARKED(context, ls_camera_title((ls_camera_kind)context->settings->camera)));
    ls_menu_add(menu, LS_ROW_OPTIONS, LS_SAY(context, "Options"), "");
    ls_menu_add(menu, LS_ROW_MAIN_MENU, LS_SAY(context, "Main menu"), "");
    if (context->host->can_quit) {
        ls_menu_add(menu, LS_ROW_QUIT, LS_SAY(context, "Quit"), "");
    }
}

static ls_move end_run(const ls_screen_context *context)
{
    const ls_cup_run *cup_run = &context->outing->state.cup_run;
    ls_outing_close(context->outing);
    if (ls_outing_heat(context->outing) && !cup_run->showing.finished) {
        return ls_open_cup(context, cup_run->cup, cup_run->event);
    }
    return ls_after_finish(context, NULL);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    switch (id) {
    case LS_ROW_RESUME:
        return ls_pop();
    case LS_ROW_RETRY:
        return ls_leave_for(context, LS_INTENT_RETRY, 0);
    case LS_ROW_END_RUN:
        return end_run(context);
    case LS_ROW_SCHOOL:
        return ls_home(&ls_school_screen, 0);
    case LS_ROW_RADIO:
        ls_tune_radio(context, step);
        return ls_stay();
    case LS_ROW_CAMERA:
        context->settings->camera = ls_cycled(context->settings->camera, step, LS_CAMERA_KINDS);
        return ls_stay();
    case LS_ROW_OPTIONS:
        return ls_push(&ls_options_screen, 0);
    case LS_ROW_MAIN_MENU:
        return ls_leave_for(context, LS_INTENT_MAIN_MENU, 0);
    default:
        return ls_leave_for(context, LS_INTENT_QUIT, 0);
    }
}

/* The start line shows these for only a few seconds, and only to a newcomer. */
static void draw_controls(const ls_screen_context *context, const ls_ui *pane)
{
    const ls_hint_facts facts = {&context->outing->run, context->controls, context->settings,
                                 &context->host->keys};
    if (pane->shape == LS_ROOMY && facts.run->state.race.setup.player_count == 1) {
        ls_draw_reminders(pane, &facts);
    }
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_outing *outing = context->outing;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Paused"));
    for (int player = 0; player < outing->run.state.race.setup.player_count; player++) {
        if (ls_controls_unplugged(context->controls, player)) {
            ls_draw_note(context, &pane, LS_SAY(ui, "Player %d is unplugged", player + 1),
                         LS_SAY(ui, "Plug the controller in again to go on with it."));
            return;
        }
    }
    if (outing->course_fault[0]) {
        ls_draw_note(context, &pane, LS_SAY(ui, "The course has a mistake"), outing->course_fault);
    } else if (!ls_draw_help(context, &pane)) {
        draw_controls(context, &pane);
    }
}

/* It holds the music too, until the player turns the dial to hear what else is on. */
static ls_backdrop backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    const bool tuned = context->tuner->tuned_at > context->shown_at;
    return (ls_backdrop){.music = tuned ? LS_RADIO_PLAYS : LS_RADIO_HELD};
}

const ls_screen ls_pause_screen = {
    "pause",      .press = press,       .rows = rows,    .choose = choose,
    .draw = draw, .backdrop = backdrop, .curtain = true, .retries = true,
};
