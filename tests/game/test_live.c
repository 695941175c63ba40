/* A room, as a player works it. */
#include "pretend_room.h"
#include "support/support.h"

#define SPRINT "handling modern\nstraight 400\ngoal\n"

static pretend_room at;

static test_rig *open_rooms(rig_device device)
{
    test_rig *rig = rig_open(device);
    at = (pretend_room){0};
    pretend_room_lend(&at, rig);
    return rig;
}

static void close_all(test_rig *rig)
{
    rig_close(rig);
    pretend_room_free(&at);
}

static void choose(test_rig *rig, int id)
{
    rig_choose(rig, id, LS_MENU_ACCEPT);
    rig_wait(rig, 0.4);
}

static const ls_client *client_of(const test_rig *rig)
{
    return rig->game->live.client;
}

static const ls_car *own_car(const test_rig *rig)
{
    const ls_run_state *run = &ls_game_shown_run(rig->game)->state;
    return &run->race.cars[run->views.players[0]];
}

static test_rig *start_race(rig_device device)
{
    test_rig *rig = open_rooms(device);
    pretend_room_admit(&at, "Marlin", "coupe", SPRINT);
    choose(rig, LS_ROW_ITEM);
    pretend_room_all_ready(&at);
    choose(rig, LS_ROW_READY);
    assert_true(rig_wait_for(rig, "live-race", 1));
    return rig;
}

static void a_race_is_driven_kept_and_run_again_by_keys_and_by_touch(void **state)
{
    (void)state;
    for (rig_device device = RIG_BY_KEYS; device <= RIG_BY_TOUCH; device += RIG_BY_TOUCH) {
        test_rig *rig = start_race(device);
        rig_throttle(rig, true);
        assert_true(rig_wait_for(rig, "live-standings", 30));
        rig_throttle(rig, false);
        rig_wait(rig, 4);
        const ls_buffer *file = &rig->game->profile.replays.last;
        assert_int_equal(rig_file_bytes(rig, rig->game->live.replay).size, file->size);
        choose(rig, LS_ROW_WATCH);
        assert_int_equal(rig->game->watched.watched->result.state_hash, client_of(rig)->end.hash);
        assert_string_equal(rig->game->watched.watched->setup.names[1], "Guest");
        ls_game_move(rig->game, ls_pop());

        pretend_room_all_ready(&at);
        choose(rig, LS_ROW_READY);
        assert_true(rig_wait_for(rig, "live-race", 1));
        assert_int_equal(client_of(rig)->forecast->number, 2);
        assert_int_equal(rig->game->profile.records.count, 0);
        close_all(rig);
    }
}

static void the_own_car_answers_in_the_next_frame(void **state)
{
    (void)state;
    test_rig *rig = start_race(RIG_BY_KEYS);
    rig_throttle(rig, true);
    rig_wait(rig, 5);
    assert_true(own_car(rig)->steering == 0);
    rig_key(rig, LS_KEY_LEFT, true);
    ls_game_advance(rig->game, LS_TICK_SECONDS / ls_client_pace(client_of(rig)));
    assert_true(own_car(rig)->steering < 0);
    assert_true(client_of(rig)->forecast->closed_race.cars[1].steering == 0);
    close_all(rig);
}

static void the_race_goes_on_under_its_menu_and_leaving_asks_first(void **state)
{
    (void)state;
    test_rig *rig = start_race(RIG_BY_KEYS);
    rig_pause(rig);
    rig_wait(rig, 6);
    assert_true(own_car(rig)->speed > 100 * LS_KMH);
    choose(rig, LS_ROW_RESUME);
    assert_true(rig_says(rig, "The computer is driving. Steer to take over."));
    rig_throttle(rig, true);
    rig_wait(rig, 0.2);
    assert_false(client_of(rig)->forecast->closed.by_computer[1]);
    rig_throttle(rig, false);
    rig_pause(rig);
    choose(rig, LS_ROW_LEAVE);
    assert_string_equal(rig_screen(rig), "parting");
    choose(rig, LS_ROW_LEAVE);
    assert_string_equal(rig_screen(rig), "rooms");
    assert_int_equal(ls_room_lobby(at.room)->count, 1);
    close_all(rig);
}

