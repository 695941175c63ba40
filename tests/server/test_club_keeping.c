/* What has been acknowledged is kept: through kills, a full disk, a stopped database and a backup.
 * LONGSHORE_KILLS sets how many kills. */
#include "base/random.h"
#include "host/files.h"
#include "server/clock.h"
#include "server/drives.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define FIXTURE LS_SOURCE_DIR "/tests/fixtures/club-1.sqlite"

enum { USUAL_KILLS = 12, SENDERS = 3 };

static void check_counts_agree(void)
{
    const int64_t bests = club_count("SELECT COUNT(*) FROM bests");
    assert_int_equal(club_count("SELECT CAST(SUM(entries) AS BIGINT) FROM tallies"), 4 * bests);
    assert_int_equal(club_count("SELECT CAST(SUM(players) AS BIGINT) FROM boards"), bests);
    assert_int_equal(club_count("SELECT COUNT(*) FROM runs JOIN files ON hash = file"),
                     club_count("SELECT COUNT(*) FROM placings"));
}

/* Each round sends some runs, and kills at a random moment, or just as the first is answered. The
 * span of that moment grows and shrinks so that about half are acknowledged. */
static void killed_during_uploads_it_loses_none_that_it_acknowledged(void **state)
{
    (void)state;
    const char *wanted = getenv("LONGSHORE_KILLS");
    const int kills = wanted ? (int)strtol(wanted, NULL, 10) : USUAL_KILLS;
    const test_player senders[SENDERS] = {join("Ann"), join("Bob"), join("Cy")};
    int64_t *ids = calloc((size_t)kills * SENDERS, sizeof *ids);
    ls_random random = {1};
    int64_t span = MICROSECONDS / 20;
    int acknowledged = 0;
    for (int round = 0; round < kills; round++) {
        int lines[SENDERS];
        for (int sender = 0; sender < SENDERS; sender++) {
            lines[sender] = client_start(&(http_ask){"POST", "/api/v1/runs", &senders[sender],
                                                     .body = drive(round * SENDERS + sender)});
        }
        usleep((useconds_t)(ls_random_next(&random) % (uint64_t)span));
        if (round % 4 == 0) {
            poll(&(struct pollfd){lines[0], POLLIN}, 1, -1);
        }
        club_stop(SIGKILL);
        for (int sender = 0; sender < SENDERS; sender++) {
            const http_answer answer = client_read(lines[sender]);
            ids[round * SENDERS + sender] =
                answer.status == 201 ? json_whole(answer.json, "id") : 0;
            acknowledged += answer.status == 201;
            span = answer.status == 201 ? span * 7 / 8 + 1 : span * 8 / 7 + 1;
            close(lines[sender]);
        }
        club_restart();
    }
    for (int index = 0; index < kills * SENDERS; index++) {
        if (ids[index] != 0) {
            const ls_bytes sent = drive(index);
            const http_answer file =
                ask(.path = text_of("/api/v1/runs/%d/replay", (int)ids[index]));
            assert_int_equal(file.body.size, sent.size);
            assert_memory_equal(file.body.data, sent.data, sent.size);
        }
    }
    print_message("%d kills: %d of %d runs acknowledged\n", kills, acknowledged, kills * SENDERS);
    assert_true(acknowledged > 0);
    check_counts_agree();
    free(ids);
}

static void told_to_stop_it_first_answers_what_it_has(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const int idle = client_connect(0, 1);
    const int line =
        client_start(&(http_ask){"POST", "/api/v1/runs", &ann, .body = drive(0), .server = 1});
    while (strstr(ask(.path = "/metrics", .server = 1).text, "{lane=\"examine\"} 0") &&
           poll(&(struct pollfd){line, POLLIN}, 1, 1) == 0) {
    }
    club_stop(SIGTERM);
    assert_int_equal(client_read(line).status, 201);
    assert_int_equal(club_count("SELECT COUNT(*) FROM runs"), 1);
    assert_int_equal(client_read(idle).status, 0);
    close(line);
    close(idle);
}

static void limit_files(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    assert_int_equal(prlimit(club.processes[0], RLIMIT_FSIZE, &limit, NULL), 0);
}

/* Over SQLite no file may grow, as on a full disk. PostgreSQL is stopped. */
static void break_storage(bool broken)
{
    if (club.postgres) {
        const program_result result =
            run_program_with(getenv("LONGSHORE_TEST_POSTGRES_CONTROL"),
                             (const char *const[]){broken ? "stop" : "start", NULL});
        assert_int_equal(result.status, 0);
    } else {
        limit_files(broken ? 1 : RLIM_INFINITY);
    }
}

