/* A request's life on the loop: admitted, received, handed from lane to lane, and answered. */
#include "server/clock.h"
#include "server/http/head.h"
#include "server/log.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NOD "HTTP/1.1 100 Continue\r\n\r\n"

enum { PART_BYTES = 32 << 10, RETRY_SECONDS = 2, LINGER_SECONDS = 5 };

typedef enum exchange_stage { RECEIVING, WORKING, ANSWERING, LINGERING } exchange_stage;

typedef struct http_exchange {
    http_request request;
    request_head head;
    http_door *door;
    http_connection *connection; /* NULL once the client has gone */
    club_visitor *visitor;       /* NULL unless it was admitted */
    exchange_stage stage;
    int64_t arrived_at; /* 0 until all of it has */
    bool body_is_coming;
    int64_t body_due_at;
    bool closing;
    size_t held_bytes;
    ls_buffer answer_head;
    size_t sent_bytes, answer_bytes; /* the head's among them */
} http_exchange;

static void release_bytes(http_exchange *exchange)
{
    if (exchange->visitor) {
        door_hold(exchange->door, exchange->visitor, &exchange->held_bytes, 0);
    }
}

static bool hold_bytes(http_exchange *exchange, size_t count)
{
    http_door *door = exchange->door;
    const door_shortage shortage = door_shortage_for(door, exchange->visitor, count);
    if (shortage == ADDRESS_IS_FULL) {
        return refuse_for_now(&exchange->request, HTTP_TOO_MANY, RETRY_SECONDS,
                              "this address has too many files on their way");
    }
    if (shortage == CLUB_IS_FULL) {
        return refuse_for_now(&exchange->request, HTTP_UNAVAILABLE, RETRY_SECONDS,
                              "the club has too many files on their way");
    }
    door_hold(door, exchange->visitor, &exchange->held_bytes, exchange->held_bytes + count);
    return true;
}

static void destroy(http_exchange *exchange)
{
    release_bytes(exchange);
    if (exchange->visitor) {
        exchange->visitor->requests--;
    }
    if (exchange->connection) {
        exchange->connection->exchange = NULL;
    }
    exchange->door->exchanges_in_hand -= exchange->arrived_at != 0;
    request_release(&exchange->request);
    ls_buffer_free(&exchange->answer_head);
    free(exchange);
}

void exchange_drop(http_connection *connection)
{
    http_exchange *exchange = connection->exchange;
    if (exchange && exchange->stage == WORKING) {
        exchange->connection = NULL;
    } else if (exchange) {
        destroy(exchange);
    }
}

/* Reads are only counted, and so is a flood. No address is logged. */
static void note_outcome(const http_exchange *exchange)
{
    const http_request *request = &exchange->request;
    const int64_t taken = exchange->arrived_at ? clock_microseconds() - exchange->arrived_at : 0;
    metrics_count(&exchange->door->metrics, request, taken);
    if (exchange->arrived_at && strcmp(request->route->method, "GET") != 0 &&
        strcmp(request->route->method, "OPTIONS") != 0) {
        const bool failed = request->reply.status >= HTTP_BAD_REQUEST;
        log_line("%s %s %d player=%" PRId64 " ms=%" PRId64 " %s", request->route->method,
                 request->path, (int)request->reply.status, request->player, taken / 1000,
                 failed && request->reply.body.data ? (const char *)request->reply.body.data : "");
    }
}

static void answer(http_exchange *exchange)
{
    http_request *request = &exchange->request;
    const http_reply *reply = &request->reply;
    release_bytes(exchange);
    ls_buffer_free(&request->body);
    if (reply->body.failed || reply->headers.failed) {
        refuse_for_now(request, HTTP_UNAVAILABLE, RETRY_SECONDS, "the club is short of memory");
    }
    if (exchange->visitor && reply->body.size > PART_BYTES) {
        hold_bytes(exchange, reply->body.size);
    }
    note_outcome(exchange);
    http_connection *connection = exchange->connection;
    exchange->stage = ANSWERING;
    exchange->closing =
        exchange->body_is_coming || exchange->head.endless || exchange->door->closing;
    head_write(request, exchange->closing, &exchange->answer_head);
    exchange->answer_bytes = exchange->answer_head.size;
    if (strcmp(exchange->head.method, "HEAD") != 0) {
        exchange->answer_bytes += reply->file ? reply->file_bytes : reply->body.size;
    }
    connection->busy = false;
    lws_rx_flow_control(connection->wsi, true);
    lws_set_timeout(connection->wsi, PENDING_TIMEOUT_HTTP_CONTENT, STALL_SECONDS);
    lws_callback_on_writable(connection->wsi);
}

