/* A room's life, and its guards. */
#include "net/world.h"

#include "net/room_inside.h"

#include <string.h>

enum { TRIP = 40, A_MOMENT = 400 };

static screen *arrive(world *at, const char *name, const char *road)
{
    ls_hello hello = hello_of(name, road);
    hello.proposal.agenda.rivals = 1;
    screen *one = world_join(at, &hello, TRIP);
    one->on_keys = true;
    world_run(at, A_MOMENT);
    return one;
}

static void start(world *at)
{
    for (screen *one = at->screens; one < at->screens + at->screen_count; one++) {
        if (one->client) {
            screen_get_ready(one);
        }
    }
    world_run(at, 5 * MILLISECONDS);
    assert_true(at->room->lobby.racing);
}

static void propose(screen *one, ls_agenda_kind kind, const char *name)
{
    ls_proposal proposal = {one->client->lobby.agenda};
    proposal.agenda.kind = kind;
    ls_copy_text(proposal.agenda.name, sizeof proposal.agenda.name, name);
    ls_client_propose(one->client, &proposal);
    world_run(one->world, A_MOMENT);
}

static void the_lobby_shows_names_pings_colours_and_phrases(void **state)
{
    (void)state;
    world *at = world_open(1);
    screen *host = arrive(at, "Ännchen with a name that is far too long", SPRINT);
    screen *guest = arrive(at, "Guest\n", NULL);
    guest->round_trip = 200;
    screen_get_ready(guest);
    ls_client_say(guest->client, 1);
    ls_client_say(guest->client, 2);
    world_run(at, 3 * MILLISECONDS);
    const ls_lobby *lobby = &host->client->lobby;
    const ls_attendee *other = &lobby->attendees[1];
    assert_string_equal(lobby->attendees[0].party.people[0].name, "Ännchen with a name that");
    assert_string_equal(other->party.people[0].name, "Guest");
    assert_true(other->party.ready && !lobby->racing && lobby->starts_in == 0);
    assert_int_equal(other->party.people[0].colour, 1);
    assert_in_range(other->ping, 190, 230);
    assert_int_equal(lobby->agenda.kind, LS_AGENDA_OWN);
    assert_string_equal(host->client->remarks[0].name, "Guest");
    assert_int_equal(host->client->remarks[0].phrase, 1);
    assert_int_equal(host->client->remarks[1].clock, 0);
    world_close(at);
}

static void names_are_told_apart_and_a_host_who_is_sending_the_link_is_waited_for(void **state)
{
    (void)state;
    world *at = world_open(9);
    arrive(at, "Guest", SPRINT)->frozen_until = 30 * MILLISECONDS;
    screen *guest = arrive(at, "Guest", NULL);
    world_run(at, 5 * MILLISECONDS);
    screen_get_ready(guest);
    world_run(at, 22 * MILLISECONDS);
    const ls_lobby *lobby = &guest->client->lobby;
    assert_false(lobby->racing);
    assert_int_equal(lobby->attendees[0].attendance, LS_AWAY);
    assert_string_equal(lobby->attendees[1].party.people[0].name, "Guest 2");
    assert_string_equal(lobby->attendees[1].party.people[0].car, "roadster");
    world_close(at);
}

static void points_add_up_and_a_latecomer_watches_and_then_races(void **state)
{
    (void)state;
    world *at = world_open(2);
    screen *host = arrive(at, "Host", SPRINT);
    screen *guest = arrive(at, "Guest", NULL);
    start(at);
    screen *late = arrive(at, "Late", NULL);
    assert_int_equal(late->client->forecast->seats, 0);
    assert_true(late->client->forecast->race.tick > 4 * LS_TICKS_PER_SECOND);
    ls_client_destroy(host->client);
    host->client = NULL;
    world_finish(at, 1);
    screen_check_replay(late);
    const ls_race *race = &guest->client->forecast->closed_race;
    assert_int_equal(race->racers[0].outcome, LS_GOAL);
    const int first_points = guest->client->end.points[1];
    assert_in_range(first_points, 16, 25);

    start(at);
    assert_int_equal(guest->client->lobby.host, guest->client->lobby.you);
    assert_int_equal(late->client->forecast->seats, 1);
    world_finish(at, 2);
    race = &guest->client->forecast->closed_race;
    assert_string_equal(race->setup.names[1], "Late");
    const int points[] = {0, 25, 20, 16};
    assert_int_equal(guest->client->end.points[0], first_points + points[race->racers[0].place]);
    world_close(at);
}

