#include "base/text.h"
#include "server/clock.h"
#include "server/http/door.h"
#include "server/names.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

enum { CLOSING_SECONDS = 5 };

/* A socket may always hold this much, so that no heap of uploads can stop a race. */
enum { OWN_BYTES = 32 << 10 };

typedef struct unsent_message {
    struct unsent_message *next;
    size_t size;
    uint8_t bytes[]; /* after LWS_PRE of room */
} unsent_message;

struct web_socket {
    http_connection *connection;
    char path[HEADER_SIZE];
    void *owner;
    bool opened, closing;
    ls_buffer message; /* so far */
    unsent_message *unsent, **unsent_end;
    size_t unsent_bytes;
    size_t held_bytes; /* of both, as the door has counted them */
};

static bool has_room(const web_socket *socket, size_t count)
{
    const http_connection *connection = socket->connection;
    return socket->held_bytes + count <= OWN_BYTES ||
           door_shortage_for(connection->door, connection->visitor, count) == NO_SHORTAGE;
}

static void recount(web_socket *socket)
{
    const http_connection *connection = socket->connection;
    door_hold(connection->door, connection->visitor, &socket->held_bytes,
              socket->message.size + socket->unsent_bytes);
}

bool socket_may_open(http_connection *connection)
{
    http_door *door = connection->door;
    char path[HEADER_SIZE];
    door_header(connection, WSI_TOKEN_GET_URI, path, sizeof path);
    if (!door->service || !ls_starts_with(path, door->service->path) || !name_is_utf8(path) ||
        connection->socket) {
        return false;
    }
    /* From here on a proxy's connection is one player's. */
    connection->busy = true;
    if ((!connection->visitor && !door_admit(door, connection, door_visitor(connection))) ||
        visitor_spend(&door->visitors, connection->visitor, RATE_WRITE, clock_microseconds()) > 0) {
        return false;
    }
    web_socket *socket = calloc(1, sizeof *socket);
    if (socket) {
        *socket = (web_socket){connection, .unsent_end = &socket->unsent};
        ls_copy_text(socket->path, sizeof socket->path, path);
    }
    connection->socket = socket;
    return socket != NULL;
}

bool socket_open(http_connection *connection)
{
    const http_door *door = connection->door;
    web_socket *socket = connection->socket;
    if (!socket) {
        return false;
    }
    socket->opened = true;
    door->service->opened(door->service_context, socket,
                          socket->path + strlen(door->service->path));
    return true;
}

bool socket_take(http_connection *connection, ls_bytes part)
{
    const http_door *door = connection->door;
    web_socket *socket = connection->socket;
    if (socket->closing) {
        return true;
    }
    ls_buffer_add(&socket->message, part.data, part.size);
    if (socket->message.failed || socket->message.size > door->service->most_message_bytes ||
        !has_room(socket, part.size)) {
        socket->closing = true;
        ls_buffer_free(&socket->message); /* the closing handshake can take seconds */
        recount(socket);
        lws_close_reason(connection->wsi, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE, NULL, 0);
        return false;
    }
    if (lws_is_final_fragment(connection->wsi)) {
        door->service->received(door->service_context, socket, ls_buffer_bytes(&socket->message));
        ls_buffer_free(&socket->message);
    }
    recount(socket);
    return true;
}

static void discard_first(web_socket *socket)
{
    unsent_message *first = socket->unsent;
    socket->unsent = first->next;
    socket->unsent_end = first->next ? socket->unsent_end : &socket->unsent;
    socket->unsent_bytes -= first->size;
    free(first);
    recount(socket);
}

bool socket_write(http_connection *connection)
{
    web_socket *socket = connection->socket;
    while (socket->unsent) {
        unsent_message *first = socket->unsent;
        if (lws_write(connection->wsi, first->bytes + LWS_PRE, first->size, LWS_WRITE_BINARY) < 0) {
            return false;
        }
        discard_first(socket);
        if ((socket->unsent || socket->closing) && lws_send_pipe_choked(connection->wsi)) {
            return lws_callback_on_writable(connection->wsi) >= 0;
        }
    }
    if (socket->closing) {
        lws_close_reason(connection->wsi, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
    }
    return !socket->closing;
}

void socket_drop(http_connection *connection)
{
    web_socket *socket = connection->socket;
    if (!socket) {
        return;
    }
    socket->closing = true;
    if (socket->opened) {
        connection->door->service->closed(connection->door->service_context, socket);
    }
    while (socket->unsent) {
        discard_first(socket);
    }
    ls_buffer_free(&socket->message);
    recount(socket);
    free(socket);
    connection->socket = NULL;
}

void socket_send(web_socket *socket, ls_bytes message)
{
    if (socket->closing) {
        return;
    }
    struct lws *wsi = socket->connection->wsi;
    const size_t most = socket->connection->door->service->most_unsent_bytes;
    const bool fits = socket->unsent_bytes + message.size <= most && has_room(socket, message.size);
    unsent_message *last = fits ? malloc(sizeof *last + LWS_PRE + message.size) : NULL;
    if (!last) {
        socket->closing = true;
        lws_set_timeout(wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        return;
    }
    last->next = NULL;
    last->size = message.size;
    memcpy(last->bytes + LWS_PRE, message.data, message.size);
    *socket->unsent_end = last;
    socket->unsent_end = &last->next;
    socket->unsent_bytes += message.size;
    recount(socket);
    lws_callback_on_writable(wsi);
}

void socket_close(web_socket *socket)
{
    if (!socket->closing) {
        socket->closing = true;
        lws_set_timeout(socket->connection->wsi, PENDING_TIMEOUT_CLOSE_SEND, CLOSING_SECONDS);
        lws_callback_on_writable(socket->connection->wsi);
    }
}

void socket_set_owner(web_socket *socket, void *owner)
{
    socket->owner = owner;
}

void *socket_owner(const web_socket *socket)
{
    return socket->owner;
}

const void *socket_address(const web_socket *socket)
{
    return socket->connection->visitor;
}

void socket_name_address(const web_socket *socket, char text[SOCKET_ADDRESS_SIZE])
{
    inet_ntop(AF_INET6, socket->connection->visitor->household.bytes, text, SOCKET_ADDRESS_SIZE);
}

bool socket_spend(web_socket *socket, int writes)
{
    const http_connection *connection = socket->connection;
    const int64_t now = clock_microseconds();
    while (writes > 0 &&
           visitor_spend(&connection->door->visitors, connection->visitor, RATE_WRITE, now) == 0) {
        writes--;
    }
    return writes == 0;
}
