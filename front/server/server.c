#include "server/server.h"

#include "server/clock.h"
#include "server/http/door.h"
#include "server/http/site.h"
#include "server/log.h"
#include "server/rooms/rooms.h"
#include "server/store/schema.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum {
    GRACE_SECONDS = 5, /* for requests in hand to be done, and then again to be answered */
    SWEEP_SECONDS = 1,
    SPARE_FILES = 128,
    READ_BUFFER_BYTES = 64 << 10,
    SOCKET_BUFFER_BYTES = 4 << 10,
    MOST_HEADER_BYTES = 8 << 10,
};

/* More examine than most machines have cores, so that a long replay only shares one. */
static const int lane_threads[LANE_COUNT] = {
    [LANE_READ] = 4, [LANE_WRITE] = 1, [LANE_EXAMINE] = 4, [LANE_LOAD] = 1};

struct club_server {
    const server_options *options;
    char database_path[LS_PATH_SIZE];
    char own_url[URL_SIZE];
    struct lws_context *context;
    job_pool *pools[LANE_COUNT];
    http_door door;
    server_timer sweep;
    atomic_bool stopping;
};

/* A signal's handler can be given nothing. */
static struct lws_context *volatile signalled_context;
static volatile sig_atomic_t told_to_stop;

club_server *server_create(const server_options *options)
{
    club_server *server = calloc(1, sizeof *server);
    if (server) {
        server->options = options;
    }
    return server;
}

const server_options *server_options_of(const club_server *server)
{
    return server->options;
}

struct lws_context *server_context(club_server *server)
{
    return server->context;
}

const char *server_own_url(const club_server *server)
{
    return server->options->own_url[0] ? server->options->own_url : server->own_url;
}

bool server_is_stopping(const club_server *server)
{
    return server->stopping;
}

http_door *server_door(club_server *server)
{
    return &server->door;
}

int server_load(const club_server *server, server_lane lane)
{
    return server->pools[lane] ? pool_load(server->pools[lane]) : 0;
}

void server_submit(club_server *server, server_lane lane, pool_job *job)
{
    pool_submit(server->pools[lane], job);
}

static void ring(lws_sorted_usec_list_t *entry)
{
    const server_timer *timer = (server_timer *)entry;
    timer->ring(timer->context);
}

void server_timer_set(club_server *server, server_timer *timer, int64_t when)
{
    const int64_t wait = when - clock_microseconds();
    if (server->context) {
        lws_sul_schedule(server->context, 0, &timer->entry, ring, wait > 0 ? wait : 1);
    }
}

void server_timer_cancel(server_timer *timer)
{
    lws_sul_cancel(&timer->entry);
}

static void sweep(void *context)
{
    club_server *server = context;
    const int64_t now = clock_microseconds();
    visitors_forget(&server->door.visitors, now);
    server_timer_set(server, &server->sweep, now + SWEEP_SECONDS * MICROSECONDS);
}

static void wake(void *context)
{
    lws_cancel_service(((const club_server *)context)->context);
}

static void note_signal(int number)
{
    (void)number;
    told_to_stop = true;
    if (signalled_context) {
        /* NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): it only writes to a pipe. */
        lws_cancel_service(signalled_context);
    }
}

/* Each connection may also have a file of the site open. */
static int make_room_for_connections(void)
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    const rlim_t wanted = 2 * MOST_CONNECTIONS + SPARE_FILES;
    files.rlim_cur = files.rlim_max < wanted ? files.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &files);
    return ((int)files.rlim_cur - SPARE_FILES) / 2;
}

static bool listens_everywhere(const server_options *options)
{
    return strcmp(options->listen, "::") == 0 || strcmp(options->listen, "0.0.0.0") == 0;
}

/* Its address would be 127.0.0.1, where a server on another machine finds only itself. */
static bool can_be_relayed_to(const server_options *options, ls_error *error)
{
    return !options->database || !listens_everywhere(options) || options->own_url[0] ||
           ls_fail(error, NULL, 0, 0,
                   "with --database and --listen %s, say where other servers reach this one, as in "
                   "--own-url http://10.0.0.11:8470",
                   options->listen);
}

