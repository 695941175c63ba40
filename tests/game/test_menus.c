/* Typing, pointing, and what the menus offer and say. */
#include "modes/routes.h"
#include "present/hints.h"
#include "screens/tables.h"
#include "sprint.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>

#define UNEVEN                                                                                     \
    "stage a\ntheme plain\nstraight 20\nnext b c\nstage b\nstraight 20\ngoal\n"                    \
    "stage c\nstraight 20\nnext d e\nstage d\nstraight 20\ngoal\nstage e\nstraight 30\ngoal\n"

static ls_settings *settings_of(const test_rig *rig)
{
    return &rig->game->profile.settings;
}

/* What a screen reader is told. It is good until the next call. */
static const char *described(test_rig *rig)
{
    static char text[4096];
    ls_buffer buffer = {0};
    rig_draw(rig);
    ls_game_describe(rig->game, &buffer);
    ls_copy_text(text, sizeof text, (const char *)buffer.data);
    ls_buffer_free(&buffer);
    return text;
}

static test_rig *on_main_menu(rig_device device)
{
    test_rig *rig = rig_open(device);
    rig_press(rig, LS_MENU_ACCEPT);
    return rig;
}

/* As a host sends a key that prints something: the key, and then its text. */
static void type_key(test_rig *rig, int key, const char *text)
{
    rig_type(rig, key);
    ls_game_type(rig->game, text);
}

