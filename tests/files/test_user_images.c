/* PNG files from strangers: what is accepted is the picture that was made, and nothing else. */
#include "base/pack.h"
#include "host/course_file.h"
#include "support/support.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { GREY = 0, RGB = 2, PALETTE = 3, GREY_ALPHA = 4, RGBA = 6, SIDE = 16, PALETTE_BYTES = 768 };

typedef struct png_kind {
    int colour, depth, channels;
    bool has_clear_colour, interlaced;
} png_kind;

static void add_number(ls_buffer *bytes, uint32_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8) {
        ls_buffer_add(bytes, &(uint8_t){(uint8_t)(number >> shift)}, 1);
    }
}

static void add_chunk(ls_buffer *png, const char *name, const void *data, size_t size)
{
    add_number(png, (uint32_t)size);
    const size_t start = png->size;
    ls_buffer_add(png, name, strlen(name));
    ls_buffer_add(png, data, size);
    add_number(png, (uint32_t)crc32(0, png->data + start, (unsigned)(png->size - start)));
}

static void add_header(ls_buffer *png, png_kind kind, uint32_t side)
{
    ls_buffer header = {0};
    add_number(&header, side);
    add_number(&header, side);
    const uint8_t rest[] = {(uint8_t)kind.depth, (uint8_t)kind.colour, 0, 0, kind.interlaced};
    ls_buffer_add(&header, rest, sizeof rest);
    add_chunk(png, "IHDR", header.data, header.size);
    ls_buffer_free(&header);
}

static void add_data(ls_buffer *png, ls_buffer *rows)
{
    uLongf size = compressBound(rows->size);
    uint8_t *packed = malloc(size);
    assert_int_equal(compress2(packed, &size, rows->data, rows->size, Z_NO_COMPRESSION), Z_OK);
    add_chunk(png, "IDAT", packed, size);
    add_chunk(png, "IEND", "", 0);
    free(packed);
    ls_buffer_free(rows);
}

static ls_buffer signature(void)
{
    ls_buffer png = {0};
    ls_buffer_print(&png, "\x89PNG\r\n\x1a\n");
    return png;
}

/* The first row is all zeros, which is the clear colour if there is one. */
static void add_rows(ls_buffer *rows, png_kind kind, int width, int height)
{
    const int row_bytes = (width * kind.channels * kind.depth + 7) / 8;
    for (int row = 0; row < height; row++) {
        ls_buffer_add(rows, "", 1);
        for (int index = 0; index < row_bytes; index++) {
            ls_buffer_add(rows, &(uint8_t){(uint8_t)(row * (index * 37 + 11))}, 1);
        }
    }
}

/* It has an odd gamma, which the game has never applied. */
static ls_buffer make_png(png_kind kind, size_t spare_bytes)
{
    static const int passes[][2] = {{2, 2}, {2, 2}, {4, 2}, {4, 4}, {8, 4}, {8, 8}, {16, 8}};
    static const uint8_t gamma[] = {0, 1, 0, 0};
    static const uint8_t zeros[6];
    ls_buffer png = signature();
    add_header(&png, kind, SIDE);
    add_chunk(&png, "gAMA", gamma, sizeof gamma);
    uint8_t palette[PALETTE_BYTES];
    for (int index = 0; index < PALETTE_BYTES; index++) {
        palette[index] = (uint8_t)(index * 7);
    }
    if (kind.colour == PALETTE) {
        add_chunk(&png, "PLTE", palette, (size_t)3 << kind.depth);
    }
    if (kind.has_clear_colour) {
        add_chunk(&png, "tRNS", zeros, 2 * (size_t)kind.channels);
    }
    ls_buffer rows = {0};
    for (int pass = 0; pass < (kind.interlaced ? LS_COUNT(passes) : 1); pass++) {
        add_rows(&rows, kind, kind.interlaced ? passes[pass][0] : SIDE,
                 kind.interlaced ? passes[pass][1] : SIDE);
    }
    for (size_t index = 0; index < spare_bytes; index++) {
        ls_buffer_add(&rows, "", 1);
    }
    add_data(&png, &rows);
    return png;
}

