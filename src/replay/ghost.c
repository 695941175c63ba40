/* A ghost: the first player's car, read from the replay's track with no sim at all. */
#include "replay/tape.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

static double between(int32_t from, int32_t to, double share)
{
    return ls_clamp(ls_mix(from, to, share) / INT8_MAX, -1, 1);
}

static ls_place place_between(const ls_course *course, const ls_mark *from, const ls_mark *to,
                              double share)
{
    ls_place place = ls_place_at(from->stage, from->z);
    place.branch = (ls_branch)from->branch;
    if (place.branch == LS_BRANCH_UNDECIDED && to->stage == from->stage) {
        place.branch = (ls_branch)to->branch;
    }
    return ls_place_moved(course, place, ((double)to->distance - from->distance) * share);
}

ls_car ls_ghost_at(const ls_replay *replay, double tick)
{
    const int last = ls_mark_count(replay->result.ticks) - 1;
    const double along = ls_clamp(tick / LS_MARK_TICKS, 0, last);
    const double share = ls_fraction(along);
    const ls_mark *from = &replay->tape->marks[(int)along];
    const ls_mark *to = (int)along < last ? from + 1 : from;
    const ls_entrant *entrant = &replay->setup.players[0];
    const ls_body_size size = ls_rules_size(ls_rules_row(replay->rules), entrant->car.size);
    const int32_t end_of_crash = to->crash == from->crash ? to->crash_progress : INT8_MAX;
    ls_car ghost = {
        .active = true,
        .role = LS_ROLE_PLAYER,
        .colour = entrant->colour,
        .width = size.width,
        .length = size.length,
        .place = place_between(replay->course, from, to, share),
        .distance = ls_mix(from->distance, to->distance, share),
        .x = ls_mix(from->x, to->x, share),
        .speed = ((double)to->distance - from->distance) / (LS_MARK_TICKS * LS_TICK_SECONDS),
        .steering = between(from->steering, to->steering, share),
        .drift = between(from->drift, to->drift, share),
        .altitude = ls_mix(from->altitude, to->altitude, share),
        .boosting = from->boosting != 0,
        .braking = from->braking != 0,
        .crash = (ls_crash)abs(from->crash),
        .crash_direction = from->crash < 0 ? -1 : 1,
        .crash_progress =
            from->crash ? fabs(between(from->crash_progress, end_of_crash, share)) : 0,
    };
    memcpy(ghost.model, entrant->car.name, sizeof ghost.model);
    return ghost;
}

bool ls_ghost_tick_at(const ls_replay *replay, double distance, double *tick)
{
    const ls_mark *marks = replay->tape->marks;
    int low = 0;
    int high = ls_mark_count(replay->result.ticks) - 1;
    if (!(distance <= marks[high].distance)) {
        return false;
    }
    /* Of the marks at one distance this finds the last, so the wait on the grid does not count. */
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        if (marks[middle].distance <= distance) {
            low = middle;
        } else {
            high = middle;
        }
    }
    *tick = (low + ls_share(distance, marks[low].distance, marks[high].distance)) * LS_MARK_TICKS;
    return true;
}
