#include "server/store/schema.h"

#include "host/files.h"
#include "server/store/keeping.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* One step of a migration: a new table with its columns, or any other statement. */
typedef struct step {
    int version;
    const char *table, *sql;
    bool large_rows; /* so they are best kept out of the key's own tree */
} step;

/* A released step is never edited: a change is a new step, with the next version. Nothing is NULL.
 * Times are seconds since 1970, flags are 0 or 1, and each hash is a digest (digest.h). */
static const step steps[] = {
    {1, "settings", "name TEXT PRIMARY KEY, value TEXT"},
    {1, "counters", "name TEXT PRIMARY KEY, last BIGINT"},
    {1, "players", "id BIGINT PRIMARY KEY, name TEXT, folded TEXT, joined BIGINT, banned BIGINT"},
    {1, "tokens", "hash TEXT PRIMARY KEY, player BIGINT, serial BIGINT"},
    {1, .sql = "CREATE INDEX tokens_by_player ON tokens (player)"},
    {1, "moves", "player BIGINT PRIMARY KEY, hash TEXT UNIQUE, expires BIGINT"},
    {1, "invitations", "id BIGINT PRIMARY KEY, hash TEXT UNIQUE, uses BIGINT, expires BIGINT"},
    {1, "follows", "player BIGINT, followed BIGINT, PRIMARY KEY (player, followed)"},
    {1, .sql = "CREATE INDEX follows_by_followed ON follows (followed)"},
    {1, "reports",
     "kind TEXT, subject BIGINT, reporter BIGINT, reason TEXT, made BIGINT,"
     " PRIMARY KEY (kind, subject, reporter)"},

    {1, "files", "hash TEXT PRIMARY KEY, content BYTEA", .large_rows = true},

    /* A course is known by all that affects play, and stands for its mirror too. */
    {1, "courses",
     "digest TEXT PRIMARY KEY, title TEXT, built_in TEXT, trip TEXT, players BIGINT, outline TEXT,"
     " preview TEXT",
     .large_rows = true},
    {1, "pictures", "course TEXT PRIMARY KEY, content BYTEA", .large_rows = true},

    /* `id` is the one that routes show, and `number` the one that other tables hold. */
    {1, "boards",
     "number BIGINT PRIMARY KEY, id TEXT UNIQUE, course TEXT, course_hash TEXT, mode TEXT,"
     " rules TEXT, handling TEXT, route TEXT, stage BIGINT, stage_title TEXT, difficulty TEXT,"
     " class TEXT,"
     " mirror BIGINT, rivals BIGINT, by_score BIGINT, day BIGINT, contest BIGINT, players BIGINT"},
    {1, .sql = "CREATE INDEX boards_by_course ON boards (course)"},
    {1, .sql = "CREATE INDEX boards_by_hash ON boards (course_hash)"},
    {1, .sql = "CREATE INDEX boards_by_day ON boards (day)"},

    /* A run that the owner has removed has no file, and stays only to be known if it comes again.
     */
    {1, "runs",
     "id BIGINT PRIMARY KEY, player BIGINT, course TEXT, fingerprint TEXT UNIQUE, file TEXT,"
     " ticks BIGINT, score BIGINT, car TEXT, assisted BIGINT, whole BIGINT, sent BIGINT"},
    {1, .sql = "CREATE INDEX runs_by_player ON runs (player, course)"},
    {1, .sql = "CREATE INDEX runs_by_file ON runs (file)"},

    /* Each run on each of its boards; each player's best of those; and their counts (ranks.h).
     * A best repeats all that its row shows, so that a page is one read and not a hundred. */
    {1, "placings",
     "board BIGINT, player BIGINT, merit BIGINT, run BIGINT,"
     " PRIMARY KEY (board, player, merit, run)"},
    {1, .sql = "CREATE INDEX placings_by_run ON placings (run)"},
    {1, "bests",
     "board BIGINT, merit BIGINT, run BIGINT, player BIGINT, name TEXT, ticks BIGINT,"
     " score BIGINT, car TEXT, assisted BIGINT, sent BIGINT, PRIMARY KEY (board, merit, run)"},
    {1, .sql = "CREATE UNIQUE INDEX bests_by_player ON bests (player, board)"},
    {1, "tallies",
     "board BIGINT, shift BIGINT, bucket BIGINT, entries BIGINT,"
     " PRIMARY KEY (board, shift, bucket)"},

    {1, "tracks",
     "id BIGINT PRIMARY KEY, course TEXT UNIQUE, player BIGINT, title TEXT, about TEXT,"
     " folded TEXT, course_hash TEXT, format TEXT, file TEXT, bytes BIGINT, published BIGINT,"
     " likes BIGINT"},
    {1, .sql = "CREATE INDEX tracks_by_player ON tracks (player)"},
    {1, .sql = "CREATE INDEX tracks_by_likes ON tracks (likes, id)"},
    {1, "likes", "track BIGINT, player BIGINT, PRIMARY KEY (track, player)"},
    {1, .sql = "CREATE INDEX likes_by_player ON likes (player)"},

    {1, "contests",
     "id BIGINT PRIMARY KEY, board BIGINT, title TEXT, season TEXT, starts BIGINT, ends BIGINT,"
     " terms TEXT, file TEXT",
     .large_rows = true},

    /* Which server has each live room, until when unless it says so again. */
    {1, "rooms", "code TEXT PRIMARY KEY, server TEXT, listed BIGINT, summary TEXT, expires BIGINT"},
};

