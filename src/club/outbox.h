/* Runs on their way to the club, and tracks that follow their author's run there. Both are listed
 * in the papers, so they wait for as long as the network is away. */
#ifndef LS_CLUB_OUTBOX_H
#define LS_CLUB_OUTBOX_H

#include "club/answers.h"
#include "club/call.h"
#include "club/papers.h"
#include "run/outing.h"

struct ls_club;

/* Where the player's latest run stands. */
typedef struct ls_placing {
    ls_hash entry;              /* its id */
    char replay[LS_TITLE_SIZE]; /* its file */
    enum { LS_NOT_SENT, LS_SENDING, LS_DELAYED, LS_PLACED } stage;
    char board[LS_BOARD_ID_SIZE]; /* its contest's, or else its own */
    int rank, players;            /* of their best there */
    bool best;
    bool overdue; /* the results have probably gone, so a notice gives the rank */
} ls_placing;

/* A track that its author has yet to finish. */
typedef struct ls_publication {
    ls_buffer file; /* empty if there is none */
    ls_hash course;
} ls_publication;

typedef struct ls_outbox {
    ls_call call;
    enum { LS_ASKING_FOR_COURSE, LS_SENDING_RUN, LS_SENDING_TRACK } step;
    ls_parcel parcel; /* that the call is about */
    int failures;     /* in a row */
    int rest_ticks;
    ls_hash vouched; /* a course that came from the club, so that runs on it are no secret */
    ls_placing placing;
    ls_publication publication;
} ls_outbox;

/* For a run that has just been entered in the records. */
void ls_outbox_post(struct ls_club *club, const ls_outing *outing);

/* Takes the file over. It is sent once the player has finished the course, which they may have done
 * already: the result says so. */
bool ls_outbox_publish(struct ls_club *club, const ls_course *course, ls_buffer *file);

/* The replay of a run of theirs that finished that course, or NULL. */
const char *ls_proof_of(const ls_profile *profile, ls_hash course);

/* How many runs and tracks are waiting for the current club. */
int ls_outbox_waiting(const struct ls_club *club);

/* Tries again at once. */
void ls_outbox_hurry(ls_outbox *outbox);

void ls_outbox_tick(struct ls_club *club);
void ls_outbox_clear(ls_outbox *outbox);

/* For the results: "3rd of 12 online", or that it will be sent later; or empty. */
ls_phrase ls_placing_caption(const struct ls_club *club, const ls_entry *entry);

#endif
