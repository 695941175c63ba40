/* Joining, moving and leaving; tracks; and what the owner can do about them. */
#include "server/drives.h"

#include <string.h>

#define ROAD(length) "stage one time=60\n  theme palm-strand\n  straight " #length "\n"

static http_answer post_player(const char *json)
{
    return ask("POST", "/api/v1/players", .body = ls_bytes_of_text(json));
}

static void a_name_is_any_printable_text_of_up_to_24_characters(void **state)
{
    (void)state;
    static const char *const good[] = {
        "x", "'); DROP TABLE runs; --", "%s%n \\u0000 $1", "\xf0\x9f\x8f\x81 Zo\xc3\xab",
        "x", "ääääääääääääääääääääääää"};
    for (int index = 0; index < LS_COUNT(good); index++) {
        const test_player player = join(good[index]);
        assert_string_equal(json_text(get_json(&player, "/api/v1/me"), "name"), good[index]);
    }
    static const char *const bad[] = {"\"\"",
                                      "\"  \"",
                                      "\"a\\nb\"",
                                      "\"a\\u202eb\"",
                                      "\"\\u3164\"",
                                      "\"\xff\"",
                                      "7",
                                      "null",
                                      "\"aaaaaaaaaaaaaaaaaaaaaaaaa\""};
    for (int index = 0; index < LS_COUNT(bad); index++) {
        assert_refused(post_player(text_of("{\"name\": %s}", bad[index])), 400,
                       "1 to 24 printable");
    }
    assert_refused(post_player("{\"name\": \"a\\u0000b\"}"), 400, "JSON object");
    assert_refused(post_player("{\"name\": \"a\"} x"), 400, "JSON object");
    assert_refused(post_player("[]"), 400, "JSON object");
    assert_int_equal(club_count("SELECT COUNT(*) FROM players"), LS_COUNT(good));
}

static void a_player_moves_by_a_code_that_works_once(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    assert_int_equal(
        club_count(
            text_of("SELECT COUNT(*) FROM tokens WHERE '%s' LIKE '%%' || hash || '%%'", ann.token)),
        0);
    char code[LS_NAME_SIZE];
    ls_copy_text(code, sizeof code, json_text(ask("POST", "/api/v1/me/move", &ann).json, "code"));
    ls_lower_case(code);
    *strchr(code, '-') = ' ';
    const http_answer moved = post_player(text_of("{\"code\": \"%s\"}", code));
    test_player phone = {json_whole(moved.json, "id")};
    ls_copy_text(phone.token, sizeof phone.token, json_text(moved.json, "token"));
    assert_int_equal(phone.id, ann.id);
    const cJSON *placing = accepted(&ann, drive(0));
    assert_int_equal(
        ask("PUT", "/api/v1/me", &phone, .body = ls_bytes_of_text("{\"name\": \" Anna \"}")).status,
        200);
    assert_string_equal(json_text(get_json(&ann, "/api/v1/me"), "name"), "Anna");
    assert_string_equal(names_on(board_of(placing, NULL, "")), "Anna");
    assert_refused(post_player(text_of("{\"code\": \"%s\"}", code)), 403,
                   "wrong, used or out of date");

    const char *stale = json_text(ask("POST", "/api/v1/me/move", &ann).json, "code");
    club_count("UPDATE moves SET expires = expires - 601");
    assert_refused(post_player(text_of("{\"code\": \"%s\"}", stale)), 403, "out of date");
}

static void a_club_can_be_by_invitation(void **state)
{
    (void)state;
    owner("set", "entry", "invitation");
    owner("set", "name", "Harbour Lights");
    const cJSON *about = get_json(NULL, "/api/v1/club");
    assert_false(json_flag(about, "open"));
    assert_string_equal(json_text(about, "name"), "Harbour Lights");
    const char *link = owner("invite", "--uses", "1", "--url", "https://club.test/");
    assert_contains(link, "https://club.test/#invite=");
    const char *invited =
        text_of("{\"name\": \"Ann\", \"invitation\": \"%.11s\"}", strchr(link, '=') + 1);
    assert_refused(post_player("{\"name\": \"Ann\"}"), 403, "by invitation");
    assert_refused(post_player("{\"name\": \"Ann\", \"invitation\": \"AAAAA\"}"), 403, "is wrong");
    assert_int_equal(post_player(invited).status, 201);
    assert_refused(post_player(invited), 403, "used up");
}

