#include "peer.h"

#include "support/support.h"

#include <arpa/inet.h>
#include <libwebsockets.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

peer peer_listen(void)
{
    peer own = {.listener = socket(AF_INET, SOCK_STREAM, 0), .connection = -1};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    assert_int_equal(bind(own.listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(own.listener, 1), 0);
    assert_int_equal(getsockname(own.listener, (struct sockaddr *)&address, &size), 0);
    own.port = ntohs(address.sin_port);
    return own;
}

const uint8_t *peer_read(peer *own, size_t size)
{
    const size_t start = own->heard.size;
    while (own->heard.size < start + size) {
        uint8_t chunk[1 << 16];
        const size_t left = start + size - own->heard.size;
        const ssize_t got = read(own->connection, chunk, left < sizeof chunk ? left : sizeof chunk);
        assert_true(got > 0);
        ls_buffer_add(&own->heard, chunk, (size_t)got);
    }
    return own->heard.data + start;
}

void peer_accept(peer *own, size_t body_size)
{
    own->connection = accept(own->listener, NULL, NULL);
    do {
        peer_read(own, 1);
    } while (strstr((const char *)own->heard.data, "\r\n\r\n") == NULL);
    peer_read(own, body_size);
}

void peer_write(const peer *own, ls_bytes bytes)
{
    assert_int_equal(write(own->connection, bytes.data, bytes.size), bytes.size);
}

void peer_upgrade(const peer *own)
{
    static const char KEY[] = "Sec-WebSocket-Key: ";
    const char *key = strstr((const char *)own->heard.data, KEY);
    assert_non_null(key);
    char text[256];
    snprintf(text, sizeof text, "%.24s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key + strlen(KEY));
    unsigned char digest[20];
    char proof[32];
    lws_SHA1((const unsigned char *)text, strlen(text), digest);
    lws_b64_encode_string((const char *)digest, sizeof digest, proof, sizeof proof);
    snprintf(text, sizeof text,
             "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
             "Sec-WebSocket-Protocol: rooms\r\nSec-WebSocket-Accept: %s\r\n\r\n",
             proof);
    peer_write(own, ls_bytes_of_text(text));
}

void peer_close(peer *own)
{
    if (own->connection >= 0) {
        close(own->connection);
    }
    close(own->listener);
    ls_buffer_free(&own->heard);
}
