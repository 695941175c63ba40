#include "net/client.h"

#include "base/checksum.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SECOND = LS_TICKS_PER_SECOND,
    DEAD_LINE_TICKS = 6 * SECOND, /* the room pings twice a second */
    REDIAL_TICKS = SECOND,
    PATIENCE_TICKS = 45 * SECOND, /* for a room to answer a hello */
    MOST_RESYNCS = 3,
};

static void send_packet(ls_client *client, const ls_packet *packet)
{
    if (client->channel > 0) {
        ls_packet_write(packet, &client->sent);
        client->network.send(client->network.context, client->channel,
                             ls_buffer_bytes(&client->sent));
    }
}

static void hang_up(ls_client *client)
{
    if (client->channel > 0) {
        client->network.close(client->network.context, client->channel);
    }
    client->channel = 0;
    client->seated = false;
}

static void part(ls_client *client, ls_parting parting, const char *detail)
{
    hang_up(client);
    client->stage = LS_CLIENT_PARTED;
    client->bye.parting = parting;
    ls_copy_printable(client->bye.detail, sizeof client->bye.detail, detail);
}

static void leave(ls_client *client, ls_parting parting, const char *detail)
{
    send_packet(client, &(ls_packet){LS_PACKET_BYE});
    part(client, parting, detail);
}

static void lose_line(ls_client *client, const char *detail)
{
    hang_up(client);
    if (client->stage == LS_CLIENT_JOINING) {
        part(client, LS_PARTING_UNREACHABLE, detail);
    } else {
        client->stage = LS_CLIENT_REJOINING;
    }
}

static void dial(ls_client *client)
{
    const ls_network *network = &client->network;
    client->dialled_at = client->clock;
    client->channel = network->connect(network->context, client->url, "");
    send_packet(client, &(ls_packet){LS_PACKET_HELLO, .hello = client->hello});
    if (client->channel == 0) {
        lose_line(client, "");
    }
}

ls_client *ls_client_create(const ls_network *network, const char *address, const ls_hello *hello)
{
    ls_client *client = calloc(1, sizeof *client);
    if (!client) {
        return NULL;
    }
    client->network = *network;
    client->hello = *hello;
    client->hello.protocol = LS_PROTOCOL_VERSION;
    client->hello.rules = ls_rules_known();
    ls_buffer_add(&client->course, hello->proposal.course.data, hello->proposal.course.size);
    client->hello.proposal.course = ls_buffer_bytes(&client->course);

    /* "http" becomes "ws", and so "https" becomes "wss". */
    address += ls_starts_with(address, "http") ? strlen("http") : 0;
    snprintf(client->url, sizeof client->url, "ws%s%s", address, LS_LIVE_PATH);
    dial(client);
    return client;
}

void ls_client_destroy(ls_client *client)
{
    if (client) {
        leave(client, LS_PARTING_LEFT, "");
        ls_forecast_destroy(client->forecast);
        ls_buffer_free(&client->course);
        ls_buffer_free(&client->packet);
        ls_buffer_free(&client->sent);
        free(client);
    }
}

void ls_client_abandon(ls_client *client)
{
    if (client) {
        hang_up(client);
    }
    ls_client_destroy(client);
}

static void take_lobby(ls_client *client, const ls_lobby *lobby)
{
    if (client->stage != LS_CLIENT_JOINED) { /* what was sent while it waited went unheard */
        ls_client_choose(client, &client->hello.party);
    }
    client->lobby = *lobby;
    client->stage = LS_CLIENT_JOINED;
    client->hello.may_make = false;
    memcpy(client->hello.code, lobby->code, sizeof lobby->code);
}

static void take_phrase(ls_client *client, int attendee, int phrase)
{
    ls_remark *remarks = client->remarks;
    memmove(remarks + 1, remarks, (LS_REMARKS_KEPT - 1) * sizeof *remarks);
    *remarks = (ls_remark){.phrase = phrase, .clock = client->clock};
    memcpy(remarks->name, client->lobby.attendees[attendee].party.people[0].name,
           sizeof remarks->name);
}

/* A number is not enough: a client that comes back may have lost its seats, or find a new room. */
static ls_hash mark_of(const ls_race_so_far *race)
{
    const ls_hash start = ls_checksum(LS_HASH_START, race->start.data, race->start.size);
    return ls_hash_whole(ls_hash_whole(ls_hash_whole(start, race->race), race->seat), race->seats);
}

static bool take_race(ls_client *client, const ls_race_so_far *race)
{
    if (!client->forecast || client->race_mark != mark_of(race)) {
        ls_error error;
        ls_forecast *forecast = ls_forecast_create(race, &error);
        if (!forecast) {
            leave(client, LS_PARTING_DIVERGED, error.message);
            return true;
        }
        ls_forecast_destroy(client->forecast);
        client->forecast = forecast;
        client->race_mark = mark_of(race);
        client->races++;
        client->resyncs = 0;
        client->hello.party.ready = false;
        client->hello.party.vote = LS_UNSAID;
        ls_client_choose(client,
                         &client->hello.party); /* a choice may have crossed with the start */
    }
    client->resyncing = false;
    client->seated = true;
    return ls_forecast_restart(client->forecast, race->ticks);
}

