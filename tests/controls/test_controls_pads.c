/* Pads whose layout SDL knows. */
#include "rig.h"

static void noise_inside_the_dead_zone_does_not_steer(void **state)
{
    (void)state;
    SDL_Joystick *pad = plug_pad(1);
    for (int noise = -13; noise <= 13; noise++) {
        set_axis(pad, LS_PAD_LEFT_X, noise / 100.0);
        assert_int_equal(drive(0).steer, 0);
    }
    set_axis(pad, LS_PAD_LEFT_X, 0.35);
    assert_int_equal(drive(0).steer, 31); /* 127 * (0.35 - 0.14) / 0.86 */
    rig.bindings.stick_dead_zone = 40;
    assert_int_equal(drive(0).steer, 0);
}

static void left_and_right_are_symmetric(void **state)
{
    (void)state;
    SDL_Joystick *pad = plug_pad(1);
    int steer = 0;
    for (int push = 0; push <= SDL_JOYSTICK_AXIS_MAX; push += 217) {
        set_axis(pad, LS_PAD_LEFT_X, push / 32767.0);
        assert_true(drive(0).steer >= steer);
        steer = (int)drive(0).steer;
        set_axis(pad, LS_PAD_LEFT_X, -push / 32768.0);
        assert_int_equal(drive(0).steer, -steer);
    }
    assert_int_equal(steer, LS_FULL_LOCK);
    set_axis(pad, LS_PAD_LEFT_X, -1);
    assert_int_equal(drive(0).steer, -LS_FULL_LOCK);
}

static void triggers_are_proportional_and_the_brake_wins(void **state)
{
    (void)state;
    SDL_Joystick *pad = plug_pad(1);
    assert_int_equal(drive(0).throttle, 0);
    set_axis(pad, LS_PAD_RIGHT_TRIGGER, 0);
    assert_int_equal(drive(0).throttle, 107); /* 255 * (0.5 - 0.14) / 0.86 */
    set_axis(pad, LS_PAD_LEFT_TRIGGER, 1);
    const ls_input input = drive(0);
    assert_int_equal(input.brake, LS_FULL_PEDAL);
    assert_int_equal(input.throttle, 0);
}

static void a_button_tap_shorter_than_a_tick_counts_once(void **state)
{
    (void)state;
    tap_button(plug_pad(1), LS_PAD_WEST);
    assert_int_equal(drive(0).brake, LS_FULL_PEDAL);
    assert_int_equal(drive(0).brake, 0);
}

static void stick_dpad_and_keys_work_the_menus_alike(void **state)
{
    (void)state;
    static const struct {
        ls_menu_action menu;
        SDL_Scancode key;
        int button, axis, way;
    } ways[] = {
        {LS_MENU_UP, SDL_SCANCODE_UP, LS_PAD_UP, LS_PAD_LEFT_Y, -1},
        {LS_MENU_DOWN, SDL_SCANCODE_S, LS_PAD_DOWN, LS_PAD_LEFT_Y, 1},
        {LS_MENU_LEFT, SDL_SCANCODE_A, LS_PAD_LEFT, LS_PAD_LEFT_X, -1},
        {LS_MENU_RIGHT, SDL_SCANCODE_RIGHT, LS_PAD_RIGHT, LS_PAD_LEFT_X, 1},
        {LS_MENU_ACCEPT, SDL_SCANCODE_RETURN, LS_PAD_SOUTH},
        {LS_MENU_BACK, SDL_SCANCODE_ESCAPE, LS_PAD_EAST},
    };
    SDL_Joystick *pad = plug_pad(1);
    for (int index = 0; index < LS_COUNT(ways); index++) {
        tap_key(ways[index].key);
        assert_int_equal(only_press().menu, ways[index].menu);
        tap_button(pad, ways[index].button);
        assert_int_equal(only_press().menu, ways[index].menu);
        set_axis(pad, ways[index].axis, ways[index].way);
        assert_int_equal(only_press().menu, ways[index].way != 0 ? ways[index].menu : LS_MENU_NONE);
        set_axis(pad, ways[index].axis, 0);
    }
}

static void a_trembling_or_slanted_stick_presses_once(void **state)
{
    (void)state;
    SDL_Joystick *pad = plug_pad(1);
    for (int shake = 0; shake < 10; shake++) {
        set_axis(pad, LS_PAD_LEFT_Y, shake % 2 == 0 ? 0.65 : 0.5);
    }
    assert_int_equal(only_press().menu, LS_MENU_DOWN);
    set_axis(pad, LS_PAD_LEFT_X, 0.7);
    assert_int_equal(only_press().menu, LS_MENU_NONE);
}

