/* The desktop's network: libwebsockets, on a thread that starts with the first channel. It needs no
 * window. Windows goes without, and gets a zeroed ls_network. */
#ifndef NETWORK_NETWORK_H
#define NETWORK_NETWORK_H

#include "base/network.h"

ls_network network_start(void);

/* Closes every channel, and waits a second at most for the WebSockets' last messages to leave. */
void network_stop(ls_network *network);

#endif
