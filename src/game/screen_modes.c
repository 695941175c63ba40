/* The main menu. */
#include "game/garage.h"
#include "game/run.h"
#include "game/screen.h"

/* A user's course has its slot for an id, after these. */
enum { ARCADE, TRIAL, RACE, CLASSIC, TRIP, REPLAYS, RECORDS, OPTIONS, QUIT, FIRST_SLOT };

static const struct {
    const char *label, *title, *note;
} entries[FIRST_SLOT] = {
    [ARCADE] = {"Arcade tour", "Beat the clock",
                "From the morning beach to one of five endings. Pick your way at each fork: right "
                "is harder."},
    [TRIAL] = {"Time trial", "Chase your ghost",
               "Any stage or route, with medals to win and your best run beside you."},
    [RACE] = {"Race", "Seven rivals",
              "Tuck in for a tow, then pass. Up to four can play on one screen."},
    [CLASSIC] = {"Classic", "Just you and the traffic",
                 "Endless laps with simple handling. Brake for the hard bends."},
    [TRIP] = {"Road trip", "A new road each day",
              "A course made from a number. Share the number, and a friend gets the same road."},
    [REPLAYS] = {"Replays", "Every run is kept", "Watch one again, or race it as a ghost."},
    [RECORDS] = {"Records", "Your best", "The top ten of each course and mode."},
    [OPTIONS] = {"Options", "Make it yours", "Assists, controls, display, camera and sound."},
    [QUIT] = {"Quit", "See you on the road", "Your records and settings are saved."},
};

const char *ls_mode_title(ls_mode mode)
{
    static const char *const titles[LS_MODE_COUNT] = {
        [LS_MODE_CLASSIC] = "Classic",
        [LS_MODE_ARCADE] = "Arcade",
        [LS_MODE_TRIAL] = "Time trial",
        [LS_MODE_RACE] = "Race",
    };
    return titles[mode];
}

static void show_at(ls_game *game, int row)
{
    if (game->state.run.kind != LS_RUN_ATTRACT) {
        ls_run_attract(game, LS_SLOT_TOUR, 0);
    }
    ls_controls_seat(&game->state.controls, 1);
    ls_show_row(game, LS_SCREEN_MODES, row);
}

void ls_modes_show(ls_game *game)
{
    if (game->state.screen == LS_SCREEN_TITLE) {
        show_at(game, game->state.settings.mode);
    } else {
        show_at(game, game->state.last_rows[LS_SCREEN_MODES]);
    }
}

void ls_modes_show_course(ls_game *game, int slot)
{
    show_at(game, TRIP + 1 + slot - LS_SLOT_USER);
}

static void rows(const ls_game *game, ls_menu *menu)
{
    for (int id = ARCADE; id < (game->host.can_quit ? QUIT + 1 : QUIT); id++) {
        ls_menu_add(menu, id, entries[id].label, "");
        for (int slot = LS_SLOT_USER; id == TRIP && slot < LS_SLOT_COUNT && game->courses[slot];
             slot++) {
            ls_menu_add(menu, FIRST_SLOT + slot, game->courses[slot]->title, "");
        }
    }
}

static void choose(ls_game *game, int id, int step)
{
    (void)step;
    game->state.settings.mode = id <= TRIP ? id : game->state.settings.mode;
    switch (id) {
    case ARCADE:
        ls_garage_show(game, LS_SLOT_TOUR, LS_MODE_ARCADE, true);
        break;
    case TRIAL:
        ls_garage_show(game, LS_SLOT_TOUR, LS_MODE_TRIAL, true);
        break;
    case RACE:
        ls_garage_show(game, LS_SLOT_TOUR, LS_MODE_RACE, true);
        break;
    case CLASSIC:
        ls_garage_show(game, LS_SLOT_CLASSIC, LS_MODE_CLASSIC, true);
        break;
    case TRIP:
        ls_game_show_trip(game,
                          game->state.has_trip ? game->state.trip_seed : ls_todays_seed(game));
        break;
    case REPLAYS:
        ls_show(game, LS_SCREEN_REPLAYS);
        break;
    case RECORDS:
        ls_records_show(game, NULL);
        break;
    case OPTIONS:
        ls_show(game, LS_SCREEN_OPTIONS);
        break;
    case QUIT:
        game->quitting = true;
        break;
    default:
        ls_garage_show(game, id - FIRST_SLOT, LS_MODE_ARCADE, false);
    }
}

static void back(ls_game *game)
{
    ls_show(game, LS_SCREEN_TITLE);
}

static void draw(ls_game *game, const ls_ui *ui)
{
    const ls_ui pane = ls_draw_page(game, ui, NULL);
    const int id = ls_screen_chosen(game);
    if (id >= FIRST_SLOT) {
        ls_draw_note(game, &pane, "Your course", game->courses[id - FIRST_SLOT]->file);
    } else if (id != LS_NO_ROW) {
        ls_draw_note(game, &pane, entries[id].title, entries[id].note);
    }
}

const ls_screen ls_modes_screen = {
    "modes", .rows = rows, .choose = choose, .back = back, .draw = draw, .curtain = true,
};
