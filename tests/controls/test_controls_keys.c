/* The keyboard and the touch screen. */
#include "rig.h"

static void arrows_and_wasd_both_drive_a_lone_player(void **state)
{
    (void)state;
    set_key(SDL_SCANCODE_W, true);
    set_key(SDL_SCANCODE_LEFT, true);
    const ls_input input = drive(0);
    assert_int_equal(input.throttle, LS_FULL_PEDAL);
    assert_int_equal(input.steer, -LS_FULL_LOCK);
    set_key(SDL_SCANCODE_D, true);
    assert_int_equal(drive(0).steer, 0);
}

static void brake_wins_over_throttle(void **state)
{
    (void)state;
    set_key(SDL_SCANCODE_DOWN, true);
    set_key(SDL_SCANCODE_UP, true);
    const ls_input input = drive(0);
    assert_int_equal(input.brake, LS_FULL_PEDAL);
    assert_int_equal(input.throttle, 0);
    set_key(SDL_SCANCODE_DOWN, false);
    assert_int_equal(drive(0).throttle, LS_FULL_PEDAL);
}

static void a_tap_shorter_than_a_tick_counts_once(void **state)
{
    (void)state;
    tap_key(SDL_SCANCODE_RIGHT);
    assert_int_equal(drive(0).steer, LS_FULL_LOCK);
    assert_int_equal(drive(0).steer, 0);

    set_key(SDL_SCANCODE_RIGHT, true);
    assert_int_equal(drive(0).steer, LS_FULL_LOCK);
    set_key(SDL_SCANCODE_RIGHT, false);
    assert_int_equal(drive(0).steer, 0);
}

static void a_held_gear_key_shifts_once(void **state)
{
    (void)state;
    set_key(SDL_SCANCODE_X, true);
    assert_int_equal(drive(0).buttons, LS_BUTTON_GEAR_UP);
    set_key(SDL_SCANCODE_X, true);
    assert_int_equal(drive(0).buttons, 0);
}

static void taps_made_in_a_menu_do_not_reach_the_car(void **state)
{
    (void)state;
    tap_key(SDL_SCANCODE_DOWN);
    ls_controls_forget_taps(&rig.controls);
    assert_int_equal(drive(0).brake, 0);
}

static const char *french_label(void *unused, int key)
{
    (void)unused;
    return key == SDL_SCANCODE_W ? "z" : NULL;
}

static void keys_are_bound_by_position_and_labelled_by_layout(void **state)
{
    (void)state;
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, SDLK_z}}});
    assert_int_equal(drive(0).throttle, LS_FULL_PEDAL);

    char label[LS_LABEL_SIZE];
    const ls_key_labels french = {french_label};
    ls_binding_label(&rig.bindings, LS_SCHEME_KEYS_2, LS_ACTION_THROTTLE, &french, label);
    assert_string_equal(label, "Z");
    ls_binding_label(&rig.bindings, LS_SCHEME_KEYS_4, LS_ACTION_BRAKE, &french, label);
    assert_string_equal(label, "Keypad 5 or Keypad 2");
}

static void key_names_are_in_the_right_places(void **state)
{
    (void)state;
    assert_string_equal(ls_key_name(SDL_SCANCODE_SLASH), "slash");
    assert_string_equal(ls_key_name(SDL_SCANCODE_UP), "up");
    assert_string_equal(ls_key_name(SDL_SCANCODE_APPLICATION), "menu");
    assert_string_equal(ls_key_name(SDL_SCANCODE_RGUI), "right-meta");
}

