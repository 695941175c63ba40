/* The user's folder to a zip file and back, with libzip. */
#ifndef SDL_FRONT_BACKUP_FILE_H
#define SDL_FRONT_BACKUP_FILE_H

#include "profile/backup.h"

/* Each leaves in `summary` a line to show, which says what was done. After a failure that is empty,
 * unless a part was done all the same. `storage` is that of a user_folder. */
bool backup_file_export(const ls_storage *storage, const char *path, char summary[LS_MESSAGE_SIZE],
                        ls_error *error);
bool backup_file_import(const ls_storage *storage, const char *path, char summary[LS_MESSAGE_SIZE],
                        ls_error *error);

#endif
