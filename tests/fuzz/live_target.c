/* Live races: a run of packets, each after its size. A stranger sends each to a room in the middle
 * of a race, and to the client that is racing there as if the room had. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "net/client.h"
#include "net/room.h"

#include <string.h>

enum { TICKS_BEFORE = 45, TICKS_BETWEEN = 3 };

static struct {
    ls_room *room;
    ls_buffer inbox; /* the client's, as the fuzzer's bytes are */
    size_t taken;
    bool greeted;
    int stranger; /* its address is the stranger's line */
} rig;

static void post(void *line, ls_bytes packet)
{
    ls_packet read;
    fuzz_require(ls_packet_read(packet, &read));
    if (line == &rig.inbox) {
        ls_wire_bytes(&(ls_wire){.out = &rig.inbox}, &packet, LS_MAX_WAITING_BYTES);
    }
}

static void hang_up(void *line, ls_parting parting)
{
    fuzz_require(ls_parting_message(parting) != NULL);
    rig.stranger = line == &rig.stranger ? 0 : rig.stranger;
}

static const ls_switchboard switchboard = {post, hang_up};

static void tell_room(void *line, bool first, ls_bytes packet)
{
    ls_hello hello;
    if (!first) {
        ls_room_hear(rig.room, line, packet);
    } else if (ls_greet(&switchboard, line, packet, &hello)) {
        ls_room_admit(rig.room, line, &hello);
    }
}

static int dial(void *context, const char *url, const char *protocol)
{
    (void)context, (void)url, (void)protocol;
    return 1;
}

static void send_up(void *context, int channel, ls_bytes packet)
{
    (void)context, (void)channel;
    tell_room(&rig.inbox, !rig.greeted, packet);
    rig.greeted = true;
}

static ls_news receive(void *context, int channel, ls_buffer *bytes)
{
    (void)context, (void)channel;
    if (rig.taken == rig.inbox.size) {
        return (ls_news){LS_NO_NEWS};
    }
    ls_wire wire = {.in = {rig.inbox.data + rig.taken, rig.inbox.size - rig.taken}};
    ls_bytes packet = {0};
    ls_wire_bytes(&wire, &packet, LS_MAX_WAITING_BYTES);
    rig.taken = rig.inbox.size - wire.in.size;
    ls_buffer_add(bytes, packet.data, packet.size);
    return (ls_news){LS_MESSAGE};
}

static void close_up(void *context, int channel)
{
    (void)context, (void)channel;
    ls_room_lose(rig.room, &rig.inbox);
}

static void run(ls_client *client, int ticks)
{
    static const ls_input pedal[LS_MAX_PARTY] = {{0, LS_FULL_PEDAL}};
    for (int tick = 0; tick < ticks; tick++) {
        ls_room_tick(rig.room);
        ls_client_step(client, pedal, &(ls_events){0});
    }
}

static ls_client *open_room(void)
{
    static ls_stock stock;
    static ls_course *road;
    ls_error error;
    if (!road) {
        const ls_course_desc desc = {"road", ls_bytes_of_text("straight 200\ngoal\n"),
                                     fuzz_content()};
        road = ls_course_load(&desc, &error);
        fuzz_require(road && ls_stock_load(&stock, fuzz_content(), &error));
    }
    ls_proposal proposal = {ls_agenda_standard(), ls_buffer_bytes(&road->sources)};
    proposal.agenda.kind = LS_AGENDA_OWN;
    proposal.agenda.rivals = 0;
    proposal.agenda.start_with = 2;
    rig.room = ls_room_create(&(ls_room_desc){"ROOM", &stock, &switchboard, 1});
    fuzz_require(rig.room);

    ls_hello hello = {.code = "ROOM", .may_make = true, .party = {1}, .proposal = proposal};
    ls_room_admit(rig.room, &rig.stranger, &hello);
    rig.stranger = 1;
    hello = (ls_hello){.code = "ROOM", .key = 1, .party = {1}};
    const ls_network network = {NULL, dial, send_up, receive, close_up};
    return ls_client_create(&network, "http://club", &hello);
}

/* What is read must be written so that it reads the same. */
static bool reads(ls_bytes bytes)
{
    ls_packet packet;
    if (!ls_packet_read(bytes, &packet)) {
        return false;
    }
    ls_buffer once = {0};
    ls_buffer twice = {0};
    ls_packet_write(&packet, &once);
    fuzz_require(ls_packet_read(ls_buffer_bytes(&once), &packet));
    ls_packet_write(&packet, &twice);
    fuzz_require(once.size == twice.size && memcmp(once.data, twice.data, once.size) == 0);
    ls_buffer_free(&once);
    ls_buffer_free(&twice);
    return true;
}

bool fuzz_live(ls_bytes bytes, ls_error *error)
{
    ls_client *client = open_room();
    const bool in_lobby = bytes.size % 2 == 1;
    run(client, in_lobby ? 0 : TICKS_BEFORE);
    bool all_read = true;
    for (ls_wire wire = {.in = bytes}; wire.in.size > 0 && !wire.bad;) {
        ls_bytes packet = {0};
        ls_wire_bytes(&wire, &packet, LS_MAX_CLIENT_PACKET);
        const bool first = rig.stranger == 0;
        rig.stranger = 1;
        tell_room(&rig.stranger, first, packet);
        if (reads(packet)) {
            post(&rig.inbox, packet);
        } else {
            all_read = false;
        }
        run(client, TICKS_BETWEEN);
    }
    if (client->forecast) {
        fuzz_check_race(&client->forecast->race, client->forecast->start->course);
    }
    ls_client_destroy(client);
    ls_room_destroy(rig.room);
    ls_buffer_free(&rig.inbox);
    memset(&rig, 0, sizeof rig);
    return all_read || ls_fail(error, "", 0, 0, "a packet cannot be read");
}
