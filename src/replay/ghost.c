#include "replay/ghost.h"

#include "base/maths.h"
#include "replay/tape.h"

#include <stdlib.h>
#include <string.h>

#define MARK_SECONDS (LS_MARK_TICKS * LS_TICK_SECONDS)
#define ROLL_ON_SECONDS 4.0
#define SETTLING_SECONDS 0.4 /* of a slide or a jump that the track ends in */

void ls_ghost_destroy(ls_ghost *ghost)
{
    if (ghost) {
        free(ghost->marks);
        free(ghost);
    }
}

/* Takes a race on its start line, and has room for a track of that many ticks. */
static ls_ghost *begin(const ls_race *race, int racer, int ticks)
{
    ls_ghost *ghost = calloc(1, sizeof *ghost);
    ls_mark *marks = malloc((size_t)ls_mark_count(ticks) * sizeof *marks);
    if (!ghost || !marks) {
        free(ghost);
        free(marks);
        return NULL;
    }
    const ls_car *car = &race->cars[racer];
    *ghost = (ls_ghost){
        .course_hash = race->course_hash,
        .start_stage = car->place.stage,
        .start = car->place.z,
        .body = {true, LS_ROLE_PLAYER, .colour = car->colour, .width = car->width,
                 .length = car->length},
        .countdown = race->countdown,
        .tempo = 1,
        .mark_count = 1,
        .marks = marks,
    };
    memcpy(ghost->body.model, car->model, sizeof car->model);
    marks[0] = ls_mark_of(car);
    return ghost;
}

/* Call after each step. */
static void follow(ls_ghost *ghost, const ls_race *race, int racer)
{
    if (race->tick % LS_MARK_TICKS == 0) {
        ghost->marks[ghost->mark_count++] = ls_mark_of(&race->cars[racer]);
    }
    ghost->finished = race->racers[racer].outcome == LS_GOAL;
    ghost->time = race->racers[racer].time;
}

static void find_route(ls_ghost *ghost)
{
    int forks = 0;
    for (int index = 1; index < ghost->mark_count && forks < LS_ROUTE_SIZE - 1; index++) {
        const ls_mark *mark = &ghost->marks[index];
        if (mark->branch != LS_BRANCH_UNDECIDED &&
            (mark[-1].branch == LS_BRANCH_UNDECIDED || mark[-1].stage != mark->stage)) {
            ghost->route[forks++] = mark->branch == LS_BRANCH_LEFT ? 'L' : 'R';
        }
    }
}

/* A replay holds the first player's track. Any other has to be driven again. */
static void copy_track(ls_ghost *ghost, const ls_replay *replay)
{
    ghost->mark_count = ls_mark_count(replay->result.ticks);
    memcpy(ghost->marks, replay->tape->marks, (size_t)ghost->mark_count * sizeof(ls_mark));
    ghost->finished = replay->result.players[0].outcome == LS_GOAL;
    ghost->time = replay->result.players[0].time;
}

static void follow_to_the_end(ls_ghost *ghost, ls_playback *playback, int racer)
{
    while (ls_playback_step(playback, NULL)) {
        follow(ghost, ls_playback_race(playback), racer);
    }
}

ls_ghost *ls_ghost_of(const ls_replay *replay, int racer)
{
    ls_playback *playback = ls_playback_create(replay);
    ls_ghost *ghost =
        playback ? begin(ls_playback_race(playback), racer, replay->result.ticks) : NULL;
    if (ghost) {
        if (racer == 0) {
            copy_track(ghost, replay);
        } else {
            follow_to_the_end(ghost, playback, racer);
        }
        find_route(ghost);
    }
    ls_playback_destroy(playback);
    return ghost;
}