static bool listen_for_players(club_server *server, ls_error *error)
{
    static const struct lws_protocols protocols[] = {{"club", door_callback,
                                                      .rx_buffer_size = SOCKET_BUFFER_BYTES,
                                                      .tx_packet_size = READ_BUFFER_BYTES},
                                                     {0}};
    const server_options *options = server->options;
    const bool is_six = strchr(options->listen, ':') != NULL;
    const bool is_any = listens_everywhere(options);
    const struct lws_context_creation_info info = {
        .iface = is_any ? NULL : options->listen,
        .port = options->port,
        .protocols = protocols,
        .user = &server->door,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   (is_six ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6),
        .pt_serv_buf_size = READ_BUFFER_BYTES,
        .max_http_header_data = MOST_HEADER_BYTES,
        .timeout_secs = HEAD_SECONDS,
        .timeout_secs_ah_idle = HEAD_SECONDS,
        .keepalive_timeout = HEAD_SECONDS,
        .uid = -1,
        .gid = -1,
    };
    lws_set_log_level(0, NULL);
    server->context = lws_create_context(&info);
    struct lws_vhost *host = server->context ? lws_create_vhost(server->context, &info) : NULL;
    const int port = host ? lws_get_vhost_listen_port(host) : 0;
    const char *shown = is_any ? "127.0.0.1" : options->listen;
    snprintf(server->own_url, sizeof server->own_url,
             is_six && !is_any ? "http://[%s]:%d" : "http://%s:%d", shown, port);
    return port > 0 ||
           ls_fail(error, NULL, 0, 0,
                   "cannot listen on port %d of %s: it is in use, or not this machine's; try "
                   "another --port or --listen",
                   options->port, options->listen);
}

static bool start(club_server *server, ls_error *error)
{
    const server_options *options = server->options;
    if (!can_be_relayed_to(options, error) ||
        (options->site && !site_check(options->site, error))) {
        return false;
    }
    const database_place place = schema_place(options, server->database_path);
    database *db = schema_open(&place, error);
    if (!db) {
        return false;
    }
    db_destroy(db);

    http_door *door = &server->door;
    door->server = server;
    door->service = &rooms_service;
    door->most_connections = make_room_for_connections();
    visitors_open(&door->visitors, options->allowance);
    if (!listen_for_players(server, error)) {
        return false;
    }
    bool started = true;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        server->pools[lane] = pool_start(&(pool_desc){lane_threads[lane], place, wake, server});
        started = started && server->pools[lane];
    }
    if (started) {
        door->service_context = door->service->start(server);
        started = door->service_context != NULL;
    }
    server->sweep = (server_timer){.ring = sweep, .context = server};
    sweep(server);
    return started || ls_fail(error, NULL, 0, 0, "there is not enough memory to start");
}

static void turn(club_server *server)
{
    lws_service(server->context, 0);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        if (server->pools[lane]) {
            pool_collect(server->pools[lane]);
        }
    }
}

static bool has_jobs(const club_server *server)
{
    int jobs = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        jobs += server_load(server, (server_lane)lane);
    }
    return jobs > 0;
}

static void finish_requests(club_server *server)
{
    const int64_t deadline = clock_microseconds() + GRACE_SECONDS * MICROSECONDS;
    while (server->door.exchanges_in_hand > 0 && clock_microseconds() < deadline) {
        turn(server);
    }
}

/* Closing a socket may give its service one more job, so the loop outlasts them all. */
static void hang_up(club_server *server)
{
    const lws_dll2_owner_t *connections = &server->door.connections;
    for (const lws_dll2_t *entry = connections->head; entry; entry = entry->next) {
        lws_set_timeout(((const http_connection *)entry)->wsi, PENDING_TIMEOUT_USER_OK,
                        LWS_TO_KILL_ASYNC);
    }
    while (connections->count > 0 || has_jobs(server)) {
        server_timer_set(server, &server->sweep, clock_microseconds() + MICROSECONDS / 100);
        turn(server);
    }
}

static void stop(club_server *server)
{
    http_door *door = &server->door;
    door->closing = true;
    finish_requests(server);
    server->stopping = true;
    finish_requests(server);
    hang_up(server);
    if (door->service_context) {
        door->service->stop(door->service_context);
    }
    while (has_jobs(server)) {
        turn(server);
    }
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        pool_stop(server->pools[lane]);
    }
    server_timer_cancel(&server->sweep);
    signalled_context = NULL;
    if (server->context) {
        lws_context_destroy(server->context);
    }
    visitors_forget(&door->visitors, INT64_MAX);
}

bool server_run(const server_options *options, ls_error *error)
{
    club_server *server = server_create(options);
    if (!server) {
        return ls_fail(error, NULL, 0, 0, "there is not enough memory to start");
    }
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);

    const bool started = start(server, error);
    if (started) {
        signalled_context = server->context;
        printf("The club is at %s/\n", server->own_url);
        fflush(stdout);
        log_line("started version=" LS_VERSION " database=%s",
                 options->database ? "postgresql" : server->database_path);
        while (!told_to_stop) {
            turn(server);
        }
    }
    stop(server);
    if (started) {
        log_line("stopped");
    }
    free(server);
    return started;
}
