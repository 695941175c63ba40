/* Which board a run goes on, and the ways to read one. */
#include "base/random.h"
#include "course/generate.h"
#include "server/clock.h"
#include "server/drives.h"
#include "server/store/ranks.h"

#include <string.h>

#define LOOP_ROAD "stage one\n  theme palm-strand\n  straight 150\n  next one\n"

static void on_easy(ls_setup *setup)
{
    in_arcade(setup);
    setup->difficulty = LS_EASY;
}

static void under_modern(ls_setup *setup)
{
    setup->handling = LS_MODERN;
}

static void with_two_rivals(ls_setup *setup)
{
    in_a_race(setup);
    setup->rival_count = 2;
}

static void each_setup_has_its_board_and_the_game_can_find_it(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const drive_plan plans[] = {{1},
                                {2, .mirrored = true},
                                {3, .set_up = in_arcade},
                                {4, .set_up = on_easy},
                                {5, .set_up = under_modern},
                                {6, .set_up = in_a_race},
                                {7, .set_up = with_two_rivals}};
    for (int index = 0; index < LS_COUNT(plans); index++) {
        const cJSON *board = board_of(accepted(&ann, drive_with(&plans[index])), NULL, "");
        const cJSON *found = get_json(
            NULL,
            text_of("/api/v1/boards?course=%s&rules=%s&route=&difficulty=%s&class=sport&rivals=%d",
                    json_text(board, "course"), json_text(board, "rules"),
                    json_text(board, "difficulty"), (int)json_whole(board, "rivals")));
        assert_string_equal(column_of(json_at(found, "boards"), "id"), json_text(board, "id"));
        assert_string_equal(json_text(board, "leader"), "Ann");
    }
    const cJSON *all = json_at(get_json(NULL, "/api/v1/boards"), "boards");
    assert_string_equal(column_of(all, "mirror"), "0 1 0 0 0 0 0");
    assert_string_equal(column_of(all, "rivals"), "0 0 0 0 0 7 2");
    assert_refused(ask(.path = "/api/v1/boards/nothing"), 404, "no such board");
}

/* The course's own hash does not cover its laps. */
static void fewer_laps_or_another_title_take_no_board_over(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const cJSON *two = accepted(&ann, drive(0, "laps 2\n" LOOP_ROAD));
    const cJSON *one = accepted(&ann, drive(0, "laps 1\n" LOOP_ROAD));
    assert_string_not_equal(json_text(one, "board"), json_text(two, "board"));

    ls_buffer text = read_whole_file(LS_SOURCE_DIR "/data/courses/palm-strand-2.course");
    char *title = strstr((char *)text.data, "course \"") + strlen("course \"");
    title[0] = '!';
    const cJSON *board =
        board_of(accepted(&ann, drive(0, (char *)text.data, .set_up = under_modern)), NULL, "");
    assert_string_equal(json_text(board, "built_in"), "palm-strand-2");
    assert_null(strchr(json_text(board, "title"), '!'));
    ls_buffer_free(&text);
}

static void assisted(ls_setup *setup)
{
    setup->players[0].auto_throttle = true;
}

static void a_board_has_its_top_those_around_you_and_those_you_follow(void **state)
{
    (void)state;
    test_player players[7];
    const cJSON *placing = NULL;
    for (int index = 0; index < LS_COUNT(players); index++) {
        players[index] = join(text_of("%c", 'A' + index));
        placing =
            accepted(&players[index], drive(3 * index, .set_up = index == 0 ? assisted : NULL));
    }
    const test_player *fourth = &players[4];
    assert_string_equal(names_on(board_of(placing, NULL, "")), "B C D E F G A");
    const cJSON *page = board_of(placing, NULL, "?offset=2&limit=4");
    assert_string_equal(column_of(json_at(page, "entries"), "rank"), "3 4 5 6");
    assert_true(json_flag(page, "more"));
    assert_false(json_flag(board_of(placing, NULL, "?offset=3&limit=4"), "more"));
    assert_string_equal(names_on(board_of(placing, NULL, "?offset=99999")), "");

    const cJSON *around = board_of(placing, fourth, "?view=around&limit=3");
    assert_string_equal(names_on(around), "D E F");
    assert_int_equal(json_whole(json_at(around, "you"), "rank"), 4);

    for (int index = 0; index < 3; index++) {
        const char *path = text_of("/api/v1/players/%d/follow", (int)players[index].id);
        assert_int_equal(ask("PUT", path, fourth).status, 200);
        assert_true(index != 1 || ask("DELETE", path, fourth).status == 200);
    }
    const cJSON *circle = json_at(board_of(placing, fourth, "?view=followed"), "entries");
    assert_string_equal(column_of(circle, "name"), "C E A");
    assert_string_equal(column_of(circle, "rank"), "2 4 7");
    assert_string_equal(column_of(circle, "followed"), "1 0 1");
    assert_string_equal(column_of(json_at(get_json(fourth, "/api/v1/me"), "following"), "name"),
                        "A C");

    const char *path = text_of("/api/v1/boards/%s", json_text(placing, "board"));
    assert_refused(ask(.path = text_of("%s?view=around", path)), 401, "token");
    assert_refused(ask(.path = text_of("%s?view=tip", path)), 400, "did you mean \"top\"");
    assert_refused(ask(.path = text_of("%s?limit=101", path)), 400, "from 1 to 100");
    assert_refused(ask(.path = text_of("%s?offset=-1", path)), 400, "whole number");
}

