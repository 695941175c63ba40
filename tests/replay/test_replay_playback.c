/* Watching a replay, and racing its ghost. */
#include "replay/studio.h"

#include <stdlib.h>

enum { MOST_TICKS = 60 * SECOND };

static ls_replay *recorded(void)
{
    ls_setup setup = ls_setup_for(LS_MODE_RACE);
    setup.route[0] = 'R';
    take *run = take_begin(course_from(SHORT_COURSE), &setup);
    take_drive(run, MOST_TICKS);
    assert_int_equal(run->race.racers[0].outcome, LS_GOAL);
    ls_replay *replay = take_replay(run);
    take_end(run);
    return replay;
}

static void seeking_anywhere_equals_playing_to_there(void **state)
{
    (void)state;
    static ls_hash hashes[MOST_TICKS + 1];
    ls_replay *replay = recorded();
    const int end = replay->result.ticks;
    ls_playback *playback = ls_playback_create(replay);
    const ls_race *race = ls_playback_race(playback);
    ls_events events;
    hashes[0] = ls_race_hash(race);
    while (ls_playback_step(playback, &events)) {
        hashes[race->tick] = ls_race_hash(race);
    }
    assert_int_equal(events.count, 0);
    assert_true(hashes[end] == replay->result.state_hash);
    ls_playback_destroy(playback);

    playback = ls_playback_create(replay);
    race = ls_playback_race(playback);
    const int seeks[] = {700, 100, 101, end + 50, -3, end - 1, 640, 1200, 0};
    for (int index = 0; index < LS_COUNT(seeks); index++) {
        const int tick = seeks[index] < 0 ? 0 : seeks[index] > end ? end : seeks[index];
        ls_playback_seek(playback, seeks[index]);
        assert_int_equal(race->tick, tick);
        assert_true(ls_race_hash(race) == hashes[tick]);
    }
    ls_playback_destroy(playback);
    ls_replay_destroy(replay);
}

static void the_ghost_follows_the_run_across_a_fork(void **state)
{
    (void)state;
    ls_replay *replay = recorded();
    ls_playback *playback = ls_playback_create(replay);
    const ls_race *race = ls_playback_race(playback);
    const ls_car *car = &race->cars[0];
    while (ls_playback_step(playback, NULL) && race->tick < replay->result.ticks - 6) {
        const ls_car ghost = ls_ghost_at(replay, race->tick);
        double gap = 0;
        assert_true(ls_place_gap(replay->course, car->place, ghost.place, &gap));
        assert_near(gap, 0, LS_SEGMENT_LENGTH);
        assert_near(ghost.x, car->x, 100);
        assert_string_equal(ghost.model, car->model);

        double tick = 0;
        assert_true(ls_ghost_tick_at(replay, car->distance, &tick));
        assert_true(car->speed < 30 * LS_KMH || abs((int)tick - race->tick) <= 2);
    }
    assert_int_equal(ls_ghost_at(replay, 1e9).place.stage, 2);
    assert_near(ls_ghost_at(replay, -5).distance, 0, 0);
    double tick = 0;
    assert_false(ls_ghost_tick_at(replay, car->distance + 5000, &tick));
    ls_playback_destroy(playback);
    ls_replay_destroy(replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_anywhere_equals_playing_to_there),
        cmocka_unit_test(the_ghost_follows_the_run_across_a_fork),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