static void leaving_takes_all_that_was_theirs(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const test_player bob = join("Bob");
    const char *anns = publish(&ann, "course \"Hers\"\n" ROAD(130));
    const char *bobs = publish(&bob, "course \"His\"\n" ROAD(140));
    const cJSON *placing = accepted(&ann, drive(5, ROAD(140)));
    ask("PUT", text_of("%s/like", bobs), &ann);
    ask("PUT", text_of("%s/like", anns), &bob);
    ask("POST", text_of("%s/report", bobs), &ann);
    ask("PUT", "/api/v1/players/1/follow", &bob);
    ask("POST", "/api/v1/me/move", &ann);
    assert_int_equal(json_whole(get_json(NULL, bobs), "players"), 2);

    assert_int_equal(ask("DELETE", "/api/v1/me", &ann).status, 200);
    assert_refused(ask(NULL, "/api/v1/me", &ann), 401, "join it again");
    assert_refused(ask(.path = anns), 404, "no such track");
    assert_string_equal(names_on(board_of(placing, NULL, "")), "Bob");
    const cJSON *track = get_json(NULL, bobs);
    assert_int_equal(json_whole(track, "players"), 1);
    assert_int_equal(json_whole(track, "likes"), 0);

    assert_int_equal(ask("DELETE", "/api/v1/me", &bob).status, 200);
    static const char *const tables[] = {
        "players", "tokens",   "moves",  "follows", "reports",
        "files",   "pictures", "boards", "runs",    "placings",
        "bests",   "tallies",  "tracks", "likes",   "courses WHERE built_in = ''"};
    for (int index = 0; index < LS_COUNT(tables); index++) {
        assert_int_equal(club_count(text_of("SELECT COUNT(*) FROM %s", tables[index])), 0);
    }
}

static http_answer post_track(const test_player *player, ls_bytes file)
{
    return ask("POST", "/api/v1/tracks", player, .body = file);
}

static void a_track_is_published_once_its_author_has_finished_it(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const test_player bob = join("Bob");
    const ls_bytes text = ls_bytes_of_text(SPRINT);
    accepted(&bob, drive(1));
    accepted(&ann, drive(2, .set_up = in_arcade, .most_ticks = 300));
    assert_refused(post_track(&ann, text), 422, "have not finished");
    assert_refused(post_track(&ann, ls_bytes_of_text("stage one\n  strait 5\n")), 422, "track:2:3");
    assert_refused(post_track(&ann, ls_bytes_of_text("PK\3\4")), 422, "zip");
    const char *path = publish(&ann, SPRINT);
    assert_refused(post_track(&bob, text), 409, "another player");
    assert_string_equal(ask(.path = text_of("%s/file", path)).text, SPRINT);

    const char *zip = scratch_path("dash.zip");
    const char *course =
        scratch_write_text("dash.course", "course \"Dash\"\nabout \"Short.\"\n" SPRINT_ROAD);
    assert_int_equal(run_longshore("pack", course, "-o", zip).status, 0);
    ls_buffer bundle = read_whole_file(zip);
    assert_int_equal(post_track(&ann, ls_buffer_bytes(&bundle)).status, 200);
    const cJSON *track = get_json(NULL, path);
    assert_string_equal(json_text(track, "format"), "zip");
    assert_string_equal(json_text(track, "about"), "Short.");
    assert_string_equal(column_of(json_at(track, "boards"), "title"), "Dash Dash");
    assert_memory_equal(ask(.path = text_of("%s/file", path)).body.data, bundle.data, bundle.size);
    assert_memory_equal(ask(.path = json_text(track, "picture")).body.data, "\xff\xd8", 2);
    ls_buffer_free(&bundle);

    assert_refused(ask("DELETE", path, &bob), 403, "not yours");
    assert_int_equal(ask("DELETE", path, &ann).status, 200);
    assert_refused(ask(.path = text_of("%s/file", path)), 404, "no such track");
    assert_memory_equal(ask(.path = json_text(track, "picture")).body.data, "\xff\xd8", 2);
}

static const char *titles(const char *query)
{
    return column_of(json_at(get_json(NULL, text_of("/api/v1/tracks?%s", query)), "tracks"),
                     "title");
}

