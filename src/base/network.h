/* The network. The core opens no socket, so the host lends it through this, and no call waits.
 *
 * A channel is one HTTP request or one WebSocket. Open it, take its news once a frame, and close
 * it: also after its last news, which is an answer or a failure. */
#ifndef LS_BASE_NETWORK_H
#define LS_BASE_NETWORK_H

#include "base/bytes.h"

enum {
    LS_URL_SIZE = 768,
    LS_MAX_CHANNELS = 32,            /* that are open at once */
    LS_MAX_WAITING_BYTES = 40 << 20, /* on one channel, each way; past that it fails */
    LS_SILENCE_SECONDS = 20,         /* a request or a handshake fails after so long with no news */
};

/* Its text and bytes are copied. A redirection is not followed, so a token stays with its club. */
typedef struct ls_http_request {
    const char *method; /* "GET", "POST", "PUT" or "DELETE" */
    const char *url;    /* http or https */
    const char *token;  /* for "Authorization: Bearer"; may be NULL */
    const char *type;   /* of the body; NULL if there is none */
    ls_bytes body;
    size_t most_bytes; /* a longer answer is a failure */
} ls_http_request;

typedef enum ls_news_kind {
    LS_NO_NEWS,
    LS_ANSWERED, /* a request: with its status, and its whole body as the bytes */
    LS_OPENED,   /* a WebSocket */
    LS_MESSAGE,  /* likewise: one whole message, as the bytes */
    LS_FAILED,   /* or ended. The bytes may say why, in the host's or the server's words */
} ls_news_kind;

typedef struct ls_news {
    ls_news_kind kind;
    int status;
} ls_news;

/* Zeroed, there is no network. */
typedef struct ls_network {
    /* Each gives a channel's number, which is above 0; or 0 if there are too many. */
    int (*request)(void *context, const ls_http_request *request);
    int (*connect)(void *context, const char *url, const char *protocol); /* ws or wss */

    /* One binary message. Those sent before it has opened wait until then. */
    void (*send)(void *context, int channel, ls_bytes message);

    /* Takes the oldest news, and adds its bytes to `bytes`. */
    ls_news (*receive)(void *context, int channel, ls_buffer *bytes);

    /* Gives a request up. An open WebSocket first sends what is waiting. */
    void (*close)(void *context, int channel);

    void *context;
} ls_network;

#endif