static void losing_focus_asks_for_a_pause_and_lets_go_of_the_keys(void **state)
{
    (void)state;
    set_key(SDL_SCANCODE_UP, true);
    drop_presses();
    send_event((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    ls_controls_advance(&rig.controls, 1);
    assert_int_equal(only_press().menu, LS_MENU_UNFOCUSED);
    assert_int_equal(drive(0).throttle, 0);
}

static void a_held_direction_repeats_alike_at_any_frame_rate(void **state)
{
    (void)state;
    static const int rates[] = {30, 60, 144, 360};
    for (int index = 0; index < LS_COUNT(rates); index++) {
        set_key(SDL_SCANCODE_DOWN, true);
        int presses = 0;
        for (int frame = 0; frame < rates[index] * 125 / 100; frame++) {
            ls_controls_advance(&rig.controls, 1.0 / rates[index]);
            presses += only_press().menu == LS_MENU_DOWN;
        }
        assert_int_equal(presses, 10); /* at once, then at 0.4, 0.5 ... 1.2 s */
        set_key(SDL_SCANCODE_DOWN, false);
        ls_controls_advance(&rig.controls, 1);
        assert_int_equal(only_press().menu, LS_MENU_NONE);
    }
}

static void rebinding_to_a_key_in_use_swaps_the_two(void **state)
{
    (void)state;
    ls_controls_capture(&rig.controls, LS_SCHEME_KEYS_1, LS_ACTION_THROTTLE);
    tap_key(SDL_SCANCODE_DOWN);
    assert_true(ls_controls_capturing(&rig.controls) == 0);
    const ls_press news = only_press();
    assert_true(news.menu == LS_MENU_DISPLACED && news.action == LS_ACTION_BRAKE);

    tap_key(SDL_SCANCODE_UP);
    assert_int_equal(drive(0).brake, LS_FULL_PEDAL);
    assert_int_equal(only_press().menu, LS_MENU_UP);
    tap_key(SDL_SCANCODE_DOWN);
    assert_int_equal(drive(0).throttle, LS_FULL_PEDAL);
}

static void a_key_belongs_to_one_part_of_the_keyboard(void **state)
{
    (void)state;
    ls_controls_capture(&rig.controls, LS_SCHEME_KEYS_1, LS_ACTION_THROTTLE);
    tap_key(SDL_SCANCODE_A);
    set_key(SDL_SCANCODE_A, true);
    const ls_input input = drive(0);
    assert_int_equal(input.throttle, LS_FULL_PEDAL);
    assert_int_equal(input.steer, 0);
}

static void escape_or_waiting_gives_up_a_capture(void **state)
{
    (void)state;
    const ls_bindings before = rig.bindings;
    ls_controls_capture(&rig.controls, LS_SCHEME_KEYS_1, LS_ACTION_BRAKE);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_int_equal(only_press().menu, LS_MENU_NONE);
    ls_controls_capture(&rig.controls, LS_SCHEME_KEYS_1, LS_ACTION_BRAKE);
    ls_controls_advance(&rig.controls, 6);
    tap_key(SDL_SCANCODE_B);
    assert_memory_equal(&rig.bindings, &before, sizeof before);
}

static void four_players_share_a_keyboard(void **state)
{
    (void)state;
    static const SDL_Scancode brakes[] = {SDL_SCANCODE_K, SDL_SCANCODE_DOWN, SDL_SCANCODE_KP_5,
                                          SDL_SCANCODE_S};
    for (int player = 0; player < LS_MAX_SEATS; player++) {
        tap_key(brakes[player]);
        assert_int_equal(ls_controls_join(&rig.controls, only_press().source), player);
    }
    assert_int_equal(ls_controls_join(&rig.controls, LS_SOURCE_TOUCH), -1);
    drop_presses();
    for (int braking = 0; braking < LS_MAX_SEATS; braking++) {
        tap_key(brakes[braking]);
        for (int player = 0; player < LS_MAX_SEATS; player++) {
            assert_int_equal(drive(player).brake, player == braking ? LS_FULL_PEDAL : 0);
        }
    }
    ls_controls_leave(&rig.controls, 0);
    tap_key(SDL_SCANCODE_DOWN);
    assert_int_equal(drive(0).brake, LS_FULL_PEDAL);
}

static void touch(int finger, double x, double y, bool down)
{
    const ls_device_event event = {LS_DEVICE_TOUCH, finger, .value = down, .x = x, .y = y};
    ls_controls_handle(&rig.controls, &rig.bindings, &event);
}

static void one_thumb_slides_to_steer_and_the_other_rocks_between_the_pedals(void **state)
{
    (void)state;
    ls_controls_lay_out_touch(&rig.controls, &(ls_touch_layout){.area = {0, 0, 1, 1}});
    touch(7, 0.17, 0.8, true);
    assert_int_equal(only_press().menu, LS_MENU_TOUCH);
    touch(9, 0.9, 0.8, true);
    ls_input input = drive(0);
    assert_int_equal(input.steer, 0);
    assert_int_equal(input.throttle, LS_FULL_PEDAL);

    touch(7, 0.125, 0.8, true);
    assert_in_range(-drive(0).steer, 60, 70);
    touch(7, 0.5, 0.2, true);
    touch(9, 0.75, 0.8, true);
    input = drive(0);
    assert_int_equal(input.steer, LS_FULL_LOCK);
    assert_int_equal(input.brake, LS_FULL_PEDAL);

    touch(7, 0.5, 0.2, false);
    assert_int_equal(drive(0).steer, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(arrows_and_wasd_both_drive_a_lone_player),
        RIG_TEST(brake_wins_over_throttle),
        RIG_TEST(a_tap_shorter_than_a_tick_counts_once),
        RIG_TEST(a_held_gear_key_shifts_once),
        RIG_TEST(taps_made_in_a_menu_do_not_reach_the_car),
        RIG_TEST(keys_are_bound_by_position_and_labelled_by_layout),
        RIG_TEST(key_names_are_in_the_right_places),
        RIG_TEST(losing_focus_asks_for_a_pause_and_lets_go_of_the_keys),
        RIG_TEST(a_held_direction_repeats_alike_at_any_frame_rate),
        RIG_TEST(rebinding_to_a_key_in_use_swaps_the_two),
        RIG_TEST(a_key_belongs_to_one_part_of_the_keyboard),
        RIG_TEST(escape_or_waiting_gives_up_a_capture),
        RIG_TEST(four_players_share_a_keyboard),
        RIG_TEST(one_thumb_slides_to_steer_and_the_other_rocks_between_the_pedals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
