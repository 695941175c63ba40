/* Several players at one screen. */
#include "sprint.h"
#include "support/support.h"

static void two_players_join_and_each_drives_their_own_car(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_KEYS);
    open_short_course(rig);
    rig_choose(rig, LS_ROW_PLAYERS, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "join");
    rig->device = RIG_BY_PAD;
    rig_press(rig, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_RIGHT);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_throttle(rig, true);
    rig_wait(rig, 5);
    assert_string_equal(rig_race(rig)->cars[1].model, "coupe");
    assert_true(rig_race(rig)->cars[0].speed == 0 && rig_race(rig)->cars[1].speed > 0);
    assert_true(rig_wait_for(rig, "standings", 60));
    assert_int_equal(rig_race(rig)->racers[0].outcome, LS_TIME_UP);
    assert_int_equal(rig_race(rig)->racers[1].place, 1);
    rig_close(rig);
}

static void work_joystick(test_rig *rig, int device, ls_device_event_kind kind)
{
    for (int step = 0; step < 4; step++) {
        const double value = step == 3 ? 0 : step * 0.4;
        ls_game_handle(rig->game, &(ls_device_event){kind, device, .value = value});
    }
    rig_wait(rig, 0.1);
}

static void a_second_wheel_joins_by_steering_and_pedals_do_not(void **state)
{
    (void)state;
    enum { WHEEL = 20, PEDALS, OTHER_WHEEL };
    test_rig *rig = rig_open(RIG_BY_KEYS);
    open_short_course(rig);
    rig_choose(rig, LS_ROW_PLAYERS, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    for (int device = WHEEL; device <= OTHER_WHEEL; device++) {
        ls_game_handle(rig->game, &(ls_device_event){LS_DEVICE_JOYSTICK, device, (uint32_t)device});
    }
    const ls_controls *controls = &rig->game->state.controls;
    work_joystick(rig, WHEEL, LS_DEVICE_BUTTON);
    work_joystick(rig, PEDALS, LS_DEVICE_BUTTON);
    assert_int_equal(ls_controls_joined(controls), 1);
    work_joystick(rig, OTHER_WHEEL, LS_DEVICE_AXIS);
    assert_int_equal(ls_controls_joined(controls), 2);
    assert_int_equal(ls_controls_device_of(controls, 1), OTHER_WHEEL);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_players_join_and_each_drives_their_own_car),
        cmocka_unit_test(a_second_wheel_joins_by_steering_and_pedals_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
