/* Replays to send: honest ones, and ones that have been tampered with and sealed again. */
#ifndef TEST_SERVER_DRIVES_H
#define TEST_SERVER_DRIVES_H

#include "replay/replay.h"
#include "server/client.h"

/* A few seconds long. */
#define SPRINT_ROAD "stage one time=60\n  theme palm-strand\n  straight 120\n"
#define SPRINT "course \"Sprint\"\n" SPRINT_ROAD

/* Zero is a player's time trial of SPRINT, under Vintage. */
typedef struct drive_plan {
    int delay;          /* ticks spent standing after the green light; so the least leads */
    const char *course; /* a text, or a built-in name */
    bool mirrored;
    void (*set_up)(ls_setup *setup);
    int most_ticks, ticks_after; /* to stop short of the line, or to go on past it */
    void (*tamper)(ls_replay *replay);
} drive_plan;

/* It lasts for the next 16. */
ls_bytes drive_with(const drive_plan *plan);
#define drive(...) drive_with(&(drive_plan){__VA_ARGS__})

http_answer send_run(const test_player *player, ls_bytes replay);

/* The answer to one that must be new. */
const cJSON *accepted(const test_player *player, ls_bytes replay);

/* The board that an answer names, with a query such as "?limit=3". */
const cJSON *board_of(const cJSON *placing, const test_player *player, const char *query);
const char *names_on(const cJSON *board);

/* Drives the course, and then publishes it. Gives the track's path under /api/v1. */
const char *publish(const test_player *player, const char *course);

/* For set_up. */
void in_arcade(ls_setup *setup);
void in_a_race(ls_setup *setup);

#endif
