/* Whole files, read and written with a message for each way that can fail. */
#ifndef HOST_FILES_H
#define HOST_FILES_H

#include "profile/storage.h"

/* Adds the file to `bytes`, if it is no larger than `limit`. Unless it is LS_FOUND, `error` and
 * errno say why. */
ls_found file_read(const char *path, size_t limit, ls_buffer *bytes, ls_error *error);

/* Writes "PATH.part" and renames it, so that a kill or a full disk leaves the old file whole.
 * It writes through a link. What is not a plain file, such as /dev/stdout, is written in place. */
bool file_write(const char *path, ls_bytes bytes, ls_error *error);

/* The same, making any folders on the way. */
bool file_write_with_folders(const char *path, ls_bytes bytes, ls_error *error);

/* For a file that is written bit by bit: says why, from errno, and returns false. */
bool file_fail_to_write(const char *path, ls_error *error);

/* Makes every folder on the way to the path's last slash, or leaves the reason in errno. */
bool file_make_folders(const char *path);

/* Gives the names in a folder in alphabetical order, leaving out hidden and half-written files. */
void file_list(const char *folder, ls_name_handler *handler, void *argument);

/* What follows the last slash. */
const char *file_name_of(const char *path);

/* Ignores letter case. `ending` is such as ".course". */
bool file_has_ending(const char *path, const char *ending);

#endif
