/* Sprites have the values that their formulas give. */
#include "easel.h"

#include <math.h>

static const ls_colour checks[] = {LS_BLACK, LS_WHITE, LS_WHITE, LS_BLACK};

static const ls_image *plain(easel *board, ls_image_desc desc, ls_colour colour)
{
    return easel_image(board, desc, &colour, 1, 1);
}

static ls_sprite sprite_at(const ls_image *image, float left, float top, float width, float height)
{
    return (ls_sprite){image, left, top, width, height, .tint = LS_WHITE};
}

static void paint_one(easel *board, ls_sprite sprite)
{
    ls_draw_sprite(&board->list, &sprite);
    easel_paint(board);
}

static void at_its_own_size_it_is_copied_exactly(void **state)
{
    easel *board = *state;
    const ls_colour block[] = {0xff102030, 0xffa0b0c0, 0xff0000ff,
                               0xffff0000, 0xff00ff00, LS_WHITE};
    const ls_image *image =
        easel_image(board, (ls_image_desc){.width = 39, .height = 41}, block, 3, 2);
    ls_sprite sprite = sprite_at(image, 7, 9, 39, 41);
    for (int mirrored = 0; mirrored <= 1; mirrored++) {
        sprite.mirrored = mirrored;
        paint_one(board, sprite);
        for (int y = -1; y <= 41; y++) {
            for (int x = -1; x <= 39; x++) {
                const bool inside = x >= 0 && x < 39 && y >= 0 && y < 41;
                const int column = mirrored ? 38 - x : x;
                assert_colour(board->pixels[9 + y][7 + x],
                              inside ? block[y % 2 * 3 + column % 3] : LS_BLACK, 0);
            }
        }
    }
}

static void enlarged_it_is_bilinear(void **state)
{
    easel *board = *state;
    const ls_image *image =
        easel_image(board, (ls_image_desc){.width = 2, .height = 2}, checks, 2, 2);
    paint_one(board, sprite_at(image, 0, 0, EASEL_WIDTH, EASEL_HEIGHT));
    for (int y = 0; y < EASEL_HEIGHT; y++) {
        for (int x = 0; x < EASEL_WIDTH; x++) {
            const double across = fmin(fmax((x + 0.5) * 2 / EASEL_WIDTH - 0.5, 0), 1);
            const double down = fmin(fmax((y + 0.5) * 2 / EASEL_HEIGHT - 0.5, 0), 1);
            assert_colour(board->pixels[y][x], grey(across * (1 - down) + down * (1 - across)), 2);
        }
    }
}

static void reduced_or_halved_it_is_the_mean(void **state)
{
    easel *board = *state;
    ls_image_desc desc = {.width = 64, .height = 64};
    const ls_image *whole = easel_image(board, desc, checks, 2, 2);
    desc.halvings = 1;
    const ls_image *halved = easel_image(board, desc, checks, 2, 2);
    for (int size = 2; size <= 44; size += 3) {
        paint_one(board, sprite_at(whole, 0, 0, (float)size, (float)size));
        assert_colour(board->pixels[size / 3][size / 2], grey(0.5), 1);
    }
    paint_one(board, sprite_at(halved, 0, 0, 64, 64));
    assert_colour(board->pixels[63][63], grey(0.5), 1);
    assert_colour(board->pixels[64][64], LS_BLACK, 0);
    assert_int_equal(ls_image_width(halved), 64);
}

static void its_area_holds_wherever_it_stands(void **state)
{
    easel *board = *state;
    const ls_image *image = plain(board, (ls_image_desc){.width = 37, .height = 21}, LS_WHITE);
    const float sizes[] = {0.3F, 0.9F, 1.5F, 6.25F, 30.7F};
    for (int index = 0; index < 5; index++) {
        for (int step = 0; step < 10; step++) {
            const float place = 31 + (float)step / 10;
            paint_one(board, sprite_at(image, place, place, sizes[index], sizes[index]));
            assert_float_equal(easel_area(board), (sizes[index] * sizes[index]),
                               (0.02 * sizes[index] + 0.005));
        }
    }
}

static void paint_tint_fog_and_opacity_follow_the_formula(void **state)
{
    easel *board = *state;
    const ls_image_desc desc = {.width = 8, .height = 8, .painted = true};
    ls_sprite sprite = sprite_at(plain(board, desc, 0xff204060), 0, 0, 20, 20);
    sprite.paint = 0xffc08000; /* half of it is added */
    paint_one(board, sprite);
    assert_colour(board->pixels[9][9], 0xff808060, 1);
    sprite.tint = 0xffff8040;
    paint_one(board, sprite);
    assert_colour(board->pixels[9][9], 0xff804018, 1);
    sprite.fog = 0x400080f8; /* a quarter of the way to it */
    paint_one(board, sprite);
    assert_colour(board->pixels[9][9], 0xff605050, 1);
    sprite.tint = 0x80ff8040;
    paint_one(board, sprite);
    assert_colour(board->pixels[9][9], 0xff302828, 1);
}

static void clear_texels_lend_no_colour_and_take_no_fog(void **state)
{
    easel *board = *state;
    const ls_colour block[] = {0x00ff0000, 0xff00ff00};
    const ls_image *image =
        easel_image(board, (ls_image_desc){.width = 2, .height = 1}, block, 2, 1);
    ls_sprite sprite = sprite_at(image, 0, 0, 41, 10);
    paint_one(board, sprite);
    assert_colour(board->pixels[5][20], 0xff008000, 1);
    sprite.fog = LS_WHITE;
    paint_one(board, sprite);
    assert_colour(board->pixels[5][0], LS_BLACK, 0);
    assert_colour(board->pixels[5][20], grey(0.5), 1);
}

