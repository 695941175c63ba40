/* The GL painter against the processor's, on lists that no scene would make. The gallery does the
 * same for the game's own pictures. */
#include "gl/batch.h"
#include "likeness.h"
#include "raster/digest.h"
#include "raster/jumble.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 200, MOST_PIXELS = 1 << 20 };

typedef struct bench {
    card *gpu;
    ls_raster *raster;
    uint32_t pixels[MOST_PIXELS];
    ls_draw_list list;
} bench;

static int set_up(void **state)
{
    bench *both = calloc(1, sizeof *both);
    ls_error error;
    both->gpu = card_open_hidden(&error);
    both->raster = ls_raster_create();
    *state = both;
    if (both->gpu == NULL) {
        print_error("%s\n", error.message);
    }
    return both->gpu == NULL;
}

static int tear_down(void **state)
{
    bench *both = *state;
    card_close(both->gpu);
    ls_raster_destroy(both->raster);
    free(both);
    return 0;
}

static likeness compare(bench *both, const ls_draw_list *list)
{
    assert_true(list->width * list->height <= MOST_PIXELS);
    const ls_canvas canvas = {both->pixels, list->width, list->height, list->width};
    ls_raster_paint(both->raster, list, &canvas, NULL);
    return likeness_of(both->gpu, list, &canvas);
}

static gl_frame_counts assert_alike(bench *both, const ls_draw_list *list)
{
    const likeness found = compare(both, list);
    assert_true(likeness_holds(&found, "the list"));
    return found.counts;
}

/* Opaque, and different for each seed. With `hollow`, all but its top left corner is clear. */
static ls_image *ripples(ls_image_desc desc, int seed, bool hollow)
{
    enum { CORNER = 20 };
    ls_image *image = ls_image_create(&desc);
    uint8_t(*row)[4] = malloc(sizeof *row * (size_t)desc.width);
    for (int y = 0; y < desc.height; y++) {
        for (int x = 0; x < desc.width; x++) {
            row[x][0] = (uint8_t)(x * 3 + seed * 40);
            row[x][1] = (uint8_t)(y * 5);
            row[x][2] = (uint8_t)(x * y / 16 + seed * 11);
            row[x][3] = !hollow || (x < CORNER && y < CORNER) ? UINT8_MAX : 0;
        }
        ls_image_add_rows(image, row[0], NULL, 1);
    }
    free(row);
    return image;
}

static void add_sprite(ls_draw_list *list, const ls_image *image, float left, float top,
                       float scale)
{
    ls_draw_sprite(list, &(ls_sprite){image, left, top, scale * (float)ls_image_width(image),
                                      scale * (float)ls_image_height(image), LS_WHITE});
}

static void random_lists_come_out_alike(void **state)
{
    jumble *source = jumble_create(40, false);
    for (int round = 0; round < 60; round++) {
        jumble_shuffle(source);
        assert_alike(*state, &source->list);
    }
    jumble_destroy(source);
}

/* Such numbers have no one right picture, but must spoil neither the context nor the next frame. */
static void hostile_lists_do_no_harm(void **state)
{
    jumble *hostile = jumble_create(41, true);
    for (int round = 0; round < 60; round++) {
        jumble_shuffle(hostile);
        assert_true(card_paint(((bench *)*state)->gpu, &hostile->list));
    }
    hostile->hostile = false;
    jumble_shuffle(hostile);
    assert_alike(*state, &hostile->list);
    jumble_destroy(hostile);
}

static void an_image_is_uploaded_once_and_only_where_it_shows(void **state)
{
    bench *both = *state;
    for (int load = 0; load < 2; load++) {
        ls_image *image = ripples((ls_image_desc){300, 190}, 1, true);
        ls_draw_begin(&both->list, WIDTH, HEIGHT);
        add_sprite(&both->list, image, 3.3F, 2.6F, 1);
        const gl_frame_counts counts = assert_alike(both, &both->list);
        assert_int_equal(counts.patches, 1);
        assert_int_equal(counts.tiles_uploaded, load == 0);
        ls_image_destroy(image);
    }
}

static void a_sprite_that_comes_nearer_is_uploaded_ahead(void **state)
{
    bench *both = *state;
    ls_image *image = ripples((ls_image_desc){400, 260}, 2, false);
    for (int percent = 55; percent <= 80; percent++) {
        ls_draw_begin(&both->list, WIDTH + 1, HEIGHT + 9);
        add_sprite(&both->list, image, 0, 0, (float)percent / 100);
        const int uploaded = assert_alike(both, &both->list).tiles_uploaded;
        assert_true(percent < 68 || uploaded == 0); /* it changes level at 71 */
    }
    ls_image_destroy(image);
}

