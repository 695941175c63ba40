/* Requests to a club, from the route to the queries and the page. A case is laid out as HTTP is,
 * though nothing in it is escaped: libwebsockets would have decoded it by now. Each meets the same
 * small club, since what it changes is undone. A replay or a track goes no further than the
 * examiner's door, and has a target of its own. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "base/text.h"
#include "server/api/routes.h"
#include "server/api/tokens.h"
#include "server/http/reading.h"
#include "server/names.h"
#include "server/store/backup.h"

#include <string.h>

#define BLANK_LINE "\n\n"
#define MARKUP "<q"

enum { NOW = 1798761600 }; /* the start of 2027 */
enum { FILE_BYTES = 1000 };

static database *open_club(void)
{
    database *db = db_create(&(database_place){.path = ":memory:"});
    ls_error error;
    fuzz_require(db && backup_restore(db, LS_SOURCE_DIR "/tests/fixtures/club-1.sqlite", &error));
    return db;
}

static void take_header(const char *head, const char *name, char value[HEADER_SIZE])
{
    const char *line = strstr(head, name);
    const size_t length = line ? strcspn(line + strlen(name), "\n") : 0;
    if (line && length < HEADER_SIZE) {
        memcpy(value, line + strlen(name), length);
    }
}

static void take_headers(const char *head, request_headers *headers)
{
    take_header(head, "\nAuthorization: ", headers->authorization);
    take_header(head, "\nHost: ", headers->host);
    take_header(head, "\nAccept: ", headers->accept);
    take_header(head, "\nAccept-Language: ", headers->languages);
    take_header(head, "\nAccept-Encoding: ", headers->encodings);
    take_header(head, "\nIf-None-Match: ", headers->if_none_match);
    take_header(head, "\nRange: ", headers->range);

    char forwarded[HEADER_SIZE] = "";
    take_header(head, "\nX-Forwarded-For: ", forwarded);
    address_read_forwarded(forwarded, &(net_address){0});

    /* The site's sources have no file that is sent in parts. */
    size_t first = 0;
    size_t count = 0;
    fuzz_require(!read_range(headers->range, FILE_BYTES, &first, &count) ||
                 (count > 0 && first + count <= FILE_BYTES));
}

/* Cuts the text up, and finds the route. */
static bool take_request(ls_buffer *text, http_request *request)
{
    char *head = (char *)text->data;
    char *blank = strstr(head, BLANK_LINE);
    if (blank) {
        const char *body = blank + strlen(BLANK_LINE);
        ls_buffer_add(&request->body, body, text->size - (size_t)(body - head));
        *blank = '\0';
    }
    take_headers(head, &request->headers);
    head[strcspn(head, "\n")] = '\0';
    if (!name_is_utf8(head)) {
        return refuse(request, HTTP_BAD_REQUEST, "it is not UTF-8");
    }
    char *rest = head;
    const char *method = strsep(&rest, " ");
    ls_copy_text(request->path, sizeof request->path, rest ? strsep(&rest, "?") : "");
    while (rest) {
        const char *pair = strsep(&rest, "&");
        ls_buffer_add(&request->query, pair, strlen(pair) + 1);
    }
    return routes_find(request, method);
}

static void check_reply(const http_reply *reply)
{
    const char *text = reply->body.data ? (const char *)reply->body.data : "";
    const char *headers = reply->headers.data ? (const char *)reply->headers.data : "";
    fuzz_require(reply->status != HTTP_UNAVAILABLE && !strstr(headers, "\r\n\r\n"));
    if (reply->status == HTTP_UNCHANGED || strstr(headers, "Content-Encoding")) {
        return;
    }
    if (strcmp(reply->type, "application/json") == 0) {
        cJSON *json = cJSON_Parse(text);
        fuzz_require(json && name_is_utf8(text));
        fuzz_require(reply->status < HTTP_BAD_REQUEST || json_text(json, "error")[0]);
        cJSON_Delete(json);
    } else if (ls_starts_with(reply->type, "text/html")) {
        fuzz_require(!strstr(text, MARKUP));
    }
}

bool fuzz_request(ls_bytes bytes, ls_error *error)
{
    static const server_options options = {.site = LS_SOURCE_DIR "/front/web/site"};
    static club_server *server;
    static database *db;
    server = server ? server : server_create(&options);
    db = db ? db : open_club();

    ls_buffer text = {0};
    ls_buffer_add(&text, bytes.data, bytes.size);
    ls_buffer_print(&text, "%s", "");
    http_request request = {.server = server, .db = db, .now = NOW};
    db_begin(db, DB_TO_WRITE);
    if (text.data && take_request(&text, &request) && token_admits(&request)) {
        request.route->handle(&request);
    }
    fuzz_require(db_roll_back(db)); /* nothing that is sent makes a query fail */
    const int status = (int)request.reply.status;
    fuzz_require(status != 0 || request.next || !text.data);
    if (status != 0) {
        check_reply(&request.reply);
    }
    request_release(&request);
    ls_buffer_free(&text);
    return status < HTTP_BAD_REQUEST || ls_fail(error, NULL, 0, 0, "it was answered %d", status);
}
