/* The look of speed, and the comfort options that calm it. */
#include "scene/studio.h"

#define ROAD(surface)                                                                              \
    "handling modern\nstage only\ntheme plain\nstraight 900 surface=" surface "\ngoal\n"

enum { WIDTH = 480, HEIGHT = 270, SECOND = LS_TICKS_PER_SECOND };

static studio *open_road(const char *text)
{
    studio *set = studio_open(course_from(text), 0, WIDTH, HEIGHT);
    set->race.countdown = 0;
    set->race.cars[0].speed = LS_TOP_SPEED;
    studio_place(set, 0, 100 * LS_SEGMENT_LENGTH, 0);
    return set;
}

/* The car goes on as it has been posed, and leaves its trail. */
static void roll(studio *set, int ticks)
{
    ls_car *car = &set->race.cars[0];
    for (int tick = 0; tick < ticks; tick++) {
        studio_place(set, 0, car->distance + car->speed * LS_TICK_SECONDS, car->x);
        if (++set->race.tick % LS_TRAIL_TICKS == 0) {
            ls_trail_add(&set->race.racers[0].trail, car);
        }
    }
    studio_project(set);
}

static int count_image(studio *set, const char *name)
{
    studio_paint(set);
    const ls_image *image = ls_art_image(set->art, name);
    int count = 0;
    for (int index = 0; index < set->list.item_count; index++) {
        const ls_item *item = &set->list.items[index];
        count += item->kind == LS_ITEM_SPRITE && item->sprite.image == image;
    }
    return count;
}

static int count_puffs(studio *set)
{
    return count_image(set, "effects/puff-round") + count_image(set, "effects/puff-wide");
}

static int count_items(studio *set)
{
    studio_paint(set);
    return set->list.item_count;
}

static bool has_two_marks(studio *set)
{
    studio_paint(set);
    int marks[2] = {0};
    for (int index = 0; index < set->list.item_count; index++) {
        const ls_item *item = &set->list.items[index];
        const ls_point *corners = item->quad.corners;
        if (item->kind == LS_ITEM_QUAD && corners[0].y > 0.8 * HEIGHT && corners[2].y > HEIGHT) {
            marks[corners[0].x > WIDTH / 2.0]++;
        }
    }
    return marks[0] > 0 && marks[1] > 0;
}

static void a_drift_marks_the_branch_of_a_fork(void **state)
{
    (void)state;
    for (int drift = 0; drift <= 1; drift++) {
        studio *set = open_road("handling modern\ntheme plain\nstage a\nstraight 200\nnext b c\n"
                                "stage b\nstraight 50\ngoal\nstage c\nstraight 50\ngoal\n");
        ls_car *car = &set->race.cars[0];
        studio_place(set, 0, set->course->stages[0].commit_segment * LS_SEGMENT_LENGTH, 0);
        car->drift = drift;
        roll(set, SECOND / 2);
        car->place.branch = LS_BRANCH_RIGHT;
        assert_true(ls_road_at(set->course, car->place).shift != 0);
        assert_int_equal(has_two_marks(set), drift);
        studio_close(set);
    }
}

static void an_electric_car_boosts_with_a_glow_and_no_flame(void **state)
{
    (void)state;
    studio *set = open_road(ROAD("tarmac"));
    set->race.setup.players[0].car.voice = LS_VOICE_ELECTRIC;
    const int glows = count_image(set, "effects/glow");
    set->race.cars[0].boosting = true;
    assert_true(count_image(set, "effects/glow") > glows);
    assert_int_equal(count_image(set, "effects/flame"), 0);
    studio_close(set);
}

static void a_drift_marks_the_road_under_each_tyre_and_its_smoke_blows_away(void **state)
{
    (void)state;
    studio *set = open_road(ROAD("tarmac"));
    roll(set, SECOND);
    assert_int_equal(count_puffs(set), 0);

    set->race.cars[0].drift = 1;
    roll(set, SECOND);
    assert_true(count_puffs(set) > 5);
    assert_true(has_two_marks(set));

    set->race.cars[0].drift = 0;
    roll(set, SECOND / 6);
    assert_true(count_puffs(set) > 0);
    roll(set, SECOND);
    assert_int_equal(count_puffs(set), 0);

    /* A car that stands on its brakes does not skid. */
    set->race.cars[0].speed = 0;
    set->race.cars[0].brake_pressure = 1;
    roll(set, SECOND);
    assert_int_equal(count_puffs(set), 0);
    studio_close(set);
}