static void a_game_that_is_started_again_gets_its_car_back(void **state)
{
    (void)state;
    test_rig *rig = start_race(RIG_BY_KEYS);
    rig->host.seed++;
    rig_restart(rig);
    pretend_room_lend(&at, rig);
    choose(rig, LS_ROW_ITEM);
    assert_string_equal(rig_screen(rig), "live-race");
    assert_int_equal(client_of(rig)->forecast->seat, 1);
    close_all(rig);
}

static void a_latecomer_watches_any_car(void **state)
{
    (void)state;
    test_rig *rig = open_rooms(RIG_BY_KEYS);
    pretend_room_admit(&at, "Marlin", "coupe", SPRINT);
    pretend_room_admit(&at, "Tern", "sprint", NULL);
    pretend_room_all_ready(&at);
    pretend_room_run(&at, 5 * LS_TICKS_PER_SECOND);
    choose(rig, LS_ROW_ROOM_CODE);
    rig_enter_text(rig, "krztb");
    assert_true(rig_wait_for(rig, "live-watch", 1));
    rig_press(rig, LS_MENU_RIGHT);
    assert_string_equal(own_car(rig)->model, "sprint");
    assert_true(rig_wait_for(rig, "live-standings", 30));
    close_all(rig);
}

static void the_host_chooses_and_two_at_one_screen_race_together(void **state)
{
    (void)state;
    test_rig *rig = open_rooms(RIG_BY_KEYS);
    ls_game_add_course(rig->game, rig_course(SPRINT), false);
    choose(rig, LS_ROW_NEW_ROOM);
    choose(rig, LS_ROW_AGENDA);
    choose(rig, LS_ROW_CONTACT);
    choose(rig, LS_ROW_COURSE);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_BACK);
    rig_wait(rig, 0.4);
    choose(rig, LS_ROW_PLAYERS);
    rig_type(rig, LS_KEY_UP);
    rig_type(rig, LS_KEY_A + 'w' - 'a');
    rig_press(rig, LS_MENU_ACCEPT);
    choose(rig, LS_ROW_READY);
    assert_true(rig_wait_for(rig, "live-race", 1));
    const ls_run *run = ls_game_shown_run(rig->game);
    assert_int_equal(run->state.views.count, 2);
    assert_true(run->state.race.setup.no_contact);
    assert_string_equal(run->state.race.setup.names[1], "Guest 2");
    assert_string_equal(run->course->title, "test");
    rig_throttle(rig, true);
    rig_wait(rig, 5);
    assert_true(run->state.race.cars[0].speed > 0 && run->state.race.cars[1].speed == 0);
    rig_draw(rig);
    close_all(rig);
}

static void a_phones_lobby_needs_no_scrolling_and_a_tap_on_a_track_votes(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_TOUCH);
    rig->host.touch_first = true;
    rig_restart(rig);
    rig_hold(rig, (ls_screen_shape){390, 664});
    at = (pretend_room){0};
    pretend_room_lend(&at, rig);
    choose(rig, LS_ROW_NEW_ROOM);
    rig_draw(rig);
    assert_true(rig_context(rig)->drawn->most_scroll == 0);

    static const int votes[] = {1, LS_UNSAID};
    for (int tap = 0; tap < LS_COUNT(votes); tap++) {
        rig_touch(rig, 0.5, 0.09, true);
        rig_touch(rig, 0.5, 0.09, false);
        rig_wait(rig, 0.5);
        assert_int_equal(ls_room_lobby(at.room)->attendees[0].party.vote, votes[tap]);
    }
    close_all(rig);
}

