/* What one car adds to a draw list, for each thing that it can be doing. */
#include "art/vehicle.h"
#include "embed/content.h"
#include "scene/vehicle_motion.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>

enum { MIDDLE_X = 960, GROUND_Y = 970 };

static ls_art *art;
static ls_draw_list *list;
static ls_car car;
static ls_vehicle_view view;

static int cruise(void **state)
{
    (void)state;
    car = (ls_car){
        .model = "roadster", .active = true, .width = 760, .speed = LS_TOP_SPEED, .throttle = 1};
    view = (ls_vehicle_view){.car = &car,
                             .x = MIDDLE_X,
                             .y = GROUND_Y,
                             .unit = 0.15,
                             .z = 1050,
                             .tint = LS_WHITE,
                             .dust = LS_WHITE,
                             .opacity = 1,
                             .seconds = 10,
                             .followed = true,
                             .flashes = true};
    return 0;
}

static void draw(void)
{
    for (int pass = 0; pass < 3; pass++) {
        ls_art_finish(art, NULL);
        ls_draw_begin(list, 1920, 1080);
        ls_draw_vehicle(list, art, &view);
    }
}

/* `side` is -1 or 1 for those wholly to that side of the middle, or 0 for all. */
static int glows(int side)
{
    int count = 0;
    for (const ls_item *item = list->items; item < list->items + list->item_count; item++) {
        if (item->kind == LS_ITEM_SPRITE && item->sprite.glows) {
            const float off_middle = item->sprite.left + item->sprite.width / 2 - MIDDLE_X;
            count += side == 0 || off_middle * (float)side > 12;
        }
    }
    return count;
}

static void a_cruising_car_is_one_sprite_as_wide_as_its_body(void **state)
{
    (void)state;
    car.colour = 2;
    draw();
    assert_int_equal(list->item_count, 1);
    ls_vehicle_picture picture;
    assert_true(ls_vehicle_pick(art, &(ls_vehicle_wish){"roadster"}, &picture));
    assert_near(list->items[0].sprite.width / picture.frame.box.width, 760 * 0.15, 0.01);
    assert_int_equal(list->items[0].sprite.paint, ls_car_paint(2));
}

static void lamps_light_for_the_brake_and_at_night(void **state)
{
    (void)state;
    car.braking = true;
    draw();
    assert_int_equal(glows(0), 3);
    car.braking = false;
    view.night = 1;
    draw();
    assert_int_equal(glows(-1), 1);
    assert_int_equal(glows(1), 1);
}

static void an_indicator_blinks_on_its_own_side_from_either_flank(void **state)
{
    (void)state;
    car = (ls_car){.role = LS_ROLE_TRAFFIC, .model = "saloon", .width = 760, .indicator = -1};
    view.followed = false;
    for (int flank = -1; flank <= 1; flank++) {
        view.sideways = flank;
        draw();
        assert_true(glows(-1) > 0 && glows(1) == 0);
    }
    view.seconds += 0.3;
    draw();
    assert_int_equal(glows(0), 0);
    view.flashes = false;
    draw();
    assert_true(glows(-1) > 0);
}

static void the_nose_follows_the_steering_and_the_hill(void **state)
{
    (void)state;
    car.steering = 1;
    view.slope = 0.1;
    const ls_attitude steering = ls_vehicle_attitude(&view);
    assert_true(steering.yaw > 8 && steering.pitch > 3);
    car.drift = 1;
    assert_true(ls_vehicle_attitude(&view).yaw > steering.yaw + 15);
    car = (ls_car){.steering = 1};
    assert_near(ls_vehicle_attitude(&view).yaw, 0, 0);
}

static void a_crash_ends_upright_and_facing_forward(void **state)
{
    (void)state;
    car.crash_direction = -1;
    car.speed = 0;
    car.crash_progress = 0.999;
    for (car.crash = LS_CRASH_BUMP; car.crash <= LS_CRASH_FLIP; car.crash++) {
        const ls_attitude attitude = ls_vehicle_attitude(&view);
        assert_near(remainder(attitude.yaw, 360), 0, 1);
        assert_near(remainder(attitude.roll, 360), 0, 1);
        assert_near(ls_vehicle_lift(&view), 0, 0.001);
    }
}

