/* Spans and quads have the values that their formulas give, and a draw list keeps its promises. */
#include "easel.h"

#include <math.h>

static ls_span row_of(int y, ls_colour colour)
{
    return (ls_span){y, 0, EASEL_WIDTH, 1, 1, .colour = colour};
}

static void what_nothing_covers_is_black(void **state)
{
    easel *board = *state;
    const ls_span span = row_of(EASEL_HEIGHT - 1, LS_WHITE);
    ls_draw_span(&board->list, &span);
    easel_paint(board);
    assert_float_equal(easel_area(board), EASEL_WIDTH, 0.001);
    easel_paint(board);
    assert_float_equal(easel_area(board), 0, 0.001);
    assert_colour(board->pixels[EASEL_HEIGHT - 1][EASEL_WIDTH - 1], LS_BLACK, 0);
}

static void a_canvas_may_ask_for_red_first(void **state)
{
    easel *board = *state;
    const ls_span span = row_of(0, 0xff112233U);
    ls_draw_span(&board->list, &span);
    const ls_canvas canvas = {board->pixels[0], EASEL_WIDTH, EASEL_HEIGHT, EASEL_WIDTH,
                              .red_first = true};
    ls_raster_paint(board->raster, &board->list, &canvas, NULL);
    for (int x = 0; x < EASEL_WIDTH; x++) {
        assert_colour(board->pixels[0][x], 0xff332211U, 0);
    }
}

static void a_span_fades_across_each_end(void **state)
{
    easel *board = *state;
    const ls_span span = {3, 10.25F, 60, 1, 20, .colour = LS_WHITE};
    ls_draw_span(&board->list, &span);
    easel_paint(board);
    assert_colour(board->pixels[3][9], LS_BLACK, 0);
    assert_colour(board->pixels[3][10], grey(0.75), 1);
    assert_colour(board->pixels[3][49], LS_WHITE, 0);
    for (int x = 50; x < 70; x++) {
        assert_colour(board->pixels[3][x], grey((70 - (x + 0.5)) / 20), 1);
    }
    assert_colour(board->pixels[3][70], LS_BLACK, 0);
}

static void a_span_narrower_than_its_fade_keeps_its_area(void **state)
{
    easel *board = *state;
    for (int step = 0; step < 8; step++) {
        const float left = 15 + (float)step / 8;
        const ls_span span = {0, left, left + 0.4F, 5, 5, .colour = LS_WHITE};
        ls_draw_span(&board->list, &span);
        easel_paint(board);
        assert_float_equal(easel_area(board), 0.4, 0.04);
    }
}

static ls_span striped_row(easel *board)
{
    const ls_colour stripes[] = {LS_BLACK, LS_BLACK, LS_WHITE, LS_WHITE};
    const ls_image_desc desc = {.width = 4, .height = 4, .tiling = true};
    ls_span span = row_of(0, 0xff0000ff);
    span.light = 0xffff0000;
    span.pattern = easel_image(board, desc, stripes, 4, 1);
    return span;
}

static void a_pattern_is_bilinear_and_wraps_either_way(void **state)
{
    easel *board = *state;
    ls_span span = striped_row(board);
    span.u = -2.3F;
    for (int direction = -1; direction <= 1; direction += 2) {
        span.u_step = (float)direction / 40;
        ls_draw_span(&board->list, &span);
        easel_paint(board);
        for (int x = 0; x < EASEL_WIDTH; x++) {
            const double tiles = span.u + (x + 0.5) * span.u_step;
            const double from_dark = 4 * fabs(remainder(tiles - 0.25, 1));
            assert_colour(board->pixels[0][x],
                          ls_colour_mix(span.colour, span.light, from_dark - 0.5), 2);
        }
    }
}

static void a_pattern_fades_to_its_mean_with_no_seam(void **state)
{
    easel *board = *state;
    ls_span span = striped_row(board);
    span.u = 0.125F;
    for (span.y = 0; span.y < EASEL_HEIGHT; span.y++) {
        span.v_step = 0.1F * powf(1.04F, (float)span.y);
        ls_draw_span(&board->list, &span);
    }
    easel_paint(board);
    assert_colour(board->pixels[0][50], span.colour, 0);
    for (int y = 1; y < EASEL_HEIGHT; y++) {
        assert_colour(board->pixels[y][50], board->pixels[y - 1][50], 8);
    }
    assert_colour(board->pixels[EASEL_HEIGHT - 1][50], 0xff800080, 1);
}

static void a_pattern_too_large_for_a_row_buffer_uses_a_smaller_level(void **state)
{
    easel *board = *state;
    const ls_colour pairs[] = {LS_BLACK, LS_WHITE};
    const ls_image_desc desc = {.width = 2048, .height = 2048, .tiling = true};
    ls_span span = row_of(0, LS_BLACK);
    span.light = LS_WHITE;
    span.pattern = easel_image(board, desc, pairs, 2, 1);
    span.u_step = 1.0F / 2048;
    ls_draw_span(&board->list, &span);
    easel_paint(board);
    for (int x = 0; x < EASEL_WIDTH; x++) {
        assert_colour(board->pixels[0][x], grey(0.5), 1);
    }
}

