/* A channel's life on the network's thread, from its connection to its last news. */
#include "network/channel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 16 << 10, CLOSE_CODE_BYTES = 2, HANG_UP = -1 };

void channel_destroy(channel *own)
{
    ls_buffer_free(&own->body);
    ls_buffer_free(&own->incoming.records);
    ls_buffer_free(&own->outgoing.records);
    ls_buffer_free(&own->arriving);
    free(own);
}

static void end_with(channel *own, ls_news news, ls_bytes bytes)
{
    own->ended = own->ended || queue_add(&own->incoming, news, bytes);
}

void channel_fail(channel *own, const char *reason)
{
    end_with(own, (ls_news){LS_FAILED}, ls_bytes_of_text(reason));
}

/* To libwebsockets, a host's name that starts with a plus is a socket in the file system. */
static bool is_usable(const char *url)
{
    for (const char *at = url; *at != '\0'; at++) {
        if (*at <= ' ' || *at > '~') {
            return false;
        }
    }
    const char *host = strstr(url, "://");
    return host != NULL && host[3] != '+';
}

const char *channel_connect(channel *own, struct lws_context *context, const char *handler)
{
    char parts[LS_URL_SIZE];
    ls_copy_text(parts, sizeof parts, own->url);
    const char *scheme = NULL;
    const char *unused = NULL;
    struct lws_client_connect_info info = {
        .context = context,
        .method = own->method[0] != '\0' ? own->method : NULL,
        .protocol = own->protocol[0] != '\0' ? own->protocol : NULL,
        .local_protocol_name = handler,
        .alpn = "http/1.1",
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT,
        .opaque_user_data = own,
    };
    if (!is_usable(own->url) ||
        lws_parse_uri(parts, &scheme, &info.address, &info.port, &unused) != 0) {
        return "that is no address";
    }
    if (strcmp(scheme, "https") == 0 || strcmp(scheme, "wss") == 0) {
        info.ssl_connection |= LCCSCF_USE_SSL;
    }
    char host[LS_URL_SIZE];
    const char *authority = own->url + strlen(scheme) + strlen("://");
    const size_t length = strcspn(authority, "/");
    snprintf(host, sizeof host, "%.*s", (int)length, authority);
    info.host = host;
    info.path = authority[length] == '/' ? authority + length : "/";
    own->connection = lws_client_connect_via_info(&info);
    return own->connection != NULL ? NULL : "the connection could not be made";
}

static void expect_more(struct lws *connection)
{
    lws_set_timeout(connection, PENDING_TIMEOUT_USER_OK, LS_SILENCE_SECONDS);
}

static int add_header(struct lws *connection, enum lws_token_indexes name, const char *value,
                      unsigned char **next, unsigned char *end)
{
    if (value[0] == '\0') {
        return 0;
    }
    return lws_add_http_header_by_token(connection, name, (const unsigned char *)value,
                                        (int)strlen(value), next, end);
}

static int add_headers(const channel *own, struct lws *connection, unsigned char **next,
                       size_t room)
{
    unsigned char *end = *next + room;
    const bool has_length = own->method[0] != '\0' && strcmp(own->method, "GET") != 0;
    lws_client_http_body_pending(connection, own->body.size > 0);
    return add_header(connection, WSI_TOKEN_HTTP_AUTHORIZATION, own->authorization, next, end) ||
           add_header(connection, WSI_TOKEN_HTTP_CONTENT_TYPE, own->type, next, end) ||
           (has_length &&
            lws_add_http_header_content_length(connection, own->body.size, next, end));
}

static int write_body(channel *own, struct lws *connection)
{
    unsigned char chunk[LWS_PRE + CHUNK_BYTES];
    const size_t left = own->body.size - own->body_sent;
    const size_t size = left < CHUNK_BYTES ? left : CHUNK_BYTES;
    if (size == 0) {
        /* Only now has the last chunk left, and libwebsockets may turn to the answer. */
        lws_client_http_body_pending(connection, 0);
        return 0;
    }
    memcpy(chunk + LWS_PRE, own->body.data + own->body_sent, size);
    own->body_sent += size;
    expect_more(connection);
    lws_callback_on_writable(connection);
    return lws_write(connection, chunk + LWS_PRE, size, LWS_WRITE_HTTP) < 0 ? HANG_UP : 0;
}

