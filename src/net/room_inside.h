/* The inside of ls_room, for the room's own files. */
#ifndef LS_NET_ROOM_INSIDE_H
#define LS_NET_ROOM_INSIDE_H

#include "net/referee.h"
#include "net/room.h"

enum { LS_PINGS_KEPT = 4 };

/* What the room knows of an attendee, and tells nobody. */
typedef struct ls_caller {
    void *line; /* NULL while cut off */
    uint64_t key;
    ls_hash identity; /* of the token and the name, which outlast a reloaded page */
    int heard_at, spoke_at;
    double allowance;
    int pings, trips[LS_PINGS_KEPT];

    int seat, seats;  /* in the race that is on, or was last */
    ls_timing timing; /* the worst since it was last told */
    int inputs, late_inputs;
} ls_caller;

struct ls_room {
    const ls_switchboard *switchboard;
    ls_input_tally *tally;
    int clock;
    ls_lobby lobby;
    bool lobby_changed;
    ls_caller callers[LS_MAX_PLAYERS]; /* as lobby.attendees */
    ls_series series;
    ls_loading *loading; /* the series that is to follow, or NULL */
    int rival_points[LS_MAX_RIVALS];

    int race_number;
    int lights_at; /* the clock, when the race's first tick is closed */
    ls_referee referee;
    ls_race_end end; /* of the last race, for someone who was cut off during it */
    ls_buffer packet;
};

/* room.c */
void ls_room_send(ls_room *room, int attendee, const ls_packet *packet);
void ls_room_decline(ls_room *room, int attendee, ls_parting parting, const char *detail);
void ls_room_send_lobby(ls_room *room);
void ls_room_clear_out(ls_room *room, ls_parting parting, const char *detail);

/* room_race.c */
void ls_room_start_race(ls_room *room);
void ls_room_tick_race(ls_room *room);
void ls_room_send_race(ls_room *room, int attendee);
void ls_room_vacate(ls_room *room, int attendee);
void ls_room_clear_points(ls_room *room);

/* False, with the reason, if no honest client would have sent it. */
bool ls_room_take_input(ls_room *room, int attendee, const ls_controls_report *report,
                        ls_parting *offence);

/* room_lobby.c */
void ls_room_tick_lobby(ls_room *room);
void ls_room_seat_party(ls_room *room, int attendee, const ls_party *party);

/* room_agenda.c */
bool ls_room_has_agenda(const ls_room *room); /* false until its first has been loaded */
void ls_room_take_proposal(ls_room *room, int attendee, const ls_proposal *proposal);
void ls_room_forget_loading(ls_room *room);

/* True of a change of the options alone, which keeps the ballot, the cup's round and the host's own
 * course. */
bool ls_room_keeps_road(const ls_room *room, const ls_proposal *proposal);

#endif
