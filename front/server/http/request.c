#include "server/http/request.h"

#include "base/text.h"
#include "modes/report.h"
#include "server/api/tokens.h"
#include "server/clock.h"
#include "server/http/reading.h"
#include "server/log.h"
#include "server/pages/pages.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { RETRY_SECONDS = 5, GZIP_WINDOW_BITS = 15 + 16, GZIP_MEMORY_LEVEL = 8 };

/* How long a request may wait for a thread. */
static const int patience_seconds[LANE_COUNT] = {
    [LANE_READ] = 3, [LANE_WRITE] = 6, [LANE_EXAMINE] = 45};

static void clear(http_reply *reply)
{
    ls_buffer_free(&reply->headers);
    ls_buffer_free(&reply->body);
    if (reply->file) {
        close(reply->file);
    }
    *reply = (http_reply){0};
}

void request_release(http_request *request)
{
    clear(&request->reply);
    ls_buffer_free(&request->query);
    ls_buffer_free(&request->body);
    ls_buffer_free(&request->notes);
    ls_buffer_free(&request->findings);
}

ls_buffer *reply_with(http_request *request, const char *type, const char *caching)
{
    clear(&request->reply);
    request->reply = (http_reply){HTTP_OK, type, caching};
    return &request->reply.body;
}

void reply_json(http_request *request, reply_status status, const cJSON *json)
{
    ls_buffer *body = reply_with(request, "application/json", NULL);
    request->reply.status = status;
    char *text = cJSON_PrintUnformatted(json);
    if (text) {
        ls_buffer_add(body, text, strlen(text));
    }
    body->failed = body->failed || !text;
    cJSON_free(text);
}

void reply_compress(http_request *request)
{
    http_reply *reply = &request->reply;
    ls_buffer_print(&reply->headers, "Vary: Accept-Encoding\r\n");
    z_stream stream = {.next_in = reply->body.data, .avail_in = (uInt)reply->body.size};
    if (read_quality(request->headers.encodings, "gzip") <= 0 ||
        deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS,
                     GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        return;
    }
    ls_buffer packed = {.failed = reply->body.failed};
    for (int status = Z_OK; status == Z_OK;) {
        uint8_t part[BUFSIZ];
        stream.next_out = part;
        stream.avail_out = sizeof part;
        status = deflate(&stream, Z_FINISH);
        ls_buffer_add(&packed, part, sizeof part - stream.avail_out);
    }
    deflateEnd(&stream);
    ls_buffer_free(&reply->body);
    reply->body = packed;
    ls_buffer_print(&reply->headers, "Content-Encoding: gzip\r\n");
}

bool refuse(http_request *request, reply_status status, const char *format, ...)
{
    char why[LS_ERROR_TEXT_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(why, sizeof why, format, values);
    va_end(values);

    request->next = NULL;
    if (strstr(request->headers.accept, "text/html") && !ls_starts_with(request->path, "/api/")) {
        page_of_failure(request, status);
    } else {
        ls_buffer *body = reply_with(request, "application/json", NULL);
        ls_buffer_print(body, "{\"error\":");
        ls_report_string(body, why);
        ls_buffer_print(body, "}");
    }
    request->reply.status = status;
    if (status == HTTP_NO_TOKEN) {
        ls_buffer_print(&request->reply.headers, "WWW-Authenticate: Bearer\r\n");
    }
    return false;
}

bool refuse_for_now(http_request *request, reply_status status, int seconds, const char *why)
{
    refuse(request, status, "%s; try again in %d s", why, seconds);
    ls_buffer_print(&request->reply.headers, "Retry-After: %d\r\n", seconds);
    return false;
}

void request_go_on(http_request *request, server_lane lane, request_handler *next)
{
    request->lane = lane;
    request->next = next;
}

static void transact(http_request *request, request_handler *handle, database *db)
{
    request->db = db;
    db_begin(db, request->lane == LANE_WRITE ? DB_TO_WRITE : DB_TO_READ);
    if (token_admits(request)) {
        handle(request);
    }
    if (!(request->reply.status < HTTP_BAD_REQUEST ? db_commit(db) : db_roll_back(db))) {
        log_line("database: %s", db_fault(db));
        refuse_for_now(request, HTTP_UNAVAILABLE, RETRY_SECONDS,
                       "the club's database is stopped, busy or full");
    }
    request->db = NULL;
}

void request_work(pool_job *job, database *db)
{
    http_request *request = (http_request *)job;
    request_handler *handle = request->next;
    request->next = NULL;
    const int64_t waited = clock_microseconds() - request->queued_at;
    if (waited > patience_seconds[request->lane] * MICROSECONDS ||
        server_is_stopping(request->server)) {
        refuse_for_now(request, HTTP_UNAVAILABLE, RETRY_SECONDS, "the club is busy");
    } else if (request->lane == LANE_EXAMINE || request->route->traits & NO_DATABASE) {
        handle(request);
    } else {
        transact(request, handle, db);
    }
}
