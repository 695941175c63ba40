/* The PNG files beside a user's course. Unlike built-in art they are not stored in strips, so
 * each is decoded whole before the run, and stays loaded. */
#ifndef LS_ART_USER_IMAGES_H
#define LS_ART_USER_IMAGES_H

#include "art/art.h"
#include "base/text.h"

enum { LS_MAX_USER_IMAGES = 512 };

/* Starts zeroed. */
typedef struct ls_user_images {
    int count;
    struct {
        char name[LS_NAME_SIZE];
        ls_image_use use;
        ls_image *image;
    } entries[LS_MAX_USER_IMAGES];
} ls_user_images;

/* Leaves the image out if memory runs out. */
void ls_user_images_add(ls_user_images *images, const char *name, ls_image_use use, ls_bytes png);
const ls_image *ls_user_images_find(const ls_user_images *images, const char *name,
                                    ls_image_use use);
void ls_user_images_clear(ls_user_images *images);

#endif
