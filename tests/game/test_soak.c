/* Random presses, while the host does all that it may. LONGSHORE_SOAK=N runs for N minutes of the
 * game's time. It goes on past that until it has been to every screen. */
#include "pretend_club.h"
#include "screens/live/parts.h"
#include "screens/online/online.h"
#include "screens/workshop/workshop.h"
#include "support/support.h"

#include <stdlib.h>

enum { USUAL_MINUTES = 3, TICKS_A_MINUTE = 60 * LS_TICKS_PER_SECOND, OVERTIME_MINUTES = 30 };
enum { MOST_SCREENS = 256, SOUND_FRAMES = 96, FIRST_VISIT_PRESSES = 20 };

/* All have one file name, so each takes the place of another in the menu. */
static const char *const courses[] = {
    "theme sunset-causeway\nstraight 20\ngoal\n",
    "course \"Sprint\"\nstage only time=20\ntheme plain\nstraight 60\ngoal\n",
    "stage a time=2\ntheme plain\ncurve 50 bend=3\n",
    ("stage a time=1\ntheme plain\nstraight 20\nnext b c\n"
     "stage b\nstraight 20\ngoal\nstage c\nstraight 20\ngoal\n"),
};

static struct {
    test_rig *rig;
    pretend_club club;
    ls_random random;
    bool drawn[MOST_SCREENS];
    int runs;
    long presses, frames, resizes, plugs, stalls;
} soak;

static int below(int count)
{
    return ls_random_below(&soak.random, count);
}

static ls_course *any_course(void)
{
    return rig_course(courses[below(LS_COUNT(courses))]);
}

/* There are more devices than the game has room for, and some report nonsense. */
static void work_any_device(void)
{
    static const ls_device_event_kind kinds[] = {
        LS_DEVICE_PAD,    LS_DEVICE_PAD,   LS_DEVICE_JOYSTICK, LS_DEVICE_UNPLUG, LS_DEVICE_UNPLUG,
        LS_DEVICE_BUTTON, LS_DEVICE_AXIS,  LS_DEVICE_AXIS,     LS_DEVICE_FOCUS,  LS_DEVICE_TOUCH,
        LS_DEVICE_MOUSE,  LS_DEVICE_WHEEL, LS_DEVICE_TILT};
    ls_device_event event = {kinds[below(LS_COUNT(kinds))]};
    event.device = below(2) ? RIG_PAD : below(LS_MAX_DEVICES + 4);
    event.model = 1 + (uint32_t)below(3);
    event.code = below(4) ? below(LS_PAD_RIGHT_TRIGGER + 1) : below(LS_MAX_BUTTONS + 4) - 2;
    event.value = below(5) * 0.6 - 1.2;
    event.x = ls_random_between(&soak.random, -0.1, 1.1);
    event.y = ls_random_between(&soak.random, -0.1, 1.1);
    ls_game_handle(soak.rig->game, &event);
    soak.plugs += event.kind >= LS_DEVICE_PAD && event.kind <= LS_DEVICE_UNPLUG;
}

static void press_something(void)
{
    static const int keys[] = {LS_KEY_ENTER, LS_KEY_ENTER,  LS_KEY_ENTER,    LS_KEY_UP,
                               LS_KEY_UP,    LS_KEY_DOWN,   LS_KEY_DOWN,     LS_KEY_LEFT,
                               LS_KEY_RIGHT, LS_KEY_ESCAPE, LS_KEY_BACKSPACE};
    const int sort = below(20);
    const bool down = below(2);
    const double x = ls_random_between(&soak.random, 0, 1);
    const double y = ls_random_between(&soak.random, 0, 1);
    if (sort < 10) {
        rig_type(soak.rig, keys[below(LS_COUNT(keys))]);
    } else if (sort < 12) {
        rig_key(soak.rig, below(LS_KEY_PAD_ENTER), down);
    } else if (sort < 14) {
        rig_button(soak.rig, below(LS_PAD_RIGHT + 1), down);
    } else if (sort < 16) {
        rig_touch(soak.rig, x, y, true);
        rig_touch(soak.rig, x, y, false);
    } else {
        work_any_device();
    }
    soak.presses++;
}

static void draw_and_mix(void)
{
    ls_game *game = soak.rig->game;
    float samples[2 * SOUND_FRAMES];
    rig_draw(soak.rig);
    assert_int_equal(game->painter->list.dropped, 0);
    ls_game_mix(game, samples, SOUND_FRAMES);
    for (int index = 0; index < LS_COUNT(samples); index++) {
        assert_true(samples[index] >= -1 && samples[index] <= 1);
    }
    soak.drawn[ls_top_layer(&game->state.stack)->screen] = true;
    soak.frames++;
}

