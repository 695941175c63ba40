/* A room between races: people's choices, and when to start. */
#include "net/room_inside.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

enum {
    STRAGGLERS_TICKS = 20 * LS_TICKS_PER_SECOND,
    ERRAND_TICKS = 120 * LS_TICKS_PER_SECOND, /* someone who is away may only be sending the link */
};

typedef bool likeness(const ls_person *first, const ls_person *second);

static bool same_colour(const ls_person *first, const ls_person *second)
{
    return first->colour == second->colour;
}

static bool same_name(const ls_person *first, const ls_person *second)
{
    return ls_same_text(first->name, second->name);
}

static bool is_taken(const ls_lobby *lobby, const ls_person *person, likeness *alike)
{
    for (const ls_attendee *one = lobby->attendees; one < lobby->attendees + lobby->count; one++) {
        const ls_party *party = &one->party;
        for (const ls_person *other = party->people; other < party->people + party->count;
             other++) {
            if (other != person && alike(other, person)) {
                return true;
            }
        }
    }
    return false;
}

static void tell_apart(const ls_lobby *lobby, ls_person *person)
{
    ls_person_name(person, person->name);
    const ls_person asked = *person;
    for (int number = 2; is_taken(lobby, person, same_name); number++) {
        snprintf(person->name, sizeof person->name, "%.100s %d", asked.name, number);
    }
    while (is_taken(lobby, person, same_colour)) {
        person->colour = (person->colour + 1) % LS_RACER_COLOURS;
    }
}

void ls_room_seat_party(ls_room *room, int attendee, const ls_party *party)
{
    ls_lobby *lobby = &room->lobby;
    ls_attendee *one = &lobby->attendees[attendee];
    const int count = one->party.count;
    one->party = *party;

    /* The seats of a race are fixed. Someone whom the other screen did not name is a copy. */
    if (one->seat != LS_UNSAID || ls_lobby_people(lobby) > LS_MAX_PLAYERS) {
        one->party.count = count;
        one->party.people[1] = party->people[party->count - 1];
    }
    /* The second gives way to the first, and both to everyone else. */
    const int people = one->party.count;
    for (one->party.count = 0; one->party.count < people;) {
        tell_apart(lobby, &one->party.people[one->party.count++]);
    }
    room->lobby_changed = true;
}

/* It starts when all are ready; and once most are, it does not wait long for the rest. */
void ls_room_tick_lobby(ls_room *room)
{
    ls_lobby *lobby = &room->lobby;
    int here = 0;
    int ready = 0;
    for (int index = 0; index < lobby->count; index++) {
        const ls_caller *caller = &room->callers[index];
        const ls_party *party = &lobby->attendees[index].party;
        if (caller->line && room->clock - caller->heard_at < ERRAND_TICKS) {
            here += party->count;
            ready += party->ready ? party->count : 0;
        }
    }
    const int awaited = room->series.agenda.start_with;
    const bool counting = awaited == 0 && 2 * ready > here;
    room->lobby_changed |= counting != (lobby->starts_in > 0);
    if (!counting) {
        lobby->starts_in = 0;
    } else {
        lobby->starts_in = lobby->starts_in > 0 ? lobby->starts_in - 1 : STRAGGLERS_TICKS;
    }
    if (counting ? ready == here || lobby->starts_in == 0 : awaited > 0 && here >= awaited) {
        ls_room_start_race(room);
    }
}
