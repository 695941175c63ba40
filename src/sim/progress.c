/* Getting along the course: stages, forks, laps, the clock, the score and the places. */
#include "sim/step.h"

#include <string.h>

#define HALTED_SPEED (5 * LS_KMH)

enum { MOST_CLOCK_TICKS = 1 << 30 };

/* The entry for the stage that the racer is in; NULL once the list is full. */
static ls_visit *present_visit(ls_racer *racer)
{
    return racer->visit_count <= LS_MAX_VISITS ? &racer->visits[racer->visit_count - 1] : NULL;
}

static void note_split(ls_racer *racer)
{
    ls_visit *visit = present_visit(racer);
    if (visit) {
        visit->split = racer->time;
    }
}

static void finish(const ls_step *step, int index, ls_outcome outcome)
{
    ls_racer *racer = &step->race->racers[index];
    racer->outcome = outcome;
    racer->finish_tick = step->race->tick;
    racer->finish_distance = step->race->cars[index].distance;
    note_split(racer);
    if (outcome == LS_TIME_UP) {
        ls_raise_value(step, LS_EVENT_TIME_UP, index, 0);
        return;
    }
    const int64_t bonus =
        (int64_t)racer->clock * step->handling->points_per_second_left / LS_TICKS_PER_SECOND;
    racer->score += bonus;
    ls_raise_value(step, LS_EVENT_GOAL, index, (int)ls_min((double)bonus, INT32_MAX));
}

/* Returns the ticks put on the clock. */
static int extend_clock(const ls_step *step, int index, double given)
{
    const ls_setup *setup = &step->race->setup;
    ls_racer *racer = &step->race->racers[index];
    if (!step->rules->clock || setup->no_clock || index >= setup->player_count) {
        return 0;
    }
    const double seconds = given * step->rules->challenges[setup->difficulty].clock;
    const int ticks =
        ls_round(ls_min(seconds * LS_TICKS_PER_SECOND, MOST_CLOCK_TICKS - racer->clock));
    racer->clock += ticks;
    racer->timed = racer->timed || ticks > 0;
    return ticks;
}

/* Likewise. */
static int begin_visit(const ls_step *step, int index)
{
    const int stage = step->race->cars[index].place.stage;
    ls_racer *racer = &step->race->racers[index];
    racer->lap_stages[stage / 8] |= (uint8_t)(1 << stage % 8);
    racer->visit_count++;
    ls_visit *visit = present_visit(racer);
    if (visit) {
        visit->stage = (uint8_t)stage;
    }
    return extend_clock(step, index, step->course->stages[stage].seconds);
}

static void note_branch(const ls_step *step, int index)
{
    ls_racer *racer = &step->race->racers[index];
    const ls_branch branch = step->race->cars[index].place.branch;
    if (branch == LS_BRANCH_UNDECIDED || racer->outcome != LS_RUNNING) {
        return;
    }
    ls_visit *visit = present_visit(racer);
    if (visit) {
        visit->branch = (uint8_t)branch;
    }
    racer->forks++;
    ls_raise_value(step, LS_EVENT_FORK, index, (int)branch);
}

void ls_enter_first_stage(const ls_step *step, int index)
{
    if (begin_visit(step, index) > 0 && step->race->setup.start_stage != 0) {
        step->race->racers[index].clock += step->rules->late_start_seconds * LS_TICKS_PER_SECOND;
    }
    note_branch(step, index);
}

static void complete_lap(const ls_step *step, int index)
{
    ls_racer *racer = &step->race->racers[index];
    racer->laps++;
    racer->last_lap = racer->time - racer->lap_start;
    racer->lap_start = racer->time;
    if (racer->laps == 1 || racer->last_lap < racer->best_lap) {
        racer->best_lap = racer->last_lap;
    }
    memset(racer->lap_stages, 0, sizeof racer->lap_stages);
    ls_raise_value(step, LS_EVENT_LAP, index, racer->last_lap);
}

static void cross_into_stage(const ls_step *step, int index)
{
    const ls_race *race = step->race;
    const int stage = race->cars[index].place.stage;
    ls_racer *racer = &step->race->racers[index];
    if (racer->lap_stages[stage / 8] & 1 << stage % 8) {
        complete_lap(step, index);
    }
    if (race->setup.single_stage || (race->laps > 0 && racer->laps >= race->laps)) {
        finish(step, index, LS_GOAL);
        return;
    }
    note_split(racer);
    ls_raise_value(step, LS_EVENT_CHECKPOINT, index, begin_visit(step, index));
}

static void pass_checkpoints(const ls_step *step, int index, double length)
{
    const ls_car *car = &step->race->cars[index];
    const ls_stage *stage = &step->course->stages[car->place.stage];
    for (int point = 0; point < stage->checkpoint_count; point++) {
        const double z = stage->checkpoints[point].segment * LS_SEGMENT_LENGTH;
        if (car->place.z < z && car->place.z + length >= z &&
            step->race->racers[index].outcome == LS_RUNNING) {
            const int ticks = extend_clock(step, index, stage->checkpoints[point].seconds);
            ls_raise_value(step, LS_EVENT_CHECKPOINT, index, ticks);
        }
    }
}

