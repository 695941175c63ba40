/* The main menu, and the two short lists under it. */
#include "screens/chrome.h"
#include "screens/garage_road.h"
#include "screens/online/online.h"
#include "screens/screens.h"
#include "screens/workshop/workshop.h"

static const struct {
    const char *label, *title, *note;
} entries[] = {
    [LS_ROW_ARCADE] = {LS_MARK("Arcade tour"), LS_MARK("Beat the clock"),
                       LS_MARK("From the morning beach to one of five endings. Pick your way at "
                               "each fork: right is harder.")},
    [LS_ROW_TRIAL] = {LS_MARK("Time trial"), LS_MARK("Chase your ghost"),
                      LS_MARK("Any stage or route, with medals to win and your best run beside "
                              "you.")},
    [LS_ROW_RACE] = {LS_MARK("Race"), LS_MARK("Up to nineteen rivals"),
                     LS_MARK("Tuck in for a tow, then pass. Up to four can play on one screen.")},
    [LS_ROW_CLASSIC] = {LS_MARK("Classic"), LS_MARK("Just you and the traffic"),
                        LS_MARK("Endless laps with simple handling. Brake for the hard bends.")},
    [LS_ROW_TRIP] = {LS_MARK("Road trip"), LS_MARK("A new road each day"),
                     LS_MARK("A course made from a number. Share the number, and a friend gets "
                             "the same road.")},
    [LS_ROW_CAREER] = {LS_MARK("Career"), LS_MARK("From beach to neon"),
                       LS_MARK("Cups of races, duels, drifts and more. Stars open new cups, cars "
                               "and liveries. Up to four can play.")},
    [LS_ROW_TRACKS] = {LS_MARK("Tracks"), LS_MARK("Every road there is"),
                       LS_MARK("Pick a circuit or a sprint, and drive it in any mode, alone or "
                               "with friends.")},
    [LS_ROW_OWN_COURSES] = {LS_MARK("Your courses"), LS_MARK("Roads of your own"),
                            LS_MARK("Those that you have made, or been sent, in any mode.")},
    [LS_ROW_SCHOOL] = {LS_MARK("Driving school"), LS_MARK("Five short lessons"),
                       LS_MARK("The line, the drift, the chain, the slipstream and the boost, with "
                               "a ghost to follow.")},
    [LS_ROW_WORKSHOP] = {LS_MARK("Workshop"), LS_MARK("Make a road"),
                         LS_MARK("Draw it, drive it, and send it to a friend as a link.")},
    [LS_ROW_QUICK_DRIVE] = {LS_MARK("Quick drive"), LS_MARK("Any road, any way"),
                            LS_MARK("A time trial, a race, or today's road.")},
    [LS_ROW_ONLINE] = {LS_MARK("Online"), LS_MARK("Drive with a club"),
                       LS_MARK("Live races, boards, contests and other players' tracks.")},
    [LS_ROW_PAST_RUNS] = {LS_MARK("Records and replays"), LS_MARK("What you have driven"),
                          LS_MARK("Your best times and scores, and every run to watch again.")},
    [LS_ROW_REPLAYS] = {LS_MARK("Replays"), LS_MARK("Yours, and your friends'"),
                        LS_MARK("Watch one again, or race it as a ghost.")},
    [LS_ROW_RECORDS] = {LS_MARK("Records"), LS_MARK("Your best"),
                        LS_MARK("The top ten of each course and mode.")},
    [LS_ROW_OPTIONS] = {LS_MARK("Options"), LS_MARK("Make it yours"),
                        LS_MARK("Assists, controls, display, camera and sound.")},
};

/* Each ends in LS_NO_ROW. */
static const int main_rows[] = {LS_ROW_CAREER,    LS_ROW_ARCADE,  LS_ROW_QUICK_DRIVE,
                                LS_ROW_SCHOOL,    LS_ROW_ONLINE,  LS_ROW_WORKSHOP,
                                LS_ROW_PAST_RUNS, LS_ROW_OPTIONS, LS_NO_ROW};
static const int quick_rows[] = {LS_ROW_TRACKS,  LS_ROW_TRIAL,       LS_ROW_RACE, LS_ROW_TRIP,
                                 LS_ROW_CLASSIC, LS_ROW_OWN_COURSES, LS_NO_ROW};
static const int past_rows[] = {LS_ROW_RECORDS, LS_ROW_REPLAYS, LS_NO_ROW};

static bool is_offered(const ls_screen_context *context, int id)
{
    if (id == LS_ROW_WORKSHOP) {
        return context->workshop != NULL;
    }
    if (id == LS_ROW_OWN_COURSES) {
        return context->profile->shelf.count > LS_SLOT_USER ||
               (context->host->errands >> LS_ERRAND_OPEN_FILES & 1);
    }
    if (id == LS_ROW_ONLINE) {
        return ls_club_offered(context->club);
    }
    return true;
}

