/* Ranks that cost the same on a board of any size.
 *
 * A run's merit is a number of 32 bits, and the least leads. `tallies` counts a board's bests by
 * the first one, two, three and four bytes of their merit, so it is a tree with 256 branches at
 * each fork. A rank is the sum of the branches before those on the way down, and a page is found by
 * going down the same way. */
#ifndef SERVER_STORE_RANKS_H
#define SERVER_STORE_RANKS_H

#include "server/store/database.h"

int64_t ranks_merit(bool by_score, bool assisted, int64_t ticks, int64_t score);

#define RANKS_BEFORE(shift)                                                                        \
    " + (SELECT COALESCE(SUM(entries), 0) FROM tallies WHERE board = best.board"                   \
    " AND shift = " #shift " AND bucket >= ((best.merit >> " #shift ") >> 8) << 8"                 \
    " AND bucket < best.merit >> " #shift ")"

/* In SQL: the rank of a row of `bests` that is called `best`. */
#define RANK_OF_BEST                                                                               \
    "CAST((SELECT COUNT(*) FROM bests AS tie WHERE tie.board = best.board"                         \
    " AND tie.merit = best.merit AND tie.run <= best.run)" RANKS_BEFORE(24) RANKS_BEFORE(16)       \
        RANKS_BEFORE(8) RANKS_BEFORE(0) " AS BIGINT)"

/* A row is the one after `skip` others, among those with at least this merit. */
typedef struct ranks_mark {
    int64_t merit, skip;
} ranks_mark;

/* Of the row that has `offset` before it. */
ranks_mark ranks_seek(database *db, int64_t board, int64_t offset);

/* Call after any change to a player's placings there, or to their ban. */
void ranks_refresh(database *db, int64_t board, int64_t player);

#endif
