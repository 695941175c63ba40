/* The driving school: each lesson needs its skill, and the way through them. */
#include "rig.h"
#include "support/support.h"

#include "embed/content.h"
#include "screens/screens.h"

#include <stdlib.h>

/* With `on_keys`, the wheel and the throttle are all or nothing, and change ten times a second. */
static ls_attempt attempt_by(ls_lesson lesson, ls_driver driver, bool on_keys)
{
    ls_error error;
    ls_course *course = ls_lesson_course(lesson, embedded_content(), &error);
    assert_non_null(course);
    assert_int_equal(course->warning_count, 0);
    static ls_race race;
    const ls_setup setup = ls_lesson_setup(lesson);
    assert_true(ls_race_start(&race, course, &setup, &error));

    ls_attempt attempt = {lesson};
    ls_input input = {0};
    while (!ls_race_over(&race)) {
        const ls_input wanted = ls_drive(&race, course, 0, &driver);
        if (!on_keys) {
            input = wanted;
        } else if (race.tick % 6 == 0 || wanted.brake > 0) {
            input = wanted;
            input.steer = (int8_t)(LS_FULL_LOCK * ((wanted.steer > 50) - (wanted.steer < -50)));
            input.throttle = wanted.throttle > 0 ? LS_FULL_PEDAL : 0;
        }
        ls_race_step(&race, course, &input, NULL);
        ls_attempt_note(&attempt, &race, course);
        assert_true(race.tick < 60 * LS_TICKS_PER_SECOND);
    }
    assert_int_equal(race.racers[0].outcome, LS_GOAL);
    ls_course_destroy(course);
    return attempt;
}

static void each_lesson_is_passed_with_its_skill_and_failed_without(void **state)
{
    (void)state;
    for (int number = 0; number < LS_LESSONS; number++) {
        const ls_lesson lesson = (ls_lesson)number;
        const ls_attempt skilled = attempt_by(lesson, ls_lesson_tutor(lesson), false);
        assert_true(ls_attempt_passes(&skilled));

        /* The expert, in all but one thing. */
        ls_driver driver = ls_driver_expert();
        driver.keeps_to_middle = lesson == LS_LESSON_LINE;
        driver.never_drifts = lesson == LS_LESSON_DRIFT || lesson == LS_LESSON_CHAIN;
        driver.temper = lesson == LS_LESSON_SLIPSTREAM ? 0 : driver.temper;
        driver.never_boosts = lesson == LS_LESSON_BOOST;
        const ls_attempt unskilled = attempt_by(lesson, driver, false);
        if (ls_attempt_passes(&unskilled)) {
            fail_msg("%s is passed without its skill", ls_lesson_def_of(lesson)->name);
        }
    }
}

/* Keys cannot hold the tutor's part throttle in a tow, so that lesson is left out. */
static void the_lessons_of_the_wheel_can_be_passed_on_keys(void **state)
{
    (void)state;
    static const ls_lesson lessons[] = {LS_LESSON_LINE, LS_LESSON_DRIFT, LS_LESSON_CHAIN,
                                        LS_LESSON_BOOST};
    for (int index = 0; index < LS_COUNT(lessons); index++) {
        const ls_attempt attempt =
            attempt_by(lessons[index], ls_lesson_tutor(lessons[index]), true);
        assert_true(ls_attempt_passes(&attempt));
    }
}

static test_rig *enrol(rig_device device)
{
    test_rig *rig = rig_open(device);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_SCHOOL, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "school");
    return rig;
}

static const ls_attempt *attempt_of(const test_rig *rig)
{
    const ls_attempt *attempt = ls_outing_attempt(&rig->game->outing);
    assert_non_null(attempt);
    return attempt;
}

static void a_pass_is_remembered_and_the_next_lesson_is_one_press_away(void **state)
{
    (void)state;
    test_rig *rig = enrol(RIG_BY_KEYS);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_int_equal(rig->game->outing.run.ghosts.count, 1);
    rig_drive(rig, 60);
    assert_true(rig_wait_for(rig, "lesson", 10));
    assert_true(ls_attempt_passes(attempt_of(rig)));
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "run");
    assert_int_equal(attempt_of(rig)->lesson, LS_LESSON_DRIFT);
    assert_int_equal(rig->game->profile.records.count, 0);

    rig_kill(rig);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_SCHOOL, LS_MENU_ACCEPT);
    ls_menu menu;
    rig_menu(rig, &menu);
    assert_string_equal(menu.rows[LS_LESSON_LINE].value, "Passed");
    assert_string_equal(menu.rows[LS_LESSON_DRIFT].value, "");
    assert_int_equal(rig_row(rig), LS_LESSON_DRIFT);
    rig_close(rig);
}

static void a_failure_offers_another_try_from_nothing(void **state)
{
    (void)state;
    test_rig *rig = enrol(RIG_BY_KEYS);
    rig_choose(rig, LS_ROW_ITEM + LS_LESSON_DRIFT, LS_MENU_ACCEPT);
    while (attempt_of(rig)->count == 0) {
        rig_drive(rig, 0.5);
    }
    assert_true(rig_wait_for(rig, "lesson", 90));
    assert_false(rig->game->profile.settings.lessons_passed[LS_LESSON_DRIFT]);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "run");
    assert_int_equal(attempt_of(rig)->lesson, LS_LESSON_DRIFT);
    assert_int_equal(attempt_of(rig)->count, 0);

    rig_drive(rig, 12);
    rig_pause(rig);
    rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "run");
    assert_int_equal(attempt_of(rig)->count, 0);
    assert_int_equal(rig->game->outing.run.ghosts.count, 1);
    rig_close(rig);
}

static void the_instruction_names_the_control_in_use(void **state)
{
    (void)state;
    static const char *const words[] = {
        [RIG_BY_KEYS] = "tap Down", [RIG_BY_PAD] = "tap LT", [RIG_BY_TOUCH] = "tap Brake"};
    for (int device = 0; device < LS_COUNT(words); device++) {
        test_rig *rig = enrol((rig_device)device);
        assert_contains(ls_lesson_instruction(rig_context(rig), LS_LESSON_DRIFT).text,
                        words[device]);
        rig_close(rig);
    }
}

static void a_state_saved_in_a_lesson_loads_in_another_launch(void **state)
{
    (void)state;
    test_rig *rig = enrol(RIG_BY_KEYS);
    rig_choose(rig, LS_ROW_ITEM + LS_LESSON_CHAIN, LS_MENU_ACCEPT);
    rig_drive(rig, 14);
    const int count = attempt_of(rig)->count;
    const size_t size = ls_game_state_size(rig->game);
    uint8_t *saved = malloc(size);
    assert_true(count > 0 && ls_game_save_state(rig->game, saved, size));

    rig_restart(rig);
    ls_error error;
    assert_true(ls_game_load_state(rig->game, (ls_bytes){saved, size}, &error));
    assert_int_equal(attempt_of(rig)->count, count);
    assert_int_equal(rig->game->outing.run.ghosts.count, 1);
    free(saved);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lesson_is_passed_with_its_skill_and_failed_without),
        cmocka_unit_test(the_lessons_of_the_wheel_can_be_passed_on_keys),
        cmocka_unit_test(a_pass_is_remembered_and_the_next_lesson_is_one_press_away),
        cmocka_unit_test(a_failure_offers_another_try_from_nothing),
        cmocka_unit_test(the_instruction_names_the_control_in_use),
        cmocka_unit_test(a_state_saved_in_a_lesson_loads_in_another_launch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
