/* Adding to the club, within a write. A course's and a board's facts are those of examine/facts.h.
 */
#ifndef SERVER_STORE_KEEPING_H
#define SERVER_STORE_KEEPING_H

#include "server/digest.h"
#include "server/store/database.h"

hex_digest keep_file(database *db, ls_bytes content);

/* The first to send a course gives its title, until it comes from a source that `outranks` them. */
void keep_course(database *db, const cJSON *course, bool outranks);
void keep_picture(database *db, const char *course, ls_bytes picture);

/* Gives its number. */
int64_t keep_board(database *db, const cJSON *board, const char *course, int64_t contest);

/* Lists this version's built-in courses, if that has not been done, so that no replay names one. */
void keep_built_in_courses(database *db);

/* `otherwise`, if it has never been set. The text is the transaction's. */
/* Gives the player's `id` and `name`; or NULL if there is no such player. */
cJSON *keep_name(database *db, int64_t player, const char *name);

const char *setting_of(database *db, const char *name, const char *otherwise);
void keep_setting(database *db, const char *name, const char *value);

#endif
