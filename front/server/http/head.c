#include "server/http/head.h"

#include "base/text.h"
#include "server/api/routes.h"
#include "server/http/reading.h"
#include "server/names.h"

#include <string.h>

enum { MOST_QUERY_PAIRS = 24, QUERY_PAIR_SIZE = 1024 };

static const struct method {
    enum lws_token_indexes token;
    const char *name;
    bool has_body;
} methods[] = {
    {WSI_TOKEN_GET_URI, "GET"},         {WSI_TOKEN_HEAD_URI, "HEAD"},
    {WSI_TOKEN_POST_URI, "POST", true}, {WSI_TOKEN_PUT_URI, "PUT", true},
    {WSI_TOKEN_DELETE_URI, "DELETE"},   {WSI_TOKEN_PATCH_URI, "PATCH", true},
    {WSI_TOKEN_OPTIONS_URI, "OPTIONS"},
};

static bool has(const http_connection *connection, enum lws_token_indexes token)
{
    return lws_hdr_total_length(connection->wsi, token) > 0;
}

static void read_headers(const http_connection *from, request_headers *headers)
{
    door_header(from, WSI_TOKEN_HTTP_AUTHORIZATION, headers->authorization, HEADER_SIZE);
    door_header(from, WSI_TOKEN_HOST, headers->host, HEADER_SIZE);
    door_header(from, WSI_TOKEN_HTTP_ACCEPT, headers->accept, HEADER_SIZE);
    door_header(from, WSI_TOKEN_HTTP_ACCEPT_LANGUAGE, headers->languages, HEADER_SIZE);
    door_header(from, WSI_TOKEN_HTTP_ACCEPT_ENCODING, headers->encodings, HEADER_SIZE);
    door_header(from, WSI_TOKEN_HTTP_IF_NONE_MATCH, headers->if_none_match, HEADER_SIZE);
    door_header(from, WSI_TOKEN_HTTP_RANGE, headers->range, HEADER_SIZE);
}

static bool read_length(const http_connection *connection, const struct method *method,
                        http_request *request, request_head *head)
{
    char length[HEADER_SIZE];
    door_header(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH, length, sizeof length);
    const bool given = has(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    head->awaits_nod = has(connection, WSI_TOKEN_HTTP_EXPECT);
    head->endless = method->has_body && !given;
    if (has(connection, WSI_TOKEN_HTTP_TRANSFER_ENCODING) ||
        (given && !read_count(length, &head->body_bytes))) {
        head->endless = true;
        return refuse(request, HTTP_BAD_REQUEST, "send the body whole, with its Content-Length");
    }
    return true;
}

static bool read_query(const http_connection *connection, http_request *request)
{
    for (int index = 0; index < MOST_QUERY_PAIRS; index++) {
        char pair[QUERY_PAIR_SIZE];
        const int length = lws_hdr_fragment_length(connection->wsi, WSI_TOKEN_HTTP_URI_ARGS, index);
        if (length == 0) {
            continue;
        }
        if (lws_hdr_copy_fragment(connection->wsi, pair, sizeof pair, WSI_TOKEN_HTTP_URI_ARGS,
                                  index) < 0 ||
            !name_is_utf8(pair)) {
            return refuse(request, HTTP_BAD_REQUEST,
                          "a query's values are UTF-8, of under %d bytes", QUERY_PAIR_SIZE);
        }
        ls_buffer_add(&request->query, pair, strlen(pair) + 1);
    }
    return true;
}

bool head_read(const http_connection *connection, http_request *request, request_head *head)
{
    const struct method *method = methods;
    while (method < &methods[LS_COUNT(methods) - 1] && !has(connection, method->token)) {
        method++;
    }
    head->method = method->name;
    door_header(connection, method->token, request->path, sizeof request->path);
    read_headers(connection, &request->headers);
    if (!read_length(connection, method, request, head) || !read_query(connection, request)) {
        return false;
    }
    if (request->path[0] != '/' || !name_is_utf8(request->path)) {
        return refuse(request, HTTP_BAD_REQUEST, "a path is UTF-8, of under %d bytes", HEADER_SIZE);
    }
    return routes_find(request, method->token == WSI_TOKEN_HEAD_URI ? "GET" : method->name);
}

static const char *phrase_of(reply_status status)
{
    switch (status) {
    case HTTP_OK:
        return "OK";
    case HTTP_CREATED:
        return "Created";
    case HTTP_PART:
        return "Partial Content";
    case HTTP_UNCHANGED:
        return "Not Modified";
    case HTTP_BAD_REQUEST:
        return "Bad Request";
    case HTTP_NO_TOKEN:
        return "Unauthorized";
    case HTTP_FORBIDDEN:
        return "Forbidden";
    case HTTP_NOT_FOUND:
        return "Not Found";
    case HTTP_CONFLICT:
        return "Conflict";
    case HTTP_TOO_LARGE:
        return "Content Too Large";
    case HTTP_UNACCEPTABLE:
        return "Unprocessable Content";
    case HTTP_TOO_MANY:
        return "Too Many Requests";
    default:
        return "Service Unavailable";
    }
}

/* A token is sent by a script and never by the browser itself, so any origin may call. */
#define OPEN_HEADERS                                                                               \
    "Access-Control-Allow-Origin: *\r\n"                                                           \
    "Access-Control-Expose-Headers: Retry-After\r\n"                                               \
    "Cross-Origin-Resource-Policy: cross-origin\r\n"

#define ISOLATING_HEADERS                                                                          \
    "Cross-Origin-Opener-Policy: same-origin\r\n"                                                  \
    "Cross-Origin-Embedder-Policy: require-corp\r\n"                                               \
    "Cross-Origin-Resource-Policy: same-origin\r\n"

void head_write(const http_request *request, bool closing, ls_buffer *text)
{
    const http_reply *reply = &request->reply;
    ls_buffer_print(text, "HTTP/1.1 %d %s\r\nCache-Control: %s\r\n%s%s", (int)reply->status,
                    phrase_of(reply->status), reply->caching ? reply->caching : "no-store",
                    ls_starts_with(request->path, "/api/") ? OPEN_HEADERS : ISOLATING_HEADERS,
                    closing ? "Connection: close\r\n" : "");
    if (reply->status != HTTP_UNCHANGED) {
        ls_buffer_print(text, "Content-Type: %s\r\nContent-Length: %zu\r\n", reply->type,
                        reply->file ? reply->file_bytes : reply->body.size);
    }
    ls_buffer_add(text, reply->headers.data, reply->headers.size);
    ls_buffer_print(text, "X-Content-Type-Options: nosniff\r\n\r\n");
}
