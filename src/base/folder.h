/* The files beside a user's course. The core opens no file, so the host lends them through this. */
#ifndef LS_BASE_FOLDER_H
#define LS_BASE_FOLDER_H

#include "base/error.h"
#include "base/hash.h"

typedef enum ls_found { LS_FOUND, LS_NOT_FOUND, LS_UNREADABLE } ls_found;

/* Zeroed, it is an empty folder. */
typedef struct ls_folder {
    /* `name` is in lower case and matches a file in any case. The bytes need last only until the
     * next call. Fills `error` for LS_UNREADABLE, as for a link that leads out of the folder. */
    ls_found (*read)(void *context, const char *name, ls_bytes *bytes, ls_error *error);
    void *context;
    const char *path; /* goes before a name in messages, so it ends in a slash; may be NULL */
} ls_folder;

enum { LS_MAX_FOLDER_IMAGES = 256 };

/* The PNG files that a course took from its folder, each known to decode. Starts zeroed. */
typedef struct ls_folder_images {
    ls_buffer pack; /* by name, without ".png" */
    ls_hash hash;
    int count;
    uint32_t pixels;
} ls_folder_images;

#endif
