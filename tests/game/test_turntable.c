/* A car that a host hands over: dropped, found in the folder, or saved again while watched. */
#include "game/rig.h"
#include "support/support.h"

#include <stdio.h>

#define BRICK(colour) "car\nbox 0,50,200 180,80,400 finish=lamp colour=" colour "\n"

static bool add(test_rig *rig, const char *text, bool show)
{
    ls_error error;
    return ls_game_add_car(rig->game, "cars/Brick.car", ls_bytes_of_text(text), show, &error);
}

/* How many pixels are nearly the pure colour of that channel: 0 for blue, 1 for green. */
static int pure_pixels(test_rig *rig, int channel)
{
    rig_draw(rig);
    int count = 0;
    for (int index = 0; index < rig->canvas.width * rig->canvas.height; index++) {
        count += (rig->canvas.pixels[index] & 0xc0c0c0U) == 0xc0U << 8 * channel;
    }
    return count;
}

static void a_dropped_car_is_shown_changes_as_it_is_saved_and_can_be_driven(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    assert_true(add(rig, "tune top-speed=222\n" BRICK("00ff00"), true));
    assert_string_equal(rig_screen(rig), "turntable");
    rig_wait(rig, 1);
    const int much = rig->canvas.width * rig->canvas.height / 200;
    assert_true(pure_pixels(rig, 1) > much);

    const int depth = rig->game->state.stack.depth;
    assert_false(add(rig, "car\nbax\n", true));
    assert_true(pure_pixels(rig, 1) > much);
    assert_true(add(rig, "tune top-speed=333\n" BRICK("0000ff"), true));
    assert_true(pure_pixels(rig, 1) < much && pure_pixels(rig, 0) > much);
    assert_int_equal(rig->game->state.stack.depth, depth);

    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "run");
    assert_string_equal(rig_race(rig)->cars[0].model, "brick");
    assert_near(ls_race_spec(rig_race(rig), 0)->tune.top_speed, 333 * LS_KMH, 0);

    /* A save in the middle of a run leaves the run alone. */
    assert_true(add(rig, BRICK("00ff00"), true));
    assert_string_equal(rig_screen(rig), "run");
    assert_near(ls_race_spec(rig_race(rig), 0)->tune.top_speed, 333 * LS_KMH, 0);
    rig_close(rig);
}

static void one_from_the_folder_waits_in_the_garage_and_is_remembered_once_chosen(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    assert_true(add(rig, BRICK("00ff00"), false));
    assert_string_equal(rig_screen(rig), "title");
    assert_string_equal(ls_first_car(&rig->game->profile).car.name, "roadster");
    assert_true(add(rig, BRICK("00ff00"), true));
    rig_choose(rig, LS_ROW_COLOUR, LS_MENU_LEFT);

    rig_restart(rig);
    assert_string_equal(ls_first_car(&rig->game->profile).car.name, "roadster");
    assert_true(add(rig, BRICK("00ff00"), false));
    assert_string_equal(ls_first_car(&rig->game->profile).car.title, "Brick");
    assert_int_equal(ls_first_car(&rig->game->profile).colour, LS_CAR_COLOURS - 1);
    rig_close(rig);
}

static void a_full_garage_says_so_and_still_takes_a_saved_car(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    assert_true(add(rig, BRICK("00ff00"), false));
    ls_error error;
    char path[LS_NAME_SIZE];
    int count = 0;
    do {
        snprintf(path, sizeof path, "%d.car", count++);
    } while (
        ls_game_add_car(rig->game, path, ls_bytes_of_text("car\nball 0,9,0 9,9,9"), false, &error));
    assert_int_equal(rig->game->profile.roster.car_count, LS_MAX_ROSTER_CARS);
    assert_contains(error.message, "the garage holds");
    assert_true(add(rig, BRICK("0000ff"), false));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_car_is_shown_changes_as_it_is_saved_and_can_be_driven),
        cmocka_unit_test(one_from_the_folder_waits_in_the_garage_and_is_remembered_once_chosen),
        cmocka_unit_test(a_full_garage_says_so_and_still_takes_a_saved_car),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
