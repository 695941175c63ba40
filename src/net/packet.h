/* The messages of a live race. docs/live.md says when each is sent. */
#ifndef LS_NET_PACKET_H
#define LS_NET_PACKET_H

#include "base/network.h"
#include "net/lobby.h"
#include "sim/input.h"

#define LS_LIVE_PATH "/api/v1/live"

enum {
    LS_PROTOCOL_VERSION = 1,
    LS_MAX_SENT_COURSE = 256 << 10, /* bytes of text, with its themes */
    LS_MAX_CLIENT_PACKET = LS_MAX_SENT_COURSE + (4 << 10),
    LS_LONGEST_LIVE_RACE = 30 * 60 * LS_TICKS_PER_SECOND,
    LS_PHRASES = 6,

    /* A client never runs further than this ahead of the last tick that it has seen closed. */
    LS_MOST_LEAD = 2 * LS_TICKS_PER_SECOND,
};

/* The first two, and a hello's two versions, are the same in every version of the protocol. */
typedef enum ls_packet_kind {
    LS_PACKET_HELLO, /* from a client */
    LS_PACKET_BYE,   /* from either */

    LS_PACKET_PARTY, /* from a client */
    LS_PACKET_AGENDA,
    LS_PACKET_INPUT,
    LS_PACKET_RESEND,

    LS_PACKET_PING, /* from either */
    LS_PACKET_PHRASE,

    LS_PACKET_LOBBY, /* from the room */
    LS_PACKET_DECLINED,
    LS_PACKET_RACE,
    LS_PACKET_TICK,
    LS_PACKET_OVER,
    LS_PACKET_KINDS,
} ls_packet_kind;

/* Why a client is no longer in a room. Add new ones at the end. */
typedef enum ls_parting {
    LS_PARTING_LEFT,
    LS_PARTING_OLD_GAME,
    LS_PARTING_OLD_CLUB,
    LS_PARTING_NO_ROOM,
    LS_PARTING_FULL,
    LS_PARTING_BUSY,
    LS_PARTING_BARRED,
    LS_PARTING_BAD_AGENDA,
    LS_PARTING_RUBBISH,
    LS_PARTING_FLOOD,
    LS_PARTING_WRONG_SEAT,
    LS_PARTING_FAR_TICK,
    LS_PARTING_SILENT,
    LS_PARTING_REPLACED,
    LS_PARTING_CLOSING,
    LS_PARTING_UNREACHABLE, /* a client decides these two for itself */
    LS_PARTING_DIVERGED,
    LS_PARTINGS,
} ls_parting;

/* Marked messages. */
const char *ls_parting_message(ls_parting parting);
const char *ls_phrase_message(int phrase);

typedef struct ls_proposal {
    ls_agenda agenda;
    ls_bytes course; /* its sources, for LS_AGENDA_OWN */
} ls_proposal;

/* Fails if its text is too long. */
bool ls_course_can_be_sent(const ls_course *course, ls_error *error);

typedef struct ls_hello {
    int protocol; /* LS_PROTOCOL_VERSION. For any other, nothing is read after `rules` */
    int rules;    /* ls_rules_known() */
    char code[LS_ROOM_CODE_SIZE]; /* empty for a new room with a code of the server's choice */
    bool may_make;                /* the room, if there is none */
    uint64_t key;                 /* a secret, by which the room knows a client that comes back */
    char token[LS_TITLE_SIZE];    /* the club's; may be empty */
    ls_party party;
    ls_proposal proposal; /* if it may make the room */
} ls_hello;

typedef struct ls_bye {
    ls_parting parting;
    char detail[LS_MESSAGE_SIZE]; /* in English; may be empty */
} ls_bye;

/* What the people at one screen do from a tick onward. */
typedef struct ls_controls_report {
    int race; /* its number */
    int tick; /* ls_race.tick before the step */
    int seat;
    int count; /* 0 hands the cars to the computer */
    ls_input inputs[LS_MAX_PARTY];
} ls_controls_report;

/* How early an input reached the room: the ticks that it had to spare, or lacked. */
typedef struct ls_timing {
    bool known;
    int tick, margin;
} ls_timing;

typedef struct ls_race_so_far {
    int race;
    int seat, seats; /* the client's own; it has none if it only watches */
    ls_bytes start;  /* a replay of no ticks, which holds the course and the setup */
    ls_bytes ticks;  /* all that have been closed; see closed.h */
} ls_race_so_far;

typedef struct ls_race_end {
    int race, ticks;
    ls_hash hash;
    int points[LS_MAX_RACERS]; /* over the series, by racer */
    int inputs, late_inputs;   /* of this client */
} ls_race_end;

/* Bytes that are read point into those of the packet. */
typedef struct ls_packet {
    ls_packet_kind kind;
    union {
        ls_hello hello;
        ls_bye bye; /* and for LS_PACKET_DECLINED */
        ls_party party;
        ls_proposal proposal;
        ls_controls_report input;
        struct {
            int stamp; /* a client sends it back */
            int trip;  /* as last measured, in ticks */
        } ping;
        struct {
            int attendee, phrase;
        } phrase;
        ls_lobby lobby;
        ls_race_so_far race;
        struct {
            ls_timing timing;
            ls_bytes closed;
        } tick;
        ls_race_end over;
    };
} ls_packet;

/* How many rows of rules this program has. */
int ls_rules_known(void);

/* Empties the buffer first. */
void ls_packet_write(const ls_packet *packet, ls_buffer *bytes);

/* False unless the bytes are exactly one packet, with every value in its range. */
bool ls_packet_read(ls_bytes bytes, ls_packet *packet);

#endif
