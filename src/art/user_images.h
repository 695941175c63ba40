/* The images beside a user's course. Unlike built-in art they are not stored in strips, so each is
 * made ready whole before the run, and stays loaded. */
#ifndef LS_ART_USER_IMAGES_H
#define LS_ART_USER_IMAGES_H

#include "art/art.h"
#include "base/folder.h"
#include "base/text.h"

/* Each may be a sprite, a banner and a pattern. */
enum { LS_MAX_USER_IMAGES = 3 * LS_MAX_FOLDER_IMAGES };

/* Starts zeroed. */
typedef struct ls_user_images {
    int count;
    struct {
        char name[LS_NAME_SIZE];
        ls_image_use use;
        ls_image *image;
    } entries[LS_MAX_USER_IMAGES];
} ls_user_images;

/* `record` is from the pack of an ls_folder_images. False if memory runs out. */
bool ls_user_images_add(ls_user_images *images, const char *name, ls_image_use use,
                        ls_bytes record);
const ls_image *ls_user_images_find(const ls_user_images *images, const char *name,
                                    ls_image_use use);
void ls_user_images_clear(ls_user_images *images);

#endif
