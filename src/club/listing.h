/* A list that the club gives a page at a time. The client keeps one of each kind. */
#ifndef LS_CLUB_LISTING_H
#define LS_CLUB_LISTING_H

#include "club/answers.h"
#include "club/call.h"

struct ls_club;

typedef enum ls_listing_kind {
    LS_LIST_BOARDS,    /* of ls_board */
    LS_LIST_STANDINGS, /* of ls_ranking, on a board or in a season */
    LS_LIST_CONTESTS,  /* of ls_club_contest */
    LS_LIST_TRACKS,    /* of ls_club_track */
    LS_LISTING_KINDS,
} ls_listing_kind;

enum { LS_MAX_LISTED = 2000 };

typedef struct ls_listing {
    char path[LS_URL_SIZE]; /* it ends in ? or & */
    ls_call call;
    int ticks_to_retry;
    ls_buffer items;
    int count;
    int offset; /* of the first item, in the whole list */
    bool arrived, more;

    /* From the latest page, where it has them. */
    ls_board board;
    int64_t time; /* the club's, in seconds since 1970 */
} ls_listing;

/* Asks for the first page, unless it is listing that path already. */
void ls_listing_open(struct ls_club *club, ls_listing_kind kind, const char *path);

/* Says which item is being looked at, for the next page to come in time. What has failed is tried
 * again only while this goes on being called. */
void ls_listing_look_at(struct ls_club *club, ls_listing_kind kind, int index);

/* NULL if there is no such item. */
void *ls_listing_item(const struct ls_club *club, ls_listing_kind kind, int index);

void ls_listing_tick(struct ls_club *club, ls_listing_kind kind);
void ls_listing_clear(ls_listing *listing);

#endif
