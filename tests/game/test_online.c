/* What the game sends and keeps, and what it says, when the network or the club lets it down. */
#include "game/opening.h"
#include "pretend_club.h"
#include "profile/backup.h"
#include "screens/online/online.h"
#include "screens/tables.h"
#include "sprint.h"
#include "support/support.h"

#include <string.h>

static pretend_club club;
static test_rig *rig;

static int set_up(void **state)
{
    (void)state;
    club = (pretend_club){0};
    rig = rig_open(RIG_BY_KEYS);
    pretend_club_lend(&club, rig);
    rig_press(rig, LS_MENU_ACCEPT);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    rig_close(rig);
    for (int index = 0; index < LS_MAX_CHANNELS; index++) {
        assert_false(club.channels[index].open);
    }
    pretend_club_free(&club);
    return 0;
}

static void open_online(int row)
{
    ls_game_move(rig->game, ls_home(&ls_online_screen, 0));
    rig_wait(rig, 0.1);
    rig_choose(rig, row, LS_MENU_ACCEPT);
    rig_wait(rig, 0.1);
}

static void open_online_with_no_club(void)
{
    ls_game_move(rig->game, ls_home(&ls_online_screen, 0));
    rig_wait(rig, 0.1);
    assert_string_equal(rig_screen(rig), "typing");
}

/* Its status holds from the start line on. */
static void drive_a_clubs_track(int status)
{
    club.status = 0;
    open_online(LS_ROW_CLUB_TRACKS);
    rig_type(rig, KEY_OF('R'));
    assert_true(rig_wait_for(rig, "run", 1));
    club.status = status;
    drive_to_results(rig);
}

static void assert_verdict(const char *words)
{
    assert_contains(ls_verdict_caption(rig_context(rig)).text, words);
}

static int runs_sent(void)
{
    return pretend_club_count(&club, "POST " PRETEND_ADDRESS "/api/v1/runs abc123");
}

static int runs_waiting(void)
{
    return ls_outbox_waiting(&rig->game->club);
}

static void nothing_is_sent_until_a_club_is_named(void **state)
{
    (void)state;
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    drive_to_results(rig);
    open_online_with_no_club();
    rig_wait(rig, 30);
    assert_int_equal(club.heard.size, 0);
    assert_int_equal(rig_file_bytes(rig, LS_PAPERS_FILE).size, 0);
}

static void a_member_sends_nothing_at_launch_and_no_private_course(void **state)
{
    (void)state;
    pretend_club_join(rig);
    club.heard.size = 0;
    rig_restart(rig);
    rig_wait(rig, 10);
    assert_int_equal(club.heard.size, 0);

    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    drive_to_results(rig);
    assert_int_equal(pretend_club_count(&club, "/boards?course="), 1);
    assert_int_equal(runs_sent() + runs_waiting(), 0);
}

static void a_copied_link_leads_to_the_players_club(void **state)
{
    (void)state;
    const ls_phrase trip = ls_say(NULL, "%s#trip=7", ls_game_site(rig->game).text);
    ls_error error;
    assert_string_equal(trip.text, "Paste this into Longshore: #trip=7");
    assert_true(ls_game_open(rig->game, "", ls_bytes_of_text(trip.text), &error));
    assert_string_equal(rig_screen(rig), "garage");

    ls_game_move(rig->game, ls_home(NULL, 0));
    pretend_club_join(rig);
    assert_string_equal(ls_game_site(rig->game).text, PRETEND_ADDRESS "/");
}

static void the_results_show_the_new_rank(void **state)
{
    (void)state;
    pretend_club_join(rig);
    drive_a_clubs_track(0);
    assert_verdict("Online: 5 of 120");
    assert_int_equal(runs_sent(), 1);
    assert_int_equal(club.replay.size, rig->game->profile.replays.last.size);
}

static void runs_made_offline_outlive_the_game_and_are_sent_later(void **state)
{
    (void)state;
    static const int faults[] = {PRETEND_CUT, 200, 404, 503};
    pretend_club_join(rig);
    club.body = "<html>Sign in to use this network</html>";
    for (int index = 0; index < LS_COUNT(faults); index++) {
        drive_a_clubs_track(faults[index]);
        assert_verdict("will be sent later");
        assert_true(runs_waiting() > 0);
    }
    const int before = runs_sent();
    rig_wait(rig, 120);
    assert_in_range(runs_sent() - before, 1, 5);

    club.status = 0;
    rig_kill(rig);
    const int waiting = runs_waiting();
    const int tried = runs_sent();
    rig_wait(rig, 1);
    assert_true(waiting > 0 && runs_waiting() == 0);
    assert_int_equal(runs_sent() - tried, waiting);
}

static void a_refused_run_is_given_up_with_the_clubs_reason(void **state)
{
    (void)state;
    pretend_club_join(rig);
    club.body = "{\"error\":\"that car is not allowed\"}";
    drive_a_clubs_track(422);
    assert_int_equal(runs_waiting(), 0);
    assert_contains((const char *)rig->log.data, "that car is not allowed");
}

