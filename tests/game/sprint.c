#include "sprint.h"
#include "support/support.h"

void start_on(test_rig *rig, const char *course, ls_mode mode, int players)
{
    ls_setup setup = ls_setup_for(mode);
    setup.player_count = players;
    ls_error error;
    assert_true(ls_game_start_run(rig->game, &(ls_run_desc){rig_course(course), &setup}, &error));
}

void open_short_course(test_rig *rig)
{
    ls_game_add_course(rig->game, rig_course(SHORT_COURSE), false);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_OWN_COURSES, LS_MENU_ACCEPT);
    rig_choose(rig, LS_ROW_ITEM + LS_SLOT_USER, LS_MENU_ACCEPT);
}

void drive_to_results(test_rig *rig)
{
    assert_string_equal(rig_screen(rig), "run");
    rig_throttle(rig, true);
    assert_true(rig_wait_for(rig, "finish", 60));
    rig_throttle(rig, false);
    assert_true(rig_wait_for(rig, "results", 20));
}

void open_trial(test_rig *rig)
{
    open_short_course(rig);
    rig_choose(rig, LS_ROW_MODE, LS_MENU_RIGHT);
    rig_choose(rig, LS_ROW_DRIVE, LS_MENU_ACCEPT);
    assert_int_equal(rig_race(rig)->setup.mode, LS_MODE_TRIAL);
}