static void the_computer_keeps_a_car_until_a_control_is_touched(void **state)
{
    (void)state;
    world *at = world_open(3);
    screen *one = arrive(at, "Host", LONG_ROAD);
    start(at);
    const bool *by_computer = &at->room->referee.closed.by_computer[0];
    for (int way = 0; way < 3; way++) {
        one->hands_off = true;
        one->lets_go = way == 0;
        one->frozen_until = way == 1 ? at->now + 2 * MILLISECONDS : 0;
        if (way == 2) { /* as when a page is loaded again */
            screen_cut(one, false);
            ls_client_destroy(one->client);
            one->client = NULL;
            world_run(at, A_MOMENT);
            const ls_hello again = hello_of("Host", NULL);
            one = world_join(at, &again, TRIP);
            one->hands_off = true;
        }
        world_run(at, 2 * MILLISECONDS);
        one->lets_go = false;
        world_run(at, A_MOMENT);
        assert_true(*by_computer);
        one->hands_off = false;
        world_run(at, A_MOMENT);
        assert_false(*by_computer);
    }
    assert_int_equal(at->room->lobby.count, 1);
    world_close(at);
}

static void a_vote_a_track_and_a_cup_are_the_hosts_to_choose(void **state)
{
    (void)state;
    world *at = world_open(4);
    screen *host = arrive(at, "Host", NULL);
    screen *guest = arrive(at, "Guest", NULL);
    const ls_lobby *lobby = &guest->client->lobby;
    propose(guest, LS_AGENDA_TRACK, "high-pass");
    assert_int_equal(lobby->agenda.kind, LS_AGENDA_VOTE);
    propose(host, LS_AGENDA_TRACK, "nowhere");
    assert_contains(host->client->declined.detail, "no built-in course");
    propose(host, LS_AGENDA_CUP, "cold-snap");
    assert_string_equal(lobby->next.track, "alpine-pass-1");
    assert_int_equal(lobby->next.car_class, LS_CLASS_SPORT);
    assert_int_equal(lobby->next.rounds, 4);
    for (int round = 0; round < 3; round++) {
        ls_series_move_on(&at->room->series);
    }
    assert_string_equal(at->room->series.next.track, "aurora-fjord-3");

    propose(host, LS_AGENDA_VOTE, "");
    const ls_billboard offered = lobby->next;
    guest->client->hello.party.vote = 2;
    start(at);
    assert_string_equal(lobby->next.track, offered.ballot[2]);
    assert_string_equal(lobby->next.title, guest->client->forecast->start->course->title);
    world_close(at);
}

static void a_straggler_is_not_waited_for_long_and_a_ninth_is_refused(void **state)
{
    (void)state;
    world *at = world_open(5);
    for (int index = 0; index < 4; index++) {
        ls_hello hello = hello_of("Pair", SPRINT);
        hello.party.count = 2;
        hello.party.ready = index == 1 || index == 2;
        world_join(at, &hello, TRIP);
    }
    assert_int_equal(arrive(at, "Ninth", NULL)->client->bye.parting, LS_PARTING_FULL);
    screen_get_ready(&at->screens[0]);
    world_run(at, 19 * MILLISECONDS);
    assert_true(at->screens[3].client->lobby.starts_in > 0);
    world_run(at, 2 * MILLISECONDS);
    assert_int_equal(at->screens[3].client->forecast->seat, 6);
    assert_int_equal(at->room->referee.race.racer_count, 12);
    world_close(at);
}

static void offenders_are_dropped_with_a_reason_and_the_race_goes_on(void **state)
{
    (void)state;
    world *at = world_open(6);
    for (int index = 0; index < 6; index++) {
        arrive(at, "Someone", SPRINT);
    }
    start(at);
    screen *screens = at->screens;
    const int tick = at->room->referee.race.tick;
    screen_send(&screens[0], ls_bytes_of_text("rubbish"));
    for (int count = 0; count < 2000; count++) {
        ls_client_say(screens[1].client, 0);
    }
    screen_send_packet(&screens[2], &(ls_packet){LS_PACKET_INPUT, .input = {1, tick, 5, 1}});
    screen_send_packet(&screens[3], &(ls_packet){LS_PACKET_INPUT, .input = {1, tick + 200, 3, 1}});
    screen_send_packet(&screens[4], &(ls_packet){LS_PACKET_OVER});
    world_finish(at, 1);
    const ls_parting reasons[] = {LS_PARTING_RUBBISH, LS_PARTING_FLOOD, LS_PARTING_WRONG_SEAT,
                                  LS_PARTING_FAR_TICK, LS_PARTING_RUBBISH};
    for (int index = 0; index < LS_COUNT(reasons); index++) {
        assert_int_equal(screens[index].client->bye.parting, reasons[index]);
        assert_int_equal(at->room->referee.race.racers[index].outcome, LS_GOAL);
    }
    screen_check_replay(&screens[5]);
    world_close(at);
}