/* Random presses would never reach a goal, so the run is driven to its end and a little beyond.
 * The first runs are a lone player's on each course in turn, so that a short soak sees each end. */
static void start_run(void)
{
    const int number = soak.runs++;
    const bool usual = number < LS_COUNT(courses);
    ls_setup setup = ls_setup_for(usual ? LS_MODE_ARCADE : (ls_mode)below(LS_MODE_COUNT));
    setup.player_count = usual ? 1 : 1 + below(2) * below(LS_MAX_LOCAL_PLAYERS);
    setup.no_countdown = true;
    for (int player = 0; player < LS_MAX_LOCAL_PLAYERS; player++) {
        setup.players[player].auto_throttle = true;
    }
    const ls_run_desc run = {rig_course(courses[number % LS_COUNT(courses)]), &setup,
                             .editing = !usual && number % 5 == 0};
    ls_error error;
    assert_true(ls_game_start_run(soak.rig->game, &run, &error));
    const ls_device_event focus = {LS_DEVICE_FOCUS, .value = 1};
    const ls_device_event unplug = {LS_DEVICE_UNPLUG, RIG_PAD};
    ls_game_handle(soak.rig->game, &focus);
    ls_game_handle(soak.rig->game, &unplug);
    rig_wait_for(soak.rig, "finish", run.editing ? 2 : 12);
    for (int left = usual ? 5 : below(6); left > 0; left--) {
        rig_wait(soak.rig, 1);
        draw_and_mix();
        rig_type(soak.rig, LS_KEY_ENTER);
    }
}

static bool is_in_workshop(void)
{
    const ls_stack *stack = &soak.rig->game->state.stack;
    bool found = false;
    for (int depth = 0; depth < stack->depth; depth++) {
        found |= ls_screen_at(stack->layers[depth].screen) == &ls_workshop_screen;
    }
    return found;
}

/* Whatever state the game gets into, it must accept again. A host that saves states has no
 * workshop. */
static void save_and_load(void)
{
    const size_t size = ls_game_state_size(soak.rig->game);
    uint8_t *bytes = malloc(size);
    ls_error error;
    assert_true(ls_game_save_state(soak.rig->game, bytes, size));
    if (!ls_game_load_state(soak.rig->game, (ls_bytes){bytes, size}, &error)) {
        fail_msg("on the screen \"%s\": %s", rig_screen(soak.rig), error.message);
    }
    free(bytes);
}

static void visit(const ls_screen *screen)
{
    ls_club_visit(&soak.rig->game->club, PRETEND_ADDRESS);
    soak.club.status = below(4) ? 0 : PRETEND_CUT;
    ls_game_move(soak.rig->game, ls_home(screen, LS_PAGE_CONTROLS));
    draw_and_mix();
}

/* Random presses seldom get this far into the menus. Each that is still unseen gets a few. */
static void go_deep(void)
{
    static const ls_screen *const deep[] = {
        &ls_settings_screen,    &ls_backup_screen,     &ls_join_screen,       &ls_turntable_screen,
        &ls_cars_screen,        &ls_tracks_screen,     &ls_career_screen,     &ls_cup_screen,
        &ls_own_cups_screen,    &ls_podium_screen,     &ls_trophies_screen,   &ls_briefing_screen,
        &ls_stars_screen,       &ls_school_screen,     &ls_lesson_screen,     &ls_typing_screen,
        &ls_online_screen,      &ls_account_screen,    &ls_deleting_screen,   &ls_boards_screen,
        &ls_board_screen,       &ls_standing_screen,   &ls_contests_screen,   &ls_season_screen,
        &ls_club_tracks_screen, &ls_club_track_screen, &ls_publishing_screen, &ls_rooms_screen,
        &ls_languages_screen,   &ls_replays_screen,    &ls_seed_screen};
    for (int index = 0; index < LS_COUNT(deep); index++) {
        if (!soak.drawn[ls_screen_number(deep[index])]) {
            visit(deep[index]);
            for (int press = 0; press < FIRST_VISIT_PRESSES; press++) {
                press_something();
            }
        }
    }
    visit(deep[below(LS_COUNT(deep))]);
}

static void go_to_workshop(void)
{
    static const ls_screen *const pages[] = {
        &ls_details_screen,    &ls_pieces_screen,     &ls_scenery_screen,     &ls_places_screen,
        &ls_test_drive_screen, &ls_share_road_screen, &ls_delete_road_screen, &ls_originals_screen};
    const ls_screen *page = pages[below(LS_COUNT(pages))];
    for (int index = LS_COUNT(pages) - 1; index >= 0; index--) {
        page = soak.drawn[ls_screen_number(pages[index])] ? page : pages[index];
    }
    ls_error error;
    assert_true(ls_game_edit(soak.rig->game, RIG_COURSES "soak.course", &error));
    draw_and_mix();
    ls_game_move(soak.rig->game, ls_push(page, 0));
}

