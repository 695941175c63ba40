/* Wheels, pedals, and other joysticks that SDL has no layout for. */
#include "rig.h"

/* Works an axis as a player would when asked: smoothly out to `full`, and back to `rest`. */
static void bind_axis(SDL_Joystick *device, ls_action action, int axis, double rest, double full)
{
    enum { STEPS = 10 };
    drop_presses();
    ls_controls_capture(&rig.controls, LS_SCHEME_JOYSTICK, action);
    for (int step = 1 - STEPS; step <= STEPS; step++) {
        set_axis(device, axis, full + (rest - full) * abs(step) / STEPS);
    }
    assert_true(ls_controls_capturing(&rig.controls) == 0);
    assert_int_equal(only_press().menu, LS_MENU_NONE);
}

static void an_unknown_joystick_drives_and_works_the_menus_unbound(void **state)
{
    (void)state;
    SDL_Joystick *wheel = plug_wheel(1, 1);
    assert_int_equal(only_press().menu, LS_MENU_NONE);
    set_hat(wheel, SDL_HAT_DOWN);
    assert_int_equal(only_press().menu, LS_MENU_DOWN);
    set_button(wheel, 0, true);
    assert_int_equal(only_press().menu, LS_MENU_ACCEPT);
    set_axis(wheel, 0, -1);
    const ls_input input = drive(0);
    assert_int_equal(input.steer, -LS_FULL_LOCK);
    assert_int_equal(input.throttle, LS_FULL_PEDAL);
}

static void one_turn_binds_both_ways_even_on_an_inverted_axis(void **state)
{
    (void)state;
    SDL_Joystick *wheel = plug_wheel(1, 0);
    bind_axis(wheel, LS_ACTION_LEFT, 3, 0, 1);
    set_axis(wheel, 3, -1);
    assert_int_equal(drive(0).steer, LS_FULL_LOCK);
    set_axis(wheel, 3, 0);
    set_axis(wheel, 0, 1);
    assert_int_equal(drive(0).steer, 0);

    rig.bindings.wheel_range = 30;
    set_axis(wheel, 3, 0.3);
    assert_int_equal(drive(0).steer, -LS_FULL_LOCK);
}

static void pedals_resting_at_minimum_centre_or_maximum_read_zero(void **state)
{
    (void)state;
    static const double rests[] = {-1, 0, 1, 0.85};
    for (int index = 0; index < LS_COUNT(rests); index++) {
        const double rest = rests[index];
        const double full = rest > 0 ? -1 : 1;
        SDL_Joystick *wheel = plug_wheel(1 + index, rest);
        bind_axis(wheel, LS_ACTION_THROTTLE, 1, rest, full);
        bind_axis(wheel, LS_ACTION_BRAKE, 2, rest, full);
        unplug(wheel);

        wheel = plug_wheel(1 + index, rest);
        assert_memory_equal(((ls_input[]){drive(0)}), &(ls_input){0}, sizeof(ls_input));
        set_axis(wheel, 1, (rest + full) / 2);
        assert_int_equal(drive(0).throttle, 122); /* 255 * (0.5 - 0.04) / 0.96 */
        set_axis(wheel, 2, full);
        assert_int_equal(drive(0).brake, LS_FULL_PEDAL);
        set_axis(wheel, 1, rest);
        set_axis(wheel, 2, rest);
        assert_memory_equal(((ls_input[]){drive(0)}), &(ls_input){0}, sizeof(ls_input));
        unplug(wheel);
    }
}

static void a_pedal_that_says_centre_until_it_is_touched_reads_zero(void **state)
{
    (void)state;
    SDL_Joystick *wheel = plug_wheel(1, 1);
    bind_axis(wheel, LS_ACTION_BRAKE, 2, 1, -1);
    unplug(wheel);
    wheel = plug_wheel(1, 0);
    assert_int_equal(drive(0).brake, 0);
    set_axis(wheel, 2, -1);
    assert_int_equal(drive(0).brake, LS_FULL_PEDAL);
}