static void one_who_missed_being_dropped_comes_back_to_watch(void **state)
{
    (void)state;
    world *at = world_open(9);
    screen *one = arrive(at, "Ann", SPRINT);
    arrive(at, "Bob", SPRINT);
    start(at);
    screen_cut(one, true);
    ls_room_hear(at->room, one->line, ls_bytes_of_text("rubbish"));
    world_finish(at, 1);
    assert_int_equal(one->client->stage, LS_CLIENT_JOINED);
    assert_int_equal(one->client->forecast->seats, 0);
    screen_check_replay(one);
    world_close(at);
}

static void a_player_whose_line_died_unnoticed_gets_their_car_back_on_a_new_page(void **state)
{
    (void)state;
    world *at = world_open(10);
    ls_hello hello = hello_of("Ann", SPRINT);
    ls_copy_text(hello.token, sizeof hello.token, "secret");
    screen *old = world_join(at, &hello, TRIP);
    world_run(at, A_MOMENT);
    start(at);
    old->frozen_until = at->now + 60 * MILLISECONDS;
    world_run(at, 4 * MILLISECONDS);
    hello.key = ~hello.key;
    const screen *fresh = world_join(at, &hello, TRIP);
    world_run(at, A_MOMENT);
    assert_int_equal(fresh->client->lobby.count, 1);
    assert_int_equal(fresh->client->forecast->seats, 1);
    world_close(at);
}

static void a_club_that_never_answers_a_hello_is_given_up_on(void **state)
{
    (void)state;
    world *at = world_open(11);
    const ls_hello hello = hello_of("Ann", SPRINT);
    screen *one = world_join(at, &hello, TRIP);
    screen_cut(one, true);
    world_run(at, 40 * MILLISECONDS);
    assert_int_equal(one->client->stage, LS_CLIENT_JOINING);
    world_run(at, 10 * MILLISECONDS);
    assert_int_equal(one->client->stage, LS_CLIENT_PARTED);
    assert_int_equal(one->client->bye.parting, LS_PARTING_UNREACHABLE);
    world_close(at);
}

static void another_version_is_told_what_to_update(void **state)
{
    (void)state;
    const int changes[][3] = {{-1, 0, LS_PARTING_OLD_GAME},
                              {0, -1, LS_PARTING_OLD_GAME},
                              {1, 0, LS_PARTING_OLD_CLUB},
                              {0, 1, LS_PARTING_OLD_CLUB}};
    world *at = world_open(7);
    for (int index = 0; index < LS_COUNT(changes); index++) {
        const ls_hello hello = hello_of("Someone", NULL);
        screen *one = world_join(at, &hello, TRIP);
        screen_cut(one, true);
        one->line->cut = false;
        const ls_hello other = {LS_PROTOCOL_VERSION + changes[index][0],
                                ls_rules_known() + changes[index][1], .party = hello.party};
        screen_send_packet(one, &(ls_packet){LS_PACKET_HELLO, .hello = other});
        world_run(at, A_MOMENT);
        assert_int_equal(one->client->bye.parting, changes[index][2]);
    }
    world_close(at);
}

static void a_course_that_cannot_be_raced_is_refused_with_its_fault(void **state)
{
    (void)state;
    world *at = world_open(8);
    ls_hello hello = hello_of("Host", "straight 50\nramp 4 height=200\nstraight 50\ngoal");
    hello.proposal.agenda.handling = LS_VINTAGE;
    const screen *one = world_join(at, &hello, TRIP);
    hello = hello_of("Host", "straight 200000\ngoal");
    const screen *two = world_join(at, &hello, TRIP);
    world_run(at, A_MOMENT);
    assert_contains(one->client->bye.detail, "odern");
    assert_contains(two->client->bye.detail, "segments");
    assert_int_equal(at->room->lobby.count, 0);
    world_close(at);
}

