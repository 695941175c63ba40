/* Bundles and links, for any native host. */
#ifndef HOST_BUNDLE_FILE_H
#define HOST_BUNDLE_FILE_H

#include "share/link.h"

/* What COURSE is, where it is neither built in nor a course's file. */
bool bundle_is_named(const char *name);
ls_link_kind link_kind_named(const char *name); /* LS_NO_LINK if there is a file of that name */

/* One of those, or any other address: a club's, a room's or a trip's. */
bool link_is_named(const char *name);

/* Adds a zip's bytes, or refuses one that is too large for a bundle. */
bool bundle_file_read(const char *path, ls_buffer *zip, ls_error *error);

/* The course of a zip's file, or of a link of any kind. */
ls_course *bundle_file_load_course(const char *name, ls_error *error);

/* Adds the files of a zip; or takes those of a link, in place of any that it had. */
bool bundle_file_fill(ls_bundle *bundle, const char *name, ls_error *error);

/* ls_bundle_gather, from beside the course's file and from the player's folder. */
bool bundle_file_gather(ls_bundle *bundle, const ls_course *course, ls_error *error);

#endif
