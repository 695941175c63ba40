/* What differs between SQLite and PostgreSQL. Private to database.c. */
#ifndef SERVER_STORE_ENGINE_H
#define SERVER_STORE_ENGINE_H

#include "server/store/database.h"

typedef struct db_query {
    const char *sql;
    const db_value *values;  /* never NULL */
    db_row_handler *handler; /* may be NULL */
    void *context;
    int patience_ms;
} db_query;

typedef struct db_engine {
    void *(*connect)(const database_place *place, ls_error *error);
    void (*disconnect)(void *link);

    /* A statement is prepared once, and is the link's. */
    void *(*prepare)(void *link, const db_query *query, ls_error *error);
    bool (*run)(void *link, void *statement, const db_query *query, ls_error *error);

    const char *begin[2]; /* by db_intent */
    const char *lock;     /* follows the beginning of a write, unless it is NULL */
    const char *in_key_order;
} db_engine;

extern const db_engine SQLITE_ENGINE, POSTGRES_ENGINE;

#endif
