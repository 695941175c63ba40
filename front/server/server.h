/* The club's server: one thread runs the event loop and never waits for anything else. Whatever
 * needs the database or loads a room's course goes to a pool of threads, and whatever reads an
 * upload to a process of its own (examine/examiner.h). Everything here but server_is_stopping is
 * for the loop's thread. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/options.h"
#include "server/pool.h"

#include <libwebsockets.h>

typedef struct club_server club_server;

/* Serves until SIGTERM or SIGINT. False if it could not start. */
bool server_run(const server_options *options, ls_error *error);

/* One that is not serving, which is enough for a route's handler. NULL if memory runs out. */
club_server *server_create(const server_options *options);

const server_options *server_options_of(const club_server *server);

/* For a service that opens connections of its own. */
struct lws_context *server_context(club_server *server);

/* Where another server reaches this one, with no closing slash: "http://10.0.0.11:8470". */
const char *server_own_url(const club_server *server);

/* True once what is still being examined should be given up. */
bool server_is_stopping(const club_server *server);

typedef enum server_lane {
    LANE_READ,
    LANE_WRITE,
    LANE_EXAMINE,
    LANE_LOAD, /* of live rooms' courses */
    LANE_COUNT
} server_lane;

/* The job's `work` runs on one of the lane's threads, and then its `done` on the loop's. */
void server_submit(club_server *server, server_lane lane, pool_job *job);

/* Start it zeroed but for `ring` and `context`. It must stay where it is while it is set. */
typedef struct server_timer {
    lws_sorted_usec_list_t entry;
    void (*ring)(void *context);
    void *context;
} server_timer;

/* It rings once, when clock_microseconds() has reached `when`. Setting it again moves it. */
void server_timer_set(club_server *server, server_timer *timer, int64_t when);
void server_timer_cancel(server_timer *timer);

#endif
