/* Carries a player's packets to and from the server that has their room. So a link works through
 * any of a club's servers, and a player need reach only the one. */
#ifndef SERVER_ROOMS_RELAY_H
#define SERVER_ROOMS_RELAY_H

#include "server/http/sockets.h"

/* What follows the rooms' path on a relayed socket, which is never relayed again. */
#define RELAYED_PATH "/relayed"

typedef struct room_relay room_relay;

/* What all relays start from; or NULL. It goes with the server. */
struct lws_vhost *relays_open(club_server *server);

/* `url` is the other server's. When the relay ends or fails, it closes the player's socket. */
room_relay *relay_start(club_server *server, struct lws_vhost *host, const char *url,
                        web_socket *player);
void relay_send(room_relay *relay, ls_bytes packet);

/* Once the player's socket has closed. It first sends on what is waiting. NULL is allowed. */
void relay_release(room_relay *relay);

#endif