static void go_to_signing(test_rig *rig)
{
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    drive_to_results(rig);
    rig_choose(rig, LS_ROW_NAME, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    assert_true(ls_game_wishes(rig->game).typing);
}

static void a_record_is_signed_with_what_is_typed_in_any_layout(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_copy_text(settings_of(rig)->name, LS_PLAYER_NAME_SIZE, "BOB");
    go_to_signing(rig);
    type_key(rig, KEY_OF('A'), "a");
    type_key(rig, KEY_OF('L'), "l");
    type_key(rig, KEY_OF('X'), "x");
    rig_type(rig, LS_KEY_BACKSPACE);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(rig->game->profile.records.entries[0].initials, "al");

    go_to_signing(rig);
    type_key(rig, KEY_OF('D'), "в");
    type_key(rig, KEY_OF('S'), "ы");
    ls_game_type(rig->game, "ř and more");
    rig_press(rig, LS_MENU_ACCEPT);
    rig_restart(rig);
    assert_string_equal(rig->game->profile.records.entries[1].initials, "выř and more");
    rig_close(rig);
}

static void a_trip_is_typed_on_the_number_pad_or_pasted(void **state)
{
    (void)state;
    test_rig *rig = on_main_menu(RIG_BY_KEYS);
    const ls_trip *trip = &rig->game->profile.shelf.trip;
    rig_choose(rig, LS_ROW_TRIP, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_SEED, LS_MENU_ACCEPT);
    for (const char *digit = "666688"; *digit; digit++) {
        type_key(rig, LS_KEY_PAD_ENTER + *digit - '0', (char[]){*digit, '\0'});
    }
    rig_press(rig, LS_MENU_ACCEPT);
    assert_int_equal(trip->seed, 666688);

    rig_press(rig, LS_MENU_ACCEPT);
    ls_game_type(rig->game, "#trip2=9");
    rig_press(rig, LS_MENU_ACCEPT);
    assert_true(trip->seed == 9 && trip->kind == LS_JOURNEY);

    rig_press(rig, LS_MENU_ACCEPT);
    ls_game_type(rig->game, "https://example.org/play/#trip=4711\n");
    ls_game_type(rig->game, "#trip2=4294967296");
    assert_contains((const char *)rig->log.data, "4294967295 at most");
    rig_press(rig, LS_MENU_ACCEPT);
    assert_true(trip->seed == 4711 && trip->kind == LS_ROAD_TRIP);
    rig_close(rig);
}

static void an_option_changed_in_the_pause_says_when_it_applies_and_then_does(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    start_on(rig, SHORT_COURSE, LS_MODE_ARCADE, 1);
    rig_pause(rig);
    rig_choose(rig, LS_ROW_OPTIONS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_PAGE_GAME, LS_MENU_ACCEPT);
    rig_choose(rig, rig_setting_row("difficulty"), LS_MENU_RIGHT);
    assert_contains(described(rig), "Choose Retry");
    rig_choose(rig, rig_setting_row("gears"), LS_MENU_RIGHT);
    assert_contains(described(rig), "Choose Retry");
    rig_press(rig, LS_MENU_BACK);
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
    assert_int_equal(rig_race(rig)->setup.difficulty, LS_HARD);
    assert_true(rig_race(rig)->setup.players[0].manual_gears);
    rig_close(rig);
}

static void a_binding_says_what_it_moved_and_a_reset_gives_keys_back(void **state)
{
    (void)state;
    test_rig *rig = on_main_menu(RIG_BY_KEYS);
    rig_choose(rig, LS_ROW_OPTIONS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_PAGE_CONTROLS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_BINDINGS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_ACTION_THROTTLE, LS_MENU_ACCEPT);
    rig_type(rig, KEY_OF('R'));
    assert_contains(described(rig), "That was Retry for Keyboard 1, which is now Up.");
    rig_press(rig, LS_MENU_ACCEPT);
    rig_type(rig, KEY_OF('W'));
    assert_contains(described(rig), "That was Throttle for Keyboard 2, which now has nothing.");

    rig_choose(rig, LS_ROW_RESET, LS_MENU_ACCEPT);
    const ls_settings standard = ls_settings_standard();
    assert_memory_equal(&settings_of(rig)->bindings, &standard.bindings, sizeof standard.bindings);

    rig_choose(rig, LS_ROW_SCHEME, LS_MENU_LEFT);
    rig_press(rig, LS_MENU_LEFT);
    assert_contains(described(rig), "Steer left\tStick or d-pad\n");
    rig_close(rig);
}

static void a_stored_binding_keeps_a_key_that_boost_would_have(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    const ls_bytes stored = ls_bytes_of_text("format 1\nbind keys-1 brake 1 key=space\n");
    ls_error error;
    assert_true(ls_storage_write(&rig->host.storage, "settings.txt", stored, &error));
    rig_restart(rig);
    ls_controls *controls = &rig->game->state.controls;
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    rig_key(rig, LS_KEY_SPACE, true);
    ls_input input = ls_controls_drive(controls, &settings_of(rig)->bindings, 0);
    assert_true(input.brake == LS_FULL_PEDAL && input.buttons == 0);
    rig_key(rig, KEY_OF('C'), true);
    for (int tick = 0; tick < 2; tick++) {
        input = ls_controls_drive(controls, &settings_of(rig)->bindings, 0);
        assert_int_equal(input.buttons, LS_BUTTON_BOOST);
    }
    rig_restart(rig);
    assert_int_equal(rig_file_bytes(rig, "settings.txt").size, stored.size);
    rig_close(rig);
}

static void uneven_forks_offer_every_route_with_its_own_record_and_ghost(void **state)
{
    (void)state;
    static const char *const routes[] = {"L", "RL", "RR"};
    test_rig *rig = rig_open(RIG_BY_PAD);
    ls_game_add_course(rig->game, rig_course(UNEVEN), true);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_MODE, LS_MENU_RIGHT);
    assert_int_equal(ls_route_count(ls_outing_chosen_course(&rig->game->outing)), 3);
    for (int route = 0; route < LS_COUNT(routes); route++) {
        rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
        assert_string_equal(rig_race(rig)->setup.route, routes[route]);
        assert_int_equal(rig->game->outing.run.ghosts.count, 0);
        rig_drive(rig, 120);
        assert_string_equal(rig->game->profile.records.entries[route].table.route, routes[route]);
        rig_type(rig, KEY_OF('R'));
        assert_int_equal(rig->game->outing.run.ghosts.count, 1);
        ls_game_move(rig->game, ls_home(&ls_garage_screen, 0));
        rig_choose(rig, LS_ROW_ROUTE, LS_MENU_RIGHT);
    }
    rig_close(rig);
}

static void a_trip_keeps_its_stage_and_a_past_one_its_title(void **state)
{
    (void)state;
    test_rig *rig = on_main_menu(RIG_BY_KEYS);
    rig_choose(rig, LS_ROW_TRIP, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_MODE, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_STAGE, LS_MENU_RIGHT);
    rig_press(rig, LS_MENU_RIGHT);
    rig_press(rig, LS_MENU_BACK);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_int_equal(ls_outing_chosen_setup(&rig->game->outing).start_stage, 1);

    const ls_entry past = {{7, "trial", "trial-1", "", "vine-terraces", true}, "Road trip 9"};
    assert_string_equal(ls_table_name(rig_context(rig), &past).text,
                        "Time trial  ·  Road trip 9  ·  Vine Terraces  ·  Vintage");
    rig_close(rig);
}

static void the_demo_is_not_marked_and_the_start_line_names_the_buttons(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig_wait(rig, 18);
    assert_false(rig_says(rig, "Assisted"));
    assert_true(rig_says(rig, "Score"));

    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ARCADE, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    assert_true(rig_says(rig, "Boost") && rig_says(rig, "Pause"));
    rig_close(rig);
}

