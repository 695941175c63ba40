/* Playing by touch. That nothing is too small on any screen is checked by the gallery. */
#include "sprint.h"
#include "support/support.h"

static const ls_screen_shape upright = {390, 664};
static const ls_screen_shape sideways = {844, 390, 47, 0, 47, 21};

static test_rig *phone(ls_screen_shape screen)
{
    test_rig *rig = rig_open(RIG_BY_TOUCH);
    rig->host.touch_first = true;
    rig_restart(rig);
    rig_hold(rig, screen);
    return rig;
}

static void tap(test_rig *rig, double x, double y)
{
    rig_touch(rig, x, y, true);
    rig_touch(rig, x, y, false);
    rig_wait(rig, 1);
    rig_draw(rig);
}

static void a_swipe_scrolls_and_a_tap_on_a_name_changes_nothing(void **state)
{
    (void)state;
    test_rig *rig = phone(sideways);
    const ls_settings before = rig->game->profile.settings;
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_OPTIONS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_PAGE_GAME, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    rig_draw(rig);

    rig_touch(rig, 0.42, 0.8, true);
    rig_touch(rig, 0.42, 0.6, true);
    rig_touch(rig, 0.42, 0.6, false);
    rig_draw(rig);
    assert_true(rig->game->spots.scroll > 0.5);
    tap(rig, 0.16, 0.6);
    assert_true(rig_row(rig) >= 3);

    rig_touch(rig, 0.42, 0.6, true);
    rig_touch(rig, -1, -1, false); /* the browser has taken the finger away */
    assert_memory_equal(&rig->game->profile.settings, &before, sizeof before);
    tap(rig, 0.42, 0.6);
    assert_memory_not_equal(&rig->game->profile.settings, &before, sizeof before);
    rig_close(rig);
}

static void a_finger_that_rests_on_a_row_shows_its_help_and_can_slide_off(void **state)
{
    (void)state;
    test_rig *rig = phone(sideways);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    rig_draw(rig);
    const int before = rig_row(rig);
    rig_touch(rig, 0.3, 0.6, true);
    rig_wait(rig, 0.5);
    assert_int_not_equal(rig_row(rig), before);
    rig_touch(rig, 0.6, 0.6, false);
    rig_wait(rig, 0.5);
    assert_string_equal(rig_screen(rig), "modes");
    rig_close(rig);
}

