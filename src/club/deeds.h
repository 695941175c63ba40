/* What a player asks a club to do. There is one deed at a time. It goes on whatever screen they go
 * to, and ends in a notice. */
#ifndef LS_CLUB_DEEDS_H
#define LS_CLUB_DEEDS_H

#include "club/call.h"

struct ls_club;

typedef enum ls_deed {
    LS_DEED_JOIN,   /* under the name in the settings */
    LS_DEED_ARRIVE, /* from another device, with its code as the text */
    LS_DEED_RENAME, /* to the name in the settings */
    LS_DEED_MOVE,   /* gets a code for another device */
    LS_DEED_DELETE,

    /* These have the id of a player or a track as their subject. */
    LS_DEED_FOLLOW,
    LS_DEED_UNFOLLOW,
    LS_DEED_REPORT_PLAYER,
    LS_DEED_LIKE,
    LS_DEED_UNLIKE,
    LS_DEED_REPORT_TRACK,
    LS_DEED_WITHDRAW,
    LS_DEED_COUNT,
} ls_deed;

typedef struct ls_deeds {
    ls_call call;
    ls_deed deed;
    int64_t subject;
    char move_code[32];
    int move_ticks; /* for which that is still good */
} ls_deeds;

/* Does nothing while another is under way. `text` may be NULL. */
void ls_club_do(struct ls_club *club, ls_deed deed, int64_t subject, const char *text);

void ls_deeds_tick(struct ls_club *club);

#endif
