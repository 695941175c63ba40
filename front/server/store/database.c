#include "server/store/database.h"

#include "server/store/engine.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STATEMENTS = 256, USUAL_PATIENCE_MS = 4000, LONG_PATIENCE_MS = 3600 * 1000 };

struct database {
    database_place place;
    const db_engine *engine;
    int patience_ms;
    void *link; /* or NULL */
    int statement_count;
    struct {
        char *sql;
        size_t length;
        void *prepared;
    } statements[MOST_STATEMENTS];

    bool failed;
    ls_error fault;
    cJSON *results;
};

database *db_create(const database_place *place)
{
    database *db = calloc(1, sizeof *db);
    if (db) {
        db->place = *place;
        db->engine = place->postgres_url ? &POSTGRES_ENGINE : &SQLITE_ENGINE;
        db->patience_ms = USUAL_PATIENCE_MS;
    }
    return db;
}

static void disconnect(database *db)
{
    if (db->link) {
        db->engine->disconnect(db->link);
    }
    db->link = NULL;
    while (db->statement_count > 0) {
        free(db->statements[--db->statement_count].sql);
    }
}

void db_destroy(database *db)
{
    if (db) {
        disconnect(db);
        cJSON_Delete(db->results);
    }
    free(db);
}

void db_be_patient(database *db)
{
    db->patience_ms = LONG_PATIENCE_MS;
}

const char *db_fault(const database *db)
{
    return db->failed ? db->fault.message : NULL;
}

void db_fail(database *db, const char *reason)
{
    if (!db->failed) {
        db->failed = true;
        ls_fail(&db->fault, NULL, 0, 0, "%s", reason);
    }
}

const char *db_in_key_order(const database *db)
{
    return db->engine->in_key_order;
}

db_value db_field(const cJSON *object, const char *key)
{
    return cJSON_IsString(json_at(object, key))
               ? db_text(json_text(object, key))
               : db_whole(json_whole(object, key) + json_flag(object, key));
}

static void *statement_for(database *db, const db_query *query)
{
    const size_t length = strlen(query->sql);
    for (int index = 0; index < db->statement_count; index++) {
        if (db->statements[index].length == length &&
            strcmp(db->statements[index].sql, query->sql) == 0) {
            return db->statements[index].prepared;
        }
    }
    assert(db->statement_count < MOST_STATEMENTS);
    void *prepared = db->engine->prepare(db->link, query, &db->fault);
    char *sql = prepared ? strdup(query->sql) : NULL;
    if (sql) {
        db->statements[db->statement_count].sql = sql;
        db->statements[db->statement_count].length = length;
        db->statements[db->statement_count++].prepared = prepared;
    }
    return prepared;
}

void db_each(database *db, const char *sql, const db_value *values, db_row_handler *handler,
             void *context)
{
    if (db->failed) {
        return;
    }
    const db_value none = {DB_NOTHING};
    const db_query query = {sql, values ? values : &none, handler, context, db->patience_ms};
    void *statement = statement_for(db, &query);
    if (!statement || !db->engine->run(db->link, statement, &query, &db->fault)) {
        db->failed = true;
    }
}

void db_run(database *db, const char *sql, const db_value *values)
{
    db_each(db, sql, values, NULL, NULL);
}

static void try_to_begin(database *db, db_intent intent)
{
    db->link = db->link ? db->link : db->engine->connect(&db->place, &db->fault);
    db->failed = db->link == NULL;
    db_run(db, db->engine->begin[intent], NULL);
}

void db_begin(database *db, db_intent intent)
{
    /* A link that lay idle may be to a server that has since been restarted. */
    const bool was_idle = db->link != NULL && db->place.postgres_url;
    try_to_begin(db, intent);
    if (db->failed && was_idle) {
        disconnect(db);
        try_to_begin(db, intent);
    }
    if (intent == DB_TO_WRITE && db->engine->lock) {
        db_run(db, db->engine->lock, NULL);
    }
}

/* Hanging up undoes a failed transaction, whatever state the link is in. */
static bool end(database *db, const char *how)
{
    db_run(db, how, NULL);
    if (db->failed) {
        disconnect(db);
    }
    cJSON_Delete(db->results);
    db->results = NULL;
    return !db->failed;
}

bool db_commit(database *db)
{
    return end(db, "COMMIT");
}

bool db_roll_back(database *db)
{
    return end(db, "ROLLBACK");
}

static cJSON *own(database *db, cJSON *result)
{
    db->results = db->results ? db->results : cJSON_CreateArray();
    if (!cJSON_AddItemToArray(db->results, result)) {
        cJSON_Delete(result);
        db_fail(db, "there is not enough memory");
        return NULL;
    }
    return result;
}

cJSON *db_object(database *db)
{
    return own(db, cJSON_CreateObject());
}

static void add_row(void *rows, const db_cells *cells)
{
    cJSON *row = rows ? cJSON_CreateObject() : NULL;
    cJSON_AddItemToArray(rows, row);
    for (int column = 0; column < cells->count; column++) {
        const db_value *value = &cells->values[column];
        const char *name = cells->names[column];
        const size_t length = strlen(name);
        if (name[length - 1] == '?') {
            char key[64];
            ls_copy_text(key, length < sizeof key ? length : sizeof key, name);
            cJSON_AddBoolToObject(row, key, value->whole != 0);
        } else if (value->kind == DB_TEXT) {
            cJSON_AddStringToObject(row, name, (const char *)value->bytes.data);
        } else {
            json_put_whole(row, name, value->whole);
        }
    }
}

cJSON *db_rows(database *db, const char *sql, const db_value *values)
{
    cJSON *rows = own(db, cJSON_CreateArray());
    db_each(db, sql, values, add_row, rows);
    return rows;
}

cJSON *db_row(database *db, const char *sql, const db_value *values)
{
    const cJSON *rows = db_rows(db, sql, values);
    return rows ? rows->child : NULL;
}

static void take_number(void *number, const db_cells *cells)
{
    *(int64_t *)number = cells->values[0].whole;
}

int64_t db_number(database *db, const char *sql, const db_value *values)
{
    int64_t number = 0;
    db_each(db, sql, values, take_number, &number);
    return number;
}

static void take_bytes(void *buffer, const db_cells *cells)
{
    ls_buffer_add(buffer, cells->values[0].bytes.data, cells->values[0].bytes.size);
}

bool db_bytes(database *db, const char *sql, const db_value *values, ls_buffer *bytes)
{
    const size_t before = bytes->size;
    db_each(db, sql, values, take_bytes, bytes);
    if (bytes->failed) {
        db_fail(db, "there is not enough memory");
    }
    return bytes->size > before;
}

int64_t db_new_id(database *db, const char *table)
{
    return db_number(db,
                     "INSERT INTO counters VALUES ($1, 1)"
                     " ON CONFLICT (name) DO UPDATE SET last = counters.last + 1 RETURNING last",
                     WITH(db_text(table)));
}