static void a_quad_covers_its_area_wound_either_way(void **state)
{
    easel *board = *state;
    const struct {
        ls_point corners[4];
        double area;
    } shapes[] = {
        {{{10.5F, 10.25F}, {50, 10.25F}, {50, 40}, {10.5F, 40}}, 39.5 * 29.75},
        {{{50, 5}, {90, 35}, {50, 65}, {10, 35}}, 80 * 60 / 2.0},
        {{{10, 10}, {70, 10}, {70, 10}, {20, 60}}, 60 * 50 / 2.0},
        {{{10, 10}, {10.25F, 10}, {20.25F, 60}, {20, 60}}, 0.25 * 50},
        {{{-1e7F, -1e7F}, {1e7F, -1e7F}, {1e7F, 20}, {-1e7F, 20}}, EASEL_WIDTH * 20},
    };
    for (size_t index = 0; index < 2 * sizeof shapes / sizeof *shapes; index++) {
        ls_quad quad = {.top = LS_WHITE, .bottom = LS_WHITE};
        for (int corner = 0; corner < 4; corner++) {
            quad.corners[index % 2 ? corner : 3 - corner] = shapes[index / 2].corners[corner];
        }
        ls_draw_quad(&board->list, &quad);
        easel_paint(board);
        assert_float_equal(easel_area(board), shapes[index / 2].area, 1.5);
    }
}

static void a_quad_shades_from_top_to_bottom(void **state)
{
    easel *board = *state;
    const ls_quad quad = {{{0, 10}, {40, 10}, {40, 60}, {0, 60}}, LS_WHITE, 0x00ffffff, false};
    ls_draw_quad(&board->list, &quad);
    easel_paint(board);
    for (int y = 10; y < 60; y++) {
        assert_colour(board->pixels[y][20], grey((60 - (y + 0.5)) / 50), 2);
    }
}

static void sealed_quads_leave_no_seam(void **state)
{
    easel *board = *state;
    for (int index = -20; index < 50; index++) {
        const float left = 2.7F * (float)index;
        const float right = 2.7F * (float)(index + 1);
        const ls_quad quad = {
            {{left, 0}, {right, 0}, {right + 31, 70}, {left + 31, 70}}, LS_WHITE, LS_WHITE, true};
        ls_draw_quad(&board->list, &quad);
    }
    easel_paint(board);
    assert_float_equal(easel_area(board), (EASEL_WIDTH * EASEL_HEIGHT), 0.1);
}

static void spans_share_an_item_until_they_rise_or_the_clip_changes(void **state)
{
    ls_draw_list *list = &((easel *)*state)->list;
    const int rows[] = {4, 4, 9, 8, 8};
    const int items[] = {1, 1, 1, 2, 3};
    for (int index = 0; index < 5; index++) {
        list->clip.left = index / 4;
        const ls_span span = row_of(rows[index], LS_WHITE);
        ls_draw_span(list, &span);
        assert_int_equal(list->item_count, items[index]);
    }
    assert_int_equal(list->items[1].spans.first, 3);
    assert_int_equal(list->items[0].spans.count, 3);
}

static void a_full_list_counts_what_it_drops(void **state)
{
    easel *board = *state;
    const ls_span span = {0, 0, 1, 1, 1, .colour = LS_WHITE};
    const ls_quad quad = {{{5, 5}, {6, 5}, {6, 6}, {5, 6}}, LS_WHITE, LS_WHITE, false};
    for (int count = 0; count < LS_MAX_SPANS + 2; count++) {
        ls_draw_span(&board->list, &span);
    }
    for (int count = 0; count < LS_MAX_ITEMS; count++) {
        ls_draw_quad(&board->list, &quad);
    }
    assert_int_equal(board->list.dropped, 3);
    easel_paint(board);
    assert_float_equal(easel_area(board), 2, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        easel_test(what_nothing_covers_is_black),
        easel_test(a_canvas_may_ask_for_red_first),
        easel_test(a_span_fades_across_each_end),
        easel_test(a_span_narrower_than_its_fade_keeps_its_area),
        easel_test(a_pattern_is_bilinear_and_wraps_either_way),
        easel_test(a_pattern_fades_to_its_mean_with_no_seam),
        easel_test(a_pattern_too_large_for_a_row_buffer_uses_a_smaller_level),
        easel_test(a_quad_covers_its_area_wound_either_way),
        easel_test(a_quad_shades_from_top_to_bottom),
        easel_test(sealed_quads_leave_no_seam),
        easel_test(spans_share_an_item_until_they_rise_or_the_clip_changes),
        easel_test(a_full_list_counts_what_it_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