/* With the last run dropped on the window, to the first page over it that is unseen. */
static void go_to_theatre(void)
{
    static const ls_screen *const pages[] = {&ls_viewer_menu_screen, &ls_photo_screen,
                                             &ls_replay_result_screen, &ls_replay_card_screen,
                                             &ls_replay_delete_screen};
    ls_game *game = soak.rig->game;
    ls_error error;
    assert_true(ls_game_start_replay(game, "dropped.replay",
                                     ls_buffer_bytes(&game->profile.replays.last), &error));
    for (int index = 0; index < LS_COUNT(pages); index++) {
        if (!soak.drawn[ls_screen_number(pages[index])]) {
            draw_and_mix();
            ls_game_move(game, ls_push(pages[index], 0));
            draw_and_mix();
            return;
        }
    }
}

static void interrupt(void)
{
    ls_game *game = soak.rig->game;
    const int sort = below(400);
    if (sort < 2) {
        ls_game_add_course(game, any_course(), below(2));
    } else if (sort < 4) {
        start_run();
    } else if (sort == 4) {
        ls_game_reload_course(game, any_course(), NULL);
    } else if (sort == 5 && game->profile.replays.last.size > 0) {
        go_to_theatre();
    } else if (sort == 6) {
        ls_game_show_trip(game, (uint32_t)below(100));
    } else if (sort < 10) {
        ls_game_move(game, ls_home(NULL, 0)); /* or it would seldom find its way out of a run */
    } else if (sort < 13) {
        go_deep();
    } else if (sort < 14) {
        static const char *const texts[] = {"a", "7", "\xd0\xb6", "\xff", "#trip=99999999999"};
        ls_game_type(game, texts[below(LS_COUNT(texts))]);
    } else if (sort < 15) {
        go_to_workshop();
    } else if (sort < 24 && !is_in_workshop()) {
        save_and_load();
    } else if (sort < 40) {
        const int width = below(3) ? 1 + below(200) : 1;
        rig_resize(soak.rig, width, below(3) ? 1 + below(120) : 1);
        soak.resizes++;
    }
}

static void pass_time(void)
{
    static const double stalls[] = {5, 3600, 1e12, -1};
    const int before = soak.rig->game->state.clock;
    const bool stalled = below(50) == 0;
    ls_game_advance(soak.rig->game, stalled ? stalls[below(LS_COUNT(stalls))]
                                            : ls_random_between(&soak.random, 0, 0.1));
    assert_in_range(soak.rig->game->state.clock - before, 0,
                    LS_LONGEST_FRAME_SECONDS * LS_TICKS_PER_SECOND + 1);
    soak.stalls += stalled;
}

/* The first that has not been drawn, or NULL. Those inside a room are soaked by test_live.c. */
static const ls_screen *unseen_screen(void)
{
    int number = 0;
    while (ls_screen_at(number) &&
           (soak.drawn[number] || ls_screen_at(number)->fits == ls_never_saved)) {
        number++;
    }
    return ls_screen_at(number);
}

static void random_presses_reach_every_screen_and_break_nothing(void **state)
{
    (void)state;
    const char *wanted = getenv("LONGSHORE_SOAK");
    const long ticks = TICKS_A_MINUTE * (wanted ? strtol(wanted, NULL, 10) : USUAL_MINUTES);
    soak.rig = rig_open(RIG_BY_KEYS);
    pretend_club_lend(&soak.club, soak.rig);
    soak.random.state = (uint64_t)ticks;
    const ls_state *now = &soak.rig->game->state;
    draw_and_mix();
    while (now->clock < ticks || unseen_screen()) {
        if (now->clock > ticks + OVERTIME_MINUTES * TICKS_A_MINUTE) {
            fail_msg("the screen \"%s\" was never reached", unseen_screen()->name);
        }
        press_something();
        interrupt();
        pass_time();
        if (below(8) == 0 || !soak.drawn[now->stack.layers[now->stack.depth - 1].screen]) {
            draw_and_mix();
        }
    }
    print_message("%d minutes: %ld presses, %ld frames, %ld resizes, %ld plugs, %ld stalls\n",
                  now->clock / TICKS_A_MINUTE, soak.presses, soak.frames, soak.resizes, soak.plugs,
                  soak.stalls);

    /* Whatever was saved on the way reads back without complaint. */
    ls_game_destroy(soak.rig->game);
    soak.rig->game = NULL;
    const size_t logged = soak.rig->log.size;
    rig_restart(soak.rig);
    assert_int_equal(soak.rig->log.size, logged);
    rig_close(soak.rig);
    pretend_club_free(&soak.club);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_presses_reach_every_screen_and_break_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
