/* The table of channels, and the thread that serves them. The game's calls only touch queues, so
 * neither a slow name server nor a handshake can hold up a frame. */
#include "network/network.h"

#include "network/channel.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#define HANDLER "longshore"

/* Those that the game has closed keep their places until the thread has seen to them. */
enum { PLACES = 4 * LS_MAX_CHANNELS, FAREWELL_SECONDS = 1, READ_BYTES = 16 << 10 };

/* The lock guards all that is below it. libwebsockets calls back from within calls, so it is
 * recursive. */
typedef struct switchboard {
    pthread_t thread;
    bool has_thread;
    pthread_mutex_t lock;
    struct lws_context *context;
    channel *channels[PLACES];
    int last_number;
    bool stopping, broken;
} switchboard;

static int call_back(struct lws *connection, enum lws_callback_reasons reason, void *unused,
                     void *data, size_t size)
{
    (void)unused;
    channel *own = connection != NULL ? lws_get_opaque_user_data(connection) : NULL;
    if (own == NULL) {
        return 0;
    }
    switchboard *board = lws_context_user(lws_get_context(connection));
    pthread_mutex_lock(&board->lock);
    const int result = channel_handle(own, connection, reason, data, size);
    if (reason == LWS_CALLBACK_WSI_DESTROY && board->context != NULL) {
        lws_cancel_service(board->context); /* so that the channel's place is freed at once */
    }
    pthread_mutex_unlock(&board->lock);
    return result;
}

static struct lws_context *create_context(switchboard *board)
{
    static const struct lws_protocols HANDLERS[] = {{HANDLER, call_back, 0, READ_BYTES}, {NULL}};
    lws_set_log_level(0, NULL);
    return lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = HANDLERS,
        .options = LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT,
        .http_proxy_address = "", /* or it would send even loopback to $http_proxy */
        .timeout_secs = LS_SILENCE_SECONDS,
        .connect_timeout_secs = LS_SILENCE_SECONDS,
        .fd_limit_per_thread = PLACES,
        .user = board,
    });
}

static void start(switchboard *board, channel *own)
{
    own->started = true;
    pthread_mutex_unlock(&board->lock);
    const char *fault = channel_connect(own, board->context, HANDLER);
    pthread_mutex_lock(&board->lock);
    if (fault != NULL) {
        channel_fail(own, fault);
    }
}

