/* Live races on the real server. Over PostgreSQL, guests knock at its two servers in turn. */
#include "server/client.h"

#include "net/client.h"
#include "network/network.h"
#include "server/clock.h"

#include <string.h>
#include <unistd.h>

#define SPRINT "course \"Dash\"\nhandling modern\nstraight 40\ngoal\n"

enum { MOST_GUESTS = 12, PATIENCE_SECONDS = 120 };

static struct {
    ls_network network;
    int count;
    ls_client *clients[MOST_GUESTS];
    int64_t deadline;
} guests;

static int set_up(void **state)
{
    guests.network = network_start();
    guests.count = 0;
    guests.deadline = clock_seconds() + PATIENCE_SECONDS;
    return club_set_up(state);
}

static int tear_down(void **state)
{
    while (guests.count > 0) {
        ls_client_destroy(guests.clients[--guests.count]);
    }
    network_stop(&guests.network);
    return club_tear_down(state);
}

static const char *address_of(int server)
{
    return text_of("http://127.0.0.1:%d", club.ports[server % club.server_count]);
}

/* One tick for everyone, at full throttle. */
static void step(void)
{
    assert_true(clock_seconds() < guests.deadline);
    for (int index = 0; index < guests.count; index++) {
        ls_client_step(guests.clients[index], &(ls_input){.throttle = UINT8_MAX}, &(ls_events){0});
    }
    usleep(MICROSECONDS / LS_TICKS_PER_SECOND);
}

static ls_client *knock(const char *name, const char *code, const char *token,
                        const ls_proposal *proposal)
{
    ls_hello hello = {.may_make = proposal != NULL,
                      .key = (uint64_t)guests.count + 1,
                      .party = {1, .vote = LS_UNSAID}};
    hello.proposal = proposal ? *proposal : hello.proposal;
    ls_person_name(hello.party.people, name);
    ls_copy_text(hello.code, sizeof hello.code, code);
    ls_copy_text(hello.token, sizeof hello.token, token);
    ls_client *client = ls_client_create(&guests.network, address_of(guests.count), &hello);
    guests.clients[guests.count++] = client;
    while (client->stage == LS_CLIENT_JOINING) {
        step();
    }
    return client;
}

static ls_client *open_room(const char *name, const char *token, int start_with)
{
    ls_course *course = course_from(SPRINT);
    ls_proposal proposal = {ls_agenda_standard(), ls_buffer_bytes(&course->sources)};
    proposal.agenda.kind = LS_AGENDA_OWN;
    proposal.agenda.listed = true;
    proposal.agenda.rivals = 1;
    proposal.agenda.start_with = start_with;
    ls_client *host = knock(name, "", token, &proposal);
    ls_course_destroy(course);
    return host;
}

static const cJSON *listed_rooms(void)
{
    step();
    return json_at(get_json(NULL, "/api/v1/rooms"), "rooms");
}

static void send_down_the_line(const ls_client *client, ls_bytes bytes)
{
    guests.network.send(guests.network.context, client->channel, bytes);
}

static void assert_parts(const ls_client *client, ls_parting parting)
{
    while (client->stage != LS_CLIENT_PARTED) {
        step();
    }
    assert_int_equal(client->bye.parting, parting);
}

static void a_race_outlasts_its_host_two_offenders_and_a_cut_line(void **state)
{
    (void)state;
    const ls_client *host = open_room("Ann", "", 5);
    const char *code = host->lobby.code;
    const ls_client *steady = knock("Bob", code, "", NULL);
    const ls_client *babbler = knock("Cat", code, "", NULL);
    ls_client *flooder = knock("Dan", code, "", NULL);
    ls_client *cut = knock("Eve", code, "", NULL);
    while (!cut->forecast || cut->forecast->closed_race.tick == 0) {
        step();
    }
    send_down_the_line(host, (ls_bytes){(const uint8_t[]){LS_PACKET_BYE, LS_PARTING_LEFT, 0}, 3});
    send_down_the_line(babbler, ls_bytes_of_text("rubbish"));
    for (int count = 0; count < 2000; count++) {
        ls_client_say(flooder, 0);
    }
    guests.network.close(guests.network.context, cut->channel);
    cut->channel = 0;
    cut->stage = LS_CLIENT_REJOINING;
    assert_parts(host, LS_PARTING_LEFT);
    assert_parts(babbler, LS_PARTING_RUBBISH);
    assert_parts(flooder, LS_PARTING_FLOOD);

    while (!steady->forecast || !steady->forecast->over || !cut->forecast->over) {
        step();
    }
    const ls_race *race = &steady->forecast->closed_race;
    assert_true(ls_race_hash(race) == ls_race_hash(&cut->forecast->closed_race));
    assert_int_equal(cut->forecast->seat, 4);
    assert_string_equal(steady->forecast->start->course->title, "Dash");
    for (int seat = 0; seat < race->setup.player_count; seat++) {
        assert_int_equal(race->racers[seat].outcome, LS_GOAL);
    }
    assert_contains(ask(.path = "/metrics", .server = 1).text, "\nlongshore_live_drops_total 2\n");
}