static void in_arcade_on_another_seed(ls_setup *setup)
{
    in_arcade(setup);
    setup->seed = 2;
}

static void the_daily_board_fixes_the_trip_and_the_seed(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    ls_buffer trip = {0};
    ls_generate_course(20260131, LS_TRIP_STAGES, &trip);
    const char *text = (const char *)trip.data;
    const cJSON *daily = accepted(&ann, drive(0, text, .set_up = in_arcade, .most_ticks = 600));
    const cJSON *other =
        accepted(&ann, drive(1, text, .set_up = in_arcade_on_another_seed, .most_ticks = 600));
    accepted(&ann, drive(0, "course \"Road trip 20260131\"\n" SPRINT_ROAD, .set_up = in_arcade));
    const cJSON *boards = json_at(get_json(NULL, "/api/v1/daily?day=20260131"), "boards");
    assert_string_equal(column_of(boards, "id"), json_text(daily, "board"));
    assert_string_equal(column_of(boards, "trip"), "trip=20260131");
    assert_contains(ask(.path = "/boards").text, "Road trip 2026-01-31");
    assert_int_equal(json_whole(board_of(other, NULL, ""), "day"), 0);
    assert_in_range(json_whole(get_json(NULL, "/api/v1/daily"), "day"),
                    clock_day(clock_seconds() - 3600), clock_day(clock_seconds() + 3600));
    ls_buffer_free(&trip);
}

static void on_seed_7(ls_setup *setup)
{
    setup->seed = 7;
}

static void on_seed_8(ls_setup *setup)
{
    setup->seed = 8;
}

static const char *contest_file(const char *title, int seed)
{
    scratch_write_text("sprint.course", SPRINT);
    return scratch_write_text(
        "week.contest",
        text_of("format 1\ncontest \"%s\"\ncourse sprint\nmode trial\nseed %d\n", title, seed));
}

