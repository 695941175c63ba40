#include "server/http/address.h"

#include <arpa/inet.h>
#include <string.h>
#include <sys/socket.h>

enum { MAPPED_AT = 12, NETWORK_BYTES = 8 };

static const net_address MAPPED = {{[10] = 0xff, [11] = 0xff}};

bool address_read(const char *text, net_address *address)
{
    *address = MAPPED;
    return inet_pton(AF_INET, text, address->bytes + MAPPED_AT) == 1 ||
           inet_pton(AF_INET6, text, address->bytes) == 1;
}

bool address_read_forwarded(const char *header, net_address *address)
{
    const char *comma = strrchr(header, ',');
    const char *last = comma ? comma + 1 : header;
    return address_read(last + strspn(last, " \t"), address);
}

bool address_of_peer(int socket, net_address *address)
{
    union {
        struct sockaddr any;
        struct sockaddr_in four;
        struct sockaddr_in6 six;
    } peer = {0};
    socklen_t size = sizeof peer;
    if (getpeername(socket, (struct sockaddr *)&peer, &size) != 0) {
        return false;
    }
    *address = MAPPED;
    if (peer.any.sa_family == AF_INET) {
        memcpy(address->bytes + MAPPED_AT, &peer.four.sin_addr, sizeof peer.four.sin_addr);
    } else {
        memcpy(address->bytes, &peer.six.sin6_addr, sizeof address->bytes);
    }
    return true;
}

bool address_equal(const net_address *first, const net_address *second)
{
    return memcmp(first->bytes, second->bytes, sizeof first->bytes) == 0;
}

net_address address_household(net_address address)
{
    if (memcmp(address.bytes, MAPPED.bytes, MAPPED_AT) != 0) {
        memset(address.bytes + NETWORK_BYTES, 0, sizeof address.bytes - NETWORK_BYTES);
    }
    return address;
}