static void pass_on(pool_job *job);

static void submit(http_exchange *exchange)
{
    http_request *request = &exchange->request;
    request->job = (pool_job){request_work, pass_on, exchange->visitor, request->player};
    request->queued_at = clock_microseconds();
    server_submit(request->server, request->lane, &request->job);
}

/* A request that has arrived whole is seen through, even if its client has gone. */
static void pass_on(pool_job *job)
{
    http_exchange *exchange = (http_exchange *)job;
    if (exchange->request.next) {
        submit(exchange);
    } else if (exchange->connection) {
        answer(exchange);
    } else {
        note_outcome(exchange);
        destroy(exchange);
    }
}

static void start_work(http_exchange *exchange)
{
    http_request *request = &exchange->request;
    const http_route *route = request->route;
    exchange->arrived_at = clock_microseconds();
    exchange->door->exchanges_in_hand++;
    request->now = clock_seconds();
    if (route->traits & ON_THE_LOOP) {
        route->handle(request);
        answer(exchange);
        return;
    }
    exchange->stage = WORKING;
    exchange->connection->busy = true;
    lws_set_timeout(exchange->connection->wsi, NO_PENDING_TIMEOUT, 0);
    lws_rx_flow_control(exchange->connection->wsi, false);
    const bool reads = route->traits & READS_FIRST || strcmp(route->method, "GET") == 0;
    request_go_on(request, reads ? LANE_READ : LANE_WRITE, route->handle);
    submit(exchange);
}

static bool admit(http_exchange *exchange)
{
    http_request *request = &exchange->request;
    const http_route *route = request->route;
    const visitor_book *book = &exchange->door->visitors;
    if (exchange->head.body_bytes > (int64_t)route->most_body_bytes) {
        return refuse(request, HTTP_TOO_LARGE, "the body is too large: this takes at most %zu KiB",
                      route->most_body_bytes >> 10);
    }
    club_visitor *visitor = door_visitor(exchange->connection);
    if (!visitor || exchange->door->closing) {
        return refuse_for_now(request, HTTP_UNAVAILABLE, RETRY_SECONDS,
                              visitor ? "the club is stopping" : "the club is full");
    }
    const bool reads = route->traits & ON_THE_LOOP || strcmp(route->method, "GET") == 0;
    const rate_kind kind =
        reads ? RATE_READ : (route->traits & ADDS_PLAYER ? RATE_JOIN : RATE_WRITE);
    const int wait = visitor->requests / book->allowance >= MOST_REQUESTS_EACH
                         ? RETRY_SECONDS
                         : visitor_spend(book, visitor, kind, clock_microseconds());
    if (wait > 0) {
        return refuse_for_now(request, HTTP_TOO_MANY, wait, "this address has asked too often");
    }
    exchange->visitor = visitor;
    visitor->requests++;
    return true;
}

/* libwebsockets limits only the silence between its parts, so a trickle could last for ever. */
static bool await_body(http_exchange *exchange)
{
    struct lws *wsi = exchange->connection->wsi;
    const int64_t seconds = STALL_SECONDS + exchange->head.body_bytes / LEAST_BYTES_A_SECOND;
    exchange->body_due_at = clock_microseconds() + seconds * MICROSECONDS;
    uint8_t nod[LWS_PRE + sizeof NOD];
    memcpy(nod + LWS_PRE, NOD, sizeof NOD);
    return !exchange->head.awaits_nod ||
           lws_write(wsi, nod + LWS_PRE, strlen(NOD), LWS_WRITE_HTTP) >= 0;
}

