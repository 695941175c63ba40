/* Images come when asked for, a little at a time, and go when they are not. */
#include "art/art.h"
#include "base/pack.h"
#include "embed/content.h"
#include "support/support.h"

#include <stdlib.h>

static void an_image_loads_over_several_frames_and_leaves_when_unused(void **state)
{
    (void)state;
    ls_art *art = ls_art_create(embedded_content());
    int frames = 0;
    for (; ls_art_image(art, "common/start") == NULL; frames++) {
        assert_true(frames < 50);
        ls_art_work(art);
    }
    assert_true(frames >= 2);
    for (int frame = 0; frame < 200; frame++) {
        assert_false(ls_art_work(art));
    }
    assert_null(ls_art_image(art, "common/start"));
    ls_art_destroy(art);
}

static void what_is_drawn_loads_before_what_is_expected(void **state)
{
    (void)state;
    ls_art *art = ls_art_create(embedded_content());
    ls_art_expect(art, "common/checkpoint", LS_AS_SPRITE);
    assert_null(ls_art_image(art, "common/halo"));
    assert_true(ls_art_work(art));
    assert_non_null(ls_art_image(art, "common/halo"));
    assert_null(ls_art_image(art, "common/checkpoint"));
    ls_art_finish(art, NULL);
    assert_non_null(ls_art_image(art, "common/checkpoint"));
    ls_art_destroy(art);
}

static void a_hurry_loads_what_is_drawn_and_frees_the_last_place(void **state)
{
    (void)state;
    ls_art *art = ls_art_create(embedded_content());
    ls_art_expect(art, "common/start", LS_AS_SPRITE);
    ls_art_finish(art, NULL);
    ls_art_expect(art, "common/fork", LS_AS_SPRITE);
    assert_null(ls_art_image(art, "common/goal"));
    assert_false(ls_art_hurry(art, NULL));
    assert_true(ls_art_is_loaded(art, "common/goal"));
    assert_false(ls_art_is_loaded(art, "common/start") || ls_art_is_loaded(art, "common/fork"));

    /* A better copy that arrives later does not take it away meanwhile. */
    ls_art_add_pack(art, embedded_content());
    assert_non_null(ls_art_image(art, "common/goal"));
    assert_true(ls_art_work(art));
    ls_art_destroy(art);
}

static void a_late_pack_replaces_a_record_that_was_empty_or_cut(void **state)
{
    (void)state;
    ls_bytes whole;
    assert_true(ls_pack_find(embedded_content(), "sprites/common/halo", &whole));
    ls_buffer first = {0};
    ls_pack_add(&first, "sprites/common/halo", (ls_bytes){whole.data, whole.size / 2});
    ls_art *art = ls_art_create(ls_buffer_bytes(&first));
    assert_false(ls_art_has(art, "common/start"));
    for (int late = 0; late < 2; late++) {
        ls_art_expect(art, "common/halo", LS_AS_SPRITE);
        ls_art_finish(art, NULL);
        assert_int_equal(ls_art_image(art, "common/halo") != NULL, late);
        ls_art_add_pack(art, embedded_content());
    }
    ls_art_destroy(art);
    ls_buffer_free(&first);
}

static size_t bytes_loaded(ls_art *art, const char *name)
{
    ls_art_expect(art, name, LS_AS_SPRITE);
    ls_art_finish(art, NULL);
    return ls_image_bytes(ls_art_image(art, name));
}

static void a_split_view_keeps_a_quarter_unless_the_whole_picture_needs_it(void **state)
{
    (void)state;
    const char *name = "common/start";
    ls_art *art = ls_art_create(embedded_content());
    ls_art_set_picture_height(art, 1080);
    const size_t whole = bytes_loaded(art, name);
    ls_art_work(art);
    ls_art_set_split(art, true);
    assert_in_range(100 * bytes_loaded(art, name) / whole, 24, 26);

    ls_art_set_split(art, false);
    ls_art_expect(art, name, LS_AS_SPRITE);
    ls_art_set_split(art, true);
    assert_int_equal(bytes_loaded(art, name), whole);

    ls_art_set_picture_height(art, 2160);
    assert_int_equal(bytes_loaded(art, name), whole);
    ls_art_destroy(art);
}

/* A frame that draws the image as wide as the picture. */
static bool stretch_over(ls_art *art, int width, const char *name)
{
    ls_draw_list *list = malloc(sizeof *list);
    ls_draw_begin(list, width, width * 9 / 16);
    const ls_sprite sprite = {ls_art_image(art, name), .width = (float)width, .height = 100,
                              .tint = LS_WHITE};
    if (sprite.image != NULL) {
        ls_draw_sprite(list, &sprite);
    }
    ls_art_note_sizes(art, list);
    free(list);
    return ls_art_work(art);
}

static int settled_width(ls_art *art, int width, const char *name)
{
    ls_art_expect(art, name, LS_AS_SPRITE);
    ls_art_finish(art, NULL);
    for (int frame = 0; stretch_over(art, width, name); frame++) {
        assert_true(frame < 200);
    }
    return ls_image_width(ls_art_image(art, name));
}

static void an_image_that_a_large_picture_stretches_is_doubled(void **state)
{
    (void)state;
    ls_art *art = ls_art_create(embedded_content());
    const int baked = settled_width(art, 1920, "palm-strand/rocks");
    assert_true(baked < 480);
    assert_int_equal(settled_width(art, 3840, "palm-strand/rocks"), 4 * baked);
    ls_art_destroy(art);
}

static void a_doubled_image_gives_way_when_others_need_the_room(void **state)
{
    (void)state;
    const char *name = "palm-strand/hotel-cream";
    ls_art *art = ls_art_create(embedded_content());
    const int sharp = settled_width(art, 3840, name);
    int frames = 0;
    for (; ls_image_width(ls_art_image(art, name)) == sharp; frames++) {
        assert_true(frames < 2000);
        ls_bytes rest = embedded_content();
        for (ls_record record; ls_pack_next(&rest, &record);) {
            ls_art_expect(art, record.name, LS_AS_SPRITE);
        }
        stretch_over(art, 3840, name);
    }
    assert_true(frames > 20);
    assert_int_equal(4 * ls_image_width(ls_art_image(art, name)), sharp);
    ls_art_destroy(art);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_loads_over_several_frames_and_leaves_when_unused),
        cmocka_unit_test(what_is_drawn_loads_before_what_is_expected),
        cmocka_unit_test(a_hurry_loads_what_is_drawn_and_frees_the_last_place),
        cmocka_unit_test(a_late_pack_replaces_a_record_that_was_empty_or_cut),
        cmocka_unit_test(a_split_view_keeps_a_quarter_unless_the_whole_picture_needs_it),
        cmocka_unit_test(an_image_that_a_large_picture_stretches_is_doubled),
        cmocka_unit_test(a_doubled_image_gives_way_when_others_need_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