static void everything_keeps_clear_of_the_notch(void **state)
{
    (void)state;
    test_rig *rig = phone(sideways);
    const double inset = sideways.inset_left / sideways.width - 1e-6;
    rig_press(rig, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    rig_draw(rig);
    const ls_spots *spots = &rig->game->spots;
    for (const ls_spot *spot = spots->list; spot < spots->list + spots->count; spot++) {
        assert_true(spot->box.x >= inset && spot->box.x + spot->box.width <= 1 - inset);
    }
    rig_close(rig);
}

static const ls_touch_zone *zone_of(test_rig *rig, ls_action action)
{
    ls_game_lay_out_touch(rig->game);
    return ls_controls_touch_zone(&rig->game->state.controls, action);
}

static void every_control_is_large_enough_apart_and_in_reach(void **state)
{
    (void)state;
    const ls_screen_shape screens[] = {upright, sideways, {750, 340}};
    for (int trial = 0; trial < 2 * LS_COUNT(screens); trial++) {
        const ls_screen_shape screen = screens[trial / 2];
        test_rig *rig = phone(screen);
        ls_settings *settings = &rig->game->profile.settings;
        settings->left_handed = trial % 2;
        settings->rewind = settings->run.manual_gears = true;
        open_trial(rig);
        for (ls_action action = 0; action <= LS_ACTION_PAUSE; action++) {
            const ls_touch_zone *zone = zone_of(rig, action);
            assert_true((zone->right - zone->left) * screen.width >= 44);
            assert_true((zone->bottom - zone->top) * screen.height >= 44);
            assert_true(zone->left * screen.width >= screen.inset_left - 1e-6);
            assert_true(screen.width > screen.height || zone->top > 0.5);
            for (ls_action other = 0; other < action; other++) {
                const ls_touch_zone *it = zone_of(rig, other);
                assert_true(ls_min(zone->right, it->right) - ls_max(zone->left, it->left) < 1e-6 ||
                            ls_min(zone->bottom, it->bottom) - ls_max(zone->top, it->top) < 1e-6);
            }
        }
        assert_int_equal(zone_of(rig, LS_ACTION_THROTTLE)->left < 0.5, settings->left_handed);
        assert_true(zone_of(rig, LS_ACTION_LEFT)->left < zone_of(rig, LS_ACTION_RIGHT)->left);
        rig_close(rig);
    }
}

static void the_drift_hint_keeps_clear_of_the_buttons(void **state)
{
    (void)state;
    for (int left_handed = 0; left_handed < 2; left_handed++) {
        test_rig *rig = phone(upright);
        ls_settings *settings = &rig->game->profile.settings;
        settings->left_handed = left_handed;
        settings->run.manual_gears = true;
        open_trial(rig);
        rig_wait(rig, 1);
        const ls_box first = rig_find_text(rig, "Drift");
        const ls_box last = rig_find_text(rig, "Steer, and tap brake");
        const ls_touch_zone *boost = zone_of(rig, LS_ACTION_BOOST);
        assert_true(first.width > 0 && last.width > 0);
        assert_true(left_handed ? first.x > boost->right : last.x + last.width < boost->left);
        assert_true(first.y > zone_of(rig, LS_ACTION_GEAR_UP)->bottom + 0.02);
        rig_close(rig);
    }
}

static ls_input input_of(test_rig *rig)
{
    return ls_controls_drive(&rig->game->state.controls, &rig->game->profile.settings.bindings, 0);
}

static void a_slider_buttons_and_tilt_each_steer(void **state)
{
    (void)state;
    test_rig *rig = phone(upright);
    ls_settings *settings = &rig->game->profile.settings;
    open_trial(rig);
    const ls_touch_zone right = *zone_of(rig, LS_ACTION_RIGHT);
    const double a_little = ls_mix(right.left, right.right, 0.2);
    rig_touch(rig, a_little, 0.9, true);
    assert_in_range(input_of(rig).steer, 20, 70);

    settings->touch_steering = LS_STEER_BY_BUTTONS;
    rig_touch(rig, a_little, 0.9, true);
    assert_int_equal(input_of(rig).steer, LS_FULL_LOCK);
    rig_touch(rig, a_little, 0.9, false);

    settings->touch_steering = LS_STEER_BY_TILT;
    assert_true(ls_game_wishes(rig->game).tilt && !zone_of(rig, LS_ACTION_RIGHT));
    ls_game_handle(rig->game, &(ls_device_event){LS_DEVICE_TILT, .value = -1});
    assert_int_equal(input_of(rig).steer, -LS_FULL_LOCK);
    rig_close(rig);
}

static void the_thumb_that_slides_to_the_boost_keeps_the_throttle_on(void **state)
{
    (void)state;
    test_rig *rig = phone(sideways);
    open_trial(rig);
    const ls_touch_zone boost = *zone_of(rig, LS_ACTION_BOOST);
    rig_throttle(rig, true);
    rig_touch(rig, boost.left + 0.01, boost.top + 0.01, true);
    const ls_input input = input_of(rig);
    assert_true(input.throttle == LS_FULL_PEDAL && input.buttons == LS_BUTTON_BOOST);
    rig_close(rig);
}

static int vibrations;

static void vibrate(void *context, int device, double heavy, double light, double seconds)
{
    (void)context;
    vibrations += device == LS_THIS_DEVICE && heavy + light > 0 && seconds > 0;
}

static void it_vibrates_off_the_road_and_pauses_when_it_is_turned(void **state)
{
    (void)state;
    test_rig *rig = phone(upright);
    rig->host.rumble = vibrate;
    rig_restart(rig);
    rig->game->profile.settings.run.auto_throttle = true;
    open_trial(rig);
    assert_null(zone_of(rig, LS_ACTION_THROTTLE));
    rig_touch(rig, 0.01, 0.9, true);
    rig_wait(rig, 7);
    assert_true(vibrations > 0);

    rig_hold(rig, (ls_screen_shape){390, 600}); /* the browser's bar has come down */
    assert_string_equal(rig_screen(rig), "run");
    rig_hold(rig, sideways);
    assert_string_equal(rig_screen(rig), "pause");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swipe_scrolls_and_a_tap_on_a_name_changes_nothing),
        cmocka_unit_test(a_finger_that_rests_on_a_row_shows_its_help_and_can_slide_off),
        cmocka_unit_test(everything_keeps_clear_of_the_notch),
        cmocka_unit_test(every_control_is_large_enough_apart_and_in_reach),
        cmocka_unit_test(the_drift_hint_keeps_clear_of_the_buttons),
        cmocka_unit_test(a_slider_buttons_and_tilt_each_steer),
        cmocka_unit_test(the_thumb_that_slides_to_the_boost_keeps_the_throttle_on),
        cmocka_unit_test(it_vibrates_off_the_road_and_pauses_when_it_is_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
