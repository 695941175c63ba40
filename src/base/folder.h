/* The files beside a user's course. The core opens no file, so the host lends them through this. */
#ifndef LS_BASE_FOLDER_H
#define LS_BASE_FOLDER_H

#include "base/error.h"
#include "base/hash.h"

typedef enum ls_found { LS_FOUND, LS_NOT_FOUND, LS_UNREADABLE } ls_found;

enum { LS_PIXEL_BYTES = 4 };

typedef struct ls_picture {
    int width, height;
    const uint8_t *rgba; /* rows from the top; not multiplied by alpha */
} ls_picture;

/* Zeroed, it is an empty folder. */
typedef struct ls_folder {
    /* `name` is in lower case and matches a file in any case. The bytes need last only until the
     * next call. Fills `error` for LS_UNREADABLE, as for a link that leads out of the folder. */
    ls_found (*read)(void *context, const char *name, ls_bytes *bytes, ls_error *error);
    void *context;
    const char *path; /* goes before a name in messages, so it ends in a slash; may be NULL */

    /* Decodes the PNG that `read` has just given, whose header is within the limits. The pixels
     * need last only until the next call. A message follows the file's name: "is damaged". */
    bool (*decode)(void *context, const char *name, ls_bytes png, ls_picture *picture,
                   ls_error *error);

    /* Gives the names of its files. Only the making of a bundle asks; it may be NULL. */
    void (*list)(void *context, void (*handler)(void *argument, const char *name), void *argument);
} ls_folder;

#define LS_IMAGE_LACKS_MEMORY "does not fit in memory; scale it down, or close other programs"

enum { LS_MAX_FOLDER_IMAGES = 256 };

/* The images that a course took from its folder, decoded. Starts zeroed. */
typedef struct ls_folder_images {
    ls_buffer pack; /* by name, without ".png" */
    ls_hash hash;
    int count;
    uint32_t pixels;
} ls_folder_images;

void ls_folder_images_add(ls_folder_images *images, const char *name, const ls_picture *picture);

/* The picture in one record of that pack, into which it points. */
ls_picture ls_picture_in(ls_bytes record);

#endif
