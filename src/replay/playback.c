/* Watching a replay. A seek starts from the nearest snapshot, and a second race scouts ahead of the
 * one that is watched to take them. */
#include "replay/tape.h"

#include "base/maths.h"

#include <stdlib.h>

/* An hour has one every 19 seconds, which is 45 ms of a race of twenty. */
enum { MOST_SNAPSHOTS = 192, LEAST_SPACING = 5 * LS_TICKS_PER_SECOND };

struct ls_playback {
    const ls_replay *replay;
    ls_race race, scout;
    int spacing; /* ticks between snapshots */
    int taken;
    ls_race snapshots[];
};

ls_playback *ls_playback_create(const ls_replay *replay)
{
    const int spacing = ls_most(replay->result.ticks / MOST_SNAPSHOTS + 1, LEAST_SPACING);
    const int snapshots = replay->result.ticks / spacing + 1;
    ls_error error;
    ls_playback *playback = malloc(sizeof *playback + (size_t)snapshots * sizeof(ls_race));
    if (!playback || !ls_race_start_under(&playback->race, replay->course, &replay->setup,
                                          replay->rules, &error)) {
        free(playback);
        return NULL;
    }
    playback->replay = replay;
    playback->spacing = spacing;
    playback->snapshots[0] = playback->scout = playback->race;
    playback->taken = 1;
    return playback;
}

void ls_playback_destroy(ls_playback *playback)
{
    free(playback);
}

const ls_race *ls_playback_race(const ls_playback *playback)
{
    return &playback->race;
}

static void step(ls_playback *playback, ls_race *race, ls_events *events)
{
    const ls_replay *replay = playback->replay;
    ls_race_step(race, replay->course, ls_tape_inputs(replay->tape, race->tick), events);
    if (race->tick == playback->taken * playback->spacing) {
        playback->snapshots[playback->taken++] = *race;
    }
}

bool ls_playback_step(ls_playback *playback, ls_events *events)
{
    if (playback->race.tick >= playback->replay->result.ticks) {
        if (events) {
            events->count = 0;
        }
        return false;
    }
    step(playback, &playback->race, events);
    return true;
}

void ls_playback_seek(ls_playback *playback, int tick)
{
    const int target = (int)ls_clamp(tick, 0, playback->replay->result.ticks);
    const int before = target / playback->spacing;
    const ls_race *nearest = &playback->snapshots[ls_least(before, playback->taken - 1)];
    if (target < playback->race.tick || nearest->tick > playback->race.tick) {
        playback->race = *nearest;
    }
    while (playback->race.tick < target) {
        step(playback, &playback->race, NULL);
    }
}

void ls_playback_scout(ls_playback *playback, int tick)
{
    const ls_race *latest = &playback->snapshots[playback->taken - 1];
    if (latest->tick > playback->scout.tick) {
        playback->scout = *latest;
    }
    while (playback->scout.tick < ls_least(tick, playback->replay->result.ticks)) {
        step(playback, &playback->scout, NULL);
    }
}

ls_input ls_playback_input(const ls_playback *playback, int player)
{
    const int tick = playback->race.tick;
    return tick > 0 ? ls_tape_inputs(playback->replay->tape, tick - 1)[player] : (ls_input){0};
}
