/* Racing several ghosts at once, and what the results then say. */
#include "friend.h"
#include "present/ghost_names.h"
#include "screens/duels.h"
#include "screens/replay_doors.h"
#include "sprint.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FORKED                                                                                     \
    "course \"Fork\"\nstage a time=60\ntheme plain\nstraight 200\nnext b c\n"                      \
    "stage b\nstraight 200\ngoal\nstage c\nstraight 200\ngoal\n"

static void race_friend(test_rig *rig, const char *text, const char *name, int wait,
                        const char *route)
{
    ls_course *course = rig_course(text);
    ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    setup.handling = LS_MODERN;
    setup.no_countdown = true;
    ls_copy_text(setup.route, sizeof setup.route, route);
    ls_buffer file = friend_drives(course, &setup, (friend_driver){name, LS_DRIVER_EXPERT, wait});
    ls_course_destroy(course);
    ls_game_move(rig->game, ls_race_bytes(rig_context(rig), "sent.replay", ls_buffer_bytes(&file)));
    ls_buffer_free(&file);
    assert_string_equal(rig_screen(rig), "run");
}

static void finish(test_rig *rig)
{
    rig_drive(rig, 120);
    assert_true(rig_wait_for(rig, "results", 10));
}

static const char *names_of(const test_rig *rig)
{
    static ls_phrase names;
    const ls_ghosts *ghosts = &rig->game->outing.run.ghosts;
    names = (ls_phrase){""};
    for (int index = 0; index < ghosts->count; index++) {
        const size_t length = strlen(names.text);
        snprintf(names.text + length, sizeof names.text - length, "%.40s;",
                 ls_ghost_name(NULL, &ghosts->labels[index]).text);
    }
    return names.text;
}

static void the_results_say_who_won_and_by_how_much(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_PAD);
    race_friend(rig, SHORT_COURSE, "<b>Ana", 200, "");
    finish(rig);
    const ls_run *run = &rig->game->outing.run;
    const int margin = run->ghosts.tracks[0]->time - rig_race(rig)->racers[0].time;
    assert_true(margin > 100);
    assert_string_equal(ls_duels_heading(rig_context(rig)).text, "You win");
    assert_string_equal(ls_duels_summary(rig_context(rig)).text,
                        ls_say(NULL, "You beat <b>Ana by %.2f s", margin / 60.0).text);

    /* The graph ends where the result does. */
    double gap = 0;
    assert_true(ls_gap_at_point(run->ghosts.tracks[0], &run->state.pace, rig_race(rig),
                                run->state.pace.count - 3, &gap));
    assert_near(gap, -margin / 60.0, 0.1);

    race_friend(rig, SHORT_COURSE, "Bo", 0, "");
    rig_wait(rig, 8);
    finish(rig);
    assert_string_equal(ls_duels_heading(rig_context(rig)).text, "Bo wins");
    assert_contains(ls_duels_summary(rig_context(rig)).text, "Bo beat you by ");
    rig_close(rig);
}

static void four_ghosts_race_at_once_and_outlast_a_retry_and_a_saved_state(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_PAD);
    static const struct {
        const char *name;
        int wait;
    } friends[] = {{"Ana", 90}, {"Bo", 30}, {"Bo", 40}, {"Cy", 60}, {"Di", 120}};
    for (int index = 0; index < LS_COUNT(friends); index++) {
        race_friend(rig, SHORT_COURSE, friends[index].name, friends[index].wait, "");
        finish(rig);
    }
    assert_string_equal(names_of(rig), "Di;Bo;Cy;Your best;");
    rig_choose(rig, LS_ROW_RETRY, LS_MENU_ACCEPT);
    assert_string_equal(names_of(rig), "Di;Bo;Cy;Your best;");

    rig_drive(rig, 6);
    const size_t size = ls_game_state_size(rig->game);
    uint8_t *saved = malloc(size);
    assert_true(ls_game_save_state(rig->game, saved, size));
    const ls_hash picture = rig_draw(rig);
    rig_restart(rig);
    open_trial(rig);
    assert_string_equal(names_of(rig), "Bo;Cy;Ana;Your best;");
    ls_error error;
    assert_true(ls_game_load_state(rig->game, (ls_bytes){saved, size}, &error));
    assert_string_equal(names_of(rig), "Di;Bo;Cy;Your best;");
    assert_true(rig_draw(rig) == picture);
    free(saved);
    rig_close(rig);
}

