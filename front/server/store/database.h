/* One way to ask SQLite or PostgreSQL. A query is SQL that both take, with $1, $2 for its values.
 *
 * All is done within a transaction. Once a query has failed the later ones do nothing and find
 * nothing, so a caller asks once, at the end. There is one writer at a time, across all servers,
 * and a reader sees one moment. A link belongs to one thread, and mends itself when it is next
 * used.
 */
#ifndef SERVER_STORE_DATABASE_H
#define SERVER_STORE_DATABASE_H

#include "base/error.h"
#include "server/json.h"

/* A backup is written as one plain file, with no log beside it, and is only read after that. */
typedef enum db_file_use { DB_TO_SERVE, DB_TO_HAND_ON, DB_TO_LEAVE_ALONE } db_file_use;

typedef struct database_place {
    const char *postgres_url; /* if NULL, it is this SQLite file */
    const char *path;
    db_file_use use;
} database_place;

typedef struct database database;

/* It does not connect yet. NULL if memory runs out. */
database *db_create(const database_place *place);
void db_destroy(database *db);

typedef enum db_intent { DB_TO_READ, DB_TO_WRITE } db_intent;

void db_begin(database *db, db_intent intent);

/* Each ends the transaction and frees its rows. False if anything in it failed. */
bool db_commit(database *db);
bool db_roll_back(database *db);

/* Why, until the next transaction; or NULL if nothing has failed. */
const char *db_fault(const database *db);
void db_fail(database *db, const char *reason);

/* For the owner's commands, whose queries may take longer than a request's are allowed. */
void db_be_patient(database *db);

typedef enum db_kind { DB_NOTHING, DB_WHOLE, DB_TEXT, DB_BLOB } db_kind;

typedef struct db_value {
    db_kind kind;
    int64_t whole;
    ls_bytes bytes; /* text is UTF-8, and is followed by a zero */
} db_value;

static inline db_value db_whole(int64_t whole)
{
    return (db_value){DB_WHOLE, whole};
}

static inline db_value db_text(const char *text)
{
    return (db_value){DB_TEXT, 0, ls_bytes_of_text(text)};
}

static inline db_value db_blob(ls_bytes bytes)
{
    return (db_value){DB_BLOB, 0, bytes};
}

/* A member of a JSON object, which must be there: text, a whole number, or a flag as 0 or 1. */
db_value db_field(const cJSON *object, const char *key);

enum { DB_MOST_VALUES = 32 };

/* The `values` of a query, which may also be NULL. */
#define WITH(...) ((const db_value[]){__VA_ARGS__, {DB_NOTHING}})

void db_run(database *db, const char *sql, const db_value *values);

/* Rows are JSON objects, keyed by their columns' names; one named "open?" becomes the boolean
 * "open". They are the transaction's, and the caller may add to them. db_row may give NULL. */
cJSON *db_rows(database *db, const char *sql, const db_value *values);
cJSON *db_row(database *db, const char *sql, const db_value *values);

/* An empty object that is the transaction's too. */
cJSON *db_object(database *db);

/* The first column of the first row; or 0. */
int64_t db_number(database *db, const char *sql, const db_value *values);

/* Adds that column's bytes. False if there is no row. */
bool db_bytes(database *db, const char *sql, const db_value *values, ls_buffer *bytes);

/* Gives rows one at a time, each lasting only for the call, which must not use this link. */
typedef struct db_cells {
    int count;
    const char *names[DB_MOST_VALUES];
    db_value values[DB_MOST_VALUES + 1];
} db_cells;

typedef void db_row_handler(void *context, const db_cells *row);
void db_each(database *db, const char *sql, const db_value *values, db_row_handler *handler,
             void *context);

/* The next number for a row of that table, from 1. None is given twice. */
int64_t db_new_id(database *db, const char *table);

/* What follows CREATE TABLE (...) to keep the rows in the order of their key. */
const char *db_in_key_order(const database *db);

#endif
