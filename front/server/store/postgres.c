/* PostgreSQL, through the calls of libpq that do not block, so that a server which has frozen is
 * given up on as surely as one that has stopped. Values travel in binary. */
#include "server/store/engine.h"

#include <endian.h>
#include <libpq-fe.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTEA_TYPE = 17, BIGINT_TYPE = 20, TEXT_TYPE = 25, BINARY = 1 };

/* A server that froze while it held the writers' lock must not keep the others out for long. */
#define SETTINGS                                                                                   \
    "-c client_min_messages=warning -c idle_in_transaction_session_timeout=60s -c jit=off"

typedef struct prepared {
    char name[16];
    struct prepared *next;
} prepared;

typedef struct postgres_link {
    PGconn *connection;
    prepared *statements;
    int statement_count;
} postgres_link;

static bool fail(const postgres_link *link, ls_error *error)
{
    const char *message = PQerrorMessage(link->connection);
    message = message[0] ? message : "PostgreSQL does not answer";
    return ls_fail(error, NULL, 0, 0, "%.*s", (int)strcspn(message, "\n"), message);
}

static void disconnect(void *opened)
{
    postgres_link *link = opened;
    PQfinish(link->connection);
    while (link->statements) {
        prepared *next = link->statements->next;
        free(link->statements);
        link->statements = next;
    }
    free(link);
}

static void *connect_to_server(const database_place *place, ls_error *error)
{
    postgres_link *link = calloc(1, sizeof *link);
    if (!link) {
        ls_fail(error, NULL, 0, 0, "there is not enough memory");
        return NULL;
    }
    const char *const keys[] = {"connect_timeout", "options", "dbname", "client_encoding", NULL};
    const char *const values[] = {"2", SETTINGS, place->postgres_url, "UTF8", NULL};
    link->connection = PQconnectdbParams(keys, values, true);
    if (PQstatus(link->connection) != CONNECTION_OK || PQsetnonblocking(link->connection, true)) {
        fail(link, error);
        disconnect(link);
        return NULL;
    }
    return link;
}

static bool await_result(PGconn *connection, int patience_ms)
{
    for (int unsent; (unsent = PQflush(connection)) != 0 || PQisBusy(connection);) {
        struct pollfd socket = {PQsocket(connection), unsent ? POLLIN | POLLOUT : POLLIN};
        if (unsent < 0 || poll(&socket, 1, patience_ms) != 1 || !PQconsumeInput(connection)) {
            return false;
        }
    }
    return true;
}

static db_value value_at(const PGresult *result, int column)
{
    const ls_bytes bytes = {(const uint8_t *)PQgetvalue(result, 0, column),
                            (size_t)PQgetlength(result, 0, column)};
    const Oid type = PQftype(result, column);
    if (type == TEXT_TYPE || type == BYTEA_TYPE) {
        return (db_value){type == TEXT_TYPE ? DB_TEXT : DB_BLOB, 0, bytes};
    }
    /* A boolean or an integer, of any width. */
    uint64_t whole = bytes.size > 0 && bytes.data[0] > INT8_MAX ? UINT64_MAX : 0;
    for (size_t index = 0; index < bytes.size; index++) {
        whole = whole << 8 | bytes.data[index];
    }
    return db_whole((int64_t)whole);
}

static void hand_over(const PGresult *result, const db_query *query)
{
    db_cells cells = {.count = PQnfields(result)};
    cells.count = cells.count < DB_MOST_VALUES ? cells.count : DB_MOST_VALUES;
    for (int column = 0; column < cells.count; column++) {
        cells.names[column] = PQfname(result, column);
        cells.values[column] = value_at(result, column);
    }
    query->handler(query->context, &cells);
}

static bool take_results(postgres_link *link, const db_query *query, ls_error *error)
{
    while (await_result(link->connection, query->patience_ms)) {
        PGresult *result = PQgetResult(link->connection);
        if (!result) {
            return true;
        }
        const ExecStatusType status = PQresultStatus(result);
        if (status == PGRES_SINGLE_TUPLE && query->handler) {
            hand_over(result, query);
        }
        PQclear(result);
        if (status == PGRES_FATAL_ERROR || status == PGRES_BAD_RESPONSE) {
            break;
        }
    }
    return fail(link, error);
}

static void *prepare(void *opened, const db_query *query, ls_error *error)
{
    static const Oid type_of[] = {
        [DB_WHOLE] = BIGINT_TYPE, [DB_TEXT] = TEXT_TYPE, [DB_BLOB] = BYTEA_TYPE};
    postgres_link *link = opened;
    prepared *statement = calloc(1, sizeof *statement);
    if (!statement) {
        ls_fail(error, NULL, 0, 0, "there is not enough memory");
        return NULL;
    }
    snprintf(statement->name, sizeof statement->name, "s%d", link->statement_count++);
    statement->next = link->statements;
    link->statements = statement;

    Oid types[DB_MOST_VALUES];
    int count = 0;
    for (; query->values[count].kind != DB_NOTHING; count++) {
        types[count] = type_of[query->values[count].kind];
    }
    const bool good = PQsendPrepare(link->connection, statement->name, query->sql, count, types)
                          ? take_results(link, query, error)
                          : fail(link, error);
    return good ? statement : NULL;
}

static bool run(void *opened, void *statement, const db_query *query, ls_error *error)
{
    postgres_link *link = opened;
    uint64_t wholes[DB_MOST_VALUES];
    const char *data[DB_MOST_VALUES];
    int sizes[DB_MOST_VALUES];
    int formats[DB_MOST_VALUES];
    int count = 0;
    for (const db_value *value = query->values; value->kind != DB_NOTHING; value++, count++) {
        wholes[count] = htobe64((uint64_t)value->whole);
        const ls_bytes bytes = value->kind == DB_WHOLE
                                   ? (ls_bytes){(const uint8_t *)&wholes[count], sizeof *wholes}
                                   : value->bytes;
        data[count] = bytes.data ? (const char *)bytes.data : "";
        sizes[count] = (int)bytes.size;
        formats[count] = BINARY;
    }
    const char *name = ((const prepared *)statement)->name;
    if (!PQsendQueryPrepared(link->connection, name, count, data, sizes, formats, BINARY) ||
        !PQsetSingleRowMode(link->connection)) {
        return fail(link, error);
    }
    return take_results(link, query, error);
}

const db_engine POSTGRES_ENGINE = {
    connect_to_server,
    disconnect,
    prepare,
    run,
    .begin = {[DB_TO_READ] = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
              [DB_TO_WRITE] = "BEGIN ISOLATION LEVEL READ COMMITTED"},
    .lock = "SELECT pg_advisory_xact_lock(8470)",
    .in_key_order = "",
};