static void a_flipping_car_leaves_its_shadow_on_the_road(void **state)
{
    (void)state;
    car.crash = LS_CRASH_FLIP;
    car.crash_direction = 1;
    car.crash_progress = 0.3;
    draw();
    assert_int_equal(list->item_count, 2);
    const ls_sprite *shadow = &list->items[0].sprite;
    const ls_sprite *body = &list->items[1].sprite;
    assert_true(shadow->top < GROUND_Y && shadow->top + shadow->height > GROUND_Y);
    assert_true(body->top + body->height < shadow->top);
}

static void a_jumping_car_leaves_its_shadow_too(void **state)
{
    (void)state;
    view.air = 500;
    draw();
    assert_int_equal(list->item_count, 2);
    assert_true(list->items[1].sprite.top + list->items[1].sprite.height <
                list->items[0].sprite.top);
}

static void an_oncoming_car_shows_headlights_at_night_and_no_tail_lights(void **state)
{
    (void)state;
    car = (ls_car){.role = LS_ROLE_TRAFFIC, .model = "saloon", .width = 760, .braking = true};
    view.followed = false;
    view.oncoming = true;
    draw();
    assert_int_equal(glows(0), 0);
    view.night = 1;
    draw();
    assert_true(glows(-1) == 1 && glows(1) == 1);
}

static void every_racers_colour_has_its_own_paint(void **state)
{
    (void)state;
    for (int colour = 0; colour < LS_RACER_COLOURS; colour++) {
        assert_int_equal(ls_car_paint(colour) >> 24, 255);
        for (int other = 0; other < colour; other++) {
            assert_int_not_equal(ls_car_paint(colour), ls_car_paint(other));
        }
    }
}

static void a_car_whose_model_is_missing_is_still_seen(void **state)
{
    (void)state;
    ls_copy_text(car.model, sizeof car.model, "a-friends-car");
    draw();
    assert_int_equal(list->item_count, 1);
}

static void a_wall_strikes_sparks_on_its_own_side(void **state)
{
    (void)state;
    car.scraping = 1;
    const ls_wake wake = ls_vehicle_wake(&view);
    assert_true(wake.sparks[0] == 0 && wake.sparks[1] == 1);
}

static void smoke_moves_with_the_time_alone(void **state)
{
    (void)state;
    car.strain = 1;
    draw();
    assert_true(list->item_count > 10);
    const float first = list->items[8].sprite.left;
    view.seconds += 1;
    draw();
    assert_true(list->items[8].sprite.left != first);
    view.seconds -= 1;
    draw();
    assert_near(list->items[8].sprite.left, first, 0);
}

static void a_ghost_is_faint_and_leaves_no_wake(void **state)
{
    (void)state;
    car.drift = 1;
    view.index = -1;
    view.opacity = 0.5;
    draw();
    assert_int_equal(list->item_count, 1);
    assert_in_range(list->items[0].sprite.tint >> 24, 127, 128);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_cruising_car_is_one_sprite_as_wide_as_its_body, cruise),
        cmocka_unit_test_setup(lamps_light_for_the_brake_and_at_night, cruise),
        cmocka_unit_test_setup(an_indicator_blinks_on_its_own_side_from_either_flank, cruise),
        cmocka_unit_test_setup(the_nose_follows_the_steering_and_the_hill, cruise),
        cmocka_unit_test_setup(a_crash_ends_upright_and_facing_forward, cruise),
        cmocka_unit_test_setup(a_flipping_car_leaves_its_shadow_on_the_road, cruise),
        cmocka_unit_test_setup(a_jumping_car_leaves_its_shadow_too, cruise),
        cmocka_unit_test_setup(an_oncoming_car_shows_headlights_at_night_and_no_tail_lights,
                               cruise),
        cmocka_unit_test_setup(every_racers_colour_has_its_own_paint, cruise),
        cmocka_unit_test_setup(a_car_whose_model_is_missing_is_still_seen, cruise),
        cmocka_unit_test_setup(a_wall_strikes_sparks_on_its_own_side, cruise),
        cmocka_unit_test_setup(smoke_moves_with_the_time_alone, cruise),
        cmocka_unit_test_setup(a_ghost_is_faint_and_leaves_no_wake, cruise),
    };
    art = ls_art_create(embedded_content());
    list = malloc(sizeof *list);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(list);
    ls_art_destroy(art);
    return failures;
}