static void take_end(ls_client *client, const ls_race_end *end)
{
    ls_forecast *forecast = client->forecast;
    if (forecast && forecast->number == end->race) {
        forecast->diverged |= ls_race_hash(&forecast->closed_race) != end->hash;
        forecast->over = !forecast->diverged;
        client->end = *end;
    }
}

/* False if no room would have sent it. */
static bool take_packet(ls_client *client, const ls_packet *packet)
{
    switch (packet->kind) {
    case LS_PACKET_TICK:
        if (client->forecast) {
            ls_pacer_hear(&client->forecast->pacer, packet->tick.timing);
        }
        return client->forecast && ls_forecast_close(client->forecast, packet->tick.closed);
    case LS_PACKET_PING:
        client->round_trip = packet->ping.trip;
        send_packet(client, packet);
        return true;
    case LS_PACKET_LOBBY:
        take_lobby(client, &packet->lobby);
        return true;
    case LS_PACKET_PHRASE:
        take_phrase(client, packet->phrase.attendee, packet->phrase.phrase);
        return true;
    case LS_PACKET_RACE:
        return take_race(client, &packet->race);
    case LS_PACKET_OVER:
        take_end(client, &packet->over);
        return true;
    case LS_PACKET_DECLINED:
        client->declined = packet->bye;
        client->declines++;
        return true;
    case LS_PACKET_BYE:
        part(client, packet->bye.parting, packet->bye.detail);
        return true;
    default:
        return false;
    }
}

static void listen_to_room(ls_client *client)
{
    const ls_network *network = &client->network;
    while (client->channel > 0) {
        client->packet.size = 0;
        const ls_news news = network->receive(network->context, client->channel, &client->packet);
        ls_packet packet;
        if (news.kind == LS_NO_NEWS) {
            return;
        }
        if (news.kind == LS_FAILED) {
            lose_line(client, client->packet.size > 0 ? (const char *)client->packet.data : "");
        } else if (news.kind == LS_MESSAGE) {
            client->heard_at = client->clock;
            if (!ls_packet_read(ls_buffer_bytes(&client->packet), &packet) ||
                !take_packet(client, &packet)) {
                leave(client, LS_PARTING_RUBBISH, "");
            }
        }
    }
}

static void mind_line(ls_client *client)
{
    const int silence = client->clock - client->heard_at;
    const int waited = client->clock - client->dialled_at;
    if (client->stage != LS_CLIENT_JOINED && silence > PATIENCE_TICKS) {
        part(client, LS_PARTING_UNREACHABLE, "");
    } else if (client->channel == 0 && waited >= REDIAL_TICKS) {
        dial(client);
    } else if (client->stage != LS_CLIENT_JOINING && silence > DEAD_LINE_TICKS &&
               waited > DEAD_LINE_TICKS) {
        lose_line(client, "");
    }
}

/* The whole race is only inputs, so the cure for a wrong hash is to run them all again. */
static void mind_hash(ls_client *client)
{
    if (client->forecast && client->forecast->diverged && !client->resyncing) {
        client->resyncing = true;
        client->resynced_at = client->clock;
        if (++client->resyncs > MOST_RESYNCS) {
            leave(client, LS_PARTING_DIVERGED, "");
        }
        send_packet(client, &(ls_packet){LS_PACKET_RESEND});
    }
}

void ls_client_step(ls_client *client, const ls_input *local, ls_events *events)
{
    client->clock++;
    client->lobby.starts_in -= client->lobby.starts_in > 1;
    listen_to_room(client);
    if (client->stage == LS_CLIENT_PARTED) {
        return;
    }
    mind_line(client);
    mind_hash(client);
    ls_packet packet = {LS_PACKET_INPUT};
    if (client->forecast &&
        ls_forecast_step(client->forecast, local, client->round_trip, events, &packet.input) &&
        client->seated) {
        send_packet(client, &packet);
    }
}

double ls_client_pace(const ls_client *client)
{
    const ls_forecast *forecast = client->forecast;
    return forecast && !forecast->over ? ls_pacer_pace(&forecast->pacer) : 1;
}

void ls_client_choose(ls_client *client, const ls_party *party)
{
    client->hello.party = *party;
    send_packet(client, &(ls_packet){LS_PACKET_PARTY, .party = *party});
}

void ls_client_propose(ls_client *client, const ls_proposal *proposal)
{
    send_packet(client, &(ls_packet){LS_PACKET_AGENDA, .proposal = *proposal});
}

void ls_client_say(ls_client *client, int phrase)
{
    send_packet(client, &(ls_packet){LS_PACKET_PHRASE, .phrase = {0, phrase}});
}