bool exchange_begin(http_connection *connection)
{
    http_exchange *exchange = connection->exchange ? NULL : calloc(1, sizeof *exchange);
    if (!exchange) {
        return false;
    }
    connection->exchange = exchange;
    exchange->connection = connection;
    exchange->door = connection->door;
    exchange->request.server = connection->door->server;
    const bool admitted =
        head_read(connection, &exchange->request, &exchange->head) && admit(exchange);
    exchange->body_is_coming = exchange->head.body_bytes > 0;
    if (!admitted) {
        answer(exchange);
    } else if (exchange->body_is_coming) {
        return await_body(exchange);
    } else {
        start_work(exchange);
    }
    return true;
}

bool exchange_take(http_connection *connection, ls_bytes part)
{
    http_exchange *exchange = connection->exchange;
    if (!exchange || (exchange->body_due_at != 0 && clock_microseconds() > exchange->body_due_at)) {
        return false;
    }
    if (exchange->stage != RECEIVING) {
        return true;
    }
    if (hold_bytes(exchange, part.size)) {
        ls_buffer_add(&exchange->request.body, part.data, part.size);
    } else {
        answer(exchange);
    }
    return !exchange->request.body.failed;
}

/* libwebsockets cannot take a request that follows a body before that has been answered, and says
 * again and again that the body has ended. */
bool exchange_body_ended(http_connection *connection)
{
    http_exchange *exchange = connection->exchange;
    if (!exchange || !exchange->body_is_coming) {
        return exchange && exchange->head.body_bytes == 0;
    }
    exchange->body_is_coming = false;
    if (exchange->stage == RECEIVING) {
        start_work(exchange);
    }
    return exchange->stage != LINGERING;
}

/* Copies what comes next of the head, and then of the body or the file. Gives 0 if it cannot. */
static size_t next_part(const http_exchange *exchange, uint8_t part[PART_BYTES])
{
    const http_reply *reply = &exchange->request.reply;
    const size_t head_bytes = exchange->sent_bytes == 0 ? exchange->answer_head.size : 0;
    const size_t left = exchange->answer_bytes - exchange->sent_bytes;
    const size_t body_bytes = (left < PART_BYTES ? left : PART_BYTES) - head_bytes;
    memcpy(part, exchange->answer_head.data, head_bytes);
    if (body_bytes > 0 && reply->file) {
        const ssize_t count = read(reply->file, part + head_bytes, body_bytes);
        return count > 0 ? head_bytes + (size_t)count : 0;
    }
    if (body_bytes > 0) {
        const size_t from = exchange->sent_bytes + head_bytes - exchange->answer_head.size;
        memcpy(part + head_bytes, reply->body.data + from, body_bytes);
    }
    return head_bytes + body_bytes;
}

bool exchange_write(http_connection *connection)
{
    http_exchange *exchange = connection->exchange;
    struct lws *wsi = connection->wsi;
    if (!exchange || exchange->stage != ANSWERING) {
        return true;
    }
    uint8_t part[LWS_PRE + PART_BYTES];
    const size_t size = exchange->answer_head.failed ? 0 : next_part(exchange, part + LWS_PRE);
    if (size == 0 || lws_write(wsi, part + LWS_PRE, size, LWS_WRITE_HTTP) < 0) {
        return false;
    }
    exchange->sent_bytes += size;
    if (exchange->sent_bytes < exchange->answer_bytes) {
        lws_set_timeout(wsi, PENDING_TIMEOUT_HTTP_CONTENT, STALL_SECONDS);
        return lws_callback_on_writable(wsi) >= 0;
    }
    /* Closing on a client who is still sending would lose them the answer. */
    if (exchange->body_is_coming || (exchange->head.endless && !exchange->arrived_at)) {
        exchange->stage = LINGERING;
        exchange->body_due_at = clock_microseconds() + LINGER_SECONDS * MICROSECONDS;
        lws_set_timeout(wsi, PENDING_TIMEOUT_HTTP_CONTENT, LINGER_SECONDS);
        return true;
    }
    const bool closing = exchange->closing;
    destroy(exchange);
    return !closing && lws_http_transaction_completed(wsi) == 0;
}
