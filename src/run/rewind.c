#include "run/rewind.h"

#include "base/maths.h"

#include <string.h>

void ls_rewind_start(ls_rewind *rewind, const ls_race *race)
{
    memset(rewind, 0, sizeof *rewind);
    rewind->earliest = race->countdown;
    for (int index = 0; index < LS_SNAPSHOTS; index++) {
        rewind->snapshots[index] = *race;
    }
}

void ls_rewind_note(ls_rewind *rewind, const ls_race *race, const ls_input inputs[LS_MAX_PLAYERS])
{
    if (race->tick % LS_SNAPSHOT_TICKS == 0) {
        rewind->snapshots[race->tick / LS_SNAPSHOT_TICKS % LS_SNAPSHOTS] = *race;
    }
    memcpy(rewind->inputs[race->tick % LS_COUNT(rewind->inputs)], inputs, sizeof rewind->inputs[0]);
    rewind->earliest = ls_most(rewind->earliest, race->tick + 1 - LS_REWIND_TICKS);
}

bool ls_rewind_back(const ls_rewind *rewind, ls_race *race, const ls_course *course, int ticks)
{
    if (race->tick <= rewind->earliest) {
        return false;
    }
    const int target = ls_most(race->tick - ticks, rewind->earliest);
    *race = rewind->snapshots[target / LS_SNAPSHOT_TICKS % LS_SNAPSHOTS];
    for (int tick = target - target % LS_SNAPSHOT_TICKS; tick < target; tick++) {
        ls_race_step(race, course, rewind->inputs[tick % LS_COUNT(rewind->inputs)], NULL);
    }
    return true;
}
