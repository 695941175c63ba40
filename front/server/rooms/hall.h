/* This server's rooms, and the clock that closes their ticks. */
#ifndef SERVER_ROOMS_HALL_H
#define SERVER_ROOMS_HALL_H

#include "net/room.h"
#include "server/rooms/directory.h"
#include "server/server.h"

enum { MOST_ROOMS = 256, MOST_ROOMS_EACH = 64 }; /* the second for an address, times --allowance */

typedef struct hall_room {
    ls_room *room;
    const void *maker; /* their address; only ever compared */
    room_entry written;
} hall_room;

/* Start it zeroed but for the first two. */
typedef struct room_hall {
    club_server *server;
    const ls_switchboard *switchboard;

    char holder[HOLDER_SIZE]; /* this server, in the directory */
    ls_stock stock;
    int count;
    hall_room rooms[MOST_ROOMS];

    server_timer timer;
    int64_t epoch, ticks; /* tick N is due N ticks after the epoch */
    bool writing;         /* to the directory */

    /* For the metrics. A tick is late if it is closed over half a tick after it was due. */
    int64_t closed_ticks, late_ticks;
    ls_input_tally tally;
} room_hall;

bool hall_open(room_hall *hall);
void hall_close(room_hall *hall);

/* Or NULL. */
ls_room *hall_find(const room_hall *hall, const char *code);

/* NULL if there is no space. Admit its maker at once, as an empty room is closed. */
ls_room *hall_make(room_hall *hall, const char *code, const void *maker);

#endif
