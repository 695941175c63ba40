#include "net/packet.h"

#include "net/wire.h"

#include <limits.h>
#include <string.h>

enum { MANY = 1 << 30, MOST_MARGIN = 1000, MOST_POINTS = 1000000 };

int ls_rules_known(void)
{
    int rows = 0;
    while (ls_rules_row(rows)) {
        rows++;
    }
    return rows;
}

bool ls_course_can_be_sent(const ls_course *course, ls_error *error)
{
    return course->sources.size <= LS_MAX_SENT_COURSE ||
           ls_fail(error, course->file, 0, 0,
                   "a room takes a course of up to %d KiB with its themes; shorten it",
                   LS_MAX_SENT_COURSE >> 10);
}

static void wire_party(ls_wire *wire, ls_party *party)
{
    ls_wire_whole(wire, &party->count, 1, LS_MAX_PARTY);
    for (ls_person *person = party->people; person < party->people + party->count; person++) {
        ls_wire_text(wire, person->name, sizeof person->name);
        ls_wire_text(wire, person->car, sizeof person->car);
        ls_wire_whole(wire, &person->colour, 0, LS_RACER_COLOURS - 1);
        ls_wire_flag(wire, &person->manual_gears);
        ls_wire_flag(wire, &person->auto_throttle);
        ls_wire_flag(wire, &person->steering_assist);
        ls_wire_flag(wire, &person->drift_assist);
    }
    ls_wire_flag(wire, &party->ready);
    ls_wire_whole(wire, &party->vote, LS_UNSAID, LS_BALLOT_SIZE - 1);
}

static void wire_agenda(ls_wire *wire, ls_agenda *agenda)
{
    agenda->kind = (ls_agenda_kind)ls_wire_choice(wire, (int)agenda->kind, LS_AGENDA_KINDS);
    ls_wire_text(wire, agenda->name, sizeof agenda->name);
    ls_wire_flag(wire, &agenda->mirrored);
    ls_wire_flag(wire, &agenda->no_contact);
    ls_wire_flag(wire, &agenda->listed);
    ls_wire_whole(wire, &agenda->car_class, LS_UNSAID, LS_CLASS_COUNT - 1);
    ls_wire_whole(wire, &agenda->rivals, LS_USUAL_RIVALS, LS_MAX_RIVALS);
    ls_wire_whole(wire, &agenda->laps, 0, LS_MAX_LAPS);
    ls_wire_whole(wire, &agenda->start_with, 0, LS_MAX_PLAYERS);
    ls_wire_whole(wire, &agenda->mode, 0, LS_MODE_COUNT - 1);
    ls_wire_whole(wire, &agenda->handling, LS_UNSAID, LS_HANDLING_COUNT - 1);
    ls_wire_whole(wire, &agenda->difficulty, 0, LS_DIFFICULTY_COUNT - 1);
    ls_wire_whole(wire, &agenda->traffic, LS_USUAL_TRAFFIC, LS_MAX_TRAFFIC);
    ls_wire_flag(wire, &agenda->keeps_seed);
    ls_wire_hash(wire, &agenda->seed);
    ls_wire_text(wire, agenda->route, sizeof agenda->route);
    ls_wire_whole(wire, &agenda->start_stage, 0, LS_MAX_STAGES - 1);
    ls_wire_whole(wire, &agenda->start_segment, 0, LS_MAX_SEGMENTS);
}

static void wire_proposal(ls_wire *wire, ls_proposal *proposal)
{
    wire_agenda(wire, &proposal->agenda);
    ls_wire_bytes(wire, &proposal->course, LS_MAX_SENT_COURSE);
}

static void wire_hello(ls_wire *wire, ls_hello *hello)
{
    ls_wire_whole(wire, &hello->protocol, 0, MANY);
    ls_wire_whole(wire, &hello->rules, 0, MANY);
    if (hello->protocol != LS_PROTOCOL_VERSION) {
        wire->in.size = 0;
        return;
    }
    ls_wire_text(wire, hello->code, sizeof hello->code);
    ls_wire_flag(wire, &hello->may_make);
    ls_wire_hash(wire, &hello->key);
    ls_wire_text(wire, hello->token, sizeof hello->token);
    wire_party(wire, &hello->party);
    if (hello->may_make) {
        wire_proposal(wire, &hello->proposal);
    }
}

static void wire_input(ls_wire *wire, ls_controls_report *report)
{
    ls_wire_whole(wire, &report->race, 0, MANY);
    ls_wire_whole(wire, &report->tick, 0, INT_MAX);
    ls_wire_whole(wire, &report->seat, 0, UINT8_MAX);
    ls_wire_whole(wire, &report->count, 0, LS_MAX_PARTY);
    for (ls_input *input = report->inputs; input < report->inputs + report->count; input++) {
        ls_wire_byte(wire, (uint8_t *)&input->steer);
        ls_wire_byte(wire, &input->throttle);
        ls_wire_byte(wire, &input->brake);
        ls_wire_byte(wire, &input->buttons);
    }
}

static void wire_billboard(ls_wire *wire, ls_billboard *next)
{
    ls_wire_text(wire, next->title, sizeof next->title);
    ls_wire_text(wire, next->track, sizeof next->track);
    for (int index = 0; index < LS_BALLOT_SIZE; index++) {
        ls_wire_text(wire, next->ballot[index], sizeof next->ballot[index]);
    }
    ls_wire_whole(wire, &next->car_class, LS_UNSAID, LS_CLASS_COUNT - 1);
    ls_wire_whole(wire, &next->round, 0, MANY);
    ls_wire_whole(wire, &next->rounds, 0, MANY);
}

