/* The club's tables, and the numbered migrations that make them. */
#ifndef SERVER_STORE_SCHEMA_H
#define SERVER_STORE_SCHEMA_H

#include "server/options.h"
#include "server/store/database.h"

/* Where the options say that the club is kept. It points into `path` and `options`. */
database_place schema_place(const server_options *options, char path[LS_PATH_SIZE]);

/* Opens a database, and brings it up to this version. NULL if it cannot be reached, or is newer. */
database *schema_open(const database_place *place, ls_error *error);

/* Within a transaction: the number of the last migration that it has had, and this version's. */
int schema_version_of(database *db);
int schema_version(void);

/* Within a write: drops every table, and makes those of that version afresh. */
void schema_reset(database *db, int version);

/* Within a write: runs the migrations that it lacks. */
void schema_migrate(database *db);

/* The tables of that version, one by one; NULL past the last. */
const char *schema_table(int version, int index);

#endif
