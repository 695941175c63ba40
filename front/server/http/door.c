/* Counts connections in and out, and hands each event to an exchange or a socket. */
#include "server/http/door.h"

#include <stdlib.h>
#include <strings.h>

enum { FORWARDED_SIZE = 4096 };

void door_header(const http_connection *connection, enum lws_token_indexes token, char *text,
                 int size)
{
    if (lws_hdr_copy(connection->wsi, text, size, token) <= 0) {
        text[0] = '\0';
    }
}

static bool is_from_proxy(const http_connection *connection)
{
    const server_options *options = server_options_of(connection->door->server);
    for (int index = 0; index < options->proxy_count; index++) {
        net_address proxy;
        if (address_read(options->proxies[index], &proxy) &&
            address_equal(&proxy, &connection->peer)) {
            return true;
        }
    }
    return false;
}

club_visitor *door_visitor(http_connection *connection)
{
    if (connection->visitor) {
        return connection->visitor;
    }
    char header[FORWARDED_SIZE];
    door_header(connection, WSI_TOKEN_X_FORWARDED_FOR, header, sizeof header);
    net_address forwarded;
    return visitors_find(&connection->door->visitors,
                         address_read_forwarded(header, &forwarded) ? forwarded : connection->peer);
}

static void stop_counting(http_connection *connection)
{
    lws_dll2_remove(&connection->entry);
    if (connection->visitor) {
        connection->visitor->connections--;
    }
    connection->visitor = NULL;
}

/* Of that visitor's, or of anyone's if it is NULL. */
static bool close_longest_idle(http_door *door, const club_visitor *visitor)
{
    for (lws_dll2_t *entry = door->connections.head; entry; entry = entry->next) {
        http_connection *idle = (http_connection *)entry;
        if (!idle->busy && (!visitor || idle->visitor == visitor)) {
            stop_counting(idle);
            lws_set_timeout(idle->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
            return true;
        }
    }
    return false;
}

bool door_admit(http_door *door, http_connection *connection, club_visitor *visitor)
{
    if (!visitor || (visitor->connections / door->visitors.allowance >= MOST_CONNECTIONS_EACH &&
                     !close_longest_idle(door, visitor))) {
        return false;
    }
    connection->visitor = visitor;
    visitor->connections++;
    return true;
}

door_shortage door_shortage_for(const http_door *door, const club_visitor *visitor, size_t count)
{
    if ((visitor->held_bytes + count) / (size_t)door->visitors.allowance > MOST_HELD_BYTES_EACH) {
        return ADDRESS_IS_FULL;
    }
    return door->held_bytes + count > MOST_HELD_BYTES ? CLUB_IS_FULL : NO_SHORTAGE;
}

void door_hold(http_door *door, club_visitor *visitor, size_t *held, size_t count)
{
    door->held_bytes = door->held_bytes - *held + count;
    visitor->held_bytes = visitor->held_bytes - *held + count;
    *held = count;
}

static bool welcome(http_door *door, struct lws *wsi)
{
    http_connection *connection = calloc(1, sizeof *connection);
    if (!connection) {
        return false;
    }
    *connection = (http_connection){.door = door, .wsi = wsi};
    lws_set_opaque_user_data(wsi, connection);
    const bool admitted =
        !door->closing && address_of_peer(lws_get_socket_fd(wsi), &connection->peer) &&
        (is_from_proxy(connection) ||
         door_admit(door, connection, visitors_find(&door->visitors, connection->peer))) &&
        ((int)door->connections.count < door->most_connections || close_longest_idle(door, NULL));
    if (admitted) {
        lws_dll2_add_tail(&connection->entry, &door->connections);
    }
    door->metrics.refused_connections += !admitted;
    return admitted;
}

static void see_off(http_connection *connection)
{
    lws_set_opaque_user_data(connection->wsi, NULL);
    exchange_drop(connection);
    socket_drop(connection);
    stop_counting(connection);
    free(connection);
}

/* False for one that has been told to go. */
static bool note_activity(http_connection *connection)
{
    if (!connection->entry.owner) {
        return false;
    }
    lws_dll2_remove(&connection->entry);
    lws_dll2_add_tail(&connection->entry, &connection->door->connections);
    return true;
}

/* Some clients offer HTTP/2 with every request. libwebsockets has no way to decline, but it looks
 * at the offer again, and answers one that is blank as HTTP/1.1. */
static bool consider_upgrade(http_connection *connection, char *offer)
{
    if (strcasecmp(offer, "websocket") == 0) {
        return socket_may_open(connection);
    }
    offer[0] = '\0';
    return true;
}

static bool handle(http_connection *connection, enum lws_callback_reasons reason, void *in,
                   size_t size)
{
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return note_activity(connection) && exchange_begin(connection);
    case LWS_CALLBACK_HTTP_BODY:
        return note_activity(connection) && exchange_take(connection, (ls_bytes){in, size});
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        return exchange_body_ended(connection);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return note_activity(connection) && exchange_write(connection);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return note_activity(connection) && consider_upgrade(connection, in);
    case LWS_CALLBACK_RAW_ADOPT: /* after a CONNECT, which would never time out */
    case LWS_CALLBACK_RAW_RX:
        return false;
    case LWS_CALLBACK_ESTABLISHED:
        return socket_open(connection);
    case LWS_CALLBACK_RECEIVE:
        return socket_take(connection, (ls_bytes){in, size});
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return socket_write(connection);
    case LWS_CALLBACK_CLOSED:
        socket_drop(connection);
        return true;
    case LWS_CALLBACK_WSI_DESTROY:
        see_off(connection);
        return true;
    default:
        return true;
    }
}

int door_callback(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                  size_t size)
{
    (void)user;
    if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED) {
        return welcome(lws_context_user(lws_get_context(wsi)), wsi) ? 0 : -1;
    }
    /* These two come with a stand-in for a connection. */
    if (!wsi || reason == LWS_CALLBACK_PROTOCOL_INIT || reason == LWS_CALLBACK_PROTOCOL_DESTROY) {
        return 0;
    }
    http_connection *connection = lws_get_opaque_user_data(wsi);
    return !connection || handle(connection, reason, in, size) ? 0 : -1;
}
