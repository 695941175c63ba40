#include "art/user_images.h"

#include <stb_image.h>
#include <string.h>

void ls_user_images_add(ls_user_images *images, const char *name, ls_image_use use, ls_bytes png)
{
    ls_image_desc desc = {.tiling = use == LS_AS_PATTERN, .banner = use == LS_AS_BANNER};
    uint8_t *rgba =
        stbi_load_from_memory(png.data, (int)png.size, &desc.width, &desc.height, NULL, 4);
    const bool has_room = images->count < LS_MAX_USER_IMAGES;
    ls_image *image = rgba != NULL && has_room ? ls_image_create(&desc) : NULL;
    if (image != NULL) {
        ls_image_add_rows(image, rgba, NULL, desc.height);
        ls_copy_text(images->entries[images->count].name, LS_NAME_SIZE, name);
        images->entries[images->count].use = use;
        images->entries[images->count++].image = image;
    }
    stbi_image_free(rgba);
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