static void a_frame_with_more_tiles_than_the_cache_is_whole_and_the_cache_grows(void **state)
{
    enum { IMAGES = 1500, SIDE = 6, A_ROW = WIDTH / SIDE };
    bench *both = *state;
    ls_image *images[IMAGES];
    ls_draw_begin(&both->list, WIDTH, HEIGHT);
    for (int index = 0; index < IMAGES; index++) {
        images[index] = ripples((ls_image_desc){SIDE + index / 256, SIDE}, index, false);
        const int row = index / A_ROW;
        add_sprite(&both->list, images[index], (float)(index % A_ROW * SIDE), (float)(row * SIDE),
                   1);
    }
    assert_int_equal(assert_alike(both, &both->list).draw_calls, 2);
    assert_int_equal(assert_alike(both, &both->list).draw_calls, 1);
    for (int index = 0; index < IMAGES; index++) {
        ls_image_destroy(images[index]);
    }
}

static void patterns_may_be_many_and_large(void **state)
{
    enum { PATTERNS = GL_PATTERN_LAYERS + 4 };
    bench *both = *state;
    ls_image *patterns[PATTERNS];
    ls_draw_begin(&both->list, WIDTH, HEIGHT);
    for (int index = 0; index < PATTERNS; index++) {
        const int side = index == PATTERNS / 2 ? 512 : 64;
        patterns[index] = ripples((ls_image_desc){side, side, .tiling = true}, index, false);
    }
    for (int y = 0; y < HEIGHT; y++) {
        ls_draw_span(&both->list,
                     &(ls_span){y, 0, WIDTH, 1, 1, LS_BLACK, 0xff808080,
                                patterns[y * PATTERNS / HEIGHT], 0.3F, 0.001F, (float)y / 100});
    }
    assert_alike(both, &both->list);
    assert_alike(both, &both->list);
    for (int index = 0; index < PATTERNS; index++) {
        ls_image_destroy(patterns[index]);
    }
}

static void the_longest_list_takes_few_draw_calls(void **state)
{
    bench *both = *state;
    ls_draw_begin(&both->list, WIDTH, HEIGHT);
    for (int index = 0; index < GL_MOST_PATCHES + 100; index++) {
        const float x = (float)(index % WIDTH);
        ls_draw_span(&both->list,
                     &(ls_span){index / WIDTH, x, x + 1, 1, 1, LS_BLACK | (uint32_t)index * 997});
    }
    assert_int_equal(assert_alike(both, &both->list).draw_calls, 2);
}

/* A mean over the picture would pass both. */
static void the_comparison_sees_a_seam_and_a_speck(void **state)
{
    bench *both = *state;
    const ls_canvas canvas = {both->pixels, WIDTH, HEIGHT, WIDTH};
    const ls_span faults[] = {{50, 0, WIDTH, 1, 1, 0xff181818}, {90, 7, 8, 1, 1, 0xff000020}};
    for (int index = 0; index < LS_COUNT(faults); index++) {
        ls_draw_begin(&both->list, WIDTH, HEIGHT);
        ls_raster_paint(both->raster, &both->list, &canvas, NULL);
        ls_draw_span(&both->list, &faults[index]);
        const likeness found = likeness_of(both->gpu, &both->list, &canvas);
        assert_true(found.mean < 0.2 && found.y == faults[index].y);
        assert_false(likeness_holds(&found, "as it should"));
    }
}

static void a_digest_changes_with_the_picture_alone(void **state)
{
    (void)state;
    jumble *first = jumble_create(42, false);
    jumble *second = jumble_create(42, false);
    memset(&second->list, UINT8_MAX, sizeof second->list);
    uint64_t last = 0;
    for (int round = 0; round < 20; round++) {
        jumble_shuffle(first);
        jumble_shuffle(second);
        const uint64_t digest = ls_draw_digest(&first->list);
        assert_true(digest == ls_draw_digest(&second->list) && digest != last);
        last = digest;
    }
    jumble_destroy(first);
    jumble_destroy(second);
}

#define with_card(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", true);
    const struct CMUnitTest tests[] = {
        with_card(random_lists_come_out_alike),
        with_card(hostile_lists_do_no_harm),
        with_card(an_image_is_uploaded_once_and_only_where_it_shows),
        with_card(a_sprite_that_comes_nearer_is_uploaded_ahead),
        with_card(a_frame_with_more_tiles_than_the_cache_is_whole_and_the_cache_grows),
        with_card(patterns_may_be_many_and_large),
        with_card(the_longest_list_takes_few_draw_calls),
        with_card(the_comparison_sees_a_seam_and_a_speck),
        cmocka_unit_test(a_digest_changes_with_the_picture_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