static void each_surface_throws_something_up_and_a_shiny_one_mirrors_the_car(void **state)
{
    (void)state;
    static const struct {
        const char *road;
        bool mirrors;
    } surfaces[] = {{ROAD("gravel"), false}, {ROAD("ice"), true}, {ROAD("wet"), true}};
    for (int index = 0; index < LS_COUNT(surfaces); index++) {
        studio *set = open_road(surfaces[index].road);
        roll(set, SECOND);
        assert_true(count_puffs(set) > 3);
        const ls_image *body = studio_car_sprite(set, 0)->sprite.image;
        int copies = 0;
        for (const ls_item *item = set->list.items; item < set->list.items + set->list.item_count;
             item++) {
            copies += item->kind == LS_ITEM_SPRITE && item->sprite.image == body;
        }
        assert_int_equal(copies > 1, surfaces[index].mirrors);

        set->race.cars[0].air_ticks = 5;
        set->race.cars[0].altitude = 300;
        assert_int_equal(count_puffs(set), 0);
        studio_close(set);
    }
}

static void a_boost_flames_at_once_and_widens_the_view_smoothly(void **state)
{
    (void)state;
    studio *set = open_road(ROAD("tarmac"));
    roll(set, SECOND);
    const double usual = set->road.camera.depth;
    assert_int_equal(count_image(set, "effects/flame"), 0);
    set->race.cars[0].boosting = true;
    assert_true(count_image(set, "effects/flame") > 0);

    for (int tick = 0; tick < 2 * SECOND; tick++) {
        const double before = set->road.camera.depth;
        set->race.cars[0].boosting = tick < SECOND;
        roll(set, 1);
        assert_near(set->road.camera.depth, before, 0.01 * usual);
        assert_true(tick != SECOND || set->road.camera.depth < 0.9 * usual);
    }
    assert_near(set->road.camera.depth, usual, 1e-9);
    studio_close(set);
}

static void land(studio *set)
{
    set->race.cars[0].air_ticks = 1;
    roll(set, SECOND / 2);
    set->race.cars[0].air_ticks = 0;
    roll(set, 6);
}

static void a_landing_raises_a_cloud_that_clears(void **state)
{
    (void)state;
    studio *set = open_road(ROAD("tarmac"));
    land(set);
    assert_true(count_puffs(set) > 0);
    roll(set, SECOND);
    assert_int_equal(count_puffs(set), 0);
    studio_close(set);
}

static ls_camera camera_at(const studio *set, double seconds)
{
    const ls_shot shot = {set->course,           &set->race, &set->race, 1, 0,
                          {0, 0, WIDTH, HEIGHT}, set->view};
    return ls_camera_behind(&shot, &set->race.cars[0], seconds);
}

static void with_the_comfort_options_off_the_camera_holds_still(void **state)
{
    (void)state;
    studio *set = open_road(ROAD("tarmac"));
    const ls_camera calm = camera_at(set, 0.01);
    set->race.cars[0].boosting = true;
    set->race.cars[0].drift = 1;
    roll(set, SECOND);
    land(set);

    set->view.shake = set->view.tilt = set->view.rush = false;
    const ls_camera off = camera_at(set, 0.01);
    assert_true(off.x == calm.x && off.height == calm.height && off.depth == calm.depth &&
                off.subject_z == calm.subject_z);
    set->view.shake = true;
    assert_true(camera_at(set, 0.01).height != calm.height);
    set->view.shake = false;
    set->view.tilt = true;
    assert_true(camera_at(set, 0.01).x > calm.x);
    studio_close(set);
}

static void speed_lines_and_the_flicker_of_a_flame_can_be_turned_off(void **state)
{
    (void)state;
    studio *set = open_road(ROAD("tarmac"));
    set->race.cars[0].slipstream = 1;
    const int with_lines = count_items(set);
    set->view.rush = false;
    const int without = count_items(set);
    set->race.cars[0].slipstream = 0;
    assert_true(with_lines > without);
    assert_int_equal(count_items(set), without);

    set->race.cars[0].boosting = true;
    roll(set, SECOND);
    for (int flashes = 0; flashes < 2; flashes++) {
        set->view.flashes = flashes;
        float widths[2] = {0};
        for (int look = 0; look < 2; look++) {
            roll(set, 2);
            studio_paint(set);
            const ls_image *flame = ls_art_image(set->art, "effects/flame");
            for (const ls_item *item = set->list.items;
                 item < set->list.items + set->list.item_count; item++) {
                widths[look] += item->kind == LS_ITEM_SPRITE && item->sprite.image == flame
                                    ? item->sprite.width
                                    : 0;
            }
        }
        assert_int_equal(fabsf(widths[0] - widths[1]) > 0.01F, flashes);
    }
    studio_close(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drift_marks_the_branch_of_a_fork),
        cmocka_unit_test(an_electric_car_boosts_with_a_glow_and_no_flame),
        cmocka_unit_test(a_drift_marks_the_road_under_each_tyre_and_its_smoke_blows_away),
        cmocka_unit_test(each_surface_throws_something_up_and_a_shiny_one_mirrors_the_car),
        cmocka_unit_test(a_boost_flames_at_once_and_widens_the_view_smoothly),
        cmocka_unit_test(a_landing_raises_a_cloud_that_clears),
        cmocka_unit_test(with_the_comfort_options_off_the_camera_holds_still),
        cmocka_unit_test(speed_lines_and_the_flicker_of_a_flame_can_be_turned_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
