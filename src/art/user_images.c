#include "art/user_images.h"

#include <string.h>

bool ls_user_images_add(ls_user_images *images, const char *name, ls_image_use use, ls_bytes record)
{
    const ls_picture picture = ls_picture_in(record);
    const ls_image_desc desc = {.width = picture.width,
                                .height = picture.height,
                                .tiling = use == LS_AS_PATTERN,
                                .banner = use == LS_AS_BANNER};
    ls_image *image = images->count < LS_MAX_USER_IMAGES ? ls_image_create(&desc) : NULL;
    if (image == NULL) {
        return false;
    }
    ls_image_add_rows(image, picture.rgba, NULL, desc.height);
    ls_copy_text(images->entries[images->count].name, LS_NAME_SIZE, name);
    images->entries[images->count].use = use;
    images->entries[images->count++].image = image;
    return true;
}

const ls_image *ls_user_images_find(const ls_user_images *images, const char *name,
                                    ls_image_use use)
{
    for (int index = 0; index < images->count; index++) {
        if (images->entries[index].use == use && strcmp(images->entries[index].name, name) == 0) {
            return images->entries[index].image;
        }
    }
    return NULL;
}

void ls_user_images_clear(ls_user_images *images)
{
    for (int index = 0; index < images->count; index++) {
        ls_image_destroy(images->entries[index].image);
    }
    images->count = 0;
}
