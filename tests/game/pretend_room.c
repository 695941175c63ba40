#include "pretend_room.h"

#include "embed/content.h"
#include "net/wire.h"
#include "screens/online/online.h"

enum { REQUEST_CHANNEL = 1, SOCKET_CHANNEL };

/* The game's line is the pretend room itself, which the others' are not. */
static pretend_room *lent;

static void post(void *line, ls_bytes packet)
{
    if (line == lent) {
        ls_wire_bytes(&(ls_wire){.out = &lent->inbox}, &packet, LS_MAX_WAITING_BYTES);
    }
}

static void hang_up(void *line, ls_parting parting)
{
    (void)parting;
    lent->hung_up |= line == lent;
}

static const ls_switchboard switchboard = {post, hang_up};

static void admit(pretend_room *at, void *line, const ls_hello *hello)
{
    static ls_stock stock;
    ls_error error = {0};
    if (!at->room && hello->may_make) {
        rig_need(ls_stock_load(&stock, embedded_content(), &error), "no stock", error.message);
        at->room = ls_room_create(&(ls_room_desc){"KRZTB", &stock, &switchboard, 3});
    }
    if (at->room) {
        ls_room_admit(at->room, line, hello);
    } else {
        ls_turn_away(&switchboard, line, LS_PARTING_NO_ROOM, NULL);
    }
}

void pretend_room_admit(pretend_room *at, const char *name, const char *car, const char *course)
{
    ls_party *party = &at->others[at->other_count++];
    *party = (ls_party){1, .vote = LS_UNSAID};
    ls_person_name(party->people, name);
    ls_copy_text(party->people->car, sizeof party->people->car, car);
    ls_hello hello = {.may_make = true,
                      .key = (uint64_t)at->other_count,
                      .party = *party,
                      .proposal = {ls_agenda_standard()}};
    ls_course *road = course ? rig_course(course) : NULL;
    if (road) {
        hello.proposal.agenda.kind = LS_AGENDA_OWN;
        hello.proposal.agenda.rivals = 1;
        hello.proposal.course = ls_buffer_bytes(&road->sources);
    }
    admit(at, party, &hello);
    ls_course_destroy(road);
}

void pretend_room_send(pretend_room *at, int other, const ls_packet *packet)
{
    ls_buffer bytes = {0};
    ls_packet_write(packet, &bytes);
    ls_room_hear(at->room, &at->others[other], ls_buffer_bytes(&bytes));
    ls_buffer_free(&bytes);
}

void pretend_room_all_ready(pretend_room *at)
{
    for (int other = 0; other < at->other_count; other++) {
        at->others[other].ready = true;
        pretend_room_send(at, other, &(ls_packet){LS_PACKET_PARTY, .party = at->others[other]});
    }
}

void pretend_room_run(pretend_room *at, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        ls_room_tick(at->room);
        at->ticks++;
        for (int other = 0; other < at->other_count && at->ticks % LS_TICKS_PER_SECOND == 0;
             other++) {
            pretend_room_send(at, other,
                              &(ls_packet){LS_PACKET_PING, .ping = {at->ticks - 1 - 2 * other}});
        }
    }
}

static int request(void *context, const ls_http_request *asked)
{
    (void)context, (void)asked;
    return REQUEST_CHANNEL;
}

static int dial(void *context, const char *url, const char *protocol)
{
    (void)url, (void)protocol;
    pretend_room *at = context;
    at->greeted = at->hung_up = false;
    at->inbox.size = at->taken = 0;
    at->clock = at->rig->game->state.clock;
    return SOCKET_CHANNEL;
}

static void send_up(void *context, int channel, ls_bytes packet)
{
    (void)channel;
    pretend_room *at = context;
    ls_hello hello;
    if (at->greeted && at->room) {
        ls_room_hear(at->room, at, packet);
    } else if (!at->greeted && ls_greet(&switchboard, at, packet, &hello)) {
        admit(at, at, &hello);
    }
    at->greeted = true;
}

static ls_news receive(void *context, int channel, ls_buffer *bytes)
{
    pretend_room *at = context;
    if (channel == REQUEST_CHANNEL) {
        ls_buffer_print(
            bytes,
            "{\"rooms\":[{\"code\":\"KRZTB\",\"host\":\"Marlin\",\"course\":\"\",\"people\":3},"
            "{\"code\":\"MMPQS\",\"host\":\"Tern\",\"course\":\"High "
            "Pass\",\"people\":6,\"racing\":true}]}");
        return (ls_news){LS_ANSWERED, 200};
    }
    if (at->room) {
        pretend_room_run(at, at->rig->game->state.clock - at->clock);
    }
    at->clock = at->rig->game->state.clock;
    if (at->taken == at->inbox.size) {
        at->inbox.size = at->taken = 0;
        return (ls_news){at->hung_up ? LS_FAILED : LS_NO_NEWS};
    }
    ls_wire wire = {.in = {at->inbox.data + at->taken, at->inbox.size - at->taken}};
    ls_bytes packet = {0};
    ls_wire_bytes(&wire, &packet, LS_MAX_WAITING_BYTES);
    at->taken = at->inbox.size - wire.in.size;
    ls_buffer_add(bytes, packet.data, packet.size);
    return (ls_news){LS_MESSAGE};
}

static void close_up(void *context, int channel)
{
    pretend_room *at = context;
    if (channel == SOCKET_CHANNEL && at->room) {
        ls_room_lose(at->room, at);
    }
}

void pretend_room_lend(pretend_room *at, test_rig *rig)
{
    lent = at;
    at->rig = rig;
    rig->host.network = (ls_network){request, dial, send_up, receive, close_up, at};
    rig->game->host.network = rig->host.network;
    ls_club_visit(&rig->game->club, "https://club.example");
    ls_game_move(rig->game, ls_home(&ls_online_screen, 0));
    rig_wait(rig, 0.5);
    rig_choose(rig, LS_ROW_LIVE, LS_MENU_ACCEPT);
    rig_wait(rig, 0.5);
}

void pretend_room_free(pretend_room *at)
{
    ls_room_destroy(at->room);
    ls_buffer_free(&at->inbox);
    *at = (pretend_room){at->rig};
}