static void the_authors_run_is_raced_only_on_the_layout_that_it_drove(void **state)
{
    (void)state;
    static const char *const layouts[] = {SHORT_COURSE, FORKED};
    test_rig *rig = rig_open(RIG_BY_KEYS);
    const ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    ls_course *driven = rig_course(SHORT_COURSE);
    for (int index = 0; index < LS_COUNT(layouts); index++) {
        ls_course *course = rig_course(layouts[index]);
        course->ghost = friend_drives(driven, &setup, (friend_driver){""});
        ls_error error;
        assert_true(ls_game_start_run(rig->game, &(ls_run_desc){course, &setup}, &error));
        assert_string_equal(names_of(rig), index == 0 ? "Author;" : "");
    }
    ls_course_destroy(driven);
    rig_close(rig);
}

static void a_gap_goes_when_the_routes_part(void **state)
{
    (void)state;
    test_rig *rig = rig_open(RIG_BY_PAD);
    race_friend(rig, FORKED, "Ana", 0, "R");
    ls_run *run = &rig->game->outing.run;
    assert_string_equal(run->state.race.setup.route, "R");
    run->state.race.setup.route[0] = 'L'; /* for the rig's driver to follow */
    const ls_ghost *ghost = run->ghosts.tracks[0];
    double gap;
    rig_drive(rig, 5);
    assert_true(ls_gap_now(ghost, &run->state.pace, rig_race(rig), &gap));
    while (rig_race(rig)->racers[0].forks == 0) {
        rig_drive(rig, 0.1);
    }
    assert_false(ls_gap_now(ghost, &run->state.pace, rig_race(rig), &gap));
    finish(rig);
    assert_true(ls_gap_at_point(ghost, &run->state.pace, rig_race(rig), 2, &gap));
    assert_false(
        ls_gap_at_point(ghost, &run->state.pace, rig_race(rig), run->state.pace.count - 4, &gap));
    assert_string_equal(ls_duels_heading(rig_context(rig)).text, "");
    rig_wait(rig, 1);
    assert_true(rig_says(rig, "Other route"));
    rig_close(rig);
}

static void the_medal_drivers_finish_on_the_medals_times(void **state)
{
    (void)state;
    for (int handling = LS_VINTAGE; handling <= LS_MODERN; handling++) {
        test_rig *rig = rig_open(RIG_BY_PAD);
        rig->game->profile.settings.handling = handling;
        rig->game->outing.state.choices.ghosts = LS_GHOSTS_OF_MEDALS;
        open_trial(rig);
        assert_string_equal(names_of(rig), "Gold;Silver;Bronze;");
        finish(rig);
        const ls_run *run = &rig->game->outing.run;
        const int times[] = {run->state.medals.gold, run->state.medals.silver,
                             run->state.medals.bronze};
        for (int index = 0; index < LS_COUNT(times); index++) {
            const ls_duel duel =
                ls_duel_of(run->ghosts.tracks[index], &run->state.pace, rig_race(rig), run->course);
            assert_int_equal(duel.outcome, LS_DUEL_TIMED);
            assert_int_equal(duel.time, times[index]);
        }
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_results_say_who_won_and_by_how_much),
        cmocka_unit_test(four_ghosts_race_at_once_and_outlast_a_retry_and_a_saved_state),
        cmocka_unit_test(the_authors_run_is_raced_only_on_the_layout_that_it_drove),
        cmocka_unit_test(a_gap_goes_when_the_routes_part),
        cmocka_unit_test(the_medal_drivers_finish_on_the_medals_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