static void a_token_that_is_not_known_loses_no_run(void **state)
{
    (void)state;
    pretend_club_join(rig);
    club.body = "{\"error\":\"unknown token\"}";
    drive_a_clubs_track(401);
    assert_true(!ls_club_joined(&rig->game->club) && runs_waiting() == 1);
    club.status = 0;
    open_online(LS_ROW_JOIN_CLUB);
    rig_enter_text(rig, "Robin");
    rig_wait(rig, 1);
    assert_true(ls_club_joined(&rig->game->club) && runs_waiting() == 0);
}

static void a_cut_list_says_so_and_comes_back_by_itself(void **state)
{
    (void)state;
    pretend_club_join(rig);
    club.status = PRETEND_CUT;
    open_online(LS_ROW_BOARDS);
    assert_true(rig_says(rig, "The club cannot be reached. Check your connection."));
    club.status = 0;
    rig_wait(rig, 5);
    rig_choose(rig, LS_ROW_ITEM, LS_MENU_ACCEPT);
    for (int row = 0; row < PRETEND_PLAYERS + 5; row++) {
        rig_press(rig, LS_MENU_DOWN);
    }
    rig_press(rig, LS_MENU_ACCEPT);
    assert_int_equal(rig->game->club.standing.rank, PRETEND_PLAYERS);
}

static void going_back_gives_up_a_slow_download(void **state)
{
    (void)state;
    pretend_club_join(rig);
    open_online(LS_ROW_CLUB_TRACKS);
    rig_choose(rig, LS_ROW_ITEM, LS_MENU_ACCEPT);
    club.status = PRETEND_SILENCE;
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_BACK);
    for (int index = 0; index < LS_MAX_CHANNELS; index++) {
        club.channels[index].status = 200;
    }
    rig_wait(rig, 1);
    assert_string_equal(rig_screen(rig), "club-tracks");
    assert_string_equal(rig->log.data, "\n");
}

static void a_wrong_address_can_be_typed_again(void **state)
{
    (void)state;
    club.status = PRETEND_CUT;
    open_online_with_no_club();
    rig_enter_text(rig, "clb.example");
    rig_wait(rig, 1);
    assert_contains((const char *)rig->log.data, "cannot be reached");
    assert_string_equal(rig_screen(rig), "typing");
    assert_string_equal(rig_context(rig)->question->field.text, "clb.example");
    rig_press(rig, LS_MENU_BACK);
    assert_true(rig_wait_for(rig, "modes", 1));
    club.status = 0;
    pretend_club_join(rig);
}

static void a_token_goes_only_to_its_own_club_and_outlives_leaving(void **state)
{
    (void)state;
    pretend_club_join(rig);
    ls_club_link link;
    assert_true(ls_club_link_read(&link, "https://other.example/#board=b1"));
    ls_game_move(rig->game, ls_open_club_link(rig_context(rig), &link));
    rig_wait(rig, 1);
    const char *elsewhere = strstr((const char *)club.heard.data, "other.example");
    assert_true(elsewhere && !strstr(elsewhere, "abc123"));

    open_online(LS_ROW_LEAVE);
    open_online(LS_ROW_ACCOUNT);
    rig_choose(rig, LS_ROW_LEAVE, LS_MENU_ACCEPT);
    rig_restart(rig);
    open_online_with_no_club();
    rig_enter_text(rig, PRETEND_ADDRESS);
    rig_wait(rig, 1);
    assert_true(ls_club_joined(&rig->game->club));
    assert_int_equal(pretend_club_count(&club, "/players"), 1);
}

static void a_served_page_joins_once_there_is_a_name(void **state)
{
    (void)state;
    ls_club_serve(&rig->game->club, PRETEND_ADDRESS);
    drive_a_clubs_track(0);
    assert_verdict("Sign it to rank online");
    rig_choose(rig, LS_ROW_CONTINUE, LS_MENU_ACCEPT);
    rig_enter_text(rig, "Robin");
    rig_wait(rig, 10);
    assert_int_equal(runs_sent(), 1);

    open_online(LS_ROW_ACCOUNT);
    rig_choose(rig, LS_ROW_DELETE_PLAYER, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DELETE_PLAYER, LS_MENU_ACCEPT);
    assert_true(rig_wait_for(rig, "online", 1));
    assert_null(strstr((const char *)rig_file_bytes(rig, LS_PAPERS_FILE).data, "abc123"));
    rig_restart(rig);
    ls_club_serve(&rig->game->club, PRETEND_ADDRESS);
    assert_false(rig->game->club.joins_itself);
}

