/* Live races. The rooms themselves are src/net's; this folder gives them sockets, a clock, and a
 * directory that all the club's servers share. */
#ifndef SERVER_ROOMS_ROOMS_H
#define SERVER_ROOMS_ROOMS_H

#include "server/http/request.h"
#include "server/http/sockets.h"

extern const socket_service rooms_service;

/* Those that are listed, on any server. */
request_handler get_rooms;

#endif