static void such_a_pedal_is_bound_the_right_way_round(void **state)
{
    (void)state;
    SDL_Joystick *wheel = plug_wheel(1, 0);
    ls_controls_capture(&rig.controls, LS_SCHEME_JOYSTICK, LS_ACTION_THROTTLE);
    set_axis(wheel, 1, 1);
    set_axis(wheel, 2, 1);
    bind_axis(wheel, LS_ACTION_THROTTLE, 2, 1, -1);
    assert_int_equal(drive(0).throttle, 0);
    set_axis(wheel, 2, -1);
    assert_int_equal(drive(0).throttle, LS_FULL_PEDAL);
}

static void a_dpad_made_of_axes_works_the_menus(void **state)
{
    (void)state;
    SDL_Joystick *pad = plug_wheel(1, 0);
    set_axis(pad, 1, 1);
    set_axis(pad, 1, 0);
    set_axis(pad, 1, 1);
    assert_int_equal(only_press().menu, LS_MENU_DOWN);
}

static void combined_pedals_share_an_axis(void **state)
{
    (void)state;
    SDL_Joystick *wheel = plug_wheel(1, 0);
    bind_axis(wheel, LS_ACTION_THROTTLE, 1, 0, -1);
    bind_axis(wheel, LS_ACTION_BRAKE, 1, 0, 1);
    set_axis(wheel, 1, -1);
    assert_int_equal(drive(0).throttle, LS_FULL_PEDAL);
    assert_int_equal(only_press().menu, LS_MENU_ACCEPT);
    set_axis(wheel, 1, 1);
    assert_int_equal(drive(0).brake, LS_FULL_PEDAL);
}

static void letting_up_the_pedal_that_began_a_capture_binds_nothing(void **state)
{
    (void)state;
    SDL_Joystick *wheel = plug_wheel(1, 1);
    bind_axis(wheel, LS_ACTION_THROTTLE, 1, 1, -1);
    set_axis(wheel, 1, -1);
    ls_controls_capture(&rig.controls, LS_SCHEME_JOYSTICK, LS_ACTION_GEAR_UP);
    set_axis(wheel, 1, 0);
    set_axis(wheel, 1, 1);
    assert_true(ls_controls_capturing(&rig.controls) > 0);
    tap_button(wheel, 7);
    tap_button(wheel, 7);
    assert_int_equal(drive(0).buttons, LS_BUTTON_GEAR_UP);
}

static void pedals_on_their_own_plug_go_with_the_wheel(void **state)
{
    (void)state;
    SDL_Joystick *wheel = plug_wheel(1, 0);
    SDL_Joystick *pedals = plug_wheel(2, -1);
    bind_axis(pedals, LS_ACTION_THROTTLE, 2, -1, 1);
    ls_controls_join(&rig.controls, LS_SOURCE_KEYS);
    tap_button(wheel, 0);
    assert_int_equal(ls_controls_join(&rig.controls, only_press().source), 1);
    drop_presses();

    set_axis(wheel, 2, 1);
    assert_int_equal(drive(1).throttle, 0);
    set_axis(pedals, 2, 1);
    assert_int_equal(drive(0).throttle, 0);
    assert_int_equal(drive(1).throttle, LS_FULL_PEDAL);
}

static void an_axis_stuck_from_the_start_does_nothing(void **state)
{
    (void)state;
    SDL_Joystick *wheel = plug_wheel(1, 0.8);
    set_axis(wheel, 1, 0.75);
    ls_controls_advance(&rig.controls, 1);
    assert_int_equal(only_press().menu, LS_MENU_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_unknown_joystick_drives_and_works_the_menus_unbound),
        RIG_TEST(one_turn_binds_both_ways_even_on_an_inverted_axis),
        RIG_TEST(pedals_resting_at_minimum_centre_or_maximum_read_zero),
        RIG_TEST(a_pedal_that_says_centre_until_it_is_touched_reads_zero),
        RIG_TEST(such_a_pedal_is_bound_the_right_way_round),
        RIG_TEST(a_dpad_made_of_axes_works_the_menus),
        RIG_TEST(combined_pedals_share_an_axis),
        RIG_TEST(letting_up_the_pedal_that_began_a_capture_binds_nothing),
        RIG_TEST(pedals_on_their_own_plug_go_with_the_wheel),
        RIG_TEST(an_axis_stuck_from_the_start_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
