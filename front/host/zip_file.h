/* Zips, with libzip. */
#ifndef HOST_ZIP_FILE_H
#define HOST_ZIP_FILE_H

#include "share/bundle.h"

/* Lends a zip to the core. One that has been opened must be closed. */
bool zip_file_open(ls_archive *archive, const char *path, ls_error *error);
void zip_file_close(const ls_archive *archive);

/* Fills a bundle from a zip that anyone may have made. */
bool zip_file_unpack(const char *name, ls_bytes zip, ls_bundle *bundle, ls_error *error);

/* Adds a zip of the pack's records. The same pack always gives the same bytes. */
bool zip_file_pack(ls_bytes pack, ls_buffer *zip, ls_error *error);

/* True if the file is a zip that holds one of exactly that name. */
bool zip_file_holds(const char *path, const char *name);

#endif