static void a_room_is_listed_until_it_is_private_and_its_code_goes_with_it(void **state)
{
    (void)state;
    ls_client *host = open_room("<b>\"Ann'", "", 0);
    while (cJSON_GetArraySize(listed_rooms()) == 0) {
    }
    assert_string_equal(column_of(listed_rooms(), "host"), "<b>\"Ann'");
    assert_string_equal(column_of(listed_rooms(), "code"), host->lobby.code);

    ls_proposal proposal = {host->lobby.agenda};
    proposal.agenda.listed = false;
    ls_client_propose(host, &proposal);
    while (cJSON_GetArraySize(listed_rooms()) > 0) {
    }
    char code[LS_ROOM_CODE_SIZE];
    memcpy(code, host->lobby.code, sizeof code);
    ls_client_destroy(guests.clients[--guests.count]);
    while (club_count("SELECT COUNT(*) FROM rooms") > 0) {
        step();
    }
    assert_parts(knock("Bob", code, "", NULL), LS_PARTING_NO_ROOM);
}

static void a_closed_club_takes_only_its_players_and_none_who_is_banned(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const test_player bob = join("Bob");
    owner("ban", text_of("%d", (int)bob.id));
    const ls_client *host = open_room("Ann", ann.token, 0);
    assert_parts(knock("Bob", host->lobby.code, bob.token, NULL), LS_PARTING_BARRED);
    owner("set", "entry", "invitation");
    assert_parts(knock("Cat", host->lobby.code, "", NULL), LS_PARTING_BARRED);
    assert_int_equal(knock("Ann", host->lobby.code, ann.token, NULL)->lobby.count, 2);
}

static void an_address_that_has_used_up_its_writes_loads_no_more_courses(void **state)
{
    (void)state;
    ls_client *host = open_room("Ann", "", 0);
    while (host->declines == 0) {
        while (ask(.method = "PUT", .path = "/api/v1/me", .server = 1).status != 429) {
        }
        ls_proposal other = {ls_agenda_standard()};
        other.agenda.mirrored = !host->lobby.agenda.mirrored;
        ls_client_propose(host, &other);
        for (const bool was = host->lobby.agenda.mirrored;
             host->declines == 0 && host->lobby.agenda.mirrored == was;) {
            step();
        }
    }
    assert_int_equal(host->declined.parting, LS_PARTING_BUSY);
    assert_int_equal(host->stage, LS_CLIENT_JOINED);
}

static void an_address_that_no_other_server_could_relay_to_is_refused(void **state)
{
    (void)state;
    const program_result result = run_owner("--own-url", "https://club.test", "list", "players");
    assert_int_equal(result.status, 2);
    assert_contains(result.errors, "--own-url is where this server itself listens");
    owner("--own-url", "http://club.test:8470", "list", "players");

    const program_result unnamed =
        run_owner("--database", text_of("postgresql:///club?host=%s", club.data), "--listen", "::");
    assert_int_equal(unnamed.status, 1);
    assert_contains(unnamed.errors, "say where other servers reach this one");
}

static void a_room_on_another_machine_is_not_made_again_by_a_server_of_the_same_url(void **state)
{
    (void)state;
    club_count(text_of("INSERT INTO rooms VALUES ('FRIDAY', '%s/another-machine', 0, '', %d + 600)",
                       address_of(0), (int)clock_seconds()));
    assert_parts(knock("Ann", "FRIDAY", "", &(ls_proposal){ls_agenda_standard()}),
                 LS_PARTING_NO_ROOM);
    ls_buffer log = read_whole_file(scratch_path("server.log"));
    assert_contains((const char *)log.data, "another-machine; give each server its --own-url");
    ls_buffer_free(&log);
}

static void join_drives_one_race_with_no_window(void **state)
{
    (void)state;
    scratch_write_text("dash.course", SPRINT);
    program_result result =
        run_longshore("join", address_of(0), "friday", "--headless", "--course", "dash.course",
                      "--rivals", "2", "--record", "live.replay");
    assert_string_equal(result.errors, "");
    cJSON *report = cJSON_Parse(result.output);
    assert_string_equal(json_text(report, "outcome"), "goal");
    assert_true(cJSON_IsNumber(json_at(report, "rollbacks")) &&
                cJSON_IsNumber(json_at(report, "stalls")));
    assert_int_equal(cJSON_GetArraySize(json_at(report, "standings")), 3);
    result = run_longshore("verify", "live.replay");
    assert_int_equal(result.status, 0);
    assert_contains(result.output, json_text(report, "state_hash"));
    cJSON_Delete(report);

    result = run_longshore("join", address_of(0), "no room!", "--headless");
    assert_int_equal(result.status, 2);
    assert_contains(result.errors, "\"no room!\" is not a room");
}

int main(void)
{
#define ROOM_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_race_outlasts_its_host_two_offenders_and_a_cut_line),
        ROOM_TEST(a_room_is_listed_until_it_is_private_and_its_code_goes_with_it),
        ROOM_TEST(a_closed_club_takes_only_its_players_and_none_who_is_banned),
        ROOM_TEST(an_address_that_has_used_up_its_writes_loads_no_more_courses),
        ROOM_TEST(an_address_that_no_other_server_could_relay_to_is_refused),
        ROOM_TEST(a_room_on_another_machine_is_not_made_again_by_a_server_of_the_same_url),
        ROOM_TEST(join_drives_one_race_with_no_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
