/* The game's client of a club: who the player is there, what it has listed, and what is still to be
 * sent. It is made of bytes and ticks, so nothing in it waits, and it sends nothing unless the
 * player has named a club. */
#ifndef LS_CLUB_CLUB_H
#define LS_CLUB_CLUB_H

#include "club/deeds.h"
#include "club/listing.h"
#include "club/outbox.h"
#include "club/papers.h"
#include "profile/profile.h"
#include "share/contest.h"

/* Start it zeroed but for the first three. With a zeroed network, every call fails. */
typedef struct ls_club {
    const ls_network *network;
    ls_profile *profile;
    const ls_language *language;

    ls_papers papers;
    ls_member member; /* at the current club; its address is empty if there is none */
    bool disowned;    /* the club does not know their token, so they are only a visitor */
    char served_by[LS_ADDRESS_SIZE]; /* the club whose page this is; or empty */
    char invitation[LS_CODE_SIZE];   /* from a link, until it is used */
    bool is_open;                    /* to anyone, as far as is known */
    bool joins_itself;               /* on its own page, once there is a name and a run to send */

    ls_listing listings[LS_LISTING_KINDS];
    ls_deeds deeds;
    ls_outbox outbox;

    /* What the screens keep here, for lack of room in their states. */
    ls_call fetch;
    int fetch_purpose, fetched_at;
    ls_ranking standing;
    ls_club_track track;
    ls_contest contest;
    char board[LS_BOARD_ID_SIZE], search[LS_TITLE_SIZE], typed_address[2 * LS_ADDRESS_SIZE];
    ls_hash awaited;  /* a track that is to be driven once the host has loaded it; or 0 */
    bool linked;      /* the course that the host is loading came as a link */
    ls_course *draft; /* to be published; or NULL */
} ls_club;

void ls_club_open(ls_club *club);
void ls_club_close(ls_club *club);

/* Takes in the answers that have come, and sends what is due. It may read and write files, so it is
 * not called while a run is driven. */
void ls_club_tick(ls_club *club);

/* False on a host with no network. */
bool ls_club_offered(const ls_club *club);

/* True if they have a token there. A visitor has only its address, and may only look. */
bool ls_club_joined(const ls_club *club);

/* Its name, or else its address. */
const char *ls_club_title(const ls_club *club);

/* Makes that club the current one, as whoever the player was there before. It sends nothing. */
void ls_club_visit(ls_club *club, const char *address);

/* The same for the club that served this page, unless the player has left it or chosen another.
 * One who has deleted themselves there is only a visitor. */
void ls_club_serve(ls_club *club, const char *address);

/* Keeps their token, so that they can come back as the same player. A visitor goes back to
 * the club that they had joined, if any. */
void ls_club_leave(ls_club *club);

/* Each changes the member, and saves that if they have joined. */
void ls_club_name(ls_club *club, const char *name);
void ls_club_keep_runs(ls_club *club, bool keeps);

/* Starts a call to the current club. */
void ls_club_ask(ls_club *club, ls_call *call, const ls_call_desc *desc);

/* As ls_call_hear, and notes a token that is no longer known. */
bool ls_club_hear(ls_club *club, ls_call *call);

/* For this folder. The first reports any fault. */
void ls_club_amend(ls_club *club, const ls_papers_change *change);
void ls_club_forget_listings(ls_club *club);

#endif
