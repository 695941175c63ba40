/* Watching a replay, and racing its ghost. */
#include "replay/ghost.h"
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

/* An hour's snapshots lie farther apart than a short run's. `longshore-bench --seek` times this. */
static void seeking_in_an_hour_gives_the_state_of_the_straight_run(void **state)
{
    (void)state;
    enum { PLACES = 40, SPACING = LS_MAX_REPLAY_TICKS / PLACES, STRIDE = 17 };
    ls_setup setup = ls_setup_for(LS_MODE_CLASSIC);
    setup.traffic = 4;
    take *run = take_begin(course_from("straight 300\ncurve 300 bend=2\n"), &setup);
    ls_hash hashes[PLACES];
    for (int place = 0; place < PLACES; place++) {
        take_drive(run, (place + 1) * SPACING);
        hashes[place] = ls_race_hash(&run->race);
    }
    ls_replay *replay = take_replay(run);
    take_end(run);
    assert_int_equal(replay->result.ticks, LS_MAX_REPLAY_TICKS);

    ls_playback *playback = ls_playback_create(replay);
    ls_playback_scout(playback, LS_MAX_REPLAY_TICKS / 2);
    assert_int_equal(ls_playback_race(playback)->tick, 0);
    for (int seek = 0; seek < PLACES; seek++) {
        const int place = seek * STRIDE % PLACES;
        ls_playback_seek(playback, (place + 1) * SPACING);
        assert_true(ls_race_hash(ls_playback_race(playback)) == hashes[place]);
    }
    ls_playback_destroy(playback);
    ls_replay_destroy(replay);
}

static void the_ghost_of_any_racer_follows_it_across_a_fork(void **state)
{
    (void)state;
    ls_replay *replay = recorded();
    for (int racer = 0; racer <= 3; racer += 3) {
        ls_ghost *ghost = ls_ghost_of(replay, racer);
        ls_playback *playback = ls_playback_create(replay);
        const ls_race *race = ls_playback_race(playback);
        const ls_car *car = &race->cars[racer];
        while (ls_playback_step(playback, NULL) && race->tick < replay->result.ticks - 6) {
            const int time = race->tick - ghost->countdown;
            const ls_car shown = ls_ghost_at(ghost, replay->course, time);
            double gap = 0;
            assert_true(ls_place_gap(replay->course, car->place, shown.place, &gap));
            assert_near(gap, 0, LS_SEGMENT_LENGTH);
            assert_near(shown.x, car->x, 100);
            assert_string_equal(shown.model, car->model);

            double passed = 0;
            assert_true(ls_ghost_time_at(ghost, shown.distance, &passed));
            assert_true(car->speed < 30 * LS_KMH || abs((int)passed - time) <= 2);
        }
        assert_string_equal(ghost->route, "R");
        assert_near(ls_ghost_at(ghost, replay->course, -500).distance, ghost->start, 0);
        ls_playback_destroy(playback);
        ls_ghost_destroy(ghost);
    }
    ls_replay_destroy(replay);
}

static void a_ghost_rolls_on_past_the_line_and_stops(void **state)
{
    (void)state;
    ls_replay *replay = recorded();
    ls_ghost *ghost = ls_ghost_of(replay, 0);
    const ls_car at_line = ls_ghost_at(ghost, replay->course, ghost->time);
    const ls_car later = ls_ghost_at(ghost, replay->course, ghost->time + SECOND);
    const ls_car at_rest = ls_ghost_at(ghost, replay->course, 1e9);
    assert_near(later.place.z - at_line.place.z, 0.85 * at_line.speed, 0.15 * at_line.speed);
    assert_true(later.speed < at_line.speed && at_rest.place.z > later.place.z);
    assert_near(at_rest.speed, 0, 0);
    double time = 0;
    assert_false(ls_ghost_time_at(ghost, later.distance, &time));

    ls_ghost_retime(ghost, 2 * ghost->time);
    assert_near(ls_ghost_at(ghost, replay->course, ghost->time).distance, at_line.distance, 1);
    ls_ghost_destroy(ghost);
    ls_replay_destroy(replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_anywhere_equals_playing_to_there),
        cmocka_unit_test(seeking_in_an_hour_gives_the_state_of_the_straight_run),
        cmocka_unit_test(the_ghost_of_any_racer_follows_it_across_a_fork),
        cmocka_unit_test(a_ghost_rolls_on_past_the_line_and_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