static void a_stuck_device_cannot_override_the_keyboard(void **state)
{
    (void)state;
    SDL_Joystick *pad = plug_pad(1);
    set_axis(pad, LS_PAD_LEFT_X, -1);
    set_button(pad, LS_PAD_WEST, true);
    set_button(pad, LS_PAD_NORTH, true);
    set_key(SDL_SCANCODE_UP, true);
    set_key(SDL_SCANCODE_RIGHT, true);
    const ls_input input = drive(0);
    assert_int_equal(input.steer, LS_FULL_LOCK);
    assert_int_equal(input.throttle, LS_FULL_PEDAL);
    assert_false(ls_controls_held(&rig.controls, &rig.bindings, 0, LS_ACTION_REWIND));

    /* It stays out of the way between key presses, and out of the menus, until it really moves. */
    set_key(SDL_SCANCODE_UP, false);
    set_key(SDL_SCANCODE_RIGHT, false);
    drop_presses();
    set_axis(pad, LS_PAD_LEFT_X, -0.95);
    ls_controls_advance(&rig.controls, 1);
    assert_int_equal(only_press().menu, LS_MENU_NONE);
    assert_int_equal(drive(0).steer, 0);
    assert_int_equal(drive(0).brake, 0);
    set_axis(pad, LS_PAD_LEFT_X, 1);
    assert_int_equal(drive(0).steer, LS_FULL_LOCK);
}

static void unplugging_a_pad_in_use_asks_for_a_pause(void **state)
{
    (void)state;
    SDL_Joystick *pad = plug_pad(1);
    unplug(plug_pad(2));
    assert_int_equal(only_press().menu, LS_MENU_NONE);

    set_button(pad, LS_PAD_SOUTH, true);
    drop_presses();
    unplug(pad);
    assert_int_equal(only_press().menu, LS_MENU_UNPLUGGED);
    assert_int_equal(drive(0).throttle, 0);
}

static void replugging_restores_the_same_players_in_any_order(void **state)
{
    (void)state;
    SDL_Joystick *first = plug_pad(1);
    SDL_Joystick *second = plug_pad(2);
    ls_controls_seat(&rig.controls, 3);
    unplug(first);
    unplug(second);
    assert_true(ls_controls_unplugged(&rig.controls, 1));

    second = plug_pad(2);
    assert_true(ls_controls_unplugged(&rig.controls, 0));
    first = plug_pad(1);
    set_axis(first, LS_PAD_LEFT_X, -1);
    set_axis(second, LS_PAD_LEFT_X, 1);
    set_key(SDL_SCANCODE_UP, true);
    assert_int_equal(drive(0).steer, -LS_FULL_LOCK);
    assert_int_equal(drive(1).steer, LS_FULL_LOCK);
    assert_int_equal(drive(1).throttle, 0);
    assert_int_equal(drive(2).throttle, LS_FULL_PEDAL);
}

static void a_spare_pad_takes_over_from_a_flat_one(void **state)
{
    (void)state;
    SDL_Joystick *flat = plug_pad(1);
    ls_controls_seat(&rig.controls, 2);
    unplug(flat);
    set_button(plug_pad(2), LS_PAD_SOUTH, true);
    assert_int_equal(drive(0).throttle, LS_FULL_PEDAL);
}

static void rebinding_a_button_leaves_the_trigger(void **state)
{
    (void)state;
    SDL_Joystick *pad = plug_pad(1);
    ls_controls_capture(&rig.controls, LS_SCHEME_PAD, LS_ACTION_BRAKE);
    tap_button(pad, LS_PAD_EAST);
    assert_int_equal(only_press().menu, LS_MENU_DISPLACED); /* it was the boost */
    char label[LS_LABEL_SIZE];
    ls_binding_label(&rig.bindings, LS_SCHEME_PAD, LS_ACTION_BRAKE, NULL, label);
    assert_string_equal(label, "LT or B");
    tap_button(pad, LS_PAD_EAST);
    assert_int_equal(drive(0).brake, LS_FULL_PEDAL);
}

static void rumble_reaches_the_pad_in_use(void **state)
{
    (void)state;
    tap_button(plug_pad(1), LS_PAD_SOUTH);
    devices_rumble(&rig.input, ls_controls_device_of(&rig.controls, 0), 1, 0.5, 0.2);
    assert_int_equal(rig.heavy_motor, 65535);
    assert_int_equal(rig.light_motor, 32767);
    tap_key(SDL_SCANCODE_UP);
    assert_int_equal(ls_controls_device_of(&rig.controls, 0), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(noise_inside_the_dead_zone_does_not_steer),
        RIG_TEST(left_and_right_are_symmetric),
        RIG_TEST(triggers_are_proportional_and_the_brake_wins),
        RIG_TEST(a_button_tap_shorter_than_a_tick_counts_once),
        RIG_TEST(stick_dpad_and_keys_work_the_menus_alike),
        RIG_TEST(a_trembling_or_slanted_stick_presses_once),
        RIG_TEST(a_stuck_device_cannot_override_the_keyboard),
        RIG_TEST(unplugging_a_pad_in_use_asks_for_a_pause),
        RIG_TEST(replugging_restores_the_same_players_in_any_order),
        RIG_TEST(a_spare_pad_takes_over_from_a_flat_one),
        RIG_TEST(rebinding_a_button_leaves_the_trigger),
        RIG_TEST(rumble_reaches_the_pad_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