static void add_rows(const ls_screen_context *context, ls_menu *menu, const int *ids)
{
    for (; *ids != LS_NO_ROW; ids++) {
        if (is_offered(context, *ids)) {
            ls_menu_add(menu, *ids, LS_MARKED(context, entries[*ids].label), "");
        }
    }
}

/* Puts the cursor on a row, if the list has it. */
static void start_on(const ls_screen_context *context, const int *ids, int id)
{
    for (int row = 0; *ids != LS_NO_ROW; row += is_offered(context, *ids++)) {
        if (*ids == id) {
            *context->cursor = ls_cursor_at(row);
        }
    }
}

static void show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_outing_stand_down(context->outing);
    ls_controls_seat(context->controls, 1);
}

/* The one that was last chosen; or else today's, of the kind that was last driven. */
static ls_trip trip_to_offer(const ls_screen_context *context)
{
    const ls_shelf *shelf = &context->profile->shelf;
    if (shelf->slots[LS_SLOT_TRIP].course) {
        return shelf->trip;
    }
    const ls_trip_kind kind = context->settings->mode == LS_ROW_JOURNEY ? LS_JOURNEY : LS_ROAD_TRIP;
    return (ls_trip){kind, (uint32_t)ls_profile_today(context->profile)};
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    if (id == LS_ROW_TRIP) {
        const ls_trip trip = trip_to_offer(context);
        context->settings->mode = ls_trip_row(trip.kind);
        return ls_open_trip(context, trip);
    }
    context->settings->mode = id <= LS_ROW_CAREER ? id : context->settings->mode;
    switch (id) {
    case LS_ROW_ARCADE:
        return ls_open_garage(context, LS_SLOT_TOUR, LS_MODE_ARCADE, true);
    case LS_ROW_TRIAL:
        return ls_open_garage(context, LS_SLOT_TOUR, LS_MODE_TRIAL, true);
    case LS_ROW_RACE:
        return ls_open_garage(context, LS_SLOT_TOUR, LS_MODE_RACE, true);
    case LS_ROW_CLASSIC:
        return ls_open_garage(context, LS_SLOT_CLASSIC, LS_MODE_CLASSIC, true);
    case LS_ROW_CAREER:
        return ls_push(&ls_career_screen, 0);
    case LS_ROW_TRACKS:
        return ls_push(&ls_tracks_screen, false);
    case LS_ROW_OWN_COURSES:
        return ls_push(&ls_courses_screen, 0);
    case LS_ROW_SCHOOL:
        return ls_push(&ls_school_screen, 0);
    case LS_ROW_ONLINE:
        return ls_push(&ls_online_screen, 0);
    case LS_ROW_WORKSHOP:
        return ls_push(&ls_workshop_screen, 0);
    case LS_ROW_QUICK_DRIVE:
        return ls_push(&ls_quick_drive_screen, 0);
    case LS_ROW_PAST_RUNS:
        return ls_push(&ls_past_runs_screen, 0);
    case LS_ROW_REPLAYS:
        return ls_push(&ls_replays_screen, 0);
    case LS_ROW_RECORDS:
        return ls_open_records(context, NULL);
    default:
        return ls_push(&ls_options_screen, 0);
    }
}

static void draw_list(const ls_screen_context *context, const ls_ui *ui, const char *heading)
{
    const ls_ui pane = ls_draw_page(context, ui, heading);
    const int id = ls_chosen_row(context);
    if (id != LS_NO_ROW) {
        ls_draw_note(context, &pane, LS_MARKED(ui, entries[id].title),
                     LS_MARKED(ui, entries[id].note));
    }
}

static void main_enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    start_on(context, main_rows, LS_ROW_QUICK_DRIVE);
    start_on(context, main_rows, context->settings->mode);
}

static void main_add_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    add_rows(context, menu, main_rows);
}

static void main_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    draw_list(context, ui, NULL);
}

const ls_screen ls_modes_screen = {
    "modes",          .enter = main_enter, .show = show,    .rows = main_add_rows,
    .choose = choose, .draw = main_draw,   .curtain = true,
};

static void quick_enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    const int mode = context->settings->mode;
    start_on(context, quick_rows, mode == LS_ROW_JOURNEY ? LS_ROW_TRIP : mode);
}

static void quick_add_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    add_rows(context, menu, quick_rows);
}

static void quick_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    draw_list(context, ui, LS_MARKED(ui, entries[LS_ROW_QUICK_DRIVE].label));
}

const ls_screen ls_quick_drive_screen = {
    "quick-drive",    .enter = quick_enter, .show = show,    .rows = quick_add_rows,
    .choose = choose, .draw = quick_draw,   .curtain = true,
};

static void past_add_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    add_rows(context, menu, past_rows);
}

static void past_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    draw_list(context, ui, LS_MARKED(ui, entries[LS_ROW_PAST_RUNS].label));
}

const ls_screen ls_past_runs_screen = {
    "past-runs", .rows = past_add_rows, .choose = choose, .draw = past_draw, .curtain = true,
};
