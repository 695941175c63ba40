/* A room during a race: its start, each tick, and the points at its end. */
#include "net/room_inside.h"

#include "base/maths.h"
#include "career/career.h"

#include <string.h>

enum {
    LOADING_TICKS = LS_TICKS_PER_SECOND / 2, /* between sending a race and its first tick */
    TIMING_TICKS = 6,
    MOST_POINTS = 999999,
};

void ls_room_clear_points(ls_room *room)
{
    memset(room->rival_points, 0, sizeof room->rival_points);
    for (int index = 0; index < room->lobby.count; index++) {
        memset(room->lobby.attendees[index].points, 0, sizeof(int[LS_MAX_PARTY]));
    }
}

static void send_end(ls_room *room, int attendee)
{
    ls_packet packet = {LS_PACKET_OVER, .over = room->end};
    packet.over.inputs = room->callers[attendee].inputs;
    packet.over.late_inputs = room->callers[attendee].late_inputs;
    ls_room_send(room, attendee, &packet);
}

/* Between races it is the last one, for someone who drove in it and may have missed its end. */
void ls_room_send_race(ls_room *room, int attendee)
{
    const ls_caller *caller = &room->callers[attendee];
    if (!room->lobby.racing && caller->seats == 0) {
        return;
    }
    const ls_race_so_far race = {room->race_number, caller->seat, caller->seats,
                                 ls_buffer_bytes(&room->referee.start),
                                 ls_buffer_bytes(&room->referee.ticks)};
    ls_room_send(room, attendee, &(ls_packet){LS_PACKET_RACE, .race = race});
    if (!room->lobby.racing) {
        send_end(room, attendee);
    }
}

static void hand_out_seats(ls_room *room)
{
    int seats = 0;
    for (int index = 0; index < room->lobby.count; index++) {
        ls_attendee *one = &room->lobby.attendees[index];
        ls_caller *caller = &room->callers[index];
        const bool races = caller->line != NULL;
        one->seat = races ? seats : LS_UNSAID;
        caller->seat = races ? seats : 0;
        caller->seats = races ? one->party.count : 0;
        caller->timing.known = false;
        caller->inputs = caller->late_inputs = 0;
        seats += caller->seats;
    }
}

void ls_room_start_race(ls_room *room)
{
    ls_lobby *lobby = &room->lobby;
    ls_series *series = &room->series;
    ls_setup setup;
    ls_error error;
    hand_out_seats(room);
    lobby->racing = ls_series_set_up(series, lobby, &setup, &error) &&
                    ls_referee_start(&room->referee, series->course, &setup, &error);
    lobby->starts_in = series->agenda.start_with = 0;
    room->race_number++;
    room->lights_at = room->clock + LOADING_TICKS;
    if (series->cup && series->next.round == 1) {
        ls_room_clear_points(room);
    }
    for (int index = 0; index < lobby->count; index++) {
        lobby->attendees[index].party.ready = false;
        lobby->attendees[index].party.vote = LS_UNSAID;
        if (!lobby->racing) {
            lobby->attendees[index].seat = LS_UNSAID;
            room->callers[index].seats = 0;
            ls_room_decline(room, index, LS_PARTING_BAD_AGENDA, error.message);
        }
    }
    ls_room_send_lobby(room);
    for (int index = 0; index < lobby->count; index++) {
        ls_room_send_race(room, index);
    }
}

void ls_room_vacate(ls_room *room, int attendee)
{
    const ls_caller *caller = &room->callers[attendee];
    for (int person = 0; room->lobby.racing && person < caller->seats; person++) {
        ls_referee_vacate(&room->referee, caller->seat + person);
    }
}

bool ls_room_take_input(ls_room *room, int attendee, const ls_controls_report *report,
                        ls_parting *offence)
{
    ls_caller *caller = &room->callers[attendee];
    if (report->race != room->race_number || !room->lobby.racing) {
        return true; /* it was on its way as its race ended */
    }
    const int margin = report->tick - room->referee.race.tick;
    const bool own = caller->seats > 0 && report->seat == caller->seat &&
                     (report->count == 0 || report->count == caller->seats);
    if (!own || margin > LS_MOST_LEAD) {
        *offence = own ? LS_PARTING_FAR_TICK : LS_PARTING_WRONG_SEAT;
        return false;
    }
    for (int person = 0; person < caller->seats; person++) {
        ls_referee_offer(&room->referee, caller->seat + person, report->tick,
                         report->count > 0 ? &report->inputs[person] : NULL);
    }
    caller->inputs++;
    caller->late_inputs += margin < 0;
    if (room->tally) {
        room->tally->inputs++;
        room->tally->late_inputs += margin < 0;
    }
    if (!caller->timing.known || margin < caller->timing.margin) {
        caller->timing = (ls_timing){true, report->tick, ls_most(margin, -LS_MOST_LEAD)};
    }
    return true;
}

static int add_points(int *total, const ls_racer *racer)
{
    *total = ls_least(*total + ls_points_for_place(racer->place), MOST_POINTS);
    return *total;
}

static void end_race(ls_room *room)
{
    const ls_race *race = &room->referee.race;
    const int players = race->setup.player_count;
    ls_lobby *lobby = &room->lobby;
    ls_race_end *end = &room->end;
    *end = (ls_race_end){room->race_number, race->tick, ls_race_hash(race)};
    for (int racer = 0; racer < race->racer_count; racer++) {
        int gone = 0; /* a player who has left takes their points with them */
        int *total = racer < players ? &gone : &room->rival_points[racer - players];
        end->points[racer] = add_points(total, &race->racers[racer]);
    }
    for (int index = 0; index < lobby->count; index++) {
        ls_attendee *one = &lobby->attendees[index];
        for (int person = 0; person < room->callers[index].seats; person++) {
            const int seat = one->seat + person;
            end->points[seat] = add_points(&one->points[person], &race->racers[seat]);
        }
        one->seat = LS_UNSAID;
    }
    lobby->racing = false;
    ls_series_move_on(&room->series);
    for (int index = 0; index < lobby->count; index++) {
        send_end(room, index);
    }
    ls_room_send_lobby(room);
}

void ls_room_tick_race(ls_room *room)
{
    if (room->clock < room->lights_at) {
        return;
    }
    ls_packet packet = {LS_PACKET_TICK};
    packet.tick.closed = ls_referee_close(&room->referee);
    const bool tells_timing = room->referee.race.tick % TIMING_TICKS == 0;
    for (int index = 0; index < room->lobby.count; index++) {
        ls_timing *timing = &room->callers[index].timing;
        packet.tick.timing = tells_timing ? *timing : (ls_timing){0};
        timing->known = timing->known && !tells_timing;
        ls_room_send(room, index, &packet);
    }
    if (ls_referee_done(&room->referee)) {
        end_race(room);
    }
}
