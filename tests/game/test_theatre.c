/* Watching a replay: its timeline, its cameras and its end. */
#include "friend.h"
#include "host/files.h"
#include "screens/theatre.h"
#include "sprint.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>

#define LONGER_COURSE "course \"Longer\"\nstage only time=90\ntheme plain\nstraight 1500\ngoal\n"

static test_rig *watching(rig_device device, ls_mode mode, int players)
{
    test_rig *rig = rig_open(device);
    ls_course *course = rig_course(LONGER_COURSE);
    ls_setup setup = ls_setup_for(mode);
    setup.player_count = players;
    friend_sends(rig, course, &setup, (friend_driver){"Ana", LS_DRIVER_EXPERT});
    ls_course_destroy(course);
    rig_wait(rig, 0.5);
    return rig;
}

static ls_box control_box(test_rig *rig, ls_theatre_control control)
{
    rig_draw(rig);
    const ls_spots *spots = &rig->game->spots;
    for (const ls_spot *spot = spots->list; spot < spots->list + spots->count; spot++) {
        if (spot->press == LS_MENU_PICK && spot->value == (int)control) {
            return spot->box;
        }
    }
    rig_fail("no such control", rig_screen(rig));
}

static ls_hash hash_of_straight_run(const test_rig *rig, int tick)
{
    ls_playback *playback = ls_playback_create(rig->game->watched.watched);
    while (ls_playback_race(playback)->tick < tick) {
        assert_true(ls_playback_step(playback, NULL));
    }
    const ls_hash hash = ls_race_hash(ls_playback_race(playback));
    ls_playback_destroy(playback);
    return hash;
}

static void a_finger_or_the_mouse_drags_the_timeline(void **state)
{
    (void)state;
    void (*const pointers[])(test_rig *, double, double, bool) = {rig_touch, rig_mouse};
    for (int index = 0; index < LS_COUNT(pointers); index++) {
        test_rig *rig = watching(RIG_BY_KEYS, LS_MODE_RACE, 1);
        const int length = rig->game->watched.watched->result.ticks;
        const ls_box line = control_box(rig, LS_CONTROL_TIMELINE);
        pointers[index](rig, line.x + 0.9 * line.width, line.y + line.height / 2, true);
        rig_wait(rig, 1);
        assert_near(rig_race(rig)->tick, 0.9 * length, 1);

        /* It holds on even off the line, and plays on only when it is let go. */
        pointers[index](rig, line.x + 0.25 * line.width, 0.3, true);
        rig_wait(rig, 1);
        assert_near(rig_race(rig)->tick, 0.25 * length, 1);
        assert_true(ls_race_hash(rig_race(rig)) == hash_of_straight_run(rig, rig_race(rig)->tick));
        pointers[index](rig, line.x + 0.25 * line.width, 0.3, false);
        rig_wait(rig, 1);
        assert_near(rig_race(rig)->tick, 0.25 * length + 60, 2);
        rig_close(rig);
    }
}

static void the_deck_slides_away_and_the_first_tap_only_brings_it_back(void **state)
{
    (void)state;
    test_rig *rig = watching(RIG_BY_KEYS, LS_MODE_TRIAL, 1);
    rig_wait(rig, 4);
    assert_false(rig_says(rig, "Photo"));
    for (int tap = 0; tap < 2; tap++) {
        rig_touch(rig, 0.5, 0.4, true);
        rig_touch(rig, 0.5, 0.4, false);
        const int before = rig_race(rig)->tick;
        rig_wait(rig, 1);
        assert_true(rig_says(rig, "Photo"));
        assert_int_equal(rig_race(rig)->tick - before, tap == 0 ? 60 : 0);
    }
    rig_close(rig);
}

static void every_racer_can_be_followed_through_every_camera(void **state)
{
    (void)state;
    test_rig *rig = watching(RIG_BY_KEYS, LS_MODE_RACE, 2);
    const ls_views *views = &rig->game->watched.state.views;
    assert_int_equal(views->count, 2);
    rig_wait(rig, 5);
    rig_press(rig, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    const ls_hash race = ls_race_hash(rig_race(rig));
    ls_hash last = rig_draw(rig);
    for (int racer = 0; racer < rig_race(rig)->racer_count; racer++) {
        rig_type(rig, KEY_OF('F'));
        assert_int_equal(views->count, 1);
        assert_int_equal(views->players[0], racer);
        assert_near(ls_game_status(rig->game).distance, rig_race(rig)->cars[racer].distance, 0);
        rig_type(rig, KEY_OF('C'));
        assert_int_equal(rig->game->watched.state.lens.camera, (racer + 1) % LS_CAMERA_KINDS);
        const ls_hash picture = rig_draw(rig);
        assert_true(picture != last);
        last = picture;
    }
    assert_true(ls_race_hash(rig_race(rig)) == race);

    /* The last of them is a rival, whose ghost can be raced too. */
    const int rival = views->players[0] - 2;
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_RACE_GHOST, LS_MENU_ACCEPT);
    assert_string_equal(rig->game->outing.run.ghosts.labels[0].driver,
                        rig->game->watched.watched->setup.rivals[rival].name);
    rig_close(rig);
}

