/* Who is in a room: arriving, being heard, and going. */
#include "net/room_inside.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

/* A packet costs 1 of a client's allowance, and an honest client sends about one a tick. */
#define ALLOWANCE_A_TICK 3.0
#define FULL_ALLOWANCE 1500.0
#define COURSE_COST 250.0 /* of loading one, or of sending a race again */

enum {
    SECOND = LS_TICKS_PER_SECOND,
    PING_TICKS = SECOND / 2,
    LOBBY_TICKS = SECOND / 10, /* at least, between two copies of it */
    AWAY_TICKS = 3 * SECOND,
    PLACE_KEPT_TICKS = 30 * SECOND, /* for someone who is cut off, unless they are in a race */
    LONGEST_SILENCE = 15 * 60 * SECOND,
};

void ls_turn_away(const ls_switchboard *switchboard, void *line, ls_parting parting,
                  const char *detail)
{
    ls_packet packet = {LS_PACKET_BYE, .bye = {parting}};
    ls_copy_printable(packet.bye.detail, sizeof packet.bye.detail, detail ? detail : "");
    ls_buffer bytes = {0};
    ls_packet_write(&packet, &bytes);
    switchboard->send(line, ls_buffer_bytes(&bytes));
    ls_buffer_free(&bytes);
    switchboard->hang_up(line, parting);
}

bool ls_greet(const ls_switchboard *switchboard, void *line, ls_bytes bytes, ls_hello *hello)
{
    ls_packet packet;
    const bool read = ls_packet_read(bytes, &packet) && packet.kind == LS_PACKET_HELLO;
    *hello = packet.hello;
    ls_parting parting = LS_PARTING_NO_ROOM;
    if (!read) {
        parting = LS_PARTING_RUBBISH;
    } else if (hello->protocol < LS_PROTOCOL_VERSION || hello->rules < ls_rules_known()) {
        parting = LS_PARTING_OLD_GAME;
    } else if (hello->protocol > LS_PROTOCOL_VERSION || hello->rules > ls_rules_known()) {
        parting = LS_PARTING_OLD_CLUB;
    } else if (hello->code[0] ? ls_code_read(packet.hello.code, hello->code) : hello->may_make) {
        return true;
    }
    ls_turn_away(switchboard, line, parting, NULL);
    return false;
}

ls_room *ls_room_create(const ls_room_desc *desc)
{
    ls_room *room = calloc(1, sizeof *room);
    if (room) {
        room->switchboard = desc->switchboard;
        room->tally = desc->tally;
        room->series = (ls_series){desc->stock, {desc->seed}};
        ls_copy_text(room->lobby.code, sizeof room->lobby.code, desc->code);
    }
    return room;
}

/* The earliest to arrive is the host, of those who are still connected. */
static void choose_host(ls_room *room)
{
    ls_lobby *lobby = &room->lobby;
    for (lobby->host = 0; lobby->host + 1 < lobby->count && !room->callers[lobby->host].line;) {
        lobby->host++;
    }
    room->lobby_changed = true;
}

static void remove_attendee(ls_room *room, int index, ls_parting parting, const char *detail)
{
    ls_lobby *lobby = &room->lobby;
    if (room->callers[index].line) {
        ls_turn_away(room->switchboard, room->callers[index].line, parting, detail);
    }
    ls_room_vacate(room, index);
    for (lobby->count--; index < lobby->count; index++) {
        lobby->attendees[index] = lobby->attendees[index + 1];
        room->callers[index] = room->callers[index + 1];
    }
    choose_host(room);
}

void ls_room_clear_out(ls_room *room, ls_parting parting, const char *detail)
{
    while (room->lobby.count > 0) {
        remove_attendee(room, 0, parting, detail);
    }
}

void ls_room_destroy(ls_room *room)
{
    if (!room) {
        return;
    }
    ls_room_clear_out(room, LS_PARTING_CLOSING, NULL);
    ls_room_forget_loading(room);
    ls_referee_free(&room->referee);
    ls_series_free(&room->series);
    ls_buffer_free(&room->packet);
    free(room);
}

const ls_lobby *ls_room_lobby(const ls_room *room)
{
    return &room->lobby;
}

void ls_room_send(ls_room *room, int attendee, const ls_packet *packet)
{
    if (room->callers[attendee].line) {
        ls_packet_write(packet, &room->packet);
        room->switchboard->send(room->callers[attendee].line, ls_buffer_bytes(&room->packet));
    }
}

void ls_room_decline(ls_room *room, int attendee, ls_parting parting, const char *detail)
{
    ls_packet packet = {LS_PACKET_DECLINED, .bye = {parting}};
    ls_copy_printable(packet.bye.detail, sizeof packet.bye.detail, detail);
    if (attendee < room->lobby.count) {
        ls_room_send(room, attendee, &packet);
    }
}

