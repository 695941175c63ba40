/* A club's address, as people type it and as its links carry it. */
#ifndef LS_CLUB_ADDRESS_H
#define LS_CLUB_ADDRESS_H

#include "base/fields.h"

enum { LS_ADDRESS_SIZE = LS_TITLE_SIZE, LS_CODE_SIZE = 80 };

/* What follows the # of a link. */
typedef enum ls_club_link_kind {
    LS_LINK_TO_CLUB, /* nothing of these */
    LS_LINK_TO_INVITE,
    LS_LINK_TO_MOVE,
    LS_LINK_TO_BOARD,
    LS_LINK_TO_RUN,
    LS_LINK_TO_GHOST,
    LS_LINK_TO_TRACK,
    LS_LINK_TO_CONTEST,
    LS_LINK_TO_ROOM,
} ls_club_link_kind;

typedef struct ls_club_link {
    char address[LS_ADDRESS_SIZE]; /* as "https://club.example", with no slash at the end */
    ls_club_link_kind kind;
    char code[LS_CODE_SIZE];
} ls_club_link;

/* Takes "club.example", "192.168.1.5:8080", "https://club.example/#invite=CODE" or the address of
 * one of the club's pages. With no scheme it is https, unless it gives a port other than 443. */
bool ls_club_link_read(ls_club_link *link, const char *text);

/* True if it has only what needs no escape in a path or a header. */
bool ls_is_plain_code(const char *text);

/* Adds a value to a path or a query, escaped. */
void ls_url_add(ls_buffer *url, const char *value);

#endif
