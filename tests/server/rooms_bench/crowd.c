#include "server/rooms_bench/crowd.h"

#include "server/client.h"

#include <stdio.h>

#define TRACK "alpine-pass-1"

enum { LEAD_TICKS = 3 };

static void send_packet(room_crowd *crowd, int player, const ls_packet *packet)
{
    static ls_buffer bytes;
    ls_packet_write(packet, &bytes);
    crowd->network->send(crowd->network->context, crowd->channels[player], ls_buffer_bytes(&bytes));
    crowd->packets++;
}

void crowd_arrive(room_crowd *crowd, const ls_network *network, int port, int number)
{
    ls_hello hello = {LS_PROTOCOL_VERSION, ls_rules_known(), .may_make = true,
                      .party = {1, {{"Someone"}}, .vote = LS_UNSAID}};
    const ls_agenda usual = ls_agenda_standard();
    hello.proposal.agenda = ls_agenda_moved(&usual, LS_AGENDA_TRACK, TRACK);
    hello.proposal.agenda.start_with = LS_MAX_PLAYERS;
    snprintf(hello.code, sizeof hello.code, "ROOM-%d", number);
    crowd->network = network;
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        hello.key++;
        crowd->channels[player] =
            network->connect(network->context, text_of("ws://127.0.0.1:%d" LS_LIVE_PATH, port), "");
        send_packet(crowd, player, &(ls_packet){LS_PACKET_HELLO, .hello = hello});
    }
}

static void take_packet(room_crowd *crowd, int player, const ls_packet *packet)
{
    ls_error error;
    if (packet->kind == LS_PACKET_BYE) {
        fail_msg("%s %s", ls_parting_message(packet->bye.parting), packet->bye.detail);
    } else if (packet->kind == LS_PACKET_PING) {
        send_packet(crowd, player, packet);
    } else if (packet->kind == LS_PACKET_RACE) {
        crowd->seats[player] = packet->race.seat + 1;
    }
    if (player == 0 && packet->kind == LS_PACKET_RACE) {
        crowd->forecast = ls_forecast_create(&packet->race, &error);
        assert_true(crowd->forecast && ls_forecast_restart(crowd->forecast, packet->race.ticks));
    } else if (player == 0 && packet->kind == LS_PACKET_TICK) {
        assert_true(ls_forecast_close(crowd->forecast, packet->tick.closed));
        assert_false(crowd->forecast->diverged);
    }
}

static void listen_for(room_crowd *crowd, int player)
{
    static ls_buffer bytes;
    const ls_network *network = crowd->network;
    for (ls_news news = {LS_OPENED}; news.kind != LS_NO_NEWS;) {
        bytes.size = 0;
        news = network->receive(network->context, crowd->channels[player], &bytes);
        assert_int_not_equal(news.kind, LS_FAILED);
        if (news.kind == LS_MESSAGE) {
            ls_packet packet;
            assert_true(ls_packet_read(ls_buffer_bytes(&bytes), &packet));
            take_packet(crowd, player, &packet);
            crowd->packets++;
        }
    }
}

void crowd_step(room_crowd *crowd)
{
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        listen_for(crowd, player);
    }
    const ls_forecast *forecast = crowd->forecast;
    if (!forecast || forecast->closed_race.tick == crowd->driven_at) {
        return;
    }
    const ls_race *race = &forecast->closed_race;
    const ls_driver driver = ls_driver_of(LS_DRIVER_STEADY);
    crowd->driven_at = race->tick;
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        const int seat = crowd->seats[player] - 1;
        if (seat >= 0) {
            const ls_controls_report report = {
                forecast->number,
                race->tick + LEAD_TICKS,
                seat,
                1,
                {ls_drive(race, forecast->start->course, seat, &driver)}};
            send_packet(crowd, player, &(ls_packet){LS_PACKET_INPUT, .input = report});
        }
    }
}