static void contests_take_runs_on_their_terms_while_open_and_add_up_to_a_season(void **state)
{
    (void)state;
    owner("contest", contest_file("First", 7), "--season", "Winter & co");
    owner("contest", contest_file("Second", 8), "--season", "Winter & co");
    owner("contest", contest_file("Past", 7), "--starts", "2001-01-01", "--ends", "2001-01-31");
    owner("contest", contest_file("Later", 7), "--starts", "2999-01-01 18:00");
    const test_player ann = join("Ann");
    const test_player bob = join("Bob");
    assert_string_equal(column_of(json_at(accepted(&ann, drive(1)), "contests"), "title"), "");
    const char *longer = "stage one time=60\n  theme palm-strand\n  straight 121\n";
    assert_string_equal(
        column_of(json_at(accepted(&ann, drive(1, longer, .set_up = on_seed_7)), "contests"),
                  "title"),
        "");
    accepted(&bob, drive(2, .set_up = on_seed_7));
    const cJSON *placed = json_at(accepted(&ann, drive(3, .set_up = on_seed_7)), "contests");
    assert_string_equal(column_of(placed, "title"), "First");
    assert_string_equal(column_of(placed, "rank"), "2");
    assert_string_equal(names_on(board_of(placed->child, NULL, "")), "Bob Ann");
    accepted(&ann, drive(4, .set_up = on_seed_8));

    const cJSON *contests = json_at(get_json(NULL, "/api/v1/contests"), "contests");
    assert_string_equal(column_of(contests, "title"), "First Second Later Past");
    assert_string_equal(column_of(contests, "state"), "open open coming over");
    assert_contains(json_text(get_json(NULL, "/api/v1/contests/1"), "text"), "seed 7");
    assert_null(json_at(get_json(NULL, "/api/v1/contests/4"), "text"));
    assert_refused(ask(.path = "/api/v1/contests/4/file"), 404, "once it starts");
    const char *zip = scratch_write("got.zip", ask(.path = "/api/v1/contests/1/file").body);
    assert_contains(run_longshore("sim", zip, "--ticks", "0").output,
                    json_text(json_at(contests->child, "board"), "course"));

    const cJSON *table = json_at(get_json(NULL, "/api/v1/seasons/Winter%20%26%20co"), "entries");
    assert_string_equal(column_of(table, "name"), "Ann Bob");
    assert_string_equal(column_of(table, "points"), "45 25");
    assert_contains(ask(.path = "/contests/1").text, "/seasons/Winter%20%26%20co");
    assert_contains(ask(.path = "/seasons/Winter%20%26%20co").text, ">45<");
    owner("remove", "contest", "1");
    assert_string_equal(
        column_of(json_at(get_json(NULL, "/api/v1/seasons/Winter%20%26%20co"), "entries"),
                  "points"),
        "25");
    assert_contains(run_owner("contest", contest_file("Odd", 1), "--ends", "2030-02-30").errors,
                    "is not a time");
}

/* Against plain counting, with many ties, and merits in every branch of the tree. */
static void ranks_and_pages_agree_with_counting(void **state)
{
    (void)state;
    enum { PLAYERS = 900, CHANGES = 1300, STRIDE = 37 };
    database *db = club_database();
    db_begin(db, DB_TO_WRITE);
    ls_random random = {1};
    for (int run = 1; run <= CHANGES; run++) {
        const int player = 1 + run % PLAYERS;
        const uint64_t bits = ls_random_next(&random);
        const int64_t figure = (int64_t)(bits >> 8 & (bits & 4 ? 0x70303 : INT32_MAX));
        const int64_t merit = ranks_merit(bits & 1, bits & 2, figure, figure);
        db_run(db, "INSERT INTO players VALUES ($1, '', '', 0, 0) ON CONFLICT DO NOTHING",
               WITH(db_whole(player)));
        db_run(db, "INSERT INTO runs VALUES ($2, $1, '', $3, '', 0, 0, '', 0, 0, 0)",
               WITH(db_whole(player), db_whole(run), db_text(text_of("%d", run))));
        db_run(db, "INSERT INTO placings VALUES (1, $1, $2, $3)",
               WITH(db_whole(player), db_whole(merit), db_whole(run)));
        ranks_refresh(db, 1, player);
    }
    const cJSON *rows = db_rows(
        db, "SELECT run, " RANK_OF_BEST " AS rank FROM bests AS best ORDER BY merit, run", NULL);
    assert_int_equal(cJSON_GetArraySize(rows), PLAYERS);
    int offset = 0;
    JSON_EACH (row, rows) {
        assert_int_equal(json_whole(row, "rank"), offset + 1);
        if (offset % STRIDE == 0 || offset == PLAYERS - 1) {
            const ranks_mark mark = ranks_seek(db, 1, offset);
            assert_int_equal(
                db_number(
                    db,
                    "SELECT run FROM bests WHERE merit >= $1 ORDER BY merit, run LIMIT 1 OFFSET $2",
                    WITH(db_whole(mark.merit), db_whole(mark.skip))),
                json_whole(row, "run"));
        }
        offset++;
    }
    assert_true(ranks_seek(db, 1, PLAYERS).merit > UINT32_MAX);
    assert_true(db_roll_back(db));
    db_destroy(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLUB_TEST(each_setup_has_its_board_and_the_game_can_find_it),
        CLUB_TEST(fewer_laps_or_another_title_take_no_board_over),
        CLUB_TEST(a_board_has_its_top_those_around_you_and_those_you_follow),
        CLUB_TEST(the_daily_board_fixes_the_trip_and_the_seed),
        CLUB_TEST(contests_take_runs_on_their_terms_while_open_and_add_up_to_a_season),
        CLUB_TEST(ranks_and_pages_agree_with_counting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
