/* The main menu. */
#include "screens/chrome.h"
#include "screens/screens.h"

static const struct {
    const char *label, *title, *note;
} entries[] = {
    [LS_ROW_ARCADE] = {LS_MARK("Arcade tour"), LS_MARK("Beat the clock"),
                       LS_MARK("From the morning beach to one of five endings. Pick your way at "
                               "each fork: right is harder.")},
    [LS_ROW_TRIAL] = {LS_MARK("Time trial"), LS_MARK("Chase your ghost"),
                      LS_MARK("Any stage or route, with medals to win and your best run beside "
                              "you.")},
    [LS_ROW_RACE] = {LS_MARK("Race"), LS_MARK("Seven rivals"),
                     LS_MARK("Tuck in for a tow, then pass. Up to four can play on one screen.")},
    [LS_ROW_CLASSIC] = {LS_MARK("Classic"), LS_MARK("Just you and the traffic"),
                        LS_MARK("Endless laps with simple handling. Brake for the hard bends.")},
    [LS_ROW_TRIP] = {LS_MARK("Road trip"), LS_MARK("A new road each day"),
                     LS_MARK("A course made from a number. Share the number, and a friend gets "
                             "the same road.")},
    [LS_ROW_OWN_COURSES] = {LS_MARK("Your courses"), LS_MARK("Roads of your own"),
                            LS_MARK("Those that you have made, or been sent, in any mode.")},
    [LS_ROW_REPLAYS] = {LS_MARK("Replays"), LS_MARK("Every run is kept"),
                        LS_MARK("Watch one again, or race it as a ghost.")},
    [LS_ROW_RECORDS] = {LS_MARK("Records"), LS_MARK("Your best"),
                        LS_MARK("The top ten of each course and mode.")},
    [LS_ROW_OPTIONS] = {LS_MARK("Options"), LS_MARK("Make it yours"),
                        LS_MARK("Assists, controls, display, camera and sound.")},
    [LS_ROW_QUIT] = {LS_MARK("Quit"), LS_MARK("See you on the road"),
                     LS_MARK("Your records and settings are saved.")},
};

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    *context->cursor = ls_cursor_at(context->settings->mode);
}

static void show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_outing_stand_down(context->outing);
    ls_controls_seat(context->controls, 1);
}

static bool is_offered(const ls_screen_context *context, int id)
{
    if (id == LS_ROW_OWN_COURSES) {
        return context->profile->shelf.count > LS_SLOT_USER ||
               (context->host->errands >> LS_ERRAND_OPEN_FILES & 1);
    }
    return id != LS_ROW_QUIT || context->host->can_quit;
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    for (int id = 0; id < LS_COUNT(entries); id++) {
        if (is_offered(context, id)) {
            ls_menu_add(menu, id, LS_MARKED(context, entries[id].label), "");
        }
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    const ls_shelf *shelf = &context->profile->shelf;
    context->settings->mode = id <= LS_ROW_TRIP ? id : context->settings->mode;
    switch (id) {
    case LS_ROW_ARCADE:
        return ls_open_garage(context, LS_SLOT_TOUR, LS_MODE_ARCADE, true);
    case LS_ROW_TRIAL:
        return ls_open_garage(context, LS_SLOT_TOUR, LS_MODE_TRIAL, true);
    case LS_ROW_RACE:
        return ls_open_garage(context, LS_SLOT_TOUR, LS_MODE_RACE, true);
    case LS_ROW_CLASSIC:
        return ls_open_garage(context, LS_SLOT_CLASSIC, LS_MODE_CLASSIC, true);
    case LS_ROW_TRIP:
        return ls_open_trip(context, shelf->slots[LS_SLOT_TRIP].course
                                         ? shelf->trip_seed
                                         : (uint32_t)ls_profile_today(context->profile));
    case LS_ROW_OWN_COURSES:
        return ls_push(&ls_courses_screen, 0);
    case LS_ROW_REPLAYS:
        return ls_push(&ls_replays_screen, 0);
    case LS_ROW_RECORDS:
        return ls_open_records(context, NULL);
    case LS_ROW_OPTIONS:
        return ls_push(&ls_options_screen, 0);
    default:
        return ls_leave_for(context, LS_INTENT_QUIT, 0);
    }
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, NULL);
    const int id = ls_chosen_row(context);
    if (id != LS_NO_ROW) {
        ls_draw_note(context, &pane, LS_MARKED(ui, entries[id].title),
                     LS_MARKED(ui, entries[id].note));
    }
}

const ls_screen ls_modes_screen = {
    "modes",          .enter = enter, .show = show,    .rows = rows,
    .choose = choose, .draw = draw,   .curtain = true,
};