static void a_replay_rolls_out_and_ends_with_its_result(void **state)
{
    (void)state;
    test_rig *rig = watching(RIG_BY_PAD, LS_MODE_TRIAL, 1);
    rig_type(rig, LS_KEY_END);
    rig_wait(rig, 0.2);
    const double speed = rig_race(rig)->cars[0].speed;
    assert_int_equal(rig_race(rig)->racers[0].outcome, LS_GOAL);
    assert_true(rig_wait_for(rig, "replay-result", 3));
    assert_true(rig_race(rig)->cars[0].speed < speed / 2);
    assert_true(rig_says(rig, "Goal"));
    rig_choose(rig, LS_ROW_RESTART, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    assert_string_equal(rig_screen(rig), "replay");
    assert_near(rig_race(rig)->tick, 60, 2);

    rig_type(rig, LS_KEY_END);
    assert_true(rig_wait_for(rig, "replay-result", 4));
    rig_press(rig, LS_MENU_BACK);
    rig_wait(rig, 2);
    assert_string_equal(rig_screen(rig), "replay");
    rig_press(rig, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    assert_near(rig_race(rig)->tick, 60, 2);
    rig_close(rig);
}

static void photo_mode_moves_the_camera_and_puts_it_back(void **state)
{
    (void)state;
    test_rig *rig = watching(RIG_BY_PAD, LS_MODE_TRIAL, 1);
    rig_wait(rig, 6);
    rig_press(rig, LS_MENU_BACK);
    rig_choose(rig, LS_ROW_PHOTO, LS_MENU_ACCEPT);
    rig_wait(rig, 1);
    const int tick = rig_race(rig)->tick;
    const ls_lens *lens = &rig->game->watched.state.lens;
    for (int dial = 0; dial < 4; dial++) {
        rig_press(rig, LS_MENU_RIGHT);
        rig_press(rig, LS_MENU_DOWN);
    }
    assert_true(lens->aside > 0 && lens->lift > 0 && lens->zoom > 0);
    assert_int_equal(rig_race(rig)->tick, tick + 2);
    rig_press(rig, LS_MENU_BACK);
    assert_true(lens->aside == 0 && lens->lift == 0 && lens->zoom == 0);
    rig_close(rig);
}

typedef struct corpus_walk {
    test_rig *rig;
    int count;
} corpus_walk;

static void watch_and_race(void *argument, const char *name)
{
    corpus_walk *walk = argument;
    test_rig *rig = walk->rig;
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, LS_SOURCE_DIR "/tests/fixtures/replays/%s", name);
    ls_buffer file = {0};
    ls_error error;
    assert_int_equal(file_read(path, LS_MAX_REPLAY_BYTES, &file, &error), LS_FOUND);
    if (ls_starts_with((const char *)file.data, "longshore replay 1\n")) {
        walk->count++;
        assert_true(ls_game_start_replay(rig->game, name, ls_buffer_bytes(&file), &error));
        rig_wait(rig, 0.5);
        rig_type(rig, LS_KEY_END);
        assert_true(rig_wait_for(rig, "replay-result", 10));
        const ls_run *watched = &rig->game->watched;
        assert_true(ls_race_hash(ls_playback_race(watched->playback)) ==
                    watched->watched->result.state_hash);

        rig_choose(rig, LS_ROW_RACE_GHOST, LS_MENU_ACCEPT);
        assert_string_equal(rig_screen(rig), "run");
        const ls_run *run = &rig->game->outing.run;
        assert_true(run->ghosts.labels[0].replay.hash == watched->watched->result.state_hash);
        const ls_ghost *ghost = run->ghosts.tracks[0];
        const ls_car at_end =
            ls_ghost_at(ghost, run->course, watched->watched->result.ticks - ghost->countdown);
        double gap;
        assert_true(ls_place_gap(run->course, at_end.place,
                                 ls_playback_race(watched->playback)->cars[0].place, &gap));
        assert_near(gap, 0, LS_SEGMENT_LENGTH);
        ls_game_move(rig->game, ls_home(NULL, 0));
    }
    ls_buffer_free(&file);
}

static void every_released_replay_plays_to_its_result_and_races_as_a_ghost(void **state)
{
    (void)state;
    corpus_walk walk = {rig_open(RIG_BY_KEYS)};
    file_list(LS_SOURCE_DIR "/tests/fixtures/replays", watch_and_race, &walk);
    assert_int_equal(walk.count, 22);
    rig_close(walk.rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_or_the_mouse_drags_the_timeline),
        cmocka_unit_test(the_deck_slides_away_and_the_first_tap_only_brings_it_back),
        cmocka_unit_test(every_racer_can_be_followed_through_every_camera),
        cmocka_unit_test(a_replay_rolls_out_and_ends_with_its_result),
        cmocka_unit_test(photo_mode_moves_the_camera_and_puts_it_back),
        cmocka_unit_test(every_released_replay_plays_to_its_result_and_races_as_a_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