static ls_course *load_with(const ls_buffer *png, ls_error *error)
{
    scratch_write("post.png", ls_buffer_bytes(png));
    scratch_write_text("mine.theme", "sprite post");
    return course_file_load(scratch_write_text("a.course", "theme mine\nstraight 50"), error);
}

static void assert_refused(ls_buffer *png, const char *cause)
{
    ls_error error;
    assert_null(load_with(png, &error));
    assert_contains(error.message, cause);
    ls_buffer_free(png);
}

/* The first release read these with stb_image. */
static void assert_gives_the_released_picture(ls_buffer *png)
{
    ls_error error;
    ls_course *course = load_with(png, &error);
    assert_non_null(course);
    int width = 0;
    int height = 0;
    uint8_t *expected =
        stbi_load_from_memory(png->data, (int)png->size, &width, &height, NULL, LS_PIXEL_BYTES);
    ls_bytes record;
    assert_true(ls_pack_find(ls_buffer_bytes(&course->images.pack), "post", &record));
    const ls_picture picture = ls_picture_in(record);
    assert_true(picture.width == width && picture.height == height);
    assert_memory_equal(picture.rgba, expected, (size_t)(width * height) * LS_PIXEL_BYTES);
    stbi_image_free(expected);
    ls_course_destroy(course);
    ls_buffer_free(png);
}

static void every_kind_of_png_keeps_its_picture(void **state)
{
    (void)state;
    static const png_kind kinds[] = {
        {GREY, 1, 1},        {GREY, 2, 1, true},    {GREY, 4, 1},          {GREY, 8, 1, true},
        {GREY, 16, 1, true}, {RGB, 8, 3},           {RGB, 8, 3, true},     {RGB, 16, 3, true},
        {PALETTE, 1, 1},     {PALETTE, 4, 1, true}, {PALETTE, 8, 1, true}, {GREY_ALPHA, 8, 2},
        {GREY_ALPHA, 16, 2}, {RGBA, 8, 4},          {RGBA, 16, 4},
    };
    for (int index = 0; index < 2 * LS_COUNT(kinds); index++) {
        png_kind kind = kinds[index / 2];
        kind.interlaced = index % 2 != 0;
        ls_buffer png = make_png(kind, 0);
        assert_gives_the_released_picture(&png);
    }
}

static void any_flipped_bit_is_refused(void **state)
{
    (void)state;
    ls_buffer png = make_png((png_kind){PALETTE, 2, 1, true}, 0);
    ls_error error;
    for (size_t place = 0; place < png.size; place++) {
        png.data[place] ^= (uint8_t)(1U << place % 8);
        assert_null(load_with(&png, &error));
        assert_contains(error.message, "the image post.png ");
        png.data[place] ^= (uint8_t)(1U << place % 8);
    }
    ls_buffer_free(&png);
}

static void a_chunk_before_the_header_cannot_hide_the_size(void **state)
{
    (void)state;
    enum { OVER_THE_LIMIT = 4104 };
    static const uint8_t small_sides[] = {0, 0, 0, 1, 0, 0, 0, 1};
    const png_kind kind = {GREY, 1, 1};
    ls_buffer png = signature();
    ls_buffer rows = {0};
    add_chunk(&png, "CgBI", small_sides, sizeof small_sides);
    add_header(&png, kind, OVER_THE_LIMIT);
    add_rows(&rows, kind, OVER_THE_LIMIT, 1);
    add_data(&png, &rows);
    assert_refused(&png, "its header is damaged");
}

static void inflating_stops_soon_after_the_last_row(void **state)
{
    (void)state;
    const png_kind kind = {RGBA, 8, 4};
    ls_buffer padded = make_png(kind, 100);
    assert_gives_the_released_picture(&padded);
    ls_buffer stuffed = make_png(kind, 200000);
    assert_refused(&stuffed, "more data than its size calls for");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_keeps_its_picture),
        cmocka_unit_test(any_flipped_bit_is_refused),
        cmocka_unit_test(a_chunk_before_the_header_cannot_hide_the_size),
        cmocka_unit_test(inflating_stops_soon_after_the_last_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
