/* A backup is an SQLite file whichever database the club is in, so it also moves a club from one to
 * the other. Both calls are safe while servers run. */
#ifndef SERVER_STORE_BACKUP_H
#define SERVER_STORE_BACKUP_H

#include "server/store/database.h"

/* Of one moment. An earlier backup at that path is replaced only once this one is whole. */
bool backup_write(database *db, const char *path, ls_error *error);

/* Replaces all that the club holds, or on failure nothing. */
bool backup_restore(database *db, const char *path, ls_error *error);

#endif
