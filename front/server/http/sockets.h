/* WebSockets, for a service such as the rooms. All of it happens on the loop's thread. */
#ifndef SERVER_HTTP_SOCKETS_H
#define SERVER_HTTP_SOCKETS_H

#include "server/server.h"

typedef struct web_socket web_socket;

typedef struct socket_service {
    const char *path;          /* it has every WebSocket whose path starts with this */
    size_t most_message_bytes; /* a longer one closes the socket */
    size_t most_unsent_bytes;  /* so does a client that lets this much wait */

    /* What `start` gives is the `context` of the rest; NULL stops the server from starting. `stop`
     * comes after every socket has been closed and every job is done. */
    void *(*start)(club_server *server);
    void (*stop)(void *context);

    /* `rest` is the path after the service's own, decoded. It lasts for the call. */
    void (*opened)(void *context, web_socket *socket, const char *rest);
    void (*received)(void *context, web_socket *socket, ls_bytes message);

    /* Comes once for each that was opened, and never from within a call below. It is then gone. */
    void (*closed)(void *context, web_socket *socket);

    /* Adds lines in Prometheus's format. May be NULL. */
    void (*measure)(void *context, ls_buffer *metrics);
} socket_service;

/* Each message is binary. */
void socket_send(web_socket *socket, ls_bytes message);

/* After sending what is waiting. Nothing more is received. */
void socket_close(web_socket *socket);

/* The service's own pointer for it, which starts as NULL. */
void socket_set_owner(web_socket *socket, void *owner);
void *socket_owner(const web_socket *socket);

/* Equal for all sockets from one address, as pool_job wants it. It lasts as long as they do. */
const void *socket_address(const web_socket *socket);

/* The same as text, for X-Forwarded-For. */
enum { SOCKET_ADDRESS_SIZE = 46 };
void socket_name_address(const web_socket *socket, char text[SOCKET_ADDRESS_SIZE]);

/* Counts costly work as so many of its address's writes. False once those are used up. */
bool socket_spend(web_socket *socket, int writes);

#endif
