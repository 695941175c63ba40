/* For a build without libwebsockets. */
#include "network/network.h"

ls_network network_start(void)
{
    return (ls_network){0};
}

void network_stop(ls_network *network)
{
    (void)network;
}
