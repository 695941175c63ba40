/* What the HUD says, and where. */
#include "support/support.h"

#include "embed/content.h"
#include "present/hud.h"
#include "present/painter.h"
#include "present/road_ahead.h"
#include "run/medals.h"

#include <stdlib.h>

#define MODERN "handling modern\nstage only time=90\ntheme plain\n"
#define BENDS                                                                                      \
    MODERN "straight 300\ncurve 200 bend=2.6\nstraight 200\ncurve 200 bend=-4.2\nstraight 200\n"   \
           "curve 200 bend=6.5\nstraight 200\nhairpin left\nstraight 400\ngoal\n"

typedef struct desk {
    ls_course *course;
    ls_race race;
    ls_moments moments[LS_MAX_PLAYERS];
    ls_painter *painter;
} desk;

static desk *open_desk(const char *text, ls_mode mode, int rivals)
{
    desk *at = calloc(1, sizeof *at);
    assert_non_null(at);
    at->course = course_from(text);
    at->painter = ls_painter_create(embedded_content());
    ls_setup setup = ls_setup_for_course(at->course, (int)mode, -1, mode);
    setup.rival_count = rivals;
    setup.traffic = 0;
    ls_error error;
    assert_true(ls_race_start(&at->race, at->course, &setup, &error));
    return at;
}

static void close_desk(desk *at)
{
    ls_painter_destroy(at->painter);
    ls_course_destroy(at->course);
    free(at);
}

/* Draws the HUD alone, a pixel to a unit. */
static const ls_draw_list *draw(desk *at, int width, int height)
{
    const ls_settings settings = ls_settings_standard();
    const ls_race_frame frame = {at->course, &at->race, &at->race, 1, &settings, at->moments};
    for (int pass = 0; pass < 2; pass++) {
        ls_art_finish(at->painter->art, NULL);
        ls_ui ui = ls_painter_begin(at->painter, width, height);
        ui.shape = height >= 1080 ? LS_ROOMY : width > 2 * height ? LS_SIDEWAYS : LS_UPRIGHT;
        ui.scale = 1;
        ui.width = width;
        ui.height = height;
        ls_hud_draw(&ui, &frame, 0);
    }
    return &at->painter->list;
}

static int count_image(const ls_draw_list *list, const ls_image *image)
{
    int count = 0;
    for (const ls_item *item = list->items; item < list->items + list->item_count; item++) {
        count += item->kind == LS_ITEM_SPRITE && item->sprite.image == image;
    }
    return count;
}

static int count_sign(desk *at, const char *sign)
{
    const ls_ui ui = ls_painter_begin(at->painter, 1920, 1080);
    ls_ui_text(&ui, 100, 100, (ls_type){.size = LS_TEXT_BODY - 2}, "%s", sign);
    assert_int_equal(ui.list->item_count, 1);
    const ls_image *glyph = ui.list->items[0].sprite.image;
    return count_image(draw(at, 1920, 1080), glyph);
}

static void place_car(desk *at, int car, double segments)
{
    at->race.cars[car].distance = at->race.cars[car].place.z = segments * LS_SEGMENT_LENGTH;
}

/* The player is at segment 100, and the one rival that far ahead. */
static desk *open_duel(double ahead)
{
    desk *at = open_desk(BENDS, LS_MODE_RACE, 1);
    at->race.countdown = 0;
    at->race.tick = at->race.racers[0].time = 1000;
    place_car(at, 0, 100);
    place_car(at, 1, 100 + ahead);
    at->race.racers[0].place = ahead > 0 ? 2 : 1;
    at->race.racers[1].place = ahead > 0 ? 1 : 2;
    return at;
}

static void being_behind_a_rival_is_a_plus(void **state)
{
    (void)state;
    desk *behind = open_duel(30);
    assert_int_equal(count_sign(behind, "+"), 1);
    assert_int_equal(count_sign(behind, LS_DASH), 0);
    close_desk(behind);

    desk *ahead = open_duel(-30);
    assert_int_equal(count_sign(ahead, "+"), 0);
    assert_int_equal(count_sign(ahead, LS_DASH), 1);
    close_desk(ahead);
}

static void only_a_rival_close_behind_is_marked(void **state)
{
    (void)state;
    static const struct {
        double ahead;
        int markers;
    } cases[] = {{10, 0}, {-10, 1}, {-80, 0}};
    for (int index = 0; index < LS_COUNT(cases); index++) {
        desk *at = open_duel(cases[index].ahead);
        const ls_draw_list *list = draw(at, 1920, 1080);
        assert_int_equal(count_image(list, ls_art_image(at->painter->art, "ui/marker")),
                         cases[index].markers);
        close_desk(at);
    }
}

static void each_bend_is_called_in_time_by_its_side_and_grade(void **state)
{
    (void)state;
    static const ls_bend_call expected[] = {{LS_FAST_BEND, LS_RIGHT},
                                            {LS_DRIFT_BEND, LS_LEFT},
                                            {LS_BRAKE_BEND, LS_RIGHT},
                                            {LS_HAIRPIN_BEND, LS_LEFT}};
    desk *at = open_desk(BENDS, LS_MODE_ARCADE, 0);
    int calls = 0;
    bool calling = false;
    for (int segment = 0; segment < at->course->stages[0].goal_segment; segment++) {
        place_car(at, 0, segment + 0.3);
        const ls_bend_call call = ls_next_bend(at->course, &at->race.cars[0]);
        if (call.grade != LS_NO_BEND && !calling) {
            assert_true(call.distance > 2 * LS_TOP_SPEED);
            calls++;
        }
        calling = call.grade != LS_NO_BEND;
        if (calling) {
            assert_in_range(calls, 1, LS_COUNT(expected));
            assert_int_equal(call.grade, expected[calls - 1].grade);
            assert_int_equal(call.side, expected[calls - 1].side);
        }
    }
    assert_int_equal(calls, LS_COUNT(expected));
    close_desk(at);
}

