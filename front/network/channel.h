/* One request or WebSocket: what the game's thread and the network's thread share of it. */
#ifndef NETWORK_CHANNEL_H
#define NETWORK_CHANNEL_H

#include "base/network.h"

#include <libwebsockets.h>

enum { HEADER_VALUE_SIZE = 160 };

/* News, or messages, in the order that they came. Start it zeroed. */
typedef struct queue {
    ls_buffer records;
    size_t taken;
} queue;

/* False if too much is waiting already. */
bool queue_add(queue *waiting, ls_news news, ls_bytes bytes);
ls_news queue_take(queue *waiting, ls_buffer *bytes);

typedef struct channel {
    int number;
    char url[LS_URL_SIZE];
    char method[8]; /* empty for a WebSocket */
    char protocol[HEADER_VALUE_SIZE], authorization[HEADER_VALUE_SIZE], type[HEADER_VALUE_SIZE];
    ls_buffer body;
    size_t most_bytes;

    /* Both threads use these, under the network's lock. */
    queue incoming, outgoing;
    bool ended;     /* its last news is in `incoming` */
    bool abandoned; /* the game has closed it */

    /* The network's thread alone uses these. */
    struct lws *connection;
    bool started, opened, leaving;
    int status;
    size_t body_sent;
    ls_buffer arriving; /* of an answer or a message */
} channel;

void channel_destroy(channel *own);

/* Gives it its last news, unless it has had that. */
void channel_fail(channel *own, const char *reason);

/* Looks the host up, which may take seconds, and so is called without the lock. Returns a reason,
 * or NULL if the connection is under way. */
const char *channel_connect(channel *own, struct lws_context *context, const char *handler);

/* What libwebsockets calls, under the lock. Other than 0, the result closes the connection. */
int channel_handle(channel *own, struct lws *connection, enum lws_callback_reasons reason,
                   void *data, size_t size);

#endif
