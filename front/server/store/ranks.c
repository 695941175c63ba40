#include "server/store/ranks.h"

#define ASSISTED (INT64_C(1) << 31)

enum { TOP_SHIFT = 24, FORK_BITS = 8, QUICK_SKIP = 256 };

int64_t ranks_merit(bool by_score, bool assisted, int64_t ticks, int64_t score)
{
    const int64_t shortfall = score < INT32_MAX ? INT32_MAX - score : 0;
    return (assisted ? ASSISTED : 0) + (by_score ? shortfall : ticks);
}

typedef struct descent {
    int64_t skip, bucket;
    bool found;
} descent;

static void pass_branch(void *context, const db_cells *row)
{
    descent *way = context;
    if (!way->found) {
        way->bucket = row->values[0].whole;
        way->found = way->skip < row->values[1].whole;
        way->skip -= way->found ? 0 : row->values[1].whole;
    }
}

ranks_mark ranks_seek(database *db, int64_t board, int64_t offset)
{
    ranks_mark mark = {0, offset};
    for (int shift = TOP_SHIFT; shift >= 0 && mark.skip > QUICK_SKIP; shift -= FORK_BITS) {
        descent way = {mark.skip};
        db_each(db,
                "SELECT bucket, entries FROM tallies WHERE board = $1 AND shift = $2"
                " AND bucket >= $3 AND bucket < $3 + 256 ORDER BY bucket",
                WITH(db_whole(board), db_whole(shift), db_whole(mark.merit >> shift)), pass_branch,
                &way);
        if (!way.found) {
            return (ranks_mark){2 * ASSISTED};
        }
        mark = (ranks_mark){way.bucket << shift, way.skip};
    }
    return mark;
}

static void tally(database *db, int64_t board, int64_t merit, int change)
{
    for (int shift = TOP_SHIFT; shift >= 0; shift -= FORK_BITS) {
        const db_value *branch =
            WITH(db_whole(board), db_whole(shift), db_whole(merit >> shift), db_whole(change));
        db_run(db,
               "INSERT INTO tallies VALUES ($1, $2, $3, $4) ON CONFLICT (board, shift, bucket)"
               " DO UPDATE SET entries = tallies.entries + $4",
               branch);
    }
    db_run(db, "UPDATE boards SET players = players + $2 WHERE number = $1",
           WITH(db_whole(board), db_whole(change)));
}

void ranks_refresh(database *db, int64_t board, int64_t player)
{
    const db_value *whose = WITH(db_whole(board), db_whole(player));
    const cJSON *before =
        db_row(db, "SELECT merit, run FROM bests WHERE board = $1 AND player = $2", whose);
    const cJSON *best =
        db_row(db,
               "SELECT merit, run FROM placings WHERE board = $1 AND player = $2"
               " AND (SELECT banned FROM players WHERE id = $2) = 0 ORDER BY merit, run LIMIT 1",
               whose);
    if (json_whole(before, "run") == json_whole(best, "run")) {
        return;
    }
    if (before) {
        db_run(db, "DELETE FROM bests WHERE board = $1 AND player = $2", whose);
        tally(db, board, json_whole(before, "merit"), -1);
    }
    if (best) {
        db_run(db,
               "INSERT INTO bests SELECT $1, $2, $3, $4, name, ticks, score, car, assisted, sent"
               " FROM runs JOIN players ON players.id = player WHERE runs.id = $3",
               WITH(db_whole(board), db_field(best, "merit"), db_field(best, "run"),
                    db_whole(player)));
        tally(db, board, json_whole(best, "merit"), 1);
    }
}
