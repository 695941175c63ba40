#include "fuzz/harness.h"

#include "art/baked.h"
#include "base/pack.h"
#include "embed/content.h"

#include <stb_image_write.h>
#include <string.h>

enum { MOST_SIDE = 8, CHANNELS = 4 };

static void append(void *buffer, void *data, int size)
{
    ls_buffer_add(buffer, data, (size_t)size);
}

static int shrunk(int side, int longest)
{
    return (side * MOST_SIDE + longest - 1) / longest;
}

/* Of the same shape, with clear, faint and solid pixels. */
static void add_stand_in(ls_buffer *pack, const char *name, const ls_baked_header *real)
{
    const int longest = real->width > real->height ? real->width : real->height;
    const ls_baked_header header = {shrunk(real->width, longest), shrunk(real->height, longest)};
    uint8_t pixels[MOST_SIDE * MOST_SIDE * CHANNELS];
    for (int index = 0; index < LS_COUNT(pixels); index++) {
        pixels[index] = (uint8_t)(index / (3 * CHANNELS) % 4 * 85);
    }
    ls_buffer png = {0};
    stbi_write_png_to_func(append, &png, header.width, header.height, CHANNELS, pixels, 0);

    const uint32_t png_size = (uint32_t)png.size;
    const uint32_t absent_planes[2] = {0};
    ls_buffer image = {0};
    ls_buffer_add(&image, &header, sizeof header);
    ls_buffer_add(&image, &png_size, sizeof png_size);
    ls_buffer_add(&image, png.data, png.size);
    ls_buffer_add(&image, absent_planes, sizeof absent_planes);
    ls_pack_add(pack, name, ls_buffer_bytes(&image));
    ls_buffer_free(&image);
    ls_buffer_free(&png);
}

ls_bytes fuzz_content(void)
{
    static ls_buffer pack;
    ls_bytes rest = pack.size == 0 ? embedded_content() : (ls_bytes){0};
    for (ls_record record; ls_pack_next(&rest, &record);) {
        ls_baked_header header;
        if (strncmp(record.name, "sprites/", strlen("sprites/")) == 0) {
            fuzz_require(ls_baked_open(&record.bytes, &header));
            add_stand_in(&pack, record.name, &header);
        } else {
            ls_pack_add(&pack, record.name, record.bytes);
        }
    }
    return ls_buffer_bytes(&pack);
}
