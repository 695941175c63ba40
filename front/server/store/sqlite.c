/* The embedded database: one file, in WAL mode. */
#include "server/store/engine.h"

#include <sqlite3.h>
#include <stdlib.h>

enum { LOCK_PATIENCE_MS = 4000 };

/* A commit is on the disk before it returns, and what is deleted is overwritten. */
#define SETTINGS                                                                                   \
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"             \
    "PRAGMA journal_size_limit = 16777216"

static bool fail(sqlite3 *link, ls_error *error)
{
    return ls_fail(error, NULL, 0, 0, "%s", sqlite3_errmsg(link));
}

static void disconnect(void *link)
{
    for (sqlite3_stmt *statement; (statement = sqlite3_next_stmt(link, NULL));) {
        sqlite3_finalize(statement);
    }
    sqlite3_close(link);
}

static void *connect_to_file(const database_place *place, ls_error *error)
{
    sqlite3 *link = NULL;
    const int mode = place->use == DB_TO_LEAVE_ALONE ? SQLITE_OPEN_READONLY
                                                     : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    if (sqlite3_open_v2(place->path, &link, mode | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK ||
        sqlite3_busy_timeout(link, LOCK_PATIENCE_MS) != SQLITE_OK ||
        (place->use == DB_TO_SERVE &&
         sqlite3_exec(link, SETTINGS, NULL, NULL, NULL) != SQLITE_OK)) {
        fail(link, error);
        sqlite3_close(link);
        return NULL;
    }
    return link;
}

static void *prepare(void *link, const db_query *query, ls_error *error)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v3(link, query->sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL)) {
        fail(link, error);
    }
    return statement;
}

/* To SQLite "$2" is a name, and its slot depends on where it first stands. */
static void bind(sqlite3_stmt *statement, const db_value *values)
{
    for (int slot = 1; slot <= sqlite3_bind_parameter_count(statement); slot++) {
        const char *name = sqlite3_bind_parameter_name(statement, slot);
        const db_value *value = &values[strtol(name + 1, NULL, 10) - 1];
        const char *data = value->bytes.data ? (const char *)value->bytes.data : "";
        if (value->kind == DB_WHOLE) {
            sqlite3_bind_int64(statement, slot, value->whole);
        } else if (value->kind == DB_TEXT) {
            sqlite3_bind_text(statement, slot, data, (int)value->bytes.size, SQLITE_STATIC);
        } else {
            sqlite3_bind_blob(statement, slot, data, (int)value->bytes.size, SQLITE_STATIC);
        }
    }
}

static db_value value_at(sqlite3_stmt *statement, int column)
{
    const int type = sqlite3_column_type(statement, column);
    if (type != SQLITE_TEXT && type != SQLITE_BLOB) {
        return db_whole(sqlite3_column_int64(statement, column));
    }
    const uint8_t *data = type == SQLITE_TEXT ? sqlite3_column_text(statement, column)
                                              : sqlite3_column_blob(statement, column);
    const ls_bytes bytes = {data, (size_t)sqlite3_column_bytes(statement, column)};
    return (db_value){type == SQLITE_TEXT ? DB_TEXT : DB_BLOB, 0, bytes};
}

static bool run(void *link, void *statement, const db_query *query, ls_error *error)
{
    bind(statement, query->values);
    db_cells cells = {0};
    int status = SQLITE_ROW;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        const int count = sqlite3_column_count(statement);
        cells.count = count < DB_MOST_VALUES ? count : DB_MOST_VALUES;
        for (int column = 0; column < cells.count; column++) {
            if (!cells.names[column]) {
                cells.names[column] = sqlite3_column_name(statement, column);
            }
            cells.values[column] = value_at(statement, column);
        }
        if (query->handler) {
            query->handler(query->context, &cells);
        }
    }
    const bool good = status == SQLITE_DONE || fail(link, error);
    sqlite3_reset(statement);
    return good;
}

const db_engine SQLITE_ENGINE = {
    connect_to_file,
    disconnect,
    prepare,
    run,
    .begin = {[DB_TO_READ] = "BEGIN", [DB_TO_WRITE] = "BEGIN IMMEDIATE"},
    .in_key_order = " WITHOUT ROWID",
};