static void hang_up(channel *own)
{
    own->leaving = true;
    if (own->opened) {
        lws_set_timeout(own->connection, PENDING_TIMEOUT_USER_OK, FAREWELL_SECONDS);
        lws_callback_on_writable(own->connection);
    } else {
        lws_set_timeout(own->connection, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    }
}

/* Does what the game has asked for since the last time. Returns how many channels are left. */
static int attend(switchboard *board)
{
    int left = 0;
    for (int place = 0; place < PLACES; place++) {
        channel *own = board->channels[place];
        if (own == NULL) {
            continue;
        }
        if (!own->started && !own->abandoned && !board->stopping) {
            start(board, own);
        }
        const bool unwanted = own->abandoned || board->stopping;
        if (unwanted && own->connection == NULL) {
            channel_destroy(own);
            board->channels[place] = NULL;
            continue;
        }
        if (unwanted && !own->leaving) {
            hang_up(own);
        } else if (own->connection != NULL && own->opened && own->outgoing.records.size > 0) {
            lws_callback_on_writable(own->connection);
        }
        left++;
    }
    return left;
}

static void *serve(void *argument)
{
    switchboard *board = argument;
    struct lws_context *context = create_context(board);
    pthread_mutex_lock(&board->lock);
    board->context = context;
    board->broken = context == NULL;
    while (context != NULL && (attend(board) > 0 || !board->stopping)) {
        pthread_mutex_unlock(&board->lock);
        lws_service(context, 0);
        pthread_mutex_lock(&board->lock);
    }
    board->context = NULL;
    pthread_mutex_unlock(&board->lock);
    if (context != NULL) {
        lws_context_destroy(context);
    }
    return NULL;
}

static void wake_and_unlock(switchboard *board)
{
    if (board->context != NULL) {
        lws_cancel_service(board->context);
    }
    pthread_mutex_unlock(&board->lock);
}

/* Takes the channel over. */
static int add(switchboard *board, channel *own)
{
    pthread_mutex_lock(&board->lock);
    if (!board->has_thread) {
        board->has_thread = pthread_create(&board->thread, NULL, serve, board) == 0;
    }
    int open = 0;
    int free_place = -1;
    for (int place = PLACES - 1; place >= 0; place--) {
        open += board->channels[place] != NULL && !board->channels[place]->abandoned;
        free_place = board->channels[place] == NULL ? place : free_place;
    }
    int number = 0;
    if (board->has_thread && free_place >= 0 && open < LS_MAX_CHANNELS && !own->body.failed) {
        number = own->number = ++board->last_number;
        board->channels[free_place] = own;
    } else {
        channel_destroy(own);
    }
    wake_and_unlock(board);
    return number;
}

static int request(void *board, const ls_http_request *asked)
{
    channel *own = calloc(1, sizeof *own);
    if (own == NULL) {
        return 0;
    }
    ls_copy_text(own->url, sizeof own->url, asked->url);
    ls_copy_text(own->method, sizeof own->method, asked->method);
    ls_copy_text(own->type, sizeof own->type, asked->type != NULL ? asked->type : "");
    if (asked->token != NULL) {
        snprintf(own->authorization, sizeof own->authorization, "Bearer %s", asked->token);
    }
    ls_buffer_add(&own->body, asked->body.data, asked->body.size);
    own->most_bytes = asked->most_bytes;
    return add(board, own);
}

static int open_socket(void *board, const char *url, const char *protocol)
{
    channel *own = calloc(1, sizeof *own);
    if (own == NULL) {
        return 0;
    }
    ls_copy_text(own->url, sizeof own->url, url);
    ls_copy_text(own->protocol, sizeof own->protocol, protocol != NULL ? protocol : "");
    own->most_bytes = LS_MAX_WAITING_BYTES;
    return add(board, own);
}

/* Returns with the lock held, whether or not there is such a channel. */
static channel *lock_and_find(switchboard *board, int number)
{
    pthread_mutex_lock(&board->lock);
    for (int place = 0; place < PLACES; place++) {
        channel *own = board->channels[place];
        if (own != NULL && own->number == number && !own->abandoned) {
            return own;
        }
    }
    return NULL;
}

static void send_message(void *board, int number, ls_bytes message)
{
    channel *own = lock_and_find(board, number);
    if (own != NULL && !own->ended && !queue_add(&own->outgoing, (ls_news){LS_MESSAGE}, message)) {
        channel_fail(own, "too much is waiting to be sent");
    }
    wake_and_unlock(board);
}

static ls_news receive(void *context, int number, ls_buffer *bytes)
{
    switchboard *board = context;
    channel *own = lock_and_find(board, number);
    const ls_news news =
        own != NULL && !board->broken ? queue_take(&own->incoming, bytes) : (ls_news){LS_FAILED};
    pthread_mutex_unlock(&board->lock);
    return news;
}

static void close_channel(void *board, int number)
{
    channel *own = lock_and_find(board, number);
    if (own != NULL) {
        own->abandoned = true;
    }
    wake_and_unlock(board);
}

ls_network network_start(void)
{
    switchboard *board = calloc(1, sizeof *board);
    if (board == NULL) {
        return (ls_network){0};
    }
    pthread_mutexattr_t kind;
    pthread_mutexattr_init(&kind);
    pthread_mutexattr_settype(&kind, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&board->lock, &kind);
    pthread_mutexattr_destroy(&kind);
    return (ls_network){request, open_socket, send_message, receive, close_channel, board};
}

void network_stop(ls_network *network)
{
    switchboard *board = network->context;
    *network = (ls_network){0};
    if (board == NULL) {
        return;
    }
    pthread_mutex_lock(&board->lock);
    board->stopping = true;
    wake_and_unlock(board);
    if (board->has_thread) {
        pthread_join(board->thread, NULL);
    }
    for (int place = 0; place < PLACES; place++) {
        if (board->channels[place] != NULL) {
            channel_destroy(board->channels[place]);
        }
    }
    pthread_mutex_destroy(&board->lock);
    free(board);
}