/* No longer than a segment, so that it cannot jump a whole stage. */
static void hop(const ls_step *step, int index, double length)
{
    ls_car *car = &step->race->cars[index];
    const ls_stage *stage = &step->course->stages[car->place.stage];
    const bool leaves = stage->exit_count > 0 && car->place.z + length >= ls_stage_length(stage);
    pass_checkpoints(step, index, length);
    car->place = ls_place_moved(step->course, car->place, length);
    car->distance += length;
    if (leaves) {
        car->stage_ticks = 0;
    }
    if (leaves && step->race->racers[index].outcome == LS_RUNNING) {
        cross_into_stage(step, index);
    }
    if (ls_must_commit(step->course, car->place)) {
        ls_commit(step->course, car);
        note_branch(step, index);
    }
}

static int points_for_segment(const ls_handling *handling, const ls_car *car)
{
    if (!handling->points_by_pace) {
        return handling->segment_points;
    }
    if (car->off_road || ls_car_helpless(car)) {
        return 0;
    }
    const double style = handling->modern ? car->flair : fabs(car->drift);
    return ls_round(handling->segment_points * car->speed / LS_TOP_SPEED * (1 + style));
}

void ls_travel(const ls_step *step, int index)
{
    ls_car *car = &step->race->cars[index];
    ls_racer *racer = &step->race->racers[index];
    const double length = car->progress * LS_TICK_SECONDS;
    if (racer->outcome == LS_RUNNING) {
        const double segments = floor((car->distance + length) / LS_SEGMENT_LENGTH) -
                                floor(car->distance / LS_SEGMENT_LENGTH);
        racer->score += (int64_t)segments * points_for_segment(step->handling, car);
        racer->time++;
    }
    car->stage_ticks++;
    hop(step, index, ls_min(length, LS_SEGMENT_LENGTH));
    for (int hops = 1; length > hops * LS_SEGMENT_LENGTH; hops++) {
        hop(step, index, ls_min(length - hops * LS_SEGMENT_LENGTH, LS_SEGMENT_LENGTH));
    }
    const ls_stage *stage = &step->course->stages[car->place.stage];
    if (racer->outcome == LS_RUNNING && stage->exit_count == 0 &&
        car->place.z >= stage->goal_segment * LS_SEGMENT_LENGTH) {
        finish(step, index, LS_GOAL);
    }
}

void ls_run_clock(const ls_step *step, int index)
{
    ls_racer *racer = &step->race->racers[index];
    if (!racer->timed || racer->outcome != LS_RUNNING) {
        return;
    }
    if (racer->clock > 0) {
        racer->clock--;
        const int seconds = racer->clock / LS_TICKS_PER_SECOND;
        if (racer->clock % LS_TICKS_PER_SECOND == 0 && seconds <= LS_LOW_TIME_SECONDS) {
            ls_raise_value(step, LS_EVENT_LOW_TIME, index, seconds);
        }
    }
    if (racer->clock == 0 && step->race->cars[index].speed < HALTED_SPEED) {
        finish(step, index, LS_TIME_UP);
    }
}

/* Rolling on after the finish does not count. */
static double distance_raced(const ls_race *race, int index)
{
    const ls_racer *racer = &race->racers[index];
    return racer->outcome == LS_RUNNING ? race->cars[index].distance : racer->finish_distance;
}

static bool is_ahead(const ls_race *race, int first, int second)
{
    const ls_racer *one = &race->racers[first];
    const ls_racer *two = &race->racers[second];
    if ((one->outcome == LS_GOAL) != (two->outcome == LS_GOAL)) {
        return one->outcome == LS_GOAL;
    }
    if (one->outcome == LS_GOAL && one->time != two->time) {
        return one->time < two->time;
    }
    const double lead = distance_raced(race, first) - distance_raced(race, second);
    return lead != 0 ? lead > 0 : first < second;
}

/* In most ticks nobody passes, and it is enough to compare each racer with the next. */
static bool is_ranked(const ls_race *race)
{
    int by_place[LS_MAX_RACERS] = {0};
    for (int index = 0; index < race->racer_count; index++) {
        by_place[ls_most(race->racers[index].place - 1, 0)] = index;
    }
    for (int at = 0; at < race->racer_count; at++) {
        if (race->racers[by_place[at]].place != at + 1 ||
            (at > 0 && !is_ahead(race, by_place[at - 1], by_place[at]))) {
            return false;
        }
    }
    return true;
}

void ls_rank_racers(const ls_step *step)
{
    ls_race *race = step->race;
    if (is_ranked(race)) {
        return;
    }
    for (int index = 0; index < race->racer_count; index++) {
        int place = 1;
        for (int other = 0; other < race->racer_count; other++) {
            place += other != index && is_ahead(race, other, index);
        }

        if (place != race->racers[index].place) {
            ls_raise_value(step, LS_EVENT_PLACE, index, race->racers[index].place - place);
            race->racers[index].place = place;
        }
    }
}