static void nobody_is_in_until_the_first_course_is_loaded_and_its_fault_turns_all_away(void **state)
{
    (void)state;
    for (int faulty = 0; faulty <= 1; faulty++) {
        world *at = world_open(12);
        at->holds_loadings = true;
        arrive(at, "Host", faulty ? "straight 200000\ngoal" : SPRINT);
        const ls_client *guest = arrive(at, "Guest", NULL)->client;
        assert_int_equal(guest->stage, LS_CLIENT_JOINING);
        assert_int_equal(at->loading_count, 1);
        at->holds_loadings = false;
        world_run(at, A_MOMENT);
        assert_int_equal(guest->stage, faulty ? LS_CLIENT_PARTED : LS_CLIENT_JOINED);
        assert_int_equal(guest->lobby.count, faulty ? 0 : 2);
        world_close(at);
    }
}

static void a_race_waits_for_the_hosts_last_word_however_long_that_takes_to_load(void **state)
{
    (void)state;
    world *at = world_open(13);
    screen *host = arrive(at, "Host", NULL);
    propose(host, LS_AGENDA_TRACK, "high-pass");
    at->holds_loadings = true;
    propose(host, LS_AGENDA_TRACK, "alpine-pass-1");
    propose(host, LS_AGENDA_TRACK, "high-pass");
    ls_proposal options = {host->client->lobby.agenda};
    options.agenda.rivals = 3;
    host->client->lobby.agenda = options.agenda; /* as the game shows a choice at once */
    ls_client_propose(host->client, &options);
    screen_get_ready(host);
    world_run(at, A_MOMENT);
    assert_false(at->room->lobby.racing);
    assert_int_equal(at->loading_count, 2);
    assert_int_equal(host->client->lobby.agenda.rivals, 3);

    at->holds_loadings = false;
    world_run(at, A_MOMENT);
    assert_string_equal(host->client->lobby.next.track, "high-pass");
    assert_int_equal(host->client->forecast->race.racer_count, 4);
    world_close(at);
}

static void a_room_may_close_while_its_course_is_loading(void **state)
{
    (void)state;
    world *at = world_open(14);
    at->holds_loadings = true;
    const screen *host = arrive(at, "Host", SPRINT);
    ls_room_destroy(at->room);
    at->room = NULL;
    host->line->admitted = at->holds_loadings = false;
    world_run(at, A_MOMENT);
    assert_int_equal(host->client->bye.parting, LS_PARTING_CLOSING);
    world_close(at);
}

static void a_code_is_read_as_people_type_it(void **state)
{
    (void)state;
    char code[LS_ROOM_CODE_SIZE];
    assert_true(ls_code_read("  bcd-f \n", code));
    assert_string_equal(code, "BCD-F");
    assert_true(ls_code_read("https://club.example/#room=kLmnp", code));
    assert_string_equal(code, "KLMNP");
    assert_false(ls_code_read("", code) || ls_code_read("two words", code) ||
                 ls_code_read("abcdefghijklmnopqrstuvwxy", code));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lobby_shows_names_pings_colours_and_phrases),
        cmocka_unit_test(names_are_told_apart_and_a_host_who_is_sending_the_link_is_waited_for),
        cmocka_unit_test(points_add_up_and_a_latecomer_watches_and_then_races),
        cmocka_unit_test(the_computer_keeps_a_car_until_a_control_is_touched),
        cmocka_unit_test(a_vote_a_track_and_a_cup_are_the_hosts_to_choose),
        cmocka_unit_test(a_straggler_is_not_waited_for_long_and_a_ninth_is_refused),
        cmocka_unit_test(offenders_are_dropped_with_a_reason_and_the_race_goes_on),
        cmocka_unit_test(one_who_missed_being_dropped_comes_back_to_watch),
        cmocka_unit_test(a_player_whose_line_died_unnoticed_gets_their_car_back_on_a_new_page),
        cmocka_unit_test(a_club_that_never_answers_a_hello_is_given_up_on),
        cmocka_unit_test(another_version_is_told_what_to_update),
        cmocka_unit_test(a_course_that_cannot_be_raced_is_refused_with_its_fault),
        cmocka_unit_test(
            nobody_is_in_until_the_first_course_is_loaded_and_its_fault_turns_all_away),
        cmocka_unit_test(a_race_waits_for_the_hosts_last_word_however_long_that_takes_to_load),
        cmocka_unit_test(a_room_may_close_while_its_course_is_loading),
        cmocka_unit_test(a_code_is_read_as_people_type_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
