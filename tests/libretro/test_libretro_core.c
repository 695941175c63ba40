/* The libretro core's pictures, pads, options and content. */
#include "libretro/rig.h"

#include "embed/content.h"
#include "game/inside.h"

static void it_runs_with_no_content(void **state)
{
    (void)state;
    assert_true(rig_open(NULL, NULL));
    assert_true(rig.needs_no_content);
    assert_int_equal(CORE(api_version)(), RETRO_API_VERSION);
    assert_true(rig.descriptors >= 16 * RIG_PORTS);
    struct retro_system_av_info info;
    CORE(get_system_av_info)(&info);
    assert_near(info.timing.fps, 60, 0);

    rig.wants = RIG_VIDEO | RIG_AUDIO;
    rig_run(60);
    assert_int_equal(rig.polls, 60);
    assert_int_equal(rig.samples, (size_t)info.timing.sample_rate);
    assert_int_equal(rig.width, info.geometry.base_width);
    assert_int_equal(rig.height, 240);
    assert_string_equal(rig_status().screen, "title");

    rig.wants = 0;
    rig_start_run();
    CORE(reset)();
    assert_string_equal(rig_status().screen, "title");
}

static void options_resize_the_picture(void **state)
{
    (void)state;
    assert_true(rig_open(NULL, NULL));
    static const struct {
        const char *resolution, *aspect_ratio;
        unsigned width, height;
    } sizes[] = {{"480p", "4:3", 640, 480},
                 {NULL, NULL, 1280, 720},
                 {"1440p", "21:9", 3360, 1440},
                 {"9999p", "99:0", 3360, 1440},
                 {"", "", 240, 240}};
    rig.wants = RIG_VIDEO;
    for (int index = 0; index < LS_COUNT(sizes); index++) {
        rig.resolution = sizes[index].resolution;
        rig.aspect_ratio = sizes[index].aspect_ratio;
        rig.options_changed = true;
        rig_run(1);
        assert_int_equal(rig.width, sizes[index].width);
        assert_int_equal(rig.height, sizes[index].height);
        assert_int_equal(rig.geometry.base_width, rig.width);
        assert_true(rig.width <= rig.geometry.max_width && rig.height <= rig.geometry.max_height);
    }
}

static ls_status drive_from(const ls_buffer *grid, unsigned buttons, int16_t trigger, int16_t stick)
{
    rig_load(grid);
    rig.buttons[0] = buttons;
    rig.right_trigger[0] = trigger;
    rig.stick[0] = stick;
    rig_run(70);
    return rig_status();
}

static void sticks_and_triggers_are_analogue(void **state)
{
    (void)state;
    assert_true(rig_open(NULL, NULL));
    rig_start_run();
    ls_buffer grid = rig_save();
    const ls_status full = drive_from(&grid, PAD(R2), INT16_MAX, INT16_MAX);
    const ls_status half_lock = drive_from(&grid, PAD(B), 0, INT16_MAX / 2);
    const ls_status half_pedal = drive_from(&grid, PAD(R2), INT16_MAX / 2, 0);
    const ls_status no_travel = drive_from(&grid, PAD(R2), 0, INT16_MIN);
    assert_true(half_pedal.speed > 0 && half_pedal.speed < 0.9 * half_lock.speed);
    assert_true(half_lock.x > 0 && half_lock.x < full.x);
    assert_near(no_travel.speed, full.speed, 0.01);
    assert_near(no_travel.x, -full.x, 0.01);
    ls_buffer_free(&grid);
}

static void any_pad_drives_and_pauses_when_pulled_out(void **state)
{
    (void)state;
    assert_true(rig_open(NULL, NULL));
    rig_start_run();
    rig.buttons[3] = PAD(B);
    rig_run(60);
    assert_true(rig_status().speed > 10);
    CORE(set_controller_port_device)(3, RETRO_DEVICE_NONE);
    rig_run(1);
    assert_string_equal(rig_status().screen, "pause");
}

