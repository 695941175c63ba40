/* Which server has which room. A server holds each of its rooms on a lease, so those of one that
 * dies are soon forgotten. These run on a pool's thread, each in a transaction of its own. */
#ifndef SERVER_ROOMS_DIRECTORY_H
#define SERVER_ROOMS_DIRECTORY_H

#include "net/packet.h"
#include "server/options.h"
#include "server/store/database.h"

enum { LEASE_SECONDS = 30, HOLDER_SIZE = URL_SIZE + LS_TITLE_SIZE };

/* How the directory knows a server: its own URL, with its machine's name for a path. So servers
 * that all call themselves 127.0.0.1 still tell their rooms apart. */
void directory_name_holder(const char *own_url, char holder[HOLDER_SIZE]);

typedef struct room_enquiry {
    const char *asker; /* as a holder */
    const char *token;
    bool may_make;
    char code[LS_ROOM_CODE_SIZE]; /* if it is empty, a new one is made */

    /* The answer. */
    bool failed, barred;
    char server[HOLDER_SIZE]; /* that holds it; empty if there is no such room */
} room_enquiry;

/* A room that may be made, and is nowhere, becomes this server's. */
void directory_enquire(database *db, room_enquiry *enquiry);

typedef struct room_entry {
    char code[LS_ROOM_CODE_SIZE];
    bool closed, listed, racing;
    int people;
    char host[LS_TITLE_SIZE], course[LS_TITLE_SIZE];
} room_entry;

void directory_describe(const ls_lobby *lobby, room_entry *entry);
bool directory_entries_equal(const room_entry *first, const room_entry *second);

/* Renews the leases of these rooms, or gives up those that have closed. */
void directory_write(database *db, const char *holder, const room_entry *entries, int count);

#endif
