#include "art/baked.h"

#include <stb_image.h>
#include <string.h>

static bool take(ls_bytes *rest, void *target, size_t size)
{
    if (rest->size < size) {
        return false;
    }
    memcpy(target, rest->data, size);
    *rest = (ls_bytes){rest->data + size, rest->size - size};
    return true;
}

bool ls_baked_open(ls_bytes *rest, ls_baked_header *header)
{
    return take(rest, header, sizeof *header) && header->width > 0 && header->height > 0;
}

/* The first plane of a strip sets its rows, and the others must agree. An absent one stays NULL. */
static bool take_plane(ls_bytes *rest, int channels, int width, int *rows, uint8_t **plane)
{
    uint32_t size = 0;
    if (!take(rest, &size, sizeof size) || size > rest->size) {
        return false;
    }
    if (size == 0) {
        return true;
    }
    int found_width = 0;
    int found_rows = 0;
    *plane =
        stbi_load_from_memory(rest->data, (int)size, &found_width, &found_rows, NULL, channels);
    *rest = (ls_bytes){rest->data + size, rest->size - size};
    const bool agrees = found_width == width && (*rows == 0 || found_rows == *rows);
    *rows = found_rows;
    return *plane != NULL && agrees;
}

bool ls_baked_strip(ls_bytes *rest, const ls_baked_header *header, ls_strip *strip)
{
    *strip = (ls_strip){0};
    uint8_t *alpha = NULL;
    const bool whole = take_plane(rest, 4, header->width, &strip->rows, &strip->rgba) &&
                       strip->rgba != NULL &&
                       take_plane(rest, 1, header->width, &strip->rows, &alpha) &&
                       take_plane(rest, 1, header->width, &strip->rows, &strip->paint);
    for (int index = 0; whole && alpha != NULL && index < header->width * strip->rows; index++) {
        strip->rgba[4 * index + 3] = alpha[index];
    }
    stbi_image_free(alpha);
    if (!whole) {
        ls_strip_free(strip);
    }
    return whole;
}

void ls_strip_free(ls_strip *strip)
{
    stbi_image_free(strip->rgba);
    stbi_image_free(strip->paint);
    *strip = (ls_strip){0};
}