void ls_room_send_lobby(ls_room *room)
{
    if (!ls_room_has_agenda(room)) {
        return; /* to a client, the first lobby means that it is in */
    }
    room->lobby.agenda = room->series.agenda;
    room->lobby.next = room->series.next;
    room->lobby_changed = false;
    ls_packet packet = {LS_PACKET_LOBBY, .lobby = room->lobby};
    for (int index = 0; index < room->lobby.count; index++) {
        ls_party *party = &packet.lobby.attendees[index].party;
        for (ls_person *person = party->people; person < party->people + party->count; person++) {
            const ls_car_spec *car = ls_car_allowed(&room->series.stock->roster, person->car,
                                                    room->series.next.car_class);
            memcpy(person->car, car->name, sizeof person->car);
        }
    }
    for (; packet.lobby.you < room->lobby.count; packet.lobby.you++) {
        ls_room_send(room, packet.lobby.you, &packet);
    }
}

/* The least of the last few, since a delay only ever adds to it. */
static int round_trip(const ls_caller *caller)
{
    int least = caller->pings > 0 ? LS_MOST_LEAD : 0;
    for (int index = 0; index < ls_least(caller->pings, LS_PINGS_KEPT); index++) {
        least = ls_least(least, caller->trips[index]);
    }
    return least;
}

static void send_ping(ls_room *room, int index)
{
    const int trip = round_trip(&room->callers[index]);
    ls_room_send(room, index, &(ls_packet){LS_PACKET_PING, .ping = {room->clock, trip}});
}

static void take_ping(ls_room *room, int index, int stamp)
{
    ls_caller *caller = &room->callers[index];
    caller->trips[caller->pings++ % LS_PINGS_KEPT] = ls_most(room->clock - stamp, 0);
    const int ping = ls_round((round_trip(caller) + 0.5) * 1000 * LS_TICK_SECONDS);
    room->lobby_changed |= ping != room->lobby.attendees[index].ping && !room->lobby.racing;
    room->lobby.attendees[index].ping = ping;
}

static void set_attendance(ls_room *room, int index, ls_attendance attendance)
{
    room->lobby_changed |= room->lobby.attendees[index].attendance != attendance;
    room->lobby.attendees[index].attendance = attendance;
}

/* Its own place, if the client has been here before; otherwise the next. */
static int place_of(const ls_room *room, const ls_hello *hello, ls_hash identity)
{
    int place = room->lobby.count;
    for (int index = room->lobby.count - 1; index >= 0; index--) {
        const ls_caller *caller = &room->callers[index];
        if (caller->key == hello->key) {
            return index;
        }
        /* A line can die unnoticed. Guests may share a name, so theirs must be known to be gone. */
        const ls_attendance attendance = room->lobby.attendees[index].attendance;
        const bool vacant = attendance == LS_CUT_OFF || (attendance == LS_AWAY && hello->token[0]);
        place = vacant && caller->identity == identity ? index : place;
    }
    return place;
}

bool ls_room_knows(const ls_room *room, const ls_hello *hello)
{
    const int place = place_of(room, hello, 0);
    return place < room->lobby.count && room->callers[place].key == hello->key;
}

void ls_room_admit(ls_room *room, void *line, const ls_hello *hello)
{
    ls_lobby *lobby = &room->lobby;
    const ls_hash identity =
        ls_hash_text(ls_hash_text(LS_HASH_START, hello->token), hello->party.people[0].name);
    const int index = place_of(room, hello, identity);
    const bool opens = !ls_room_has_agenda(room) && !room->loading;
    if (opens && !hello->may_make) {
        ls_turn_away(room->switchboard, line, LS_PARTING_NO_ROOM, NULL);
        return;
    }
    if (index == lobby->count) {
        if (ls_lobby_people(lobby) + hello->party.count > LS_MAX_PLAYERS) {
            ls_turn_away(room->switchboard, line, LS_PARTING_FULL, NULL);
            return;
        }
        lobby->attendees[lobby->count++] = (ls_attendee){.seat = LS_UNSAID};
        room->callers[index] = (ls_caller){.allowance = FULL_ALLOWANCE, .spoke_at = -SECOND};
    }
    ls_caller *caller = &room->callers[index];
    if (caller->line) {
        ls_turn_away(room->switchboard, caller->line, LS_PARTING_REPLACED, NULL);
    }
    caller->line = line;
    caller->key = hello->key;
    caller->identity = identity;
    caller->heard_at = room->clock;
    set_attendance(room, index, LS_HERE);
    ls_room_seat_party(room, index, &hello->party);
    choose_host(room);
    ls_room_send_lobby(room);
    send_ping(room, index);
    ls_room_send_race(room, index);
    if (opens) {
        ls_room_take_proposal(room, index, &hello->proposal);
    }
}

