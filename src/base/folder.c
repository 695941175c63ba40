#include "base/folder.h"

#include "base/pack.h"

#include <string.h>

/* A record is the width and the height, and then the pixels. */
void ls_folder_images_add(ls_folder_images *images, const char *name, const ls_picture *picture)
{
    const int sides[2] = {picture->width, picture->height};
    const size_t pixels = (size_t)picture->width * (size_t)picture->height;
    ls_pack_begin(&images->pack, name, sizeof sides + LS_PIXEL_BYTES * pixels);
    ls_buffer_add(&images->pack, sides, sizeof sides);
    ls_buffer_add(&images->pack, picture->rgba, LS_PIXEL_BYTES * pixels);
    images->count++;
    images->pixels += (uint32_t)pixels;
}

ls_picture ls_picture_in(ls_bytes record)
{
    int sides[2];
    memcpy(sides, record.data, sizeof sides);
    return (ls_picture){sides[0], sides[1], record.data + sizeof sides};
}
