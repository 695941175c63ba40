/* A network with a club at the other end that has a few of everything, and answers at once. It
 * keeps nothing that it is sent. For the gallery, the soak and tests of what a real one never does.
 */
#ifndef TEST_GAME_PRETEND_CLUB_H
#define TEST_GAME_PRETEND_CLUB_H

#include "rig.h"

#define PRETEND_ADDRESS "https://club.example"

enum { PRETEND_PLAYER = 5, PRETEND_PLAYERS = 120, PRETEND_SILENCE = -1, PRETEND_CUT = -2 };

/* Start it zeroed. */
typedef struct pretend_club {
    /* Unless it is 0, every answer has this status and body; or there is none. */
    int status;
    const char *body;

    ls_buffer heard;         /* a line for each request: "METHOD URL TOKEN" */
    ls_buffer replay, track; /* the last of each that was sent, which it hands out again */
    struct pretend_channel {
        bool open;
        int status;
        ls_buffer answer;
    } channels[LS_MAX_CHANNELS];
} pretend_club;

/* Restarts the game with it as the network. */
void pretend_club_lend(pretend_club *club, test_rig *rig);
void pretend_club_free(pretend_club *club);

/* From the main menu to the club's front page, as "Robin". */
void pretend_club_join(test_rig *rig);

/* How many of its requests have had that in their line. */
int pretend_club_count(const pretend_club *club, const char *part);

#endif