static void later_sprites_cover_and_glows_add(void **state)
{
    easel *board = *state;
    const ls_image_desc desc = {.width = 4, .height = 4};
    const ls_sprite back = sprite_at(plain(board, desc, 0xffc04000), 0, 0, 40, 40);
    ls_sprite front = sprite_at(plain(board, desc, 0x80ff80ff), 0, 0, 40, 40);
    ls_draw_sprite(&board->list, &back);
    paint_one(board, front);
    assert_colour(board->pixels[9][9], 0xffe06080, 1);
    front.glows = true;
    ls_draw_sprite(&board->list, &back);
    paint_one(board, front);
    assert_colour(board->pixels[9][9], 0xffff8080, 1);
    ls_draw_sprite(&board->list, &front);
    paint_one(board, back);
    assert_colour(board->pixels[9][9], 0xffc04000, 0);
}

static void translucent_banners_leave_no_seam(void **state)
{
    easel *board = *state;
    const ls_image_desc desc = {.width = 50, .height = 10, .banner = true};
    const ls_image *image = plain(board, desc, 0x80ffffff);
    for (int step = 0; step < 20; step++) {
        for (int copy = -1; copy < 4; copy++) {
            const ls_sprite sprite =
                sprite_at(image, (float)step / 20 + (float)copy * 30.5F, 0, 30.5F, 8);
            ls_draw_sprite(&board->list, &sprite);
        }
        easel_paint(board);
        for (int x = 0; x < EASEL_WIDTH; x++) {
            assert_colour(board->pixels[4][x], grey(0.5), 1);
        }
    }
}

static void a_banner_is_filtered_across_its_ends(void **state)
{
    easel *board = *state;
    const ls_image_desc desc = {.width = 2, .height = 1, .banner = true};
    paint_one(board, sprite_at(easel_image(board, desc, checks, 2, 1), 0, 0, 100, 4));
    assert_colour(board->pixels[1][0], grey(0.49), 2);
    assert_colour(board->pixels[1][99], grey(0.51), 2);
}

static void the_clip_cuts_at_whole_pixels(void **state)
{
    easel *board = *state;
    const ls_image *image = plain(board, (ls_image_desc){.width = 1, .height = 1}, LS_WHITE);
    board->list.clip = (ls_rect){3, 5, 50, 40};
    paint_one(board, sprite_at(image, -1e6F, -1e6F, 2e6F, 2e6F));
    assert_float_equal(easel_area(board), (47 * 35), 0.001);
    assert_colour(board->pixels[5][3], LS_WHITE, 0);
}

static void levels_and_tables_cost_little_memory(void **state)
{
    ls_image_desc desc = {.width = 400, .height = 300};
    const double texels = 400 * 300;
    assert_in_range(ls_image_bytes(plain(*state, desc, 0)), 5.3 * texels, 5.6 * texels);
    desc.painted = true;
    assert_in_range(ls_image_bytes(plain(*state, desc, 0)), 6.6 * texels, 7 * texels);
    desc.halvings = 1;
    assert_in_range(ls_image_bytes(plain(*state, desc, 0)), 1.6 * texels, 1.9 * texels);
}

static void doubled_an_edge_stays_one_texel_wide_and_shading_stays_smooth(void **state)
{
    enum { WIDTH = 12, HEIGHT = 4 };
    static const int greys[WIDTH] = {0, 0, 0, 128, 255, 255, 255, 251, 247, 243, 239, 235};
    /* Bilinear filtering would make the edge 32, 96, 160, 223. */
    static const int wanted[2 * WIDTH] = {0,   0,   0,   0,   0,   3,   24,  232,
                                          252, 255, 255, 255, 255, 255, 252, 250,
                                          248, 246, 244, 242, 240, 238, 235, 235};
    easel *board = *state;
    ls_colour block[WIDTH];
    for (int x = 0; x < WIDTH; x++) {
        block[x] = grey(greys[x] / 255.0);
    }
    const ls_image *half =
        easel_image(board, (ls_image_desc){.width = WIDTH, .height = HEIGHT}, block, WIDTH, 1);
    ls_image *doubled = ls_image_create(&(ls_image_desc){.width = 2 * WIDTH, .height = 2 * HEIGHT});
    ls_image_add_doubled_rows(doubled, half, 2);
    ls_image_add_doubled_rows(doubled, half, 2 * HEIGHT - 2);
    paint_one(board, sprite_at(doubled, 0, 0, 2 * WIDTH, 2 * HEIGHT));
    for (int y = 0; y < 2 * HEIGHT; y++) {
        for (int x = 0; x < 2 * WIDTH; x++) {
            assert_colour(board->pixels[y][x], grey(wanted[x] / 255.0), 1);
        }
    }
    ls_image_destroy(doubled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        easel_test(at_its_own_size_it_is_copied_exactly),
        easel_test(enlarged_it_is_bilinear),
        easel_test(reduced_or_halved_it_is_the_mean),
        easel_test(its_area_holds_wherever_it_stands),
        easel_test(paint_tint_fog_and_opacity_follow_the_formula),
        easel_test(clear_texels_lend_no_colour_and_take_no_fog),
        easel_test(later_sprites_cover_and_glows_add),
        easel_test(translucent_banners_leave_no_seam),
        easel_test(a_banner_is_filtered_across_its_ends),
        easel_test(the_clip_cuts_at_whole_pixels),
        easel_test(levels_and_tables_cost_little_memory),
        easel_test(doubled_an_edge_stays_one_texel_wide_and_shading_stays_smooth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