enum { SQL_SIZE = 1024 };

int schema_version(void)
{
    return steps[LS_COUNT(steps) - 1].version;
}

int schema_version_of(database *db)
{
    return (int)db_number(db, "SELECT MAX(version) FROM migrations", NULL);
}

const char *schema_table(int version, int index)
{
    for (const step *each = steps; each < steps + LS_COUNT(steps); each++) {
        if (each->table && each->version <= version && index-- == 0) {
            return each->table;
        }
    }
    return NULL;
}

static void migrate_to(database *db, int version)
{
    db_run(db, "CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)", NULL);
    const int had = schema_version_of(db);
    for (const step *each = steps; each < steps + LS_COUNT(steps); each++) {
        if (each->version <= had || each->version > version) {
            continue;
        }
        char sql[SQL_SIZE];
        if (each->table) {
            snprintf(sql, sizeof sql, "CREATE TABLE %s (%s)%s", each->table, each->sql,
                     each->large_rows ? "" : db_in_key_order(db));
        }
        db_run(db, each->table ? sql : each->sql, NULL);
        db_run(db, "INSERT INTO migrations VALUES ($1) ON CONFLICT DO NOTHING",
               WITH(db_whole(each->version)));
    }
}

void schema_migrate(database *db)
{
    migrate_to(db, schema_version());
}

void schema_reset(database *db, int version)
{
    const char *table = NULL;
    for (int index = 0; (table = schema_table(schema_version(), index)); index++) {
        char sql[SQL_SIZE];
        snprintf(sql, sizeof sql, "DROP TABLE IF EXISTS %s", table);
        db_run(db, sql, NULL);
    }
    db_run(db, "DROP TABLE IF EXISTS migrations", NULL);
    migrate_to(db, version);
}

database_place schema_place(const server_options *options, char path[LS_PATH_SIZE])
{
    snprintf(path, LS_PATH_SIZE, "%.*s/club.sqlite", LS_PATH_SIZE - 16, options->data);
    return (database_place){options->database, path};
}

database *schema_open(const database_place *place, ls_error *error)
{
    const char *name = place->postgres_url ? "" : place->path;
    if (!place->postgres_url && !file_make_folders(place->path)) {
        ls_fail(error, name, 0, 0, "its folder cannot be made: %s", strerror(errno));
        return NULL;
    }
    database *db = db_create(place);
    if (!db) {
        ls_fail(error, name, 0, 0, "there is not enough memory");
        return NULL;
    }
    db_be_patient(db);
    db_begin(db, DB_TO_WRITE);
    schema_migrate(db);
    if (schema_version_of(db) > schema_version()) {
        db_fail(db, "it is from a newer Longshore, so update this one");
    }
    keep_built_in_courses(db);
    if (!db_commit(db)) {
        ls_fail(error, name, 0, 0, "the database cannot be opened: %s", db_fault(db));
        db_destroy(db);
        return NULL;
    }
    return db;
}
