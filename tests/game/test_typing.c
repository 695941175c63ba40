/* Entering a text, and the player's name. */
#include "sprint.h"
#include "support/support.h"

#include <string.h>

static test_rig *asked_for_name(rig_device device)
{
    test_rig *rig = rig_open(device);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_OPTIONS, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_NAME, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "typing");
    return rig;
}

static const char *name_of(const test_rig *rig)
{
    return rig->game->profile.settings.name;
}

static const char *typed(const test_rig *rig)
{
    return rig->game->state.question.field.text;
}

static void keys_a_pad_or_a_finger_give_a_name_that_is_kept(void **state)
{
    (void)state;
    for (rig_device device = RIG_BY_KEYS; device <= RIG_BY_TOUCH; device++) {
        test_rig *rig = asked_for_name(device);
        rig_enter_text(rig, "Jo-7");
        assert_string_equal(rig_screen(rig), "options");
        rig_restart(rig);
        assert_string_equal(name_of(rig), "Jo-7");
        rig_close(rig);
    }
}

static void the_caret_moves_and_erases_by_whole_characters(void **state)
{
    (void)state;
    test_rig *rig = asked_for_name(RIG_BY_KEYS);
    ls_game_type(rig->game, "aж海z");
    rig_type(rig, LS_KEY_LEFT);
    rig_type(rig, LS_KEY_BACKSPACE);
    rig_type(rig, LS_KEY_HOME);
    rig_type(rig, LS_KEY_DELETE);
    ls_game_type(rig->game, "é");
    assert_string_equal(typed(rig), "éжz");
    rig_type(rig, LS_KEY_END);
    rig_key(rig, LS_KEY_BACKSPACE, true);
    rig_wait(rig, 2);
    assert_string_equal(typed(rig), "");
    rig_key(rig, LS_KEY_BACKSPACE, false);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(rig_screen(rig), "typing");
    rig_close(rig);
}

static void a_paste_is_cleaned_and_stops_at_the_limit(void **state)
{
    (void)state;
    test_rig *rig = asked_for_name(RIG_BY_KEYS);
    rig_enter_text(rig, " \"A\"\t#\xff\x01=\r\n");
    rig_restart(rig);
    assert_string_equal(name_of(rig), "\"A\" #=");
    rig_close(rig);

    rig = asked_for_name(RIG_BY_KEYS);
    for (int count = 0; count < 2 * LS_NAME_CHARACTERS; count++) {
        ls_game_type(rig->game, "𠮷");
    }
    assert_contains(rig->game->notices.list[0].text, "24 characters");
    rig_press(rig, LS_MENU_ACCEPT);
    rig_restart(rig);
    assert_int_equal(strlen(name_of(rig)), 4 * LS_NAME_CHARACTERS);
    rig_close(rig);
}

static void only_what_an_input_method_settles_on_is_kept(void **state)
{
    (void)state;
    test_rig *rig = asked_for_name(RIG_BY_KEYS);
    ls_game_propose(rig->game, "うみ");
    ls_game_type(rig->game, "海");
    ls_game_propose(rig->game, "べ");
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(name_of(rig), "海べ");

    rig_press(rig, LS_MENU_ACCEPT);
    ls_game_type(rig->game, "Other");
    assert_string_equal(typed(rig), "Other");
    rig_press(rig, LS_MENU_BACK);
    assert_string_equal(name_of(rig), "海べ");
    rig_close(rig);
}

static void a_pad_undoes_a_slip_before_it_leaves(void **state)
{
    (void)state;
    test_rig *rig = asked_for_name(RIG_BY_PAD);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_DOWN);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_string_equal(typed(rig), "Am");
    rig_press(rig, LS_MENU_BACK);
    assert_string_equal(typed(rig), "A");
    rig_pause(rig);
    assert_string_equal(name_of(rig), "A");
    rig_close(rig);
}

static void a_record_may_stay_unsigned(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_PAD);
    start_on(rig, SHORT_COURSE, LS_MODE_TRIAL, 1);
    drive_to_results(rig);
    rig_choose(rig, LS_ROW_CONTINUE, LS_MENU_ACCEPT);
    rig_press(rig, LS_MENU_ACCEPT);
    assert_true(rig_says(rig, "You"));
    rig_restart(rig);
    assert_int_equal(rig->game->profile.records.count, 1);
    assert_string_equal(rig->game->profile.records.entries[0].initials, "");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_a_pad_or_a_finger_give_a_name_that_is_kept),
        cmocka_unit_test(the_caret_moves_and_erases_by_whole_characters),
        cmocka_unit_test(a_paste_is_cleaned_and_stops_at_the_limit),
        cmocka_unit_test(only_what_an_input_method_settles_on_is_kept),
        cmocka_unit_test(a_pad_undoes_a_slip_before_it_leaves),
        cmocka_unit_test(a_record_may_stay_unsigned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
