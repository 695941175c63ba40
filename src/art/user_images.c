#include "art/user_images.h"

#include <stb_image.h>
#include <string.h>

enum { MOST_PIXELS = 64 << 20 };

bool ls_fits_pattern(int width, int height)
{
    return width == height && (width & (width - 1)) == 0;
}

/* stb will not even describe an image that is far too large, so read the size from the header. */
static bool claims_to_be_too_large(ls_bytes png)
{
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_SIZE = 24 };
    if (png.size < HEADER_SIZE || memcmp(png.data, "\x89PNG", 4) != 0) {
        return false;
    }
    for (const uint8_t *side = png.data + WIDTH_AT; side <= png.data + HEIGHT_AT; side += 4) {
        if (side[0] != 0 || side[1] != 0 || (side[2] << 8 | side[3]) > LS_MAX_IMAGE_SIDE) {
            return true;
        }
    }
    return false;
}

const char *ls_user_images_add(ls_user_images *images, const char *name, ls_image_use use,
                               ls_bytes png)
{
    static const char broken[] = "is not a PNG that can be read; export it again";
    ls_image_desc desc = {.tiling = use == LS_AS_PATTERN, .banner = use == LS_AS_BANNER};
    const bool described =
        stbi_info_from_memory(png.data, (int)png.size, &desc.width, &desc.height, NULL);
    if (claims_to_be_too_large(png) || desc.width > LS_MAX_IMAGE_SIDE ||
        desc.height > LS_MAX_IMAGE_SIDE) {
        return "is over the limit of 4096 pixels a side; scale it down";
    }
    if (!described) {
        return broken;
    }
    if (desc.tiling && !ls_fits_pattern(desc.width, desc.height)) {
        return "cannot be a pattern; make it 256 pixels square, or another power of two";
    }
    const size_t pixels = images->pixels + (size_t)desc.width * (size_t)desc.height;
    if (images->count == LS_MAX_USER_IMAGES || pixels > MOST_PIXELS) {
        return "passes the limit of 512 images or 64 million pixels a course; use fewer";
    }

    uint8_t *rgba =
        stbi_load_from_memory(png.data, (int)png.size, &desc.width, &desc.height, NULL, 4);
    if (rgba == NULL) {
        return broken;
    }
    ls_image *image = ls_image_create(&desc);
    if (image != NULL) {
        ls_image_add_rows(image, rgba, NULL, desc.height);
        ls_copy_text(images->entries[images->count].name, LS_NAME_SIZE, name);
        images->entries[images->count].use = use;
        images->entries[images->count++].image = image;
        images->pixels = pixels;
    }
    stbi_image_free(rgba);
    return image != NULL ? NULL : "does not fit in memory; scale it down";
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
    images->pixels = 0;
}
