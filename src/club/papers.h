/* The file that says who the player is at each club, and which runs are still to be sent. It holds
 * their tokens, so its name keeps it out of backups. */
#ifndef LS_CLUB_PAPERS_H
#define LS_CLUB_PAPERS_H

#include "base/hash.h"
#include "club/address.h"
#include "profile/storage.h"

#define LS_PAPERS_FILE "clubs.private"

enum { LS_MAX_CLUBS = 32, LS_MAX_PARCELS = 500 };

typedef struct ls_member {
    char address[LS_ADDRESS_SIZE];
    char club[LS_TITLE_SIZE];  /* its name; may be empty */
    char token[LS_TITLE_SIZE]; /* empty for a visitor */
    char name[LS_TITLE_SIZE];
    int64_t player;
    bool current;    /* it is the club that Online shows */
    bool keeps_runs; /* and does not send them */
} ls_member;

/* A run or a track in the outbox. */
typedef struct ls_parcel {
    char replay[LS_TITLE_SIZE]; /* its name in the storage */
    char address[LS_ADDRESS_SIZE];

    /* A replay holds its course. Unless this is 0, the course may be private, and the run goes only
     * if the club already has a board for the course with this hash. */
    ls_hash course;
} ls_parcel;

typedef struct ls_papers {
    int member_count, parcel_count;
    ls_member members[LS_MAX_CLUBS];
    ls_parcel parcels[LS_MAX_PARCELS];
} ls_papers;

/* Each part may be NULL. */
typedef struct ls_papers_change {
    const ls_member *member; /* takes the place of the one at its address */
    const ls_parcel *added, *removed;
    const char *emptied; /* an address, whose parcels are all removed */
} ls_papers_change;

/* A missing file is no fault. */
bool ls_papers_load(ls_papers *papers, const ls_storage *storage, ls_error *error);

/* Takes in what another copy of the game has saved, makes the change, and saves. If that fails, the
 * change is still made in memory. */
bool ls_papers_amend(ls_papers *papers, const ls_storage *storage, const ls_papers_change *change,
                     ls_error *error);

/* The one at that address; for NULL, the current one. NULL if there is none. */
const ls_member *ls_papers_member(const ls_papers *papers, const char *address);

#endif
