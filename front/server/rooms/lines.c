/* A player's socket, from its hello to its room: here, or through a relay on another server. */
#include "server/clock.h"
#include "server/log.h"
#include "server/rooms/hall.h"
#include "server/rooms/relay.h"
#include "server/rooms/rooms.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HELLO_SECONDS = 10, PARTING_SECONDS = 2, MOST_UNSENT_BYTES = 6 << 20, WRITES_A_COURSE = 20 };

typedef struct live_service {
    room_hall hall;
    struct lws_vhost *relays;
    int64_t players, bytes_in, bytes_out, drops;
} live_service;

/* It outlives its socket while the directory is being asked. */
typedef struct room_line {
    pool_job job;
    live_service *service;
    web_socket *socket;
    bool relayed, greeted, enquiring;
    server_timer patience;

    ls_buffer greeting; /* which the hello points into */
    ls_hello hello;
    room_enquiry enquiry;

    ls_room *room;
    room_relay *relay;
} room_line;

static void send_down(void *context, ls_bytes packet)
{
    const room_line *line = context;
    line->service->bytes_out += (int64_t)packet.size;
    socket_send(line->socket, packet);
}

static void close_line(void *line)
{
    socket_close(((room_line *)line)->socket);
}

/* The client is left to close first. Were it still sending, a reset might overtake the reason. */
static void hang_up(void *context, ls_parting parting)
{
    room_line *line = context;
    if (parting >= LS_PARTING_RUBBISH && parting <= LS_PARTING_FAR_TICK) {
        line->service->drops++;
        log_line("dropped a racer: %s", ls_parting_message(parting));
    }
    line->room = NULL;
    line->greeted = true;
    line->patience.ring = close_line;
    server_timer_set(line->service->hall.server, &line->patience,
                     clock_microseconds() + PARTING_SECONDS * MICROSECONDS);
}

typedef struct loading_job {
    pool_job job;
    ls_loading *loading;
} loading_job;

static void work_loading(pool_job *job, database *db)
{
    (void)db;
    ls_loading_work(((loading_job *)job)->loading);
}

static void finish_loading(pool_job *job)
{
    ls_loading_finish(((loading_job *)job)->loading);
    free(job);
}

static bool load(void *context, ls_loading *loading)
{
    const room_line *line = context;
    loading_job *job = socket_spend(line->socket, WRITES_A_COURSE) ? malloc(sizeof *job) : NULL;
    if (job) {
        *job = (loading_job){{work_loading, finish_loading}, loading};
        server_submit(line->service->hall.server, LANE_LOAD, &job->job);
    }
    return job != NULL;
}

static const ls_switchboard switchboard = {send_down, hang_up, load};

static void free_line(room_line *line)
{
    ls_buffer_free(&line->greeting);
    free(line);
}

/* Gives the line a room here, or a relay to one. Otherwise it says why there is neither. */
static ls_parting find_room(room_line *line)
{
    live_service *service = line->service;
    const room_enquiry *enquiry = &line->enquiry;
    ls_room *room = hall_find(&service->hall, enquiry->code);
    if (enquiry->failed) {
        /* A race goes on without the database, so someone who is cut off from one can come back. */
        line->room = room && ls_room_knows(room, &line->hello) ? room : NULL;
        return LS_PARTING_BUSY;
    }
    if (enquiry->barred) {
        return LS_PARTING_BARRED;
    }
    const bool own = strcmp(enquiry->server, enquiry->asker) == 0;
    const bool elsewhere = !own && enquiry->server[0];
    if (room) {
        line->room = room;
    } else if (own && line->hello.may_make) {
        line->room = hall_make(&service->hall, enquiry->code, socket_address(line->socket));
        return LS_PARTING_BUSY;
    } else if (elsewhere && line->relayed) {
        log_line("a racer was relayed here, but the room is at %s; give each server its --own-url",
                 enquiry->server);
    } else if (elsewhere) {
        line->relay =
            relay_start(service->hall.server, service->relays, enquiry->server, line->socket);
    }
    return LS_PARTING_NO_ROOM;
}

static void show_in(room_line *line)
{
    const ls_parting refusal = find_room(line);
    if (line->room) {
        ls_room_admit(line->room, line, &line->hello);
    } else if (line->relay) {
        relay_send(line->relay, ls_buffer_bytes(&line->greeting));
    } else {
        ls_turn_away(&switchboard, line, refusal, NULL);
    }
    ls_buffer_free(&line->greeting);
}

