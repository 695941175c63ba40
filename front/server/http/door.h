/* Where connections come in: what door.c, exchange.c and sockets.c share. */
#ifndef SERVER_HTTP_DOOR_H
#define SERVER_HTTP_DOOR_H

#include "server/http/metrics.h"
#include "server/http/sockets.h"

typedef struct http_door http_door;

typedef struct http_connection {
    lws_dll2_t entry; /* in the door's list, from the longest idle */
    http_door *door;
    struct lws *wsi;
    net_address peer;
    club_visitor *visitor; /* whom it counts against; NULL for a proxy's */
    struct http_exchange *exchange;
    web_socket *socket;
    bool busy; /* it waits for the club, and not the club for it */
} http_connection;

struct http_door {
    club_server *server;
    const socket_service *service; /* may be NULL */
    void *service_context;
    bool closing;

    int most_connections;
    lws_dll2_owner_t connections;
    int exchanges_in_hand; /* they have arrived whole, and are not yet answered */
    size_t held_bytes;
    visitor_book visitors;
    http_metrics metrics;
};

/* libwebsockets' callback. The context's user pointer is the door. */
int door_callback(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                  size_t size);

/* Who is asking: the peer, or the address that a named proxy gives. NULL if there is no room. */
club_visitor *door_visitor(http_connection *connection);

/* Makes room for one more of theirs, by closing their longest idle. False if none is idle. */
bool door_admit(http_door *door, http_connection *connection, club_visitor *visitor);

/* Which limit so many more of their bytes in memory would pass. */
typedef enum door_shortage { NO_SHORTAGE, ADDRESS_IS_FULL, CLUB_IS_FULL } door_shortage;
door_shortage door_shortage_for(const http_door *door, const club_visitor *visitor, size_t count);

/* Makes `*held` the count of bytes that one exchange or socket of theirs has in memory. */
void door_hold(http_door *door, club_visitor *visitor, size_t *held, size_t count);

/* Copies a header, or leaves `text` empty. */
void door_header(const http_connection *connection, enum lws_token_indexes token, char *text,
                 int size);

/* A request and its answer. Those that give false want the connection closed. */
bool exchange_begin(http_connection *connection);
bool exchange_take(http_connection *connection, ls_bytes part);
bool exchange_body_ended(http_connection *connection);
bool exchange_write(http_connection *connection);
void exchange_drop(http_connection *connection);

/* A WebSocket, likewise. */
bool socket_may_open(http_connection *connection);
bool socket_open(http_connection *connection);
bool socket_take(http_connection *connection, ls_bytes part);
bool socket_write(http_connection *connection);
void socket_drop(http_connection *connection);

http_door *server_door(club_server *server);
int server_load(const club_server *server, server_lane lane);

#endif