static void results_list_only_finished_stages_and_records_have_headings(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_PAD);
    ls_hash pictures[2];
    for (int copy = 0; copy < 2; copy++) {
        char text[LS_TEXT_BYTES];
        snprintf(text, sizeof text,
                 "stage a time=30\ntheme plain\nstraight 30\nnext b\n"
                 "stage b title=\"%s\"\nstraight 900\ngoal\n",
                 copy ? "One" : "Another");
        rig_close(rig);
        rig = rig_open(RIG_BY_PAD);
        start_on(rig, text, LS_MODE_ARCADE, 1);
        rig_drive(rig, 9);
        rig_pause(rig);
        rig_choose(rig, LS_ROW_END_RUN, LS_MENU_ACCEPT);
        rig_wait(rig, 3);
        assert_int_equal(rig_race(rig)->racers[0].visit_count, 2);
        pictures[copy] = rig_draw(rig);
    }
    assert_int_equal(pictures[0], pictures[1]);
    ls_game_move(rig->game, ls_home(&ls_records_screen, 0));
    assert_true(rig_says(rig, "Name") && rig_says(rig, "Score") && rig_says(rig, "Date"));
    rig_close(rig);
}

static const ls_spot *find_spot(test_rig *rig, ls_menu_action press, int row, int value)
{
    rig_wait(rig, 1);
    rig_draw(rig);
    const ls_spots *spots = &rig->game->spots;
    for (const ls_spot *spot = spots->list; spot < spots->list + spots->count; spot++) {
        if (spot->press == press && spot->row == row && spot->value == value) {
            return spot;
        }
    }
    rig_fail("no such spot", rig_screen(rig));
}

static void click_on(test_rig *rig, const ls_spot *spot)
{
    const ls_box box = spot->box;
    rig_mouse(rig, box.x + box.width / 2, box.y + box.height / 2, true);
    rig_mouse(rig, box.x + box.width / 2, box.y + box.height / 2, false);
}

static void a_mouse_scrolls_picks_a_colour_and_takes_no_seat(void **state)
{
    (void)state;
    test_rig *rig = on_main_menu(RIG_BY_KEYS);
    rig_choose(rig, LS_ROW_ARCADE, LS_MENU_ACCEPT);
    click_on(rig, find_spot(rig, LS_MENU_PICK, LS_NO_ROW, 5));
    assert_int_equal(settings_of(rig)->colour, 5);
    for (int notch = 0; notch < 4; notch++) {
        ls_game_handle(rig->game, &(ls_device_event){LS_DEVICE_WHEEL, .value = 0.5});
    }
    assert_int_equal(rig_row(rig), 2);
    ls_game_handle(rig->game, &(ls_device_event){LS_DEVICE_WHEEL, .value = -9});
    assert_int_equal(rig_row(rig), 0);

    rig_choose(rig, LS_ROW_PLAYERS, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    rig_mouse(rig, 0.5, 0.5, true);
    rig_mouse(rig, 0.5, 0.5, false);
    assert_int_equal(ls_controls_joined(&rig->game->state.controls), 0);
    rig_type(rig, LS_KEY_UP);
    assert_true(rig_says(rig, "Arrow keys"));
    rig_close(rig);
}

static void a_ghost_hands_on_no_head_start(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    setup.start_segment = 300;
    ls_error error;
    assert_true(
        ls_game_start_run(rig->game, &(ls_run_desc){rig_course(SHORT_COURSE), &setup}, &error));
    drive_to_results(rig);
    assert_contains(ls_verdict_caption(rig_context(rig)).text, "part of the way along");
    rig_choose(rig, LS_ROW_WATCH, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_RACE_GHOST, LS_MENU_ACCEPT);
    assert_int_equal(rig_race(rig)->setup.start_segment, 0);
    rig_close(rig);
}

static void a_replay_is_listed_in_any_letter_case(void **state)
{
    (void)state;
    test_rig *rig = on_main_menu(RIG_BY_KEYS);
    ls_error error;
    assert_true(ls_storage_write(&rig->host.storage, "replays/UPPER.REPLAY", ls_bytes_of_text("x"),
                                 &error));
    rig_choose(rig, LS_ROW_REPLAYS, LS_MENU_ACCEPT);
    assert_contains(described(rig), "\tUPPER\t");
    rig_close(rig);
}

static void each_handling_class_tune_and_mirror_has_its_own_table(void **state)
{
    (void)state;
    static const char *const cars[] = {"roadster", "coupe", "micro", "mine"};
    test_rig *rig = rig_open(RIG_BY_KEYS);
    ls_profile *profile = &rig->game->profile;
    ls_error error;
    assert_true(ls_roster_add_car(&profile->roster, "mine", "mine.car",
                                  ls_bytes_of_text("tune top-speed=333"), &error));
    ls_game_add_course(rig->game, rig_course("theme plain\ncurve 60 bend=1\ngoal\n"), true);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_MODE, LS_MENU_RIGHT);
    for (int run = 0; run < LS_COUNT(cars) + 2; run++) {
        if (run < LS_COUNT(cars)) {
            ls_copy_text(profile->settings.car, LS_CAR_NAME_SIZE, cars[run]);
        } else {
            rig_choose(rig, run == LS_COUNT(cars) ? LS_ROW_MIRROR : LS_ROW_HANDLING, LS_MENU_RIGHT);
        }
        rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
        rig_drive(rig, 60);
        assert_int_equal(profile->records.table_count, ls_most(run, 1)); /* two share a class */
        ls_game_move(rig->game, ls_home(&ls_garage_screen, 0));
    }
    rig_restart(rig);
    const ls_records *records = &rig->game->profile.records;
    assert_int_equal(records->table_count, 5);
    assert_string_equal(records->entries[0].table.rules, "trial-2");
    assert_contains(ls_table_name(rig_context(rig), &records->entries[2]).text, "Touring");
    assert_contains(ls_table_name(rig_context(rig), &records->entries[5]).text,
                    "Mirrored  ·  mine  ·  Vintage");
    rig_close(rig);
}