static void a_page_that_may_not_join_says_so_once_and_keeps_the_run(void **state)
{
    (void)state;
    ls_club_serve(&rig->game->club, PRETEND_ADDRESS);
    ls_copy_text(rig->game->profile.settings.name, LS_PLAYER_NAME_SIZE, "Robin");
    club.body = "{\"error\":\"it takes an invitation\"}";
    drive_a_clubs_track(403);
    assert_contains((const char *)rig->log.data, "it takes an invitation");
    assert_null(strstr(ls_verdict_caption(rig_context(rig)).text, "Online"));

    rig_restart(rig);
    const size_t logged = rig->log.size;
    ls_club_serve(&rig->game->club, PRETEND_ADDRESS);
    rig_wait(rig, 60);
    assert_int_equal(pretend_club_count(&club, "/players"), 2);
    assert_int_equal(rig->log.size, logged);
    assert_int_equal(runs_waiting(), 1);
}

static void a_visitor_who_likes_a_track_is_asked_to_join(void **state)
{
    (void)state;
    ls_club_serve(&rig->game->club, PRETEND_ADDRESS);
    open_online(LS_ROW_CLUB_TRACKS);
    rig_choose(rig, LS_ROW_ITEM, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_LIKE, LS_MENU_ACCEPT);
    rig_enter_text(rig, "Robin");
    rig_wait(rig, 1);
    assert_true(ls_club_joined(&rig->game->club));
    assert_string_equal(rig_screen(rig), "club-track");
}

static bool gather_nothing(ls_bundle *bundle, const ls_course *course, ls_error *error)
{
    (void)bundle;
    (void)course;
    (void)error;
    return true;
}

static bool pretend_to_zip(ls_bytes files, ls_buffer *zip, ls_error *error)
{
    (void)files;
    (void)error;
    ls_buffer_print(zip, "the bundle");
    return true;
}

static void a_visitor_joins_to_publish_and_the_track_outlives_the_game(void **state)
{
    (void)state;
    rig->host.courier = (ls_courier){.gather = gather_nothing, .zip = pretend_to_zip};
    rig_restart(rig);
    ls_club_serve(&rig->game->club, PRETEND_ADDRESS);
    ls_game_move(rig->game, ls_open_publishing(rig_context(rig), rig_course(SHORT_COURSE)));
    rig_choose(rig, LS_ROW_JOIN_CLUB, LS_MENU_ACCEPT);
    assert_true(rig_wait_for(rig, "typing", 1));
    rig_enter_text(rig, "Robin");
    rig_wait(rig, 1);

    club.status = PRETEND_CUT;
    rig_choose(rig, LS_ROW_PUBLISH, LS_MENU_ACCEPT);
    drive_to_results(rig);
    rig_wait(rig, 20);
    assert_true(runs_sent() > 1);
    assert_int_equal(pretend_club_count(&club, "/tracks"), 0); /* its run has to go first */
    const ls_parcel waiting = rig->game->club.papers.parcels[0];
    assert_false(ls_backup_holds(waiting.replay));

    club.status = 0;
    rig_kill(rig);
    rig_wait(rig, 1);
    assert_true(club.replay.size > 0);
    assert_string_equal(club.track.data, "the bundle");
    assert_int_equal(runs_waiting(), 0);
    assert_int_equal(rig_file_bytes(rig, waiting.replay).size, 0);
}

static void a_contest_can_be_driven_before_its_board_has_come(void **state)
{
    (void)state;
    pretend_club_join(rig);
    open_online(LS_ROW_CONTESTS);
    club.status = PRETEND_SILENCE;
    rig_choose(rig, LS_ROW_ITEM, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    assert_int_equal(pretend_club_count(&club, "/contests/"), 1);
}

static void a_code_from_another_device_brings_the_name_too(void **state)
{
    (void)state;
    ls_club_link link;
    assert_true(ls_club_link_read(&link, PRETEND_ADDRESS "/#move=K7M2P-X9RTW"));
    ls_game_move(rig->game, ls_open_club_link(rig_context(rig), &link));
    rig_wait(rig, 1);
    rig_restart(rig);
    assert_string_equal(rig->game->profile.settings.name, "Robin");
    assert_string_equal(ls_club_title(&rig->game->club), "Harbour Club");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(nothing_is_sent_until_a_club_is_named),
        TEST(a_member_sends_nothing_at_launch_and_no_private_course),
        TEST(a_copied_link_leads_to_the_players_club),
        TEST(the_results_show_the_new_rank),
        TEST(runs_made_offline_outlive_the_game_and_are_sent_later),
        TEST(a_refused_run_is_given_up_with_the_clubs_reason),
        TEST(a_token_that_is_not_known_loses_no_run),
        TEST(a_cut_list_says_so_and_comes_back_by_itself),
        TEST(going_back_gives_up_a_slow_download),
        TEST(a_wrong_address_can_be_typed_again),
        TEST(a_token_goes_only_to_its_own_club_and_outlives_leaving),
        TEST(a_served_page_joins_once_there_is_a_name),
        TEST(a_page_that_may_not_join_says_so_once_and_keeps_the_run),
        TEST(a_visitor_who_likes_a_track_is_asked_to_join),
        TEST(a_visitor_joins_to_publish_and_the_track_outlives_the_game),
        TEST(a_contest_can_be_driven_before_its_board_has_come),
        TEST(a_code_from_another_device_brings_the_name_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
