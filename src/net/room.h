/* A room, as the server runs it: a lobby, and one race after another. It takes packets and ticks,
 * and gives packets. It knows a connection only as a pointer that it is lent: a line. */
#ifndef LS_NET_ROOM_H
#define LS_NET_ROOM_H

#include "net/series.h"

/* A course can take longer than a tick to load, and all of a server's rooms share one clock. So a
 * room hands that out: work it on any thread, and then finish it on the room's own, which frees it.
 * The room may have gone by then. */
typedef struct ls_loading ls_loading;
void ls_loading_work(ls_loading *loading);
void ls_loading_finish(ls_loading *loading);

/* None may call back into the room. After `hang_up`, the room has forgotten the line; what was
 * sent before should still be delivered. */
typedef struct ls_switchboard {
    void (*send)(void *line, ls_bytes packet);
    void (*hang_up)(void *line, ls_parting parting);

    /* False refuses it, as one too many for that line. If this is NULL, the room loads at once. */
    bool (*load)(void *line, ls_loading *loading);
} ls_switchboard;

/* Reads the first packet on a line, with its code in upper case. If it is not a hello that this
 * program can serve, the line is turned away. */
bool ls_greet(const ls_switchboard *switchboard, void *line, ls_bytes bytes, ls_hello *hello);

/* Says why, and hangs up. `detail` may be NULL. */
void ls_turn_away(const ls_switchboard *switchboard, void *line, ls_parting parting,
                  const char *detail);

typedef struct ls_room ls_room;

typedef struct ls_input_tally {
    int64_t inputs, late_inputs;
} ls_input_tally;

typedef struct ls_room_desc {
    const char *code;
    const ls_stock *stock;
    const ls_switchboard *switchboard;
    uint64_t seed;
    ls_input_tally *tally; /* is added to; may be NULL */
} ls_room_desc;

/* NULL if memory runs out. It opens with the proposal of the first to be admitted. If that cannot
 * be raced, all who have come are turned away. */
ls_room *ls_room_create(const ls_room_desc *desc);

/* Hangs up on anyone who is left. NULL is allowed. */
void ls_room_destroy(ls_room *room);

/* True if that very client has a place here. */
bool ls_room_knows(const ls_room *room, const ls_hello *hello);

/* Each may hang up, on this line or on the one that it replaces. */
void ls_room_admit(ls_room *room, void *line, const ls_hello *hello);
void ls_room_hear(ls_room *room, void *line, ls_bytes bytes);

/* The line has closed by itself. Its people keep their places for a while. */
void ls_room_lose(ls_room *room, void *line);

/* Call LS_TICKS_PER_SECOND times a second. Destroy the room once its lobby is empty. */
void ls_room_tick(ls_room *room);

const ls_lobby *ls_room_lobby(const ls_room *room);

#endif