static int gather(channel *own, const void *data, size_t size)
{
    ls_buffer_add(&own->arriving, data, size);
    if (own->arriving.size > own->most_bytes || own->arriving.failed) {
        channel_fail(own, "the answer is too long");
        return HANG_UP;
    }
    return 0;
}

static int take_fragment(channel *own, struct lws *connection, const void *data, size_t size)
{
    if (gather(own, data, size) != 0 || own->ended) {
        return HANG_UP;
    }
    if (lws_is_final_fragment(connection) && lws_remaining_packet_payload(connection) == 0) {
        if (!queue_add(&own->incoming, (ls_news){LS_MESSAGE}, ls_buffer_bytes(&own->arriving))) {
            channel_fail(own, "too much is waiting to be read");
            return HANG_UP;
        }
        own->arriving.size = 0;
    }
    return 0;
}

static int write_message(channel *own, struct lws *connection)
{
    static const unsigned char ROOM_FOR_FRAMING[LWS_PRE] = {0};
    ls_buffer frame = {0};
    ls_buffer_add(&frame, ROOM_FOR_FRAMING, LWS_PRE);
    int result = 0;
    if (queue_take(&own->outgoing, &frame).kind == LS_MESSAGE && !frame.failed) {
        result =
            lws_write(connection, frame.data + LWS_PRE, frame.size - LWS_PRE, LWS_WRITE_BINARY);
        lws_callback_on_writable(connection);
    } else if (own->leaving || frame.failed) {
        lws_close_reason(connection, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        result = HANG_UP;
    }
    ls_buffer_free(&frame);
    return result < 0 ? HANG_UP : 0;
}

static void take_farewell(channel *own, const uint8_t *data, size_t size)
{
    const bool has_reason = size > CLOSE_CODE_BYTES;
    end_with(own, (ls_news){LS_FAILED},
             has_reason ? (ls_bytes){data + CLOSE_CODE_BYTES, size - CLOSE_CODE_BYTES}
                        : ls_bytes_of_text(""));
}

/* It calls back with LWS_CALLBACK_RECEIVE_CLIENT_HTTP_READ. */
static int read_body(struct lws *connection)
{
    char chunk[LWS_PRE + CHUNK_BYTES];
    char *start = chunk + LWS_PRE;
    int room = CHUNK_BYTES;
    expect_more(connection);
    return lws_http_client_read(connection, &start, &room) != 0 ? HANG_UP : 0;
}

int channel_handle(channel *own, struct lws *connection, enum lws_callback_reasons reason,
                   void *data, size_t size)
{
    switch (reason) {
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
        return add_headers(own, connection, data, size);
    case LWS_CALLBACK_CLIENT_HTTP_WRITEABLE:
        return write_body(own, connection);
    case LWS_CALLBACK_ESTABLISHED_CLIENT_HTTP:
        own->status = (int)lws_http_client_http_response(connection);
        expect_more(connection);
        return 0;
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP:
        return read_body(connection);
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP_READ:
        return gather(own, data, size);
    case LWS_CALLBACK_COMPLETED_CLIENT_HTTP:
        end_with(own, (ls_news){LS_ANSWERED, own->status}, ls_buffer_bytes(&own->arriving));
        lws_set_timeout(connection, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        return 0;

    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        own->opened = true;
        lws_set_timeout(connection, NO_PENDING_TIMEOUT, 0);
        lws_callback_on_writable(connection);
        return queue_add(&own->incoming, (ls_news){LS_OPENED}, ls_bytes_of_text("")) ? 0 : HANG_UP;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        return take_fragment(own, connection, data, size);
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return write_message(own, connection);
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        take_farewell(own, data, size);
        return 0;

    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        channel_fail(own, data != NULL ? data : "");
        return 0;
    case LWS_CALLBACK_WSI_DESTROY:
        channel_fail(own, "");
        own->connection = NULL;
        return 0;
    default:
        return 0;
    }
}
