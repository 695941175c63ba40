/* The desktop's network, against a server on loopback that says what each test has it say. */
#include "network/network.h"
#include "peer.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define BYTES(text) ((ls_bytes){(const uint8_t *)(text), sizeof(text) - 1})

enum { MOST_BYTES = 100, MASK_BYTES = 4 };

typedef struct rig {
    ls_network network;
    peer server;
    char url[LS_URL_SIZE];
    ls_buffer bytes;
} rig;

static int set_up(void **state)
{
    rig *own = calloc(1, sizeof *own);
    own->network = network_start();
    own->server = peer_listen();
    snprintf(own->url, sizeof own->url, "http://127.0.0.1:%d/a/b?c=%%20d", own->server.port);
    *state = own;
    return 0;
}

static int tear_down(void **state)
{
    rig *own = *state;
    peer_close(&own->server);
    network_stop(&own->network);
    ls_buffer_free(&own->bytes);
    free(own);
    return 0;
}

static ls_news await_news(rig *own, int channel)
{
    ls_buffer_free(&own->bytes);
    for (;;) {
        const ls_news news = own->network.receive(own->network.context, channel, &own->bytes);
        if (news.kind != LS_NO_NEWS) {
            return news;
        }
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
}

static int get(rig *own)
{
    const ls_http_request request = {"GET", own->url, .most_bytes = MOST_BYTES};
    return own->network.request(own->network.context, &request);
}

static ls_news answered_with(rig *own, const char *answer)
{
    const int channel = get(own);
    peer_accept(&own->server, 0);
    peer_write(&own->server, ls_bytes_of_text(answer));
    return await_news(own, channel);
}

static void a_long_body_and_a_token_arrive_whole(void **state)
{
    rig *own = *state;
    ls_buffer body = {0};
    for (int index = 0; index < 1000000; index++) {
        ls_buffer_print(&body, "%d", index);
    }
    const ls_http_request request = {
        "POST", own->url, "secret", "text/plain", ls_buffer_bytes(&body), MOST_BYTES};
    const int channel = own->network.request(own->network.context, &request);
    peer_accept(&own->server, 0);
    const char *heard = (const char *)own->server.heard.data;
    assert_contains(heard, "POST /a/b?c=%20d HTTP/1.1\r\n");
    assert_contains(heard, ": Bearer secret\r\n");
    assert_contains(heard, ": 5888890\r\n");
    assert_memory_equal(peer_read(&own->server, body.size), body.data, body.size);
    peer_write(&own->server, BYTES("HTTP/1.1 201 Created\r\nContent-Length: 2\r\n\r\nok"));

    const ls_news news = await_news(own, channel);
    assert_int_equal(news.kind, LS_ANSWERED);
    assert_int_equal(news.status, 201);
    assert_string_equal(own->bytes.data, "ok");
    ls_buffer_free(&body);
}

static void an_answer_may_come_in_chunks(void **state)
{
    rig *own = *state;
    const ls_news news = answered_with(own, "HTTP/1.1 404 No\r\nTransfer-Encoding: chunked\r\n\r\n"
                                            "2\r\nab\r\n1\r\nc\r\n0\r\n\r\n");
    assert_int_equal(news.status, 404);
    assert_string_equal(own->bytes.data, "abc");
}

static void a_redirection_is_not_followed(void **state)
{
    const char *answer = "HTTP/1.1 307 There\r\nLocation: /other\r\nContent-Length: 0\r\n\r\n";
    assert_int_equal(answered_with(*state, answer).status, 307);
}

static void too_long_an_answer_fails(void **state)
{
    char answer[512];
    snprintf(answer, sizeof answer, "HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n%0200d", 0);
    assert_int_equal(answered_with(*state, answer).kind, LS_FAILED);
}

static void a_cut_answer_fails_and_so_does_nobody_listening(void **state)
{
    rig *own = *state;
    const int channel = get(own);
    peer_accept(&own->server, 0);
    peer_write(&own->server, BYTES("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nabc"));
    peer_close(&own->server);
    assert_int_equal(await_news(own, channel).kind, LS_FAILED);
    assert_int_equal(await_news(own, get(own)).kind, LS_FAILED);
    own->server = peer_listen();
}

static void closed_channels_make_room(void **state)
{
    rig *own = *state;
    const int first = get(own);
    for (int open = 1; open < LS_MAX_CHANNELS; open++) {
        assert_true(get(own) > 0);
    }
    assert_int_equal(get(own), 0);
    own->network.close(own->network.context, first);
    assert_true(get(own) > 0);
}

static void assert_sent(rig *own, char letter)
{
    const uint8_t *frame = peer_read(&own->server, 2 + MASK_BYTES + 1);
    assert_int_equal(frame[0], 0x82);
    assert_int_equal(frame[2] ^ frame[2 + MASK_BYTES], letter);
}

static int open_socket(rig *own)
{
    snprintf(own->url, sizeof own->url, "ws://127.0.0.1:%d/live", own->server.port);
    const int channel = own->network.connect(own->network.context, own->url, "rooms");
    own->network.send(own->network.context, channel, BYTES("a"));
    peer_accept(&own->server, 0);
    peer_upgrade(&own->server);
    assert_int_equal(await_news(own, channel).kind, LS_OPENED);
    assert_sent(own, 'a');
    return channel;
}

static void a_socket_gives_whole_messages_and_the_reason_for_its_end(void **state)
{
    rig *own = *state;
    const int channel = open_socket(own);
    peer_write(&own->server, BYTES("\x02\x02on\x80\x01"
                                   "e\x82\x03two\x88\x06\x03\xe8"
                                   "full"));
    const char *const expected[] = {"one", "two", "full"};
    for (int index = 0; index < LS_COUNT(expected); index++) {
        assert_int_equal(await_news(own, channel).kind, index < 2 ? LS_MESSAGE : LS_FAILED);
        assert_string_equal(own->bytes.data, expected[index]);
    }
}

static void a_socket_sends_what_is_waiting_before_it_closes(void **state)
{
    rig *own = *state;
    const int channel = open_socket(own);
    own->network.send(own->network.context, channel, BYTES("b"));
    own->network.send(own->network.context, channel, BYTES("c"));
    own->network.close(own->network.context, channel);
    assert_sent(own, 'b');
    assert_sent(own, 'c');
    assert_int_equal(peer_read(&own->server, 1)[0], 0x88);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_long_body_and_a_token_arrive_whole),
        TEST(an_answer_may_come_in_chunks),
        TEST(a_redirection_is_not_followed),
        TEST(too_long_an_answer_fails),
        TEST(a_cut_answer_fails_and_so_does_nobody_listening),
        TEST(closed_channels_make_room),
        TEST(a_socket_gives_whole_messages_and_the_reason_for_its_end),
        TEST(a_socket_sends_what_is_waiting_before_it_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