static const char *in_capitals(const void *catalogue, const char *message, int count)
{
    (void)catalogue;
    if (strcmp(message, "%d rival") == 0) {
        return count == 1 ? "%d RIVAL" : "%d RIVALEN";
    }
    return strcmp(message, "Options") == 0 ? "OPTIONEN" : NULL;
}

static void messages_come_through_the_hosts_language(void **state)
{
    (void)state;
    const ls_language language = {in_capitals};
    test_rig *rig = rig_open(RIG_BY_KEYS);
    rig->host.language = &language;
    rig_restart(rig);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_contains(described(rig), "\tOPTIONEN\t");
    assert_string_equal(LS_SAY_COUNT(&rig->host, "%d rival", "%d rivals", 3), "3 RIVALEN");
    assert_string_equal(LS_SAY_COUNT(&rig->host, "%d lap", "%d laps", 3), "3 laps");
    rig_close(rig);
}

/* The draw list of two games names the same images alike, though each has its own copies. */
static void images_keep_their_ids_from_one_loading_to_the_next(void **state)
{
    (void)state;
    test_rig *rigs[] = {rig_open(RIG_BY_KEYS), rig_open(RIG_BY_KEYS)};
    const ls_draw_list *first = ls_game_compose(rigs[0]->game, 320, 180);
    const ls_draw_list *second = ls_game_compose(rigs[1]->game, 320, 180);
    assert_int_equal(first->item_count, second->item_count);
    const ls_image *last = NULL;
    int changes = 0;
    for (int index = 0; index < first->item_count; index++) {
        if (first->items[index].kind == LS_ITEM_SPRITE) {
            const ls_image *image = first->items[index].sprite.image;
            const ls_image *other = second->items[index].sprite.image;
            assert_true(image != other && ls_image_id(image) == ls_image_id(other));
            assert_int_equal(ls_image_version(image), ls_image_version(other));
            changes += last && ls_image_id(last) != ls_image_id(image);
            last = image;
        }
    }
    assert_true(changes > 20);
    rig_close(rigs[0]);
    rig_close(rigs[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_signed_with_what_is_typed_in_any_layout),
        cmocka_unit_test(a_trip_is_typed_on_the_number_pad_or_pasted),
        cmocka_unit_test(an_option_changed_in_the_pause_says_when_it_applies_and_then_does),
        cmocka_unit_test(a_binding_says_what_it_moved_and_a_reset_gives_keys_back),
        cmocka_unit_test(a_stored_binding_keeps_a_key_that_boost_would_have),
        cmocka_unit_test(uneven_forks_offer_every_route_with_its_own_record_and_ghost),
        cmocka_unit_test(a_trip_keeps_its_stage_and_a_past_one_its_title),
        cmocka_unit_test(the_demo_is_not_marked_and_the_start_line_names_the_buttons),
        cmocka_unit_test(results_list_only_finished_stages_and_records_have_headings),
        cmocka_unit_test(a_mouse_scrolls_picks_a_colour_and_takes_no_seat),
        cmocka_unit_test(a_ghost_hands_on_no_head_start),
        cmocka_unit_test(a_replay_is_listed_in_any_letter_case),
        cmocka_unit_test(each_handling_class_tune_and_mirror_has_its_own_table),
        cmocka_unit_test(messages_come_through_the_hosts_language),
        cmocka_unit_test(images_keep_their_ids_from_one_loading_to_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
