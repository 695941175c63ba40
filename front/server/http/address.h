/* An IP address of either kind. */
#ifndef SERVER_HTTP_ADDRESS_H
#define SERVER_HTTP_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct net_address {
    uint8_t bytes[16]; /* IPv4 is mapped, as ::ffff:1.2.3.4 */
} net_address;

bool address_read(const char *text, net_address *address);

/* The last in an X-Forwarded-For header: the one that our own proxy put there. */
bool address_read_forwarded(const char *header, net_address *address);

bool address_of_peer(int socket, net_address *address);
bool address_equal(const net_address *first, const net_address *second);

/* What one household has: the same IPv4 address, or the first half of an IPv6 one. */
net_address address_household(net_address address);

#endif