static void the_cursor_keeps_its_row_as_others_come_and_go(void **state)
{
    (void)state;
    test_rig *rig = open_rooms(RIG_BY_KEYS);
    pretend_room_admit(&at, "Marlin", "coupe", NULL);
    choose(rig, LS_ROW_ITEM);
    rig_choose(rig, LS_ROW_PHRASES, LS_MENU_NONE);
    pretend_room_send(&at, 0, &(ls_packet){LS_PACKET_BYE});
    rig_wait(rig, 0.4);
    assert_int_equal(client_of(rig)->lobby.host, client_of(rig)->lobby.you);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "phrases");
    close_all(rig);
}

static void a_wrong_code_and_a_room_that_closes_say_so(void **state)
{
    (void)state;
    test_rig *rig = open_rooms(RIG_BY_KEYS);
    choose(rig, LS_ROW_ITEM);
    assert_string_equal(rig_screen(rig), "rooms");
    assert_contains((const char *)rig->log.data, "That room has closed, or the code is wrong");
    choose(rig, LS_ROW_NEW_ROOM);
    choose(rig, LS_ROW_CAR);
    ls_room_destroy(at.room);
    at.room = NULL;
    assert_true(rig_wait_for(rig, "rooms", 1));
    assert_contains((const char *)rig->log.data, "The club is closing");
    close_all(rig);
}

static void press_anything(test_rig *rig, ls_random *random)
{
    static const int keys[] = {LS_KEY_UP,    LS_KEY_DOWN,  LS_KEY_DOWN,  LS_KEY_LEFT,
                               LS_KEY_RIGHT, LS_KEY_ENTER, LS_KEY_ENTER, LS_KEY_ESCAPE};
    const int key = keys[ls_random_below(random, LS_COUNT(keys))];
    rig_key(rig, key, true);
    ls_game_advance(rig->game, ls_random_between(random, 0, 0.2));
    rig_key(rig, key, false);
}

static void random_presses_and_cut_lines_break_nothing(void **state)
{
    (void)state;
    enum { VISITS = 24, PRESSES = 120 };
    ls_random random = {7};
    int racing = 0;
    test_rig *rig = open_rooms(RIG_BY_KEYS);
    for (int visit = 0; visit < VISITS; visit++) {
        ls_game_move(rig->game, ls_home(&ls_rooms_screen, 0));
        rig_wait(rig, 0.1);
        pretend_room_free(&at);
        if (visit % 3 > 0) {
            pretend_room_admit(&at, "Marlin", "coupe", "straight 60\ngoal\n");
        }
        choose(rig, visit % 3 > 0 ? LS_ROW_ITEM : LS_ROW_NEW_ROOM);
        for (int press = 0; press < PRESSES && client_of(rig); press++) {
            press_anything(rig, &random);
            at.hung_up |= ls_random_below(&random, 60) == 0;
            if (press % 20 == 0) {
                pretend_room_all_ready(&at);
            }
            racing += rig->game->state.shown == LS_SHOWS_LIVE;
            assert_true(client_of(rig) ||
                        ls_stack_find(&rig->game->state.stack, &ls_lobby_screen) < 0);
        }
    }
    close_all(rig);
    assert_true(racing > VISITS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_is_driven_kept_and_run_again_by_keys_and_by_touch),
        cmocka_unit_test(the_own_car_answers_in_the_next_frame),
        cmocka_unit_test(the_race_goes_on_under_its_menu_and_leaving_asks_first),
        cmocka_unit_test(a_game_that_is_started_again_gets_its_car_back),
        cmocka_unit_test(a_latecomer_watches_any_car),
        cmocka_unit_test(the_host_chooses_and_two_at_one_screen_race_together),
        cmocka_unit_test(a_phones_lobby_needs_no_scrolling_and_a_tap_on_a_track_votes),
        cmocka_unit_test(the_cursor_keeps_its_row_as_others_come_and_go),
        cmocka_unit_test(a_wrong_code_and_a_room_that_closes_say_so),
        cmocka_unit_test(random_presses_and_cut_lines_break_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