static void enquire(pool_job *job, database *db)
{
    directory_enquire(db, &((room_line *)job)->enquiry);
}

static void answered(pool_job *job)
{
    room_line *line = (room_line *)job;
    line->enquiring = false;
    if (line->socket) {
        show_in(line);
    } else {
        free_line(line);
    }
}

static void greet(room_line *line, ls_bytes packet)
{
    club_server *server = line->service->hall.server;
    line->greeted = true;
    server_timer_cancel(&line->patience);
    ls_buffer_add(&line->greeting, packet.data, packet.size);
    if (ls_greet(&switchboard, line, ls_buffer_bytes(&line->greeting), &line->hello)) {
        line->enquiry =
            (room_enquiry){line->service->hall.holder, line->hello.token, line->hello.may_make};
        memcpy(line->enquiry.code, line->hello.code, sizeof line->enquiry.code);
        line->job = (pool_job){enquire, answered};
        line->enquiring = true;
        server_submit(server, line->hello.may_make ? LANE_WRITE : LANE_READ, &line->job);
    }
}

static void lose_patience(void *line)
{
    ls_turn_away(&switchboard, line, LS_PARTING_SILENT, NULL);
}

static void opened(void *context, web_socket *socket, const char *rest)
{
    live_service *service = context;
    room_line *line = calloc(1, sizeof *line);
    socket_set_owner(socket, line);
    if (!line) {
        socket_close(socket);
        return;
    }
    service->players++;
    line->service = service;
    line->socket = socket;
    line->relayed = strcmp(rest, RELAYED_PATH) == 0;
    line->patience = (server_timer){.ring = lose_patience, .context = line};
    server_timer_set(service->hall.server, &line->patience,
                     clock_microseconds() + HELLO_SECONDS * MICROSECONDS);
}

static void received(void *context, web_socket *socket, ls_bytes packet)
{
    room_line *line = socket_owner(socket);
    ((live_service *)context)->bytes_in += (int64_t)packet.size;
    if (line->room) {
        ls_room_hear(line->room, line, packet);
    } else if (line->relay) {
        relay_send(line->relay, packet);
    } else if (!line->greeted) {
        greet(line, packet);
    }
}

static void closed(void *context, web_socket *socket)
{
    room_line *line = socket_owner(socket);
    if (!line) {
        return;
    }
    ((live_service *)context)->players--;
    server_timer_cancel(&line->patience);
    if (line->room) {
        ls_room_lose(line->room, line);
    }
    relay_release(line->relay);
    line->socket = NULL;
    if (!line->enquiring) {
        free_line(line);
    }
}

static void *start(club_server *server)
{
    live_service *service = calloc(1, sizeof *service);
    if (service) {
        service->hall.server = server;
        service->hall.switchboard = &switchboard;
        service->relays = relays_open(server);
    }
    if (!service || !service->relays || !hall_open(&service->hall)) {
        free(service);
        return NULL;
    }
    return service;
}

static void stop(void *context)
{
    hall_close(&((live_service *)context)->hall);
    free(context);
}

static void measure(void *context, ls_buffer *metrics)
{
    const live_service *service = context;
    const struct {
        const char *name, *type;
        int64_t value;
    } figures[] = {
        {"rooms", "gauge", service->hall.count},
        {"live_sockets", "gauge", service->players},
        {"live_ticks_total", "counter", service->hall.closed_ticks},
        {"live_late_ticks_total", "counter", service->hall.late_ticks},
        {"live_inputs_total", "counter", service->hall.tally.inputs},
        {"live_late_inputs_total", "counter", service->hall.tally.late_inputs},
        {"live_received_bytes_total", "counter", service->bytes_in},
        {"live_sent_bytes_total", "counter", service->bytes_out},
        {"live_drops_total", "counter", service->drops},
    };
    for (int index = 0; index < LS_COUNT(figures); index++) {
        ls_buffer_print(metrics, "# TYPE longshore_%s %s\nlongshore_%s %" PRId64 "\n",
                        figures[index].name, figures[index].type, figures[index].name,
                        figures[index].value);
    }
}

const socket_service rooms_service = {
    LS_LIVE_PATH, LS_MAX_CLIENT_PACKET, MOST_UNSENT_BYTES, start, stop, opened, received, closed,
    measure,
};