static void a_full_disk_or_a_stopped_database_gives_503_until_it_is_mended(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const cJSON *placing = accepted(&ann, drive(9));
    break_storage(true);
    for (int attempt = 0; attempt < 2; attempt++) {
        const http_answer refusal = send_run(&ann, drive(1));
        assert_refused(refusal, 503, "database");
        assert_contains(refusal.head, "Retry-After");
    }
    assert_int_equal(ask(.path = text_of("/api/v1/boards/%s", json_text(placing, "board"))).status,
                     club.postgres ? 503 : 200);
    assert_int_equal(ask(.path = "/api/v1/health").status, club.postgres ? 503 : 200);
    break_storage(false);
    for (int attempt = 0; attempt < 10; attempt++) {
        get_json(NULL, "/api/v1/health");
    }
    assert_int_equal(json_whole(accepted(&ann, drive(1)), "id"), 2);
    accepted(&ann, drive(2));
    check_counts_agree();
}

static void a_backup_restores_to_the_same_boards_while_it_runs(void **state)
{
    (void)state;
    const test_player ann = join("Ann");
    const test_player bob = join("Bob");
    const cJSON *placing = accepted(&ann, drive(5));
    accepted(&bob, drive(9));
    const cJSON *before = board_of(placing, &ann, "");
    char backup[LS_PATH_SIZE];
    ls_copy_text(backup, sizeof backup, scratch_path("monday.sqlite"));
    owner("backup", backup);
    accepted(&bob, drive(1));
    ask("DELETE", "/api/v1/me", &ann);

    ls_buffer whole = read_whole_file(backup);
    const char *const damaged[] = {
        scratch_write("cut.sqlite", (ls_bytes){whole.data, whole.size / 2}),
        scratch_write_text("empty.txt", ""), scratch_write_text("words.txt", SPRINT),
        scratch_path("missing.sqlite")};
    ls_buffer_free(&whole);
    for (int index = 0; index < LS_COUNT(damaged); index++) {
        assert_contains(run_owner("restore", damaged[index]).errors, "the club is as it was");
    }
    assert_string_equal(names_on(board_of(placing, NULL, "")), "Bob");

    const char *said = strstr(owner("restore", backup), club.data);
    const char *undo = text_of("%.*s", (int)strcspn(said, "\n"), said);
    assert_true(cJSON_Compare(board_of(placing, &ann, ""), before, true));
    assert_int_equal(json_whole(accepted(&ann, drive(2)), "id"), 3);
    check_counts_agree();
    owner("restore", undo);
    assert_string_equal(names_on(board_of(placing, NULL, "")), "Bob");
}

static void check_first_version(void)
{
    test_player ann = {1};
    ls_buffer token = read_whole_file(FIXTURE ".token");
    ls_copy_text(ann.token, sizeof ann.token, text_of("%.64s", (const char *)token.data));
    ls_buffer_free(&token);
    const cJSON *player = get_json(&ann, "/api/v1/me");
    assert_string_equal(column_of(json_at(player, "following"), "name"), "Bob");
    assert_string_equal(column_of(json_at(player, "tracks"), "likes"), "1");
    assert_string_equal(
        column_of(json_at(get_json(NULL, "/api/v1/seasons/Winter"), "entries"), "points"), "25 20");

    /* Its digests are still those that courses, boards and drives get. */
    assert_refused(send_run(&ann, drive(9, .ticks_after = 1)), 409, "another player");
    assert_string_equal(names_on(board_of(accepted(&ann, drive(20)), NULL, "")), "Ann Bob");
}

static void a_club_from_version_1_opens_whole(void **state)
{
    (void)state;
    owner("restore", FIXTURE);
    check_first_version();
    if (!club.postgres) {
        club_stop(SIGTERM);
        ls_buffer file = read_whole_file(FIXTURE);
        ls_error error;
        assert_true(
            file_write(text_of("%s/club.sqlite", club.data), ls_buffer_bytes(&file), &error));
        ls_buffer_free(&file);
        club_restart();
        check_first_version();
    }
}

static void a_newer_database_is_left_alone(void **state)
{
    (void)state;
    club_count("INSERT INTO migrations VALUES (999)");
    assert_contains(run_owner("list", "runs").errors, "from a newer Longshore");
    assert_refused(ask(.path = "/api/v1/health"), 503, "database");
    club_count("DELETE FROM migrations WHERE version = 999");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLUB_TEST(killed_during_uploads_it_loses_none_that_it_acknowledged),
        CLUB_TEST(told_to_stop_it_first_answers_what_it_has),
        CLUB_TEST(a_full_disk_or_a_stopped_database_gives_503_until_it_is_mended),
        CLUB_TEST(a_backup_restores_to_the_same_boards_while_it_runs),
        CLUB_TEST(a_club_from_version_1_opens_whole),
        CLUB_TEST(a_newer_database_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