static void tracks_are_browsed_and_searched(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const test_player bob = join("B\xc3\xb8"
                                 "b");
    publish(&ann, "course \"C\xc3\xb4te\"\n" ROAD(130));
    const char *liked = publish(&ann, "course \"100%\"\nabout \"Flat out\"\n" ROAD(140));
    publish(&bob, "course \"O'Hare\"\n" ROAD(150));
    accepted(&bob, drive(5, ROAD(130)));
    ask("PUT", text_of("%s/like", liked), &bob);
    assert_int_equal(json_whole(ask("PUT", text_of("%s/like", liked), &bob).json, "likes"), 1);
    assert_true(json_flag(get_json(&bob, liked), "liked"));

    assert_string_equal(titles(""), "O'Hare 100% C\xc3\xb4te");
    assert_string_equal(titles("order=popular&limit=1"), "C\xc3\xb4te");
    assert_string_equal(titles("order=liked&limit=1"), "100%");
    assert_string_equal(titles("search=COTE"), "C\xc3\xb4te");
    assert_string_equal(titles("search=flat+OUT"), "100%");
    assert_string_equal(titles("search=B%C3%98B"), "O'Hare");
    assert_string_equal(titles("search=%25"), "100%");
    assert_string_equal(titles("search=_"), "");
    assert_string_equal(titles("search=%27"), "O'Hare");
    assert_refused(ask(.path = "/api/v1/tracks?search=%ff"), 400, "UTF-8");
    assert_int_equal(json_whole(ask("DELETE", text_of("%s/like", liked), &bob).json, "likes"), 0);
}

static void the_owner_reads_reports_and_removes_and_bans(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const test_player bob = join("Bob");
    const char *track = publish(&bob, SPRINT);
    const cJSON *placing = accepted(&ann, drive(10));
    accepted(&bob, drive(20));
    ask("POST", "/api/v1/players/2/report", &ann,
        .body = ls_bytes_of_text("{\"reason\": \"A robot\"}"));
    assert_int_equal(ask("POST", text_of("%s/report", track), &ann).status, 201);
    assert_contains(owner("list", "reports"), "Bob     A robot");
    owner("dismiss", "player", "2");
    assert_null(strstr(owner("list", "reports"), "robot"));
    static const char *const lists[][2] = {{"players", "Bob"},   {"runs", "Ann"},
                                           {"boards", "Sprint"}, {"tracks", "Sprint"},
                                           {"contests", "no"},   {"invitations", "no"}};
    for (int index = 0; index < LS_COUNT(lists); index++) {
        assert_contains(owner("list", lists[index][0]), lists[index][1]);
    }

    owner("ban", "2");
    assert_string_equal(names_on(board_of(placing, NULL, "")), "Ann");
    assert_refused(send_run(&bob, drive(1)), 403, "banned");
    assert_refused(ask(.path = track), 404, "no such track");
    assert_refused(ask(.path = "/api/v1/runs/1/replay"), 404, "no such run");
    owner("unban", "2");
    owner("rename", "2", "Rob");
    assert_string_equal(names_on(board_of(placing, NULL, "")), "Rob Ann");

    owner("remove", "run", "1");
    assert_string_equal(names_on(board_of(placing, NULL, "")), "Ann Rob");
    assert_refused(send_run(&bob, drive(0)), 422, "removed this run");
    owner("remove", "track", "1");
    assert_string_equal(json_text(board_of(placing, NULL, ""), "title"), "Untitled");
    assert_contains(owner("list", "reports"), "no reports");
    owner("remove", "board", json_text(placing, "board"));
    assert_int_equal(club_count("SELECT COUNT(*) FROM boards"), 0);

    assert_int_equal(run_owner("ban", "99").status, 1);
    assert_contains(run_owner("lst", "runs").errors, "did you mean \"list\"");
    assert_int_equal(run_owner("remove", "run").status, 2);
    assert_int_equal(run_owner("--port", "x").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLUB_TEST(a_name_is_any_printable_text_of_up_to_24_characters),
        CLUB_TEST(a_player_moves_by_a_code_that_works_once),
        CLUB_TEST(a_club_can_be_by_invitation),
        CLUB_TEST(leaving_takes_all_that_was_theirs),
        CLUB_TEST(a_track_is_published_once_its_author_has_finished_it),
        CLUB_TEST(tracks_are_browsed_and_searched),
        CLUB_TEST(the_owner_reads_reports_and_removes_and_bans),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
