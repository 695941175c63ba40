/* Who is in a room, and what they are to race. The room owns the truth, and sends each client a
 * copy whenever it changes. These are all plain values. */
#ifndef LS_NET_LOBBY_H
#define LS_NET_LOBBY_H

#include "base/random.h"
#include "sim/setup.h"

enum {
    LS_ROOM_CODE_SIZE = 25,
    LS_LONGEST_NAME = 24, /* characters */
    LS_MAX_PARTY = 2,     /* people at one screen */
    LS_BALLOT_SIZE = 3,
    LS_UNSAID = -1,
};

typedef struct ls_person {
    char name[LS_TITLE_SIZE];
    char car[LS_CAR_NAME_SIZE]; /* one of the room's own, or it gives them another */
    int colour;
    bool manual_gears, auto_throttle, steering_assist, drift_assist;
} ls_person;

/* All that one client decides for itself. */
typedef struct ls_party {
    int count;
    ls_person people[LS_MAX_PARTY];
    bool ready;
    int vote; /* on the ballot, or LS_UNSAID */
} ls_party;

typedef enum ls_agenda_kind {
    LS_AGENDA_VOTE,
    LS_AGENDA_TRACK,
    LS_AGENDA_CUP,
    LS_AGENDA_OWN, /* a course that the host sends */
    LS_AGENDA_KINDS,
} ls_agenda_kind;

/* All that the host decides. Start from ls_agenda_standard(). */
typedef struct ls_agenda {
    ls_agenda_kind kind;
    char name[LS_TITLE_SIZE]; /* of a built-in track or cup */
    bool mirrored, no_contact, listed;
    int car_class; /* or LS_UNSAID, for any. A cup has its own */
    int rivals;    /* LS_USUAL_RIVALS fills the grid */
    int laps;      /* 0 leaves it to the course */

    /* Only the command line sets these. */
    int start_with; /* the first race waits for so many people, ready or not; or 0 */
    int mode, handling, difficulty, traffic;
    bool keeps_seed;
    uint64_t seed;
    char route[LS_ROUTE_SIZE];
    int start_stage, start_segment;
} ls_agenda;

typedef enum ls_attendance { LS_HERE, LS_AWAY, LS_CUT_OFF, LS_ATTENDANCES } ls_attendance;

typedef struct ls_attendee {
    ls_party party;
    ls_attendance attendance;
    int ping; /* the round trip, in milliseconds */
    int seat; /* of its first person in the race that is on, or LS_UNSAID */
    int points[LS_MAX_PARTY];
} ls_attendee;

/* What is to be raced next, or is being raced. */
typedef struct ls_billboard {
    char title[LS_TITLE_SIZE]; /* empty until a vote is over */
    char track[LS_TITLE_SIZE]; /* its name, if it is built in */
    char ballot[LS_BALLOT_SIZE][LS_TITLE_SIZE];
    int car_class;
    int round, rounds; /* from 1. Only a cup has a number of them */
} ls_billboard;

typedef struct ls_lobby {
    char code[LS_ROOM_CODE_SIZE];
    ls_agenda agenda;
    ls_billboard next;
    bool racing;
    int starts_in; /* ticks, once most are ready; or 0 */
    int count, host, you;
    ls_attendee attendees[LS_MAX_PLAYERS];
} ls_lobby;

/* Races on tracks that all vote for, with contact, in a private room. */
ls_agenda ls_agenda_standard(void);

/* The same options on another road, less those that were for the old road alone. */
ls_agenda ls_agenda_moved(const ls_agenda *agenda, ls_agenda_kind kind, const char *name);

bool ls_parties_equal(const ls_party *first, const ls_party *second);

int ls_lobby_people(const ls_lobby *lobby);

/* Five letters that spell no word, and that are not mistaken for each other. */
void ls_code_make(ls_random *random, char code[LS_ROOM_CODE_SIZE]);

/* Takes a code as typed, in either case and with spaces round it, or a link that ends in
 * "#room=CODE". False unless it is 1 to 24 letters, digits, "-" and "_". */
bool ls_code_read(const char *text, char code[LS_ROOM_CODE_SIZE]);

#define LS_ROOM_FRAGMENT "room="

/* Makes any text a name that a room takes: printable, and no longer than LS_LONGEST_NAME. */
void ls_person_name(ls_person *person, const char *text);

#endif
