#include "server/rooms/relay.h"

#include "net/packet.h"
#include "net/wire.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WAITING_BYTES = 2 * LS_MAX_CLIENT_PACKET, CLOSING_SECONDS = 5 };

#define HANDLER "relay"

/* It is freed once both its ends have gone. */
struct room_relay {
    web_socket *player;
    char address[SOCKET_ADDRESS_SIZE]; /* the player's */
    struct lws *wsi;
    bool connected;
    ls_buffer up; /* packets, each after its size */
    size_t sent;  /* of those bytes */
    ls_buffer down, frame;
};

static void free_if_done(room_relay *relay)
{
    if (!relay->player && !relay->wsi) {
        ls_buffer_free(&relay->up);
        ls_buffer_free(&relay->down);
        ls_buffer_free(&relay->frame);
        free(relay);
    }
}

static bool write_next(room_relay *relay)
{
    static const uint8_t room_for_header[LWS_PRE];
    if (relay->sent == relay->up.size) {
        relay->sent = relay->up.size = 0;
        return relay->player != NULL;
    }
    ls_wire wire = {.in = {relay->up.data + relay->sent, relay->up.size - relay->sent}};
    ls_bytes packet = {0};
    ls_wire_bytes(&wire, &packet, LS_MAX_CLIENT_PACKET);
    relay->sent = relay->up.size - wire.in.size;
    relay->frame.size = 0;
    ls_buffer_add(&relay->frame, room_for_header, LWS_PRE);
    ls_buffer_add(&relay->frame, packet.data, packet.size);
    return !wire.bad && !relay->frame.failed &&
           lws_write(relay->wsi, relay->frame.data + LWS_PRE, packet.size, LWS_WRITE_BINARY) >= 0 &&
           lws_callback_on_writable(relay->wsi) >= 0;
}

static bool pass_down(room_relay *relay, const void *part, size_t size)
{
    ls_buffer_add(&relay->down, part, size);
    if (lws_is_final_fragment(relay->wsi)) {
        if (relay->player) {
            socket_send(relay->player, ls_buffer_bytes(&relay->down));
        }
        relay->down.size = 0;
    }
    return !relay->down.failed && relay->down.size <= LS_MAX_WAITING_BYTES;
}

/* So that the other server's limits are each player's, if it names this one as a proxy. */
static bool name_player(struct lws *wsi, const room_relay *relay, uint8_t **cursor, size_t room)
{
    return lws_add_http_header_by_token(wsi, WSI_TOKEN_X_FORWARDED_FOR,
                                        (const uint8_t *)relay->address,
                                        (int)strlen(relay->address), cursor, *cursor + room) == 0;
}

static int call_back(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                     size_t size)
{
    (void)user;
    const bool concerns_one =
        reason == LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER ||
        reason == LWS_CALLBACK_CLIENT_ESTABLISHED || reason == LWS_CALLBACK_CLIENT_WRITEABLE ||
        reason == LWS_CALLBACK_CLIENT_RECEIVE || reason == LWS_CALLBACK_CLIENT_CLOSED ||
        reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR || reason == LWS_CALLBACK_WSI_DESTROY;
    room_relay *relay = wsi && concerns_one ? lws_get_opaque_user_data(wsi) : NULL;
    if (!relay) {
        return 0;
    }
    switch (reason) {
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
        return name_player(wsi, relay, in, size) ? 0 : -1;
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        relay->connected = true;
        return lws_callback_on_writable(wsi) < 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return write_next(relay) ? 0 : -1;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        return pass_down(relay, in, size) ? 0 : -1;
    default:
        lws_set_opaque_user_data(wsi, NULL);
        relay->wsi = NULL;
        if (relay->player) {
            socket_close(relay->player);
        }
        free_if_done(relay);
        return 0;
    }
}

struct lws_vhost *relays_open(club_server *server)
{
    static const struct lws_protocols protocols[] = {{HANDLER, call_back}, {0}};
    return lws_create_vhost(server_context(server),
                            &(struct lws_context_creation_info){.port = CONTEXT_PORT_NO_LISTEN,
                                                                .protocols = protocols,
                                                                .vhost_name = HANDLER,
                                                                .http_proxy_address = ""});
}

room_relay *relay_start(club_server *server, struct lws_vhost *host, const char *url,
                        web_socket *player)
{
    char parts[URL_SIZE];
    const char *scheme = NULL;
    const char *path = NULL;
    struct lws_client_connect_info info = {.context = server_context(server),
                                           .vhost = host,
                                           .path = LS_LIVE_PATH RELAYED_PATH,
                                           .local_protocol_name = HANDLER};
    ls_copy_text(parts, sizeof parts, url);
    room_relay *relay = lws_parse_uri(parts, &scheme, &info.address, &info.port, &path) == 0
                            ? calloc(1, sizeof *relay)
                            : NULL;
    if (relay) {
        relay->player = player;
        socket_name_address(player, relay->address);
        info.host = info.address;
        info.opaque_user_data = relay;
        relay->wsi = lws_client_connect_via_info(&info);
    }
    if (!relay || !relay->wsi) {
        socket_close(player);
    }
    return relay;
}

void relay_send(room_relay *relay, ls_bytes packet)
{
    ls_wire_bytes(&(ls_wire){.out = &relay->up}, &packet, LS_MAX_CLIENT_PACKET);
    if (relay->up.failed || relay->up.size > MOST_WAITING_BYTES) {
        socket_close(relay->player);
    } else if (relay->wsi && relay->connected) {
        lws_callback_on_writable(relay->wsi);
    }
}

void relay_release(room_relay *relay)
{
    if (!relay) {
        return;
    }
    relay->player = NULL;
    if (relay->wsi) {
        lws_set_timeout(relay->wsi, PENDING_TIMEOUT_USER_OK, CLOSING_SECONDS);
    }
    if (relay->wsi && relay->connected) {
        lws_callback_on_writable(relay->wsi);
    }
    free_if_done(relay);
}
