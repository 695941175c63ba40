/* Damaged requests, over real connections. The fuzzer's "request" target starts where libwebsockets
 * has read a request; this covers the way there, and clients who hang up at any point.
 * LONGSHORE_MANGLED sets how many. */
#include "base/random.h"
#include "server/drives.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_COUNT = 600, MOST_EDITS = 4, MOST_REPEATS = 600, ADDRESSES = 200, GLANCE_MS = 3 };

/* Each lacks its first header, which is the token. */
static const char *const requests[][2] = {
    {"GET /api/v1/tracks?search=a%20b&order=new&limit=5", "Accept-Encoding: gzip\r\n\r\n"},
    {"GET /players/1", "Accept: text/html\r\nAccept-Language: de-AT, en;q=0.5\r\n\r\n"},
    {"HEAD /club/logo.svg", "Range: bytes=5-9\r\nX-Forwarded-For: ::1, 192.0.2.1\r\n\r\n"},
    {"PUT /api/v1/me", "Content-Length: 14\r\n\r\n{\"name\":\"Bob\"}"},
    {"POST /api/v1/players", "Expect: 100-continue\r\nContent-Length: 13\r\n\r\n{\"name\":\"Cy\"}"},
    {"POST /api/v1/me/move", "Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n"},
    {"OPTIONS /api/v1/runs", "\r\nGET /metrics HTTP/1.0\r\n\r\n"},
    {"GET /api/v1/live",
     "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
     "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n\x82\x81\1\1\1\1x"},
};

/* Puts something else in place of a few bytes: nothing, any byte, a sign, or those bytes repeated.
 */
static void mangle(ls_buffer *text, ls_random *random)
{
    static const char signs[] = "%&=?/:;,-. 09\r\n";
    const size_t from = (size_t)ls_random_below(random, (int)text->size);
    const size_t wanted = (size_t)ls_random_below(random, 8);
    const size_t length = wanted < text->size - from ? wanted : 0;
    ls_buffer mangled = {0};
    ls_buffer_add(&mangled, text->data, from);
    const int way = ls_random_below(random, 4);
    if (way == 1) {
        ls_buffer_add(&mangled, &(uint8_t){(uint8_t)ls_random_next(random)}, 1);
    } else if (way == 2) {
        ls_buffer_add(&mangled, &signs[ls_random_below(random, LS_COUNT(signs))], 1);
    }
    for (int left = way == 3 ? ls_random_below(random, MOST_REPEATS) : 0; left > 0; left--) {
        ls_buffer_add(&mangled, text->data + from, length);
    }
    ls_buffer_add(&mangled, text->data + from + length, text->size - from - length);
    ls_buffer_free(text);
    *text = mangled;
}

static bool is_idle(void)
{
    const char *metrics = ask(.path = "/metrics", .server = 1).text;
    return strstr(metrics, "\nlongshore_connections 1\n") &&
           strstr(metrics, "\nlongshore_held_bytes 0\n");
}

static void the_club_outlives_them_and_keeps_nothing_open(void **state)
{
    (void)state;
    const char *wanted = getenv("LONGSHORE_MANGLED");
    const int count = wanted ? (int)strtol(wanted, NULL, 10) : USUAL_COUNT;
    const test_player ann = join("Ann");
    ls_random random = {1};
    for (int index = 0; index < count; index++) {
        const char *const *parts = requests[index % LS_COUNT(requests)];
        ls_buffer text = {0};
        ls_buffer_print(&text, "%s HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\n%s", parts[0],
                        ann.token, parts[1]);
        for (int left = ls_random_below(&random, MOST_EDITS); left > 0; left--) {
            mangle(&text, &random);
        }
        const int line = client_connect(2 + index % ADDRESSES, 1);
        const size_t first = (size_t)ls_random_below(&random, (int)text.size);
        client_send(line, (ls_bytes){text.data, first});
        client_send(line, (ls_bytes){text.data + first, text.size - first});
        poll(&(struct pollfd){line, POLLIN}, 1, ls_random_below(&random, GLANCE_MS));
        close(line);
        ls_buffer_free(&text);
    }
    while (!is_idle()) {
        poll(NULL, 0, 10 * GLANCE_MS);
    }
    accepted(&ann, drive(0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {CLUB_TEST(the_club_outlives_them_and_keeps_nothing_open)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
