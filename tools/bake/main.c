/* Makes a pack of one file, of one PNG as a baked image, or of the glyphs of some fonts. */
#include "art/art.h"
#include "bake/files.h"
#include "bake/glyphs.h"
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
    enum { MOST_INPUTS = 3 };
    const char *kind = count > 1 ? arguments[1] : "";
    const bool lettering = strcmp(kind, "faces") == 0 || strcmp(kind, "language") == 0;
    const int input_count = lettering ? MOST_INPUTS : 1;
    if (count != input_count + 4) {
        bake_fail("usage", "longshore-bake file|image NAME INPUT OUTPUT, or faces - SANS SCRIPT "
                           "CJK OUTPUT, or language CODE SANS PO CJK OUTPUT");
    }
    const char *name = arguments[2];
    ls_buffer files[MOST_INPUTS] = {0};
    ls_bytes inputs[MOST_INPUTS] = {0};
    for (int index = 0; index < input_count; index++) {
        files[index] = bake_read(arguments[3 + index]);
        inputs[index] = ls_buffer_bytes(&files[index]);
    }
    ls_buffer pack = {0};
    if (strcmp(kind, "image") == 0) {
        add_png(&pack, name, inputs[0]);
    } else if (strcmp(kind, "faces") == 0) {
        bake_add_faces(&pack, inputs[0], inputs[1], inputs[2]);
    } else if (strcmp(kind, "language") == 0) {
        bake_add_language(&pack, name, inputs[1], inputs[0], inputs[2]);
    } else {
        ls_pack_add(&pack, name, inputs[0]);
    }
    bake_write(arguments[count - 1], &pack);
    for (int index = 0; index < input_count; index++) {
        ls_buffer_free(&files[index]);
    }
    ls_buffer_free(&pack);
    return 0;
}