static void wire_lobby(ls_wire *wire, ls_lobby *lobby)
{
    ls_wire_text(wire, lobby->code, sizeof lobby->code);
    wire_agenda(wire, &lobby->agenda);
    wire_billboard(wire, &lobby->next);
    ls_wire_flag(wire, &lobby->racing);
    ls_wire_whole(wire, &lobby->starts_in, 0, MANY);
    ls_wire_whole(wire, &lobby->count, 1, LS_MAX_PLAYERS);
    ls_wire_whole(wire, &lobby->host, 0, lobby->count - 1);
    ls_wire_whole(wire, &lobby->you, 0, lobby->count - 1);
    for (ls_attendee *one = lobby->attendees; one < lobby->attendees + lobby->count; one++) {
        wire_party(wire, &one->party);
        one->attendance = (ls_attendance)ls_wire_choice(wire, (int)one->attendance, LS_ATTENDANCES);
        ls_wire_whole(wire, &one->ping, 0, MANY);
        ls_wire_whole(wire, &one->seat, LS_UNSAID, LS_MAX_PLAYERS - 1);
        for (int person = 0; person < one->party.count; person++) {
            ls_wire_whole(wire, &one->points[person], 0, MOST_POINTS);
        }
    }
    wire->bad = wire->bad || ls_lobby_people(lobby) > LS_MAX_PLAYERS;
}

static void wire_race(ls_wire *wire, ls_race_so_far *race)
{
    ls_wire_whole(wire, &race->race, 0, MANY);
    ls_wire_whole(wire, &race->seat, 0, LS_MAX_PLAYERS - 1);
    ls_wire_whole(wire, &race->seats, 0, LS_MAX_PARTY);
    ls_wire_bytes(wire, &race->start, LS_MAX_WAITING_BYTES);
    ls_wire_bytes(wire, &race->ticks, LS_MAX_WAITING_BYTES);
}

static void wire_timing(ls_wire *wire, ls_timing *timing)
{
    ls_wire_flag(wire, &timing->known);
    if (timing->known) {
        ls_wire_whole(wire, &timing->tick, 0, MANY);
        ls_wire_whole(wire, &timing->margin, -MOST_MARGIN, MOST_MARGIN);
    }
}

static void wire_end(ls_wire *wire, ls_race_end *end)
{
    ls_wire_whole(wire, &end->race, 0, MANY);
    ls_wire_whole(wire, &end->ticks, 0, LS_LONGEST_LIVE_RACE);
    ls_wire_hash(wire, &end->hash);
    for (int racer = 0; racer < LS_MAX_RACERS; racer++) {
        ls_wire_whole(wire, &end->points[racer], 0, MOST_POINTS);
    }
    ls_wire_whole(wire, &end->inputs, 0, MANY);
    ls_wire_whole(wire, &end->late_inputs, 0, MANY);
}

static void wire_packet(ls_wire *wire, ls_packet *packet)
{
    switch (packet->kind) {
    case LS_PACKET_HELLO:
        wire_hello(wire, &packet->hello);
        break;
    case LS_PACKET_BYE:
    case LS_PACKET_DECLINED:
        packet->bye.parting =
            (ls_parting)ls_wire_choice(wire, (int)packet->bye.parting, LS_PARTINGS);
        ls_wire_text(wire, packet->bye.detail, sizeof packet->bye.detail);
        break;
    case LS_PACKET_PARTY:
        wire_party(wire, &packet->party);
        break;
    case LS_PACKET_AGENDA:
        wire_proposal(wire, &packet->proposal);
        break;
    case LS_PACKET_INPUT:
        wire_input(wire, &packet->input);
        break;
    case LS_PACKET_PING:
        ls_wire_whole(wire, &packet->ping.stamp, 0, INT_MAX);
        ls_wire_whole(wire, &packet->ping.trip, 0, LS_MOST_LEAD);
        break;
    case LS_PACKET_PHRASE:
        ls_wire_whole(wire, &packet->phrase.attendee, 0, LS_MAX_PLAYERS - 1);
        ls_wire_whole(wire, &packet->phrase.phrase, 0, LS_PHRASES - 1);
        break;
    case LS_PACKET_LOBBY:
        wire_lobby(wire, &packet->lobby);
        break;
    case LS_PACKET_RACE:
        wire_race(wire, &packet->race);
        break;
    case LS_PACKET_TICK:
        wire_timing(wire, &packet->tick.timing);
        ls_wire_bytes(wire, &packet->tick.closed, UINT8_MAX);
        break;
    case LS_PACKET_OVER:
        wire_end(wire, &packet->over);
        break;
    default:
        break;
    }
}

void ls_packet_write(const ls_packet *packet, ls_buffer *bytes)
{
    ls_packet copy = *packet;
    ls_wire wire = {.out = bytes};
    bytes->size = 0;
    ls_wire_choice(&wire, (int)copy.kind, LS_PACKET_KINDS);
    wire_packet(&wire, &copy);
}

bool ls_packet_read(ls_bytes bytes, ls_packet *packet)
{
    ls_wire wire = {.in = bytes};
    memset(packet, 0, sizeof *packet);
    packet->kind = (ls_packet_kind)ls_wire_choice(&wire, 0, LS_PACKET_KINDS);
    wire_packet(&wire, packet);
    return !wire.bad && wire.in.size == 0;
}
