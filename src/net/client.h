/* One screen's place in a room, over the host's network. It keeps its own line open, and takes its
 * place back if that is cut. It knows no screen or device. */
#ifndef LS_NET_CLIENT_H
#define LS_NET_CLIENT_H

#include "net/forecast.h"

typedef enum ls_client_stage {
    LS_CLIENT_JOINING,
    LS_CLIENT_JOINED,
    LS_CLIENT_REJOINING,
    LS_CLIENT_PARTED,
} ls_client_stage;

typedef struct ls_remark {
    char name[LS_TITLE_SIZE];
    int phrase;
    int clock; /* the client's, when it came; 0 in an unused entry */
} ls_remark;

enum { LS_REMARKS_KEPT = 3 };

/* Read any field freely. */
typedef struct ls_client {
    ls_network network;
    char url[LS_URL_SIZE];
    int channel;
    ls_hello hello;   /* has the party as this screen last asked for it */
    ls_buffer course; /* that the hello proposes */
    ls_buffer packet, sent;

    ls_client_stage stage;
    ls_bye bye;   /* once it has parted */
    int clock;    /* steps taken */
    int heard_at; /* the clock at the room's last packet */
    int dialled_at;
    int round_trip; /* ticks */

    ls_lobby lobby;                     /* empty until it has joined */
    ls_remark remarks[LS_REMARKS_KEPT]; /* the newest first */
    ls_bye declined;                    /* the last proposal that was; and how many have been */
    int declines;

    ls_forecast *forecast; /* the race that is on, or was last; or NULL */
    ls_hash race_mark;     /* tells it from any other race, and from other seats in the same */
    int races;             /* how many forecasts there have been */
    bool seated;           /* the room has named its seats, on this very line */
    ls_race_end end;       /* once that is over */
    bool resyncing;        /* its hash was not the room's, and it has asked for the race again */
    int resyncs;           /* in this race */
    int resynced_at;
} ls_client;

/* `address` is the club's, as "http://HOST:PORT". The hello's versions are filled in, and all that
 * it points to is copied. NULL if memory runs out. */
ls_client *ls_client_create(const ls_network *network, const char *address, const ls_hello *hello);

/* Says goodbye. NULL is allowed. */
void ls_client_destroy(ls_client *client);

/* The same with no goodbye, so that the room keeps its place for a while. */
void ls_client_abandon(ls_client *client);

/* Call LS_TICKS_PER_SECOND times a second, times the pace. It takes what the room has sent, which
 * may replace the forecast, and then steps any race as ls_forecast_step does. */
void ls_client_step(ls_client *client, const ls_input *local, ls_events *events);
double ls_client_pace(const ls_client *client);

void ls_client_choose(ls_client *client, const ls_party *party);
void ls_client_propose(ls_client *client, const ls_proposal *proposal);
void ls_client_say(ls_client *client, int phrase);

#endif
