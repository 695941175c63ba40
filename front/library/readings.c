/* The public header's readings of a race, its cars and the road. */
#include "library/handles.h"
#include "sim/modern/parts.h"

#include <math.h>

#define FARTHEST_SIGHT (LS_MAX_SEGMENTS * LS_SEGMENT_LENGTH)

_Static_assert(LONGSHORE_TICKS_PER_SECOND == LS_TICKS_PER_SECOND &&
                   (int)LONGSHORE_GOAL == (int)LS_GOAL && (int)LONGSHORE_TIME_UP == (int)LS_TIME_UP,
               "the public numbers are fixed for good");

double longshore_read_race(const longshore_race *race, longshore_race_reading reading)
{
    switch (reading) {
    case LONGSHORE_RACE_TICKS:
        return race->race.tick;
    case LONGSHORE_RACE_COUNTDOWN:
        return race->race.countdown * LS_TICK_SECONDS;
    case LONGSHORE_RACE_PLAYERS:
        return race->race.setup.player_count;
    case LONGSHORE_RACE_RACERS:
        return race->race.racer_count;
    case LONGSHORE_RACE_CARS:
        return race->race.car_count;
    case LONGSHORE_RACE_EVENTS:
        return library_event_count(race);
    }
    return NAN;
}

/* NULL if there is no such car, or it is away. */
static const ls_car *car_at(const longshore_race *race, int index)
{
    const bool exists = index >= 0 && index < race->race.car_count;
    return exists && race->race.cars[index].active ? &race->race.cars[index] : NULL;
}

static double read_racer(const ls_racer *racer, const ls_car *car, longshore_car_reading reading)
{
    switch (reading) {
    case LONGSHORE_CAR_DISTANCE:
        return car->distance;
    case LONGSHORE_CAR_OUTCOME:
        return racer->outcome;
    case LONGSHORE_CAR_TIME:
        return racer->time * LS_TICK_SECONDS;
    case LONGSHORE_CAR_CLOCK:
        return racer->timed ? racer->clock * LS_TICK_SECONDS : NAN;
    case LONGSHORE_CAR_SCORE:
        return (double)racer->score;
    case LONGSHORE_CAR_PLACE:
        return racer->place;
    case LONGSHORE_CAR_LAPS:
        return racer->laps;
    case LONGSHORE_CAR_CONTACTS:
        return racer->contacts;
    case LONGSHORE_CAR_BOOST:
        return car->meter;
    case LONGSHORE_CAR_BOOSTING:
        return car->boosting;
    case LONGSHORE_CAR_CHAIN:
        return car->chain;
    default:
        return NAN;
    }
}

double longshore_read_car(const longshore_race *race, int car, longshore_car_reading reading)
{
    const ls_car *found = car_at(race, car);
    if (found == NULL) {
        return NAN;
    }
    switch (reading) {
    case LONGSHORE_CAR_STAGE:
        return found->place.stage;
    case LONGSHORE_CAR_Z:
        return found->place.z;
    case LONGSHORE_CAR_X:
        return found->x;
    case LONGSHORE_CAR_SPEED:
        return found->speed;
    case LONGSHORE_CAR_SIDEWAYS_SPEED:
        return found->sideways;
    case LONGSHORE_CAR_WIDTH:
        return found->width;
    case LONGSHORE_CAR_LENGTH:
        return found->length;
    case LONGSHORE_CAR_OFF_ROAD:
        return found->off_road;
    case LONGSHORE_CAR_CRASHING:
        return found->crash != LS_CRASH_NONE;
    case LONGSHORE_CAR_DRIFT:
        return found->drift;
    case LONGSHORE_CAR_GEAR:
        return found->gear + 1;
    case LONGSHORE_CAR_REVS:
        return found->revs;
    case LONGSHORE_CAR_ALTITUDE:
        return found->altitude;
    case LONGSHORE_CAR_ONCOMING:
        return found->oncoming;
    default:
        return car < race->race.racer_count ? read_racer(&race->race.racers[car], found, reading)
                                            : NAN;
    }
}

static bool have_parted(ls_place first, ls_place second)
{
    return first.stage == second.stage && first.branch != second.branch &&
           first.branch != LS_BRANCH_UNDECIDED && second.branch != LS_BRANCH_UNDECIDED;
}

double longshore_read_gap(const longshore_race *race, int car, int other)
{
    const ls_car *from = car_at(race, car);
    const ls_car *to = car_at(race, other);
    double gap = 0;
    const bool known = from != NULL && to != NULL && !have_parted(from->place, to->place) &&
                       ls_place_gap(race->course, from->place, to->place, &gap);
    return known ? gap : NAN;
}

double longshore_read_road(const longshore_race *race, int car, double ahead,
                           longshore_road_reading reading)
{
    const ls_car *found = car_at(race, car);
    if (found == NULL || !(ahead >= 0)) {
        return NAN;
    }
    ls_place place = ls_place_moved(race->course, found->place, fmin(ahead, FARTHEST_SIGHT));
    const bool undecided = place.branch == LS_BRANCH_UNDECIDED;
    if (ls_must_commit(race->course, place)) {
        place.branch = ls_branch_of(found->x > 0 ? LS_RIGHT : LS_LEFT);
    }
    const ls_stage *stage = &race->course->stages[place.stage];
    const ls_slice slice = ls_road_at(race->course, place);
    switch (reading) {
    case LONGSHORE_ROAD_BEND:
        return slice.bend;
    case LONGSHORE_ROAD_SLOPE:
        return slice.slope;
    case LONGSHORE_ROAD_LEFT_EDGE:
        return ls_carriageway_at(&slice, place.branch, found->x).left;
    case LONGSHORE_ROAD_RIGHT_EDGE:
        return ls_carriageway_at(&slice, place.branch, found->x).right;
    case LONGSHORE_ROAD_FORKING:
        return undecided && stage->exit_count == 2 &&
               ls_place_segment(place) >= stage->written_segments;
    case LONGSHORE_ROAD_GRIP:
        return ls_road_grip(race->course, place);
    case LONGSHORE_ROAD_ONCOMING_LANES:
        return ls_terrain_at(race->course, place).oncoming;
    }
    return NAN;
}
