/* One caller's load must not become another's wait. These go by order and by count, never by time.
 */
#include "net/packet.h"
#include "server/bounds.h"
#include "server/clock.h"
#include "server/drives.h"
#include "server/examine/examiner.h"

#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EXAMINER_NAME "(" EXAMINER_TITLE ") "

static bool has_news(int socket)
{
    return poll(&(struct pollfd){socket, POLLIN}, 1, 0) == 1;
}

/* An examiner's line in /proc, from its state on; or NULL for any other process. */
static const char *examiner_status(const char *path)
{
    char line[LS_TITLE_SIZE] = "";
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const char *name = read(file, line, sizeof line - 1) > 0 ? strstr(line, EXAMINER_NAME) : NULL;
    close(file);
    return name ? text_of("%s", name + strlen(EXAMINER_NAME)) : NULL;
}

/* Those that the first server has running. */
static int find_examiners(pid_t *found, int most)
{
    glob_t files;
    assert_int_equal(glob("/proc/[0-9]*/stat", GLOB_NOSORT, NULL, &files), 0);
    int count = 0;
    for (size_t index = 0; index < files.gl_pathc && count < most; index++) {
        const char *status = examiner_status(files.gl_pathv[index]);
        if (status && strtol(status + 1, NULL, 10) == club.processes[0]) {
            found[count++] = (pid_t)strtol(files.gl_pathv[index] + strlen("/proc/"), NULL, 10);
        }
    }
    globfree(&files);
    return count;
}

/* False if it finishes first. */
static bool freeze(pid_t examiner)
{
    kill(examiner, SIGSTOP);
    const char *status = NULL;
    while ((status = examiner_status(text_of("/proc/%d/stat", (int)examiner))) &&
           status[0] != 'T') {
        poll(NULL, 0, 1);
    }
    return status != NULL;
}

/* The server has all of this test's, as a real one would have its database's password. */
static bool has_variable(pid_t process, const char *start)
{
    FILE *file = fopen(text_of("/proc/%d/environ", (int)process), "r");
    assert_non_null(file);
    char *variable = NULL;
    size_t size = 0;
    bool found = false;
    while (getdelim(&variable, &size, '\0', file) > 0) {
        found |= ls_starts_with(variable, start);
    }
    free(variable);
    fclose(file);
    return found;
}

/* However long a replay takes, it is no worse than one whose examiner has been stopped. */
static void replays_that_take_for_ever_hold_up_only_their_sender(void **state)
{
    (void)state;
    enum { SENT = 6 };
    const test_player hog = join("Hog");
    const test_player ann = join("Ann");
    const ls_bytes costly = drive(0, "classic", .set_up = in_arcade, .most_ticks = 6000);
    int lines[SENT];
    for (int index = 0; index < SENT; index++) {
        lines[index] =
            client_start(&(http_ask){"POST", "/api/v1/runs", &hog, .body = costly, .server = 1});
    }
    pid_t examiner = 0;
    while (find_examiners(&examiner, 1) == 0 || !freeze(examiner)) {
        assert_false(has_news(lines[SENT - 1]) && has_news(lines[0]));
    }
    const http_answer answer = ask("POST", "/api/v1/runs", &ann, .body = drive(0), .server = 1);
    assert_int_equal(answer.status, 201);
    assert_string_equal(names_on(board_of(answer.json, NULL, "")), "Ann");
    pid_t examiners[SENT];
    assert_int_equal(find_examiners(examiners, SENT), 1);
    assert_false(has_variable(examiner, "PATH="));

    /* This is what its cap on time sends it. */
    kill(examiner, SIGXCPU);
    kill(examiner, SIGCONT);
    int refused = 0;
    for (int index = 0; index < SENT; index++) {
        const http_answer late = client_read(lines[index]);
        refused += late.status == 422 && strstr(late.text, "cannot be examined in 30 s");
        close(lines[index]);
    }
    assert_int_equal(refused, 1);
}

static void slow_clients_give_way_even_to_their_own_address(void **state)
{
    (void)state;
    enum { SLOW = MOST_CONNECTIONS_EACH + 20, HALF_SENT = 40 };
    const int neighbour = client_connect(3, 1);
    int lines[SLOW];
    for (int index = 0; index < SLOW; index++) {
        lines[index] = client_connect(2, 1);
        client_send(
            lines[index],
            ls_bytes_of_text(
                index < HALF_SENT
                    ? "POST /api/v1/runs HTTP/1.1\r\nContent-Length: 4000000\r\n\r\nlongshore"
                    : "GET /api/v1/hea"));
    }
    assert_int_equal(ask(.path = "/api/v1/health", .from = 2, .server = 1).status, 200);
    client_send(neighbour, ls_bytes_of_text("GET /api/v1/health HTTP/1.1\r\n\r\n"));
    assert_int_equal(client_read(neighbour).status, 200);
    const char *figure =
        strstr(ask(.path = "/metrics", .server = 1).text, "\nlongshore_connections ");
    assert_in_range(strtol(strchr(figure, ' '), NULL, 10), 1, MOST_CONNECTIONS_EACH + 2);
    for (int index = 0; index < SLOW; index++) {
        close(lines[index]);
    }
    close(neighbour);
}

/* Sends all but the last byte of the largest replay. */
static int start_upload(int from)
{
    static uint8_t body[MOST_REPLAY_BYTES - 1];
    const int line = client_connect(from, 1);
    client_send(line,
                ls_bytes_of_text(text_of("POST /api/v1/runs HTTP/1.1\r\nContent-Length: %d\r\n\r\n",
                                         MOST_REPLAY_BYTES)));
    client_send(line, (ls_bytes){body, sizeof body});
    return line;
}

