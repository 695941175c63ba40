/* Wraps one file, or one PNG as a baked image, in a pack. */
#include "art/art.h"
#include "bake/files.h"
#include "bake/strips.h"
#include "base/pack.h"

#include <stb_image.h>
#include <string.h>

static void add_png(ls_buffer *pack, const char *name, ls_bytes png)
{
    bake_image image = {0};
    uint8_t *pixels =
        stbi_load_from_memory(png.data, (int)png.size, &image.width, &image.height, NULL, 4);
    if (pixels == NULL || image.width > LS_MAX_IMAGE_SIDE || image.height > LS_MAX_IMAGE_SIDE) {
        bake_fail(name, "not a PNG of at most 4096 pixels a side");
    }
    image.rgba = pixels;
    bake_add_image(pack, name, &image);
    stbi_image_free(pixels);
}

int main(int count, char **arguments)
{
    if (count != 5) {
        bake_fail("usage", "longshore-bake file|image NAME INPUT OUTPUT");
    }
    ls_buffer input = bake_read(arguments[3]);
    ls_buffer pack = {0};
    if (strcmp(arguments[1], "image") == 0) {
        add_png(&pack, arguments[2], ls_buffer_bytes(&input));
    } else {
        ls_pack_add(&pack, arguments[2], ls_buffer_bytes(&input));
    }
    bake_write(arguments[4], &pack);
    ls_buffer_free(&input);
    ls_buffer_free(&pack);
    return 0;
}