static int caller_on(const ls_room *room, const void *line)
{
    int index = room->lobby.count - 1;
    while (index >= 0 && room->callers[index].line != line) {
        index--;
    }
    return index;
}

void ls_room_lose(ls_room *room, void *line)
{
    const int index = caller_on(room, line);
    if (index >= 0) {
        room->callers[index].line = NULL;
        room->callers[index].heard_at = room->clock;
        set_attendance(room, index, LS_CUT_OFF);
        ls_room_vacate(room, index);
        choose_host(room);
    }
}

static void pass_on_phrase(ls_room *room, int index, int phrase)
{
    if (room->clock - room->callers[index].spoke_at >= SECOND) {
        room->callers[index].spoke_at = room->clock;
        if (room->lobby_changed) { /* or the number would name someone else */
            ls_room_send_lobby(room);
        }
        for (int other = 0; other < room->lobby.count; other++) {
            ls_room_send(room, other, &(ls_packet){LS_PACKET_PHRASE, .phrase = {index, phrase}});
        }
    }
}

/* False, with the reason, if the client is to go. */
static bool take_packet(ls_room *room, int index, const ls_packet *packet, ls_parting *parting)
{
    switch (packet->kind) {
    case LS_PACKET_INPUT:
        return ls_room_take_input(room, index, &packet->input, parting);
    case LS_PACKET_PING:
        take_ping(room, index, packet->ping.stamp);
        return true;
    case LS_PACKET_PARTY:
        ls_room_seat_party(room, index, &packet->party);
        return true;
    case LS_PACKET_AGENDA:
        ls_room_take_proposal(room, index, &packet->proposal);
        return true;
    case LS_PACKET_PHRASE:
        pass_on_phrase(room, index, packet->phrase.phrase);
        return true;
    case LS_PACKET_RESEND:
        ls_room_send_race(room, index);
        return true;
    default:
        *parting = packet->kind == LS_PACKET_BYE ? LS_PARTING_LEFT : LS_PARTING_RUBBISH;
        return false;
    }
}

static double cost_of(const ls_room *room, const ls_packet *packet)
{
    const bool loads =
        packet->kind == LS_PACKET_AGENDA && !ls_room_keeps_road(room, &packet->proposal);
    return loads || packet->kind == LS_PACKET_RESEND ? COURSE_COST : 1;
}

void ls_room_hear(ls_room *room, void *line, ls_bytes bytes)
{
    const int index = caller_on(room, line);
    if (index < 0) {
        return;
    }
    ls_caller *caller = &room->callers[index];
    ls_packet packet;
    const bool read = ls_packet_read(bytes, &packet);
    ls_parting parting = read ? LS_PARTING_FLOOD : LS_PARTING_RUBBISH;
    caller->heard_at = room->clock;
    caller->allowance -= cost_of(room, &packet);
    set_attendance(room, index, LS_HERE);
    if (!read || caller->allowance < 0 || !take_packet(room, index, &packet, &parting)) {
        remove_attendee(room, index, parting, NULL);
    }
}

static void watch_over(ls_room *room, int index)
{
    ls_caller *caller = &room->callers[index];
    const int silence = room->clock - caller->heard_at;
    const bool racing = room->lobby.attendees[index].seat != LS_UNSAID;
    caller->allowance = ls_min(caller->allowance + ALLOWANCE_A_TICK, FULL_ALLOWANCE);
    if (!racing && silence > (caller->line ? LONGEST_SILENCE : PLACE_KEPT_TICKS)) {
        remove_attendee(room, index, LS_PARTING_SILENT, NULL);
    } else if (caller->line && silence > AWAY_TICKS) {
        set_attendance(room, index, LS_AWAY); /* and is spared a heap of pings to answer */
    } else if (room->clock % PING_TICKS == 0) {
        send_ping(room, index);
    }
}

void ls_room_tick(ls_room *room)
{
    room->clock++;
    for (int index = room->lobby.count - 1; index >= 0; index--) {
        watch_over(room, index);
    }
    if (room->lobby.racing) {
        ls_room_tick_race(room);
    } else if (!room->loading) {
        ls_room_tick_lobby(room);
    }
    /* While a course loads, the lobby would show the host the choice before their last. */
    if (room->lobby_changed && !room->loading && room->clock % LOBBY_TICKS == 0) {
        ls_room_send_lobby(room);
    }
}