static void an_address_may_hold_only_so_much(void **state)
{
    (void)state;
    enum { UPLOADS = MOST_HELD_BYTES_EACH / MOST_REPLAY_BYTES + 1 };
    struct pollfd lines[UPLOADS];
    for (int index = 0; index < UPLOADS; index++) {
        lines[index] = (struct pollfd){start_upload(2), POLLIN};
    }
    assert_true(poll(lines, UPLOADS, -1) > 0);
    for (int index = 0; index < UPLOADS; index++) {
        if (lines[index].revents) {
            assert_refused(client_read(lines[index].fd), 429, "too many files");
        }
    }
    const test_player ann = join("Ann");
    assert_int_equal(ask("POST", "/api/v1/runs", &ann, .body = drive(0), .server = 1).status, 201);
    for (int index = 0; index < UPLOADS; index++) {
        close(lines[index].fd);
    }
}

static void await_held_bytes(int count)
{
    enum { PATIENCE_SECONDS = 60 };
    const int64_t deadline = clock_seconds() + PATIENCE_SECONDS;
    while (!strstr(ask(.path = "/metrics", .server = 1).text,
                   text_of("\nlongshore_held_bytes %d\n", count))) {
        assert_true(clock_seconds() < deadline);
        poll(NULL, 0, 5);
    }
}

/* Sends so much of a message that is a byte longer. */
static int start_live_message(int from, int size)
{
    enum { LAST_AND_BINARY = 0x82, MASKED_AND_LONG = 0xff, LENGTH_END = 9, FRAME_HEAD = 14 };
    static uint8_t frame[FRAME_HEAD + LS_MAX_SENT_COURSE] = {LAST_AND_BINARY, MASKED_AND_LONG};
    const int line = client_connect(from, 1);
    client_send(line, ls_bytes_of_text("GET " LS_LIVE_PATH " HTTP/1.1\r\nHost: club.test\r\n"
                                       "Connection: Upgrade\r\nUpgrade: websocket\r\n"
                                       "Sec-WebSocket-Version: 13\r\n"
                                       "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"));
    assert_int_equal(client_read(line).status, 101);
    for (int byte = 0; byte < (int)sizeof size; byte++) {
        frame[LENGTH_END - byte] = (uint8_t)((size + 1) >> 8 * byte);
    }
    client_send(line, (ls_bytes){frame, FRAME_HEAD + (size_t)size});
    return line;
}

static void live_messages_count_towards_what_an_address_holds(void **state)
{
    (void)state;
    enum { FITTING = MOST_HELD_BYTES_EACH / MOST_REPLAY_BYTES, SMALL = 1000 };
    const int uploaded = FITTING * (MOST_REPLAY_BYTES - 1);
    int lines[FITTING + 3];
    for (int index = 0; index < FITTING; index++) {
        lines[index] = start_upload(2);
    }
    await_held_bytes(uploaded);
    lines[FITTING] = start_live_message(2, LS_MAX_SENT_COURSE);
    lines[FITTING + 1] = start_live_message(2, SMALL);
    lines[FITTING + 2] = start_live_message(3, LS_MAX_SENT_COURSE);
    await_held_bytes(uploaded + SMALL + LS_MAX_SENT_COURSE);
    for (int index = 0; index < LS_COUNT(lines); index++) {
        close(lines[index]);
    }
    await_held_bytes(0);
}

static http_answer try_to_join(int from, const char *forwarded)
{
    return ask("POST", "/api/v1/players", NULL, text_of("X-Forwarded-For: %s\r\n", forwarded),
               ls_bytes_of_text("{}"), from, 1);
}

/* Gives the first refusal. The forwarded address has a count between its two parts. */
static http_answer flood(int from, const char *start, const char *end)
{
    enum { MOST_TRIES = 1000 };
    http_answer answer = {0};
    for (int count = 0; count < MOST_TRIES && answer.status != 429; count++) {
        answer = try_to_join(from, text_of("%s%d%s", start, count % 250, end));
    }
    return answer;
}

static int set_up_with_proxy(void **state)
{
    (void)state;
    static const char *const options[] = {"--proxy", "127.0.0.9", NULL};
    club_start(options);
    return 0;
}

static void a_flood_is_refused_by_its_true_address(void **state)
{
    (void)state;
    const http_answer refusal = flood(2, "192.0.2.", "");
    assert_refused(refusal, 429, "asked too often");
    assert_contains(refusal.head, "Retry-After: ");
    assert_int_equal(ask(.path = "/api/v1/health", .from = 2, .server = 1).status, 200);
    assert_int_equal(try_to_join(3, "127.0.0.2").status, 400);

    assert_int_equal(flood(9, "192.0.2.", ", 198.51.100.1").status, 429);
    assert_int_equal(try_to_join(9, "198.51.100.2").status, 400);
    assert_int_equal(flood(9, "2001:db8::", "").status, 429);
    assert_int_equal(try_to_join(9, "2001:db8:0:1::1").status, 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLUB_TEST(replays_that_take_for_ever_hold_up_only_their_sender),
        CLUB_TEST(slow_clients_give_way_even_to_their_own_address),
        CLUB_TEST(an_address_may_hold_only_so_much),
        CLUB_TEST(live_messages_count_towards_what_an_address_holds),
        cmocka_unit_test_setup_teardown(a_flood_is_refused_by_its_true_address, set_up_with_proxy,
                                        club_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
