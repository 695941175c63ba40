#include "server/bench/fill.h"

#include "server/bounds.h"
#include "server/club.h"

#define COUNTING                                                                                   \
    "WITH RECURSIVE counted (n) AS (SELECT CAST(2 AS BIGINT) UNION ALL"                            \
    " SELECT n + 1 FROM counted WHERE n <= $1) "

/* $1 is how many runs to add, and $2 the last on the first board. */
static const char *const steps[] = {
    COUNTING "INSERT INTO players SELECT n, 'Player ' || n, 'player ' || n, 0, 0 FROM counted",

    /* The sum of two even spreads crowds the middle, with some 300 runs to a tick. */
    "INSERT INTO runs SELECT players.id, players.id, course, 'run ' || (10000000 + players.id),"
    " file, ticks - 3000 + players.id * 7919 % 3001 + players.id * 104729 % 2999, score, car, 0, 1,"
    " sent FROM players, (SELECT * FROM runs WHERE id = 1 LIMIT 1) AS first WHERE players.id > 1",

    "INSERT INTO boards SELECT runs.id, 'board-' || runs.id, boards.course, 'hash-' || runs.id,"
    " mode, rules, handling, route, stage, stage_title, difficulty, class, mirror, rivals,"
    " by_score, day, contest, 1 FROM runs, boards WHERE number = 1 AND runs.id > $2",

    "INSERT INTO placings SELECT CASE WHEN id > $2 THEN id ELSE 1 END, player, ticks, id"
    " FROM runs WHERE id > 1",

    "INSERT INTO bests SELECT board, merit, run, player, 'Player ' || player, merit, score, car, 0,"
    " sent FROM placings, (SELECT score, car, sent FROM runs WHERE id = 1 LIMIT 1) AS first"
    " WHERE run > 1 ORDER BY board, merit, run",

    "DELETE FROM tallies",

    "INSERT INTO tallies SELECT board, shift, merit >> CAST(shift AS INTEGER), SUM(entries)"
    " FROM (SELECT board, merit, COUNT(*) AS entries FROM bests GROUP BY 1, 2) AS ties,"
    " (SELECT 0 AS shift UNION SELECT 8 UNION SELECT 16 UNION SELECT 24) AS forks GROUP BY 1, 2, 3",

    "UPDATE boards SET players = $2 WHERE number = 1",

    "UPDATE counters SET last = $1 + 1",

    "INSERT INTO follows SELECT 1, id FROM players WHERE id > 1 ORDER BY id LIMIT $3",
};

void fill_the_club(void)
{
    database *db = club_database();
    db_be_patient(db);
    db_begin(db, DB_TO_WRITE);
    if (!club.postgres) {
        db_run(db, "PRAGMA cache_size = -500000", NULL);
    }
    for (int index = 0; index < LS_COUNT(steps); index++) {
        db_run(db, steps[index],
               WITH(db_whole(CROWD + SMALL_BOARDS), db_whole(CROWD + 1), db_whole(MOST_FOLLOWED)));
    }
    if (club.postgres) {
        db_run(db, "ANALYZE", NULL); /* as it would soon do by itself */
    }
    if (!db_commit(db)) {
        fail_msg("%s", db_fault(db));
    }
    db_destroy(db);
}