static void the_map_turns_with_the_road_and_shows_forks_and_the_goal(void **state)
{
    (void)state;
    ls_course *course =
        course_from(MODERN "straight 40\nhairpin right\nstraight 700\nnext a b\n"
                           "stage a\nstraight 200\ngoal\nstage b\nstraight 200\ngoal\n");
    const ls_road_plan hairpin = ls_plan_road(course, ls_place_at(0, 0), LS_LEFT);
    const ls_plan_point *last = &hairpin.points[hairpin.count - 1];
    assert_true(last->right > 0 && last->ahead < last[-1].ahead && !hairpin.forks);

    const ls_place fork =
        ls_place_at(0, (course->stages[0].commit_segment - 5) * LS_SEGMENT_LENGTH);
    const ls_road_plan left = ls_plan_road(course, fork, LS_LEFT);
    const ls_road_plan right = ls_plan_road(course, fork, LS_RIGHT);
    assert_true(left.forks && left.points[left.count - 1].right < 0);
    assert_true(right.points[right.count - 1].right > 0);

    const ls_road_plan end = ls_plan_road(course, ls_place_at(1, 0), LS_LEFT);
    assert_true(end.ends);
    assert_near(end.points[end.count - 1].distance,
                course->stages[1].goal_segment * LS_SEGMENT_LENGTH, 1);
    ls_course_destroy(course);
}

static ls_box bounds_of(const ls_item *item)
{
    if (item->kind == LS_ITEM_SPRITE) {
        const ls_sprite *sprite = &item->sprite;
        return (ls_box){sprite->left, sprite->top, sprite->width, sprite->height};
    }
    const ls_point *corner = item->quad.corners;
    const double left = fminf(fminf(corner[0].x, corner[1].x), fminf(corner[2].x, corner[3].x));
    const double right = fmaxf(fmaxf(corner[0].x, corner[1].x), fmaxf(corner[2].x, corner[3].x));
    const double top = fminf(fminf(corner[0].y, corner[1].y), fminf(corner[2].y, corner[3].y));
    const double foot = fmaxf(fmaxf(corner[0].y, corner[1].y), fmaxf(corner[2].y, corner[3].y));
    return (ls_box){left, top, right - left, foot - top};
}

static void it_keeps_inside_its_area_and_off_the_road(void **state)
{
    (void)state;
    static const struct {
        int width, height;
        double road_to; /* the share of the way down to which the road must be clear, all across */
    } areas[] = {{1920, 1080, 0.6}, {1440, 1080, 0.6}, {1740, 790, 0.85}, {900, 862, 0.85}};
    desk *at = open_duel(-10);
    place_car(at, 0, 1400); /* before the hairpin */
    place_car(at, 1, 1390);
    at->race.cars[0].chain = 12;
    at->race.cars[0].chain_ticks = LS_CHAIN_TICKS;
    at->race.cars[0].meter = 1;
    for (int index = 0; index < LS_COUNT(areas); index++) {
        const int width = areas[index].width;
        const int height = areas[index].height;
        const ls_draw_list *list = draw(at, width, height);
        assert_true(list->item_count > 50);
        for (const ls_item *item = list->items; item < list->items + list->item_count; item++) {
            const ls_box box = bounds_of(item);
            assert_true(box.x >= 0 && box.x + box.width <= width);
            assert_true(box.y >= 0 && box.y + box.height <= height);
            assert_true(box.y + box.height < 0.45 * height ||
                        box.y > areas[index].road_to * height);
        }
    }
    close_desk(at);
}

static void a_course_s_own_medals_hold_for_the_run_that_it_bills(void **state)
{
    (void)state;
    ls_course *course = course_from("medals 10 12.5 15\n" BENDS);
    ls_setup setup = ls_setup_for_course(course, LS_MODE_TRIAL, -1, LS_MODE_TRIAL);
    ls_medals medals;
    assert_true(ls_medals_to_beat(course, &setup, &medals));
    assert_int_equal(medals.gold, 600);
    assert_int_equal(medals.silver, 750);
    assert_int_equal(medals.bronze, 900);

    setup.start_segment = 100;
    assert_true(ls_medals_to_beat(course, &setup, &medals));
    assert_true(medals.gold > 900);
    ls_course_destroy(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(being_behind_a_rival_is_a_plus),
        cmocka_unit_test(only_a_rival_close_behind_is_marked),
        cmocka_unit_test(each_bend_is_called_in_time_by_its_side_and_grade),
        cmocka_unit_test(the_map_turns_with_the_road_and_shows_forks_and_the_goal),
        cmocka_unit_test(it_keeps_inside_its_area_and_off_the_road),
        cmocka_unit_test(a_course_s_own_medals_hold_for_the_run_that_it_bills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
