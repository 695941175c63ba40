/* Watching a replay. Snapshots taken on the way make a seek cost a few milliseconds. */
#include "replay/tape.h"

#include "base/maths.h"

#include <stdlib.h>

enum { SNAPSHOTS = 32 };

struct ls_playback {
    const ls_replay *replay;
    ls_race race;
    int spacing; /* ticks between snapshots */
    int taken;
    ls_race snapshots[SNAPSHOTS];
};

ls_playback *ls_playback_create(const ls_replay *replay)
{
    ls_error error;
    ls_playback *playback = malloc(sizeof *playback);
    if (!playback || !ls_race_start_under(&playback->race, replay->course, &replay->setup,
                                          replay->rules, &error)) {
        free(playback);
        return NULL;
    }
    playback->replay = replay;
    playback->spacing = replay->result.ticks / SNAPSHOTS + 1;
    playback->snapshots[0] = playback->race;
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

bool ls_playback_step(ls_playback *playback, ls_events *events)
{
    const ls_replay *replay = playback->replay;
    ls_race *race = &playback->race;
    if (race->tick >= replay->result.ticks) {
        if (events) {
            events->count = 0;
        }
        return false;
    }
    ls_race_step(race, replay->course, ls_tape_inputs(replay->tape, race->tick), events);
    if (race->tick == playback->taken * playback->spacing) {
        playback->snapshots[playback->taken++] = *race;
    }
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
        ls_playback_step(playback, NULL);
    }
}
