#include "server/store/removal.h"

#include "server/store/ranks.h"

void release_file(database *db, const char *hash)
{
    db_run(db,
           "DELETE FROM files WHERE hash = $1 AND NOT EXISTS (SELECT 1 FROM runs WHERE file = $1)"
           " AND NOT EXISTS (SELECT 1 FROM tracks WHERE file = $1)"
           " AND NOT EXISTS (SELECT 1 FROM contests WHERE file = $1)",
           WITH(db_text(hash)));
}

/* Its picture may show what has just gone, so it is drawn again when it is next asked for. */
static void release_course(database *db, const char *digest)
{
    const db_value *course = WITH(db_text(digest));
    db_run(db,
           "DELETE FROM pictures WHERE course = $1"
           " AND NOT EXISTS (SELECT 1 FROM tracks WHERE course = $1)",
           course);
    db_run(db,
           "DELETE FROM courses WHERE digest = $1 AND built_in = ''"
           " AND NOT EXISTS (SELECT 1 FROM boards WHERE course = $1)"
           " AND NOT EXISTS (SELECT 1 FROM tracks WHERE course = $1)",
           course);
}

static void release_board(database *db, int64_t number)
{
    const db_value *board = WITH(db_whole(number));
    const cJSON *gone = db_row(db,
                               "DELETE FROM boards WHERE number = $1"
                               " AND NOT EXISTS (SELECT 1 FROM placings WHERE board = $1)"
                               " AND NOT EXISTS (SELECT 1 FROM contests WHERE board = $1)"
                               " RETURNING course",
                               board);
    if (gone) {
        db_run(db, "DELETE FROM tallies WHERE board = $1", board);
        release_course(db, json_text(gone, "course"));
    }
}

bool remove_run(database *db, int64_t id)
{
    const db_value *which = WITH(db_whole(id));
    const cJSON *run =
        db_row(db, "SELECT player, course, file FROM runs WHERE id = $1 AND file <> ''", which);
    if (!run) {
        return false;
    }
    db_run(db, "UPDATE runs SET file = '', whole = 0 WHERE id = $1", which);
    release_file(db, json_text(run, "file"));
    db_run(db,
           "UPDATE courses SET players = players - 1 WHERE digest = $2 AND NOT EXISTS"
           " (SELECT 1 FROM runs WHERE player = $1 AND course = $2 AND file <> '')",
           WITH(db_field(run, "player"), db_field(run, "course")));
    const cJSON *placings =
        db_rows(db, "DELETE FROM placings WHERE run = $1 RETURNING board", which);
    JSON_EACH (placing, placings) {
        ranks_refresh(db, json_whole(placing, "board"), json_whole(run, "player"));
        release_board(db, json_whole(placing, "board"));
    }
    return true;
}

bool remove_track(database *db, int64_t id)
{
    const db_value *which = WITH(db_whole(id));
    const cJSON *track =
        db_row(db, "DELETE FROM tracks WHERE id = $1 RETURNING course, file", which);
    db_run(db, "DELETE FROM likes WHERE track = $1", which);
    db_run(db, "DELETE FROM reports WHERE kind = 'track' AND subject = $1", which);
    release_file(db, json_text(track, "file"));
    release_course(db, json_text(track, "course"));
    return track != NULL;
}

bool remove_contest(database *db, int64_t id)
{
    const cJSON *contest =
        db_row(db, "DELETE FROM contests WHERE id = $1 RETURNING board, file", WITH(db_whole(id)));
    const db_value *board = WITH(db_whole(json_whole(contest, "board")));
    db_run(db, "DELETE FROM placings WHERE board = $1", board);
    db_run(db, "DELETE FROM bests WHERE board = $1", board);
    release_file(db, json_text(contest, "file"));
    release_board(db, json_whole(contest, "board"));
    return contest != NULL;
}

bool remove_player(database *db, int64_t id)
{
    static const char *const the_rest[] = {
        "DELETE FROM runs WHERE player = $1",
        "DELETE FROM likes WHERE player = $1",
        "DELETE FROM follows WHERE player = $1 OR followed = $1",
        "DELETE FROM reports WHERE reporter = $1 OR (kind = 'player' AND subject = $1)",
        "DELETE FROM tokens WHERE player = $1",
        "DELETE FROM moves WHERE player = $1",
    };
    const db_value *player = WITH(db_whole(id));
    const cJSON *runs = db_rows(db, "SELECT id FROM runs WHERE player = $1", player);
    JSON_EACH (run, runs) {
        remove_run(db, json_whole(run, "id"));
    }
    const cJSON *tracks = db_rows(db, "SELECT id FROM tracks WHERE player = $1", player);
    JSON_EACH (track, tracks) {
        remove_track(db, json_whole(track, "id"));
    }
    db_run(db,
           "UPDATE tracks SET likes = likes - 1"
           " WHERE id IN (SELECT track FROM likes WHERE player = $1)",
           player);
    for (int index = 0; index < LS_COUNT(the_rest); index++) {
        db_run(db, the_rest[index], player);
    }
    return db_row(db, "DELETE FROM players WHERE id = $1 RETURNING id", player) != NULL;
}

bool set_ban(database *db, int64_t player, bool banned)
{
    const bool found = db_row(db, "UPDATE players SET banned = $2 WHERE id = $1 RETURNING id",
                              WITH(db_whole(player), db_whole(banned))) != NULL;
    const cJSON *boards = db_rows(
        db,
        "SELECT DISTINCT board FROM placings WHERE run IN (SELECT id FROM runs WHERE player = $1)",
        WITH(db_whole(player)));
    JSON_EACH (board, boards) {
        ranks_refresh(db, json_whole(board, "board"), player);
    }
    return found;
}
