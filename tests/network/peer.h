/* A server on loopback that answers one connection with bytes of the test's choosing. */
#ifndef TEST_NETWORK_PEER_H
#define TEST_NETWORK_PEER_H

#include "base/bytes.h"

typedef struct peer {
    int listener, connection, port;
    ls_buffer heard;
} peer;

peer peer_listen(void);

/* Takes the connection, and reads up to the end of its headers and `body_size` bytes more. */
void peer_accept(peer *own, size_t body_size);

/* Reads that many more bytes, and gives them. */
const uint8_t *peer_read(peer *own, size_t size);

void peer_write(const peer *own, ls_bytes bytes);

/* Answers the handshake that was heard. */
void peer_upgrade(const peer *own);

void peer_close(peer *own);

#endif