ls_ghost *ls_ghost_driven(const ls_course *course, const ls_setup *setup, const ls_driver *driver)
{
    ls_error unused;
    ls_race *race = malloc(sizeof *race);
    ls_ghost *ghost = race && ls_race_start(race, course, setup, &unused)
                          ? begin(race, 0, LS_MAX_REPLAY_TICKS)
                          : NULL;
    while (ghost && !ls_race_over(race) && race->tick < LS_MAX_REPLAY_TICKS) {
        ls_drive_until(race, course, driver, race->tick + 1);
        follow(ghost, race, 0);
    }
    free(race);
    if (!ghost || !ghost->finished) {
        ls_ghost_destroy(ghost);
        return NULL;
    }
    ls_mark *fitted = realloc(ghost->marks, (size_t)ghost->mark_count * sizeof *fitted);
    ghost->marks = fitted ? fitted : ghost->marks;
    find_route(ghost);
    return ghost;
}

void ls_ghost_retime(ls_ghost *ghost, int time)
{
    if (time > 0 && ghost->time > 0) {
        ghost->tempo *= (double)ghost->time / time;
        ghost->time = time;
    }
}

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

static double distance_of(const ls_ghost *ghost, const ls_mark *mark)
{
    return ghost->start + ((double)mark->distance - ghost->marks[0].distance);
}

static ls_car car_between(const ls_ghost *ghost, const ls_course *course, const ls_mark *from,
                          const ls_mark *to, double share)
{
    const int32_t end_of_crash = to->crash == from->crash ? to->crash_progress : INT8_MAX;
    ls_car car = ghost->body;
    car.place = place_between(course, from, to, share);
    car.distance = ls_mix(distance_of(ghost, from), distance_of(ghost, to), share);
    car.x = ls_mix(from->x, to->x, share);
    car.speed = ((double)to->distance - from->distance) / MARK_SECONDS;
    car.steering = between(from->steering, to->steering, share);
    car.drift = between(from->drift, to->drift, share);
    car.altitude = ls_mix(from->altitude, to->altitude, share);
    car.boosting = from->boosting != 0;
    car.braking = from->braking != 0;
    car.crash = (ls_crash)abs(from->crash);
    car.crash_direction = from->crash < 0 ? -1 : 1;
    car.crash_progress = from->crash ? fabs(between(from->crash_progress, end_of_crash, share)) : 0;
    return car;
}

static void roll_on(ls_car *car, const ls_course *course, double seconds)
{
    const double speed_left = ls_share(seconds, ROLL_ON_SECONDS, 0);
    const double rolled = car->speed * ROLL_ON_SECONDS * (1 - speed_left * speed_left) / 2;
    const double unsettled = ls_share(seconds, SETTLING_SECONDS, 0);
    car->place = ls_place_moved(course, car->place, rolled);
    car->distance += rolled;
    car->speed *= speed_left;
    car->steering *= unsettled;
    car->drift *= unsettled;
    car->altitude *= unsettled;
    car->crash = LS_CRASH_NONE;
    car->boosting = false;
    car->braking = true;
}

ls_car ls_ghost_at(const ls_ghost *ghost, const ls_course *course, double time)
{
    const int last = ghost->mark_count - 1;
    const double along = ls_max(ghost->countdown + time * ghost->tempo, 0) / LS_MARK_TICKS;
    if (along < last) {
        const ls_mark *from = &ghost->marks[(int)along];
        return car_between(ghost, course, from, from + 1, ls_fraction(along));
    }
    ls_car car =
        car_between(ghost, course, &ghost->marks[ls_most(last - 1, 0)], &ghost->marks[last], 1);
    roll_on(&car, course, (along - last) * MARK_SECONDS);
    return car;
}

bool ls_ghost_time_at(const ls_ghost *ghost, double distance, double *time)
{
    const ls_mark *marks = ghost->marks;
    int low = 0;
    int high = ghost->mark_count - 1;
    if (!(distance >= ghost->start && distance < distance_of(ghost, &marks[high]))) {
        return false;
    }
    /* Of the marks at one distance this finds the last, so the wait on the grid does not count. */
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        if (distance_of(ghost, &marks[middle]) <= distance) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const double share =
        ls_share(distance, distance_of(ghost, &marks[low]), distance_of(ghost, &marks[high]));
    *time = ((low + share) * LS_MARK_TICKS - ghost->countdown) / ghost->tempo;
    return true;
}