static void four_pads_drive_four_cars(void **state)
{
    (void)state;
    assert_true(rig_open(NULL, NULL));
    ls_error error;
    ls_setup setup = ls_setup_for(LS_MODE_RACE);
    setup.player_count = RIG_PORTS;
    setup.no_countdown = true;
    const ls_run_desc run = {ls_course_load_built_in(embedded_content(), "tour", &error), &setup};
    ls_game *game = rig_mirror();
    ls_buffer grid = rig_save();
    assert_true(ls_game_start_run(game, &run, &error));
    assert_true(ls_game_save_state(game, grid.data, grid.size));

    for (int port = 0; port < RIG_PORTS; port++) {
        rig_load(&grid);
        rig.buttons[port] = PAD(B);
        rig_run(30);
        rig.buttons[port] = 0;
        const ls_car *cars = rig_mirror()->outing.run.state.race.cars;
        for (int player = 0; player < RIG_PORTS; player++) {
            assert_int_equal(cars[player].speed > 0, player == port);
        }
    }
    ls_buffer_free(&grid);
}

static void gravel_shakes_the_pad_until_the_pause(void **state)
{
    (void)state;
    assert_true(rig_open(NULL, NULL));
    rig_start_run();
    rig.buttons[0] = PAD(B) | PAD(LEFT);
    rig_run(150);
    rig.wants = RIG_VIDEO;
    rig_run(30);
    assert_true(rig.hardest_shake > 0);
    ls_buffer off_road = rig_save();
    rig_tap(0, PAD(START));
    rig_run(30);
    assert_int_equal(rig.motors[0], 0);

    rig_load(&off_road);
    rig.rumble = "disabled";
    rig.options_changed = true;
    rig.hardest_shake = 0;
    rig.buttons[0] = PAD(B) | PAD(LEFT);
    rig_run(30);
    assert_int_equal(rig.hardest_shake, 0);
    ls_buffer_free(&off_road);
}

static void a_course_is_ready_to_drive(void **state)
{
    (void)state;
    assert_true(rig_open(scratch_write_text("mine.course", "course Mine\nstraight 500"), NULL));
    rig_start_run();
    assert_string_equal(rig_status().course, "Mine");
}

static void a_replay_plays(void **state)
{
    (void)state;
    assert_int_equal(run_longshore("sim", "tour", "--ticks", "99", "--record", "a.replay").status,
                     0);
    assert_true(rig_open(scratch_path("a.replay"), NULL));
    rig_run(50);
    assert_string_equal(rig_status().screen, "replay");
    assert_in_range(rig_status().ticks, 50, 51);
    ls_buffer watching = rig_save();
    rig_run(1);
    rig_load(&watching);
    assert_int_equal(rig_close(NULL), 0);

    assert_true(rig_open(NULL, NULL));
    assert_false(CORE(unserialize)(watching.data, watching.size));
    assert_contains(rig.message, "replay");
    ls_buffer_free(&watching);
}

static void a_bad_course_is_named(void **state)
{
    (void)state;
    assert_false(rig_open(scratch_write_text("bad.course", "straight 9\ncurv 9"), NULL));
    assert_contains(rig.message, "bad.course:2:1: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_runs_with_no_content, rig_close),
        cmocka_unit_test_teardown(options_resize_the_picture, rig_close),
        cmocka_unit_test_teardown(sticks_and_triggers_are_analogue, rig_close),
        cmocka_unit_test_teardown(any_pad_drives_and_pauses_when_pulled_out, rig_close),
        cmocka_unit_test_teardown(four_pads_drive_four_cars, rig_close),
        cmocka_unit_test_teardown(gravel_shakes_the_pad_until_the_pause, rig_close),
        cmocka_unit_test_teardown(a_course_is_ready_to_drive, rig_close),
        cmocka_unit_test_teardown(a_replay_plays, rig_close),
        cmocka_unit_test_teardown(a_bad_course_is_named, rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
