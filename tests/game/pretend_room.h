/* A network with one real room at the other end and no delay, which ticks as the game does. The
 * others in it send no inputs, so the computer drives for them. For the gallery and for tests. */
#ifndef TEST_GAME_PRETEND_ROOM_H
#define TEST_GAME_PRETEND_ROOM_H

#include "net/room.h"
#include "rig.h"

/* Start it zeroed. */
typedef struct pretend_room {
    test_rig *rig;
    ls_room *room;
    int clock, ticks; /* the game's, and the room's */
    bool greeted, hung_up;
    ls_buffer inbox; /* the game's: packets, each after its size */
    size_t taken;
    int other_count;
    ls_party others[LS_MAX_PLAYERS]; /* the address of each is its line */
} pretend_room;

/* Makes it the game's network, and goes to the list of rooms. */
void pretend_room_lend(pretend_room *at, test_rig *rig);

/* Call it once the game has left the room. Another can then be made. */
void pretend_room_free(pretend_room *at);

/* The first to come makes the room, for a short course with that text or else for a vote. */
void pretend_room_admit(pretend_room *at, const char *name, const char *car, const char *course);

/* From one of the others. */
void pretend_room_send(pretend_room *at, int other, const ls_packet *packet);
void pretend_room_all_ready(pretend_room *at);

/* Lets the room run on without the game. */
void pretend_room_run(pretend_room *at, int ticks);

#endif
