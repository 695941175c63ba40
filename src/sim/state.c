/* Every field of a race, with its range. One list serves both the hash and the validity check, so
 * that neither sees padding, and a field cannot be in one and missing from the other.
 *
 * Each row of the rules names a recipe for the hash, and each field the first recipe that covers
 * it. So a new field, marked with a new recipe, leaves the hashes of the older rows as they were.
 */
#include "sim/released.h"
#include "sim/step.h"

#include <string.h>

#define MANY 2000000000.0 /* leaves a counter room to go on counting */
#define FAR 1e12
#define WIDE 1e6
#define LEAST_GRIP 0.01

enum { RELEASED_CARS = 75 }; /* the room that a race had in version 1 */

typedef enum field_type {
    FLAG,
    WHOLE,
    NUMBER,
    MODEL,  /* a name, hashed as its number in ls_model */
    COLOUR, /* hashed within LS_CAR_COLOURS, which is all that version 1 had */
} field_type;

typedef struct field {
    size_t offset;
    field_type type;
    double least, most;
    int since; /* 0 is every recipe */
} field;

_Static_assert(sizeof(ls_role) == sizeof(int) && sizeof(ls_input) == sizeof(int) &&
                   sizeof(bool) == 1,
               "fields are read by size");

#define CAR(member) offsetof(ls_car, member)
static const field car_fields[] = {
    {CAR(active), FLAG, 0, 1},
    {CAR(role), WHOLE, 0, LS_ROLE_TRAFFIC},
    {CAR(model), MODEL, 0, LS_MODEL_COUNT},
    {CAR(colour), COLOUR, 0, LS_RACER_COLOURS - 1},
    {CAR(generation), WHOLE, 0, MANY},
    {CAR(width), NUMBER, 0, 2000},
    {CAR(length), NUMBER, 0, 2000},
    {CAR(place.z), NUMBER, 0, FAR},
    {CAR(place.stage), WHOLE, 0, LS_MAX_STAGES - 1},
    {CAR(place.branch), WHOLE, 0, LS_BRANCH_RIGHT},
    {CAR(place.previous_stage), WHOLE, -1, LS_MAX_STAGES - 1},
    {CAR(place.previous_branch), WHOLE, 0, LS_BRANCH_RIGHT},
    {CAR(distance), NUMBER, -FAR, FAR},
    {CAR(x), NUMBER, -WIDE, WIDE},
    {CAR(speed), NUMBER, 0, 1.5 * LS_TOP_SPEED},
    {CAR(sideways), NUMBER, -WIDE, WIDE},
    {CAR(heading), NUMBER, -FAR, FAR},
    {CAR(stage_ticks), WHOLE, 0, MANY},
    {CAR(steering), NUMBER, -1, 1},
    {CAR(drift), NUMBER, -1, 1},
    {CAR(throttle), NUMBER, 0, 1},
    {CAR(braking), FLAG, 0, 1},
    {CAR(indicator), WHOLE, -1, 1},
    {CAR(off_road), FLAG, 0, 1},
    {CAR(scraping), WHOLE, -1, 1},
    {CAR(slipstream), NUMBER, 0, 1},
    {CAR(strain), NUMBER, 0, 1},
    {CAR(gear), WHOLE, 0, LS_MODERN_GEARS - 1},
    {CAR(revs), NUMBER, 0, 1},
    {CAR(crash), WHOLE, 0, LS_CRASH_FALL},
    {CAR(crash_direction), WHOLE, -1, 1},
    {CAR(crash_progress), NUMBER, 0, 1},
    {CAR(drift_direction), WHOLE, -1, 1},
    {CAR(shift_ticks), WHOLE, 0, 1000},
    {CAR(shield_ticks), WHOLE, 0, 1000},
    {CAR(buttons), WHOLE, 0, UINT8_MAX},
    {CAR(shove), NUMBER, -LS_TOP_SPEED, LS_TOP_SPEED},
    {CAR(errand.player), WHOLE, 0, LS_MAX_RACERS - 1},
    {CAR(errand.passed_by), WHOLE, 0, (1 << LS_MAX_RACERS) - 1},
    {CAR(errand.signal_ticks), WHOLE, 0, 1000},
    {CAR(errand.lane_x), NUMBER, -WIDE, WIDE},
    {CAR(errand.offset), NUMBER, -LS_LANE_WIDTH, LS_LANE_WIDTH},
    {CAR(errand.cruise), NUMBER, 0, LS_TOP_SPEED},
    {CAR(errand.wanted_speed), NUMBER, 0, LS_TOP_SPEED},
    {CAR(meter), NUMBER, 0, 1, 2},
    {CAR(boosting), FLAG, 0, 1, 2},
    {CAR(chain), WHOLE, 0, 1000, 2},
    {CAR(chain_ticks), WHOLE, 0, LS_CHAIN_TICKS, 2},
    {CAR(flair), NUMBER, 0, 1, 2},
    {CAR(surge), NUMBER, 0, LS_TOP_SPEED, 2},
    {CAR(altitude), NUMBER, -FAR, FAR, 2},
    {CAR(air_ticks), WHOLE, 0, MANY, 2},
    {CAR(wading), FLAG, 0, 1, 2},
    {CAR(oncoming), FLAG, 0, 1, 2},
    {CAR(progress), NUMBER, 0, 2 * LS_TOP_SPEED, 2},
    {CAR(climb), NUMBER, -FAR, FAR, 2},
    {CAR(road_grip), NUMBER, 0, 100, 2},
    {CAR(brake_pressure), NUMBER, 0, 1, 2},
    {CAR(drift_worth), NUMBER, 0, MANY, 2},
    {CAR(kick_ticks), WHOLE, 0, 1000, 2},
    {CAR(swing_ticks), WHOLE, -1000, 1000, 2},
    {CAR(burst_ticks), WHOLE, 0, 1000, 2},
    {CAR(launch_ticks), WHOLE, 0, 1000, 2},
    {CAR(tow_ticks), WHOLE, 0, 1000, 2},
    {CAR(limiter_ticks), WHOLE, 0, 1000, 2},
    {CAR(wound_down), FLAG, 0, 1, 2},
    {CAR(errand.ticket), WHOLE, 0, MANY, 2},
    {CAR(errand.sway), NUMBER, 0, LS_TOP_SPEED, 2},
    {CAR(errand.lead), NUMBER, -FAR, FAR, 2},
    {CAR(errand.haste), NUMBER, -WIDE, WIDE, 2},
    {CAR(errand.knot), WHOLE, -1, MANY, 2},
    {CAR(errand.knot_x), NUMBER, -WIDE, WIDE, 2},
    {CAR(errand.next_knot_x), NUMBER, -WIDE, WIDE, 2},
};

#define RACER(member) offsetof(ls_racer, member)
static const field racer_fields[] = {
    {RACER(outcome), WHOLE, 0, LS_TIME_UP},
    {RACER(time), WHOLE, 0, MANY},
    {RACER(finish_tick), WHOLE, 0, MANY},
    {RACER(timed), FLAG, 0, 1},
    {RACER(clock), WHOLE, 0, MANY},
    {RACER(contacts), WHOLE, 0, MANY},
    {RACER(crashes), WHOLE, 0, MANY},
    {RACER(passes), WHOLE, 0, MANY},
    {RACER(place), WHOLE, 1, LS_MAX_RACERS},
    {RACER(laps), WHOLE, 0, MANY},
    {RACER(lap_start), WHOLE, 0, MANY},
    {RACER(last_lap), WHOLE, 0, MANY},
    {RACER(best_lap), WHOLE, 0, MANY},
    {RACER(forks), WHOLE, 0, MANY},
    {RACER(visit_count), WHOLE, 1, MANY},
    {RACER(finish_distance), NUMBER, 0, FAR},
    {RACER(feats[LS_FEAT_DRIFT]), WHOLE, 0, MANY, 2},
    {RACER(feats[LS_FEAT_NEAR_MISS]), WHOLE, 0, MANY, 2},
    {RACER(feats[LS_FEAT_SLIPSTREAM]), WHOLE, 0, MANY, 2},
    {RACER(feats[LS_FEAT_JUMP]), WHOLE, 0, MANY, 2},
    {RACER(best_chain), WHOLE, 0, 1000, 2},
    {RACER(held), WHOLE, INT32_MIN, INT32_MAX, 2},
    {RACER(guard_ticks), WHOLE, 0, 1000, 2},
    {RACER(guard_x), NUMBER, -WIDE, WIDE, 2},
};

#define ENTRANT(member) offsetof(ls_entrant, member)
static const field entrant_fields[] = {
    {ENTRANT(car.name), MODEL, 0, LS_MODEL_COUNT},
    {ENTRANT(colour), COLOUR, 0, LS_RACER_COLOURS - 1},
    {ENTRANT(manual_gears), FLAG, 0, 1},
    {ENTRANT(auto_throttle), FLAG, 0, 1},
    {ENTRANT(steering_assist), FLAG, 0, 1, 2},
    {ENTRANT(drift_assist), FLAG, 0, 1, 2},
};

#define KNOCKED(member) offsetof(ls_knocked, member)
static const field knocked_fields[] = {
    {KNOCKED(stage), WHOLE, 0, LS_MAX_STAGES - 1, 2},
    {KNOCKED(prop), WHOLE, 0, MANY, 2},
    {KNOCKED(tick), WHOLE, 0, MANY, 2},
    {KNOCKED(side), WHOLE, -1, 1, 2},
    {KNOCKED(speed), NUMBER, 0, LS_FASTEST, 2},
};

#define RACE(member) offsetof(ls_race, member)
static const field race_fields[] = {
    {RACE(setup.mode), WHOLE, 0, LS_MODE_COUNT - 1},
    {RACE(setup.difficulty), WHOLE, 0, LS_DIFFICULTY_COUNT - 1},
    {RACE(setup.traffic), WHOLE, LS_USUAL_TRAFFIC, LS_MAX_TRAFFIC},
    {RACE(setup.player_count), WHOLE, 1, LS_MAX_PLAYERS},
    {RACE(setup.start_stage), WHOLE, 0, LS_MAX_STAGES - 1},
    {RACE(setup.start_segment), WHOLE, 0, MANY},
    {RACE(setup.laps), WHOLE, 0, LS_MAX_LAPS},
    {RACE(setup.single_stage), FLAG, 0, 1},
    {RACE(setup.no_countdown), FLAG, 0, 1},
    {RACE(setup.no_clock), FLAG, 0, 1},
    {RACE(rules), WHOLE, 0, MANY},
    {RACE(tick), WHOLE, 0, MANY},
    {RACE(countdown), WHOLE, 0, 1000},
    {RACE(laps), WHOLE, 0, LS_MAX_LAPS},
    {RACE(resident_traffic), FLAG, 0, 1},
    {RACE(racer_count), WHOLE, 1, LS_MAX_RACERS},
    {RACE(car_count), WHOLE, 1, LS_MAX_CARS},
};

static double value_of(const void *record, const field *which)
{
    const uint8_t *bytes = (const uint8_t *)record + which->offset;
    int whole = 0;
    double number = 0;
    switch (which->type) {
    case FLAG:
        return *bytes;
    case MODEL:
        return memchr(bytes, 0, LS_CAR_NAME_SIZE) ? ls_released_number((const char *)bytes) : -1;
    case WHOLE:
    case COLOUR:
        memcpy(&whole, bytes, sizeof whole);
        return whole;
    default:
        memcpy(&number, bytes, sizeof number);
        return number;
    }
}

static ls_hash hash_fields(ls_hash hash, int recipe, const void *record, const field *fields,
                           int count)
{
    for (const field *which = fields; which < fields + count; which++) {
        if (which->since <= recipe) {
            const double value = value_of(record, which);
            hash =
                ls_hash_number(hash, which->type == COLOUR ? (int)value % LS_CAR_COLOURS : value);
        }
    }
    return hash;
}

static bool fields_valid(const void *record, const field *fields, int count)
{
    for (int index = 0; index < count; index++) {
        const double value = value_of(record, &fields[index]);
        if (!(value >= fields[index].least && value <= fields[index].most)) {
            return false;
        }
    }
    return true;
}

static ls_hash hash_racer(ls_hash hash, const ls_race *race, const ls_racer *racer)
{
    const int recipe = ls_race_rules(race)->hash_recipe;
    hash = hash_fields(hash, recipe, racer, racer_fields, LS_COUNT(racer_fields));
    hash = ls_hash_whole(hash, racer->score);
    for (int index = 0; index < racer->visit_count && index < LS_MAX_VISITS; index++) {
        const ls_visit *visit = &racer->visits[index];
        hash = ls_hash_whole(ls_hash_whole(hash, visit->stage), visit->branch);
        hash = ls_hash_whole(hash, visit->split);
    }
    hash = ls_hash_bytes(hash, (ls_bytes){racer->lap_stages, sizeof racer->lap_stages});
    const size_t cars = (size_t)ls_most(race->car_count, RELEASED_CARS);
    return ls_hash_bytes(hash, (ls_bytes){racer->touch_ticks, cars});
}

/* The figures of every car and rival. */
static ls_hash hash_cast(ls_hash hash, const ls_race *race)
{
    for (int index = 0; index < race->racer_count; index++) {
        const ls_tune *tune = &ls_race_spec(race, index)->tune;
        const int rival = index - race->setup.player_count;
        const ls_rival *who = rival >= 0 ? &race->setup.rivals[rival] : &(ls_rival){0};
        const double figures[] = {tune->top_speed, tune->acceleration, tune->grip,
                                  tune->drift,     tune->boost,        tune->weight,
                                  who->skill,      who->temper,        who->pace};
        for (int figure = 0; figure < LS_COUNT(figures); figure++) {
            hash = ls_hash_number(hash, figures[figure]);
        }
    }
    return hash;
}

ls_hash ls_race_hash(const ls_race *race)
{
    const int recipe = ls_race_rules(race)->hash_recipe;
    ls_hash hash = hash_fields(LS_HASH_START, recipe, race, race_fields, LS_COUNT(race_fields));
    hash = ls_hash_whole(hash, (int64_t)race->setup.seed);
    hash = ls_hash_text(hash, race->setup.route);
    hash = ls_hash_whole(hash, (int64_t)race->course_hash);
    hash = ls_hash_whole(hash, (int64_t)race->random.state);
    for (int index = 0; index < race->setup.player_count; index++) {
        hash = hash_fields(hash, recipe, &race->setup.players[index], entrant_fields,
                           LS_COUNT(entrant_fields));
    }
    for (int index = 0; index < race->racer_count; index++) {
        hash = hash_racer(hash, race, &race->racers[index]);
    }
    for (int index = 0; index < race->car_count; index++) {
        hash = hash_fields(hash, recipe, &race->cars[index], car_fields, LS_COUNT(car_fields));
    }
    for (int index = 0; index < LS_MAX_KNOCKED; index++) {
        hash = hash_fields(hash, recipe, &race->knocked[index], knocked_fields,
                           LS_COUNT(knocked_fields));
    }
    const int rivals = race->racer_count - race->setup.player_count;
    return recipe == 1 && ls_cast_is_released(&race->setup, rivals) ? hash : hash_cast(hash, race);
}

static bool place_valid(const ls_course *course, ls_place place)
{
    if (place.stage >= course->stage_count || place.previous_stage >= course->stage_count) {
        return false;
    }
    const ls_stage *stage = &course->stages[place.stage];
    return place.z <= ls_stage_length(stage) &&
           (place.branch == LS_BRANCH_UNDECIDED || stage->exit_count == 2);
}

static bool car_valid(const ls_race *race, const ls_course *course, int index)
{
    const ls_car *car = &race->cars[index];
    if (!fields_valid(car, car_fields, LS_COUNT(car_fields)) || !place_valid(course, car->place)) {
        return false;
    }
    if (index >= race->racer_count) {
        return !car->active || car->role == LS_ROLE_TRAFFIC;
    }
    const ls_role role = index < race->setup.player_count ? LS_ROLE_PLAYER : LS_ROLE_RIVAL;
    return car->active && car->road_grip >= LEAST_GRIP && car->role == role;
}

static bool racer_valid(const ls_racer *racer, const ls_course *course)
{
    bool valid = fields_valid(racer, racer_fields, LS_COUNT(racer_fields)) &&
                 ls_trail_valid(&racer->trail) && racer->lap_start <= racer->time &&
                 fabs((double)racer->score) < FAR * 1000;
    for (const ls_visit *visit = racer->visits; visit < racer->visits + LS_MAX_VISITS; visit++) {
        valid = valid && visit->stage < course->stage_count && visit->branch <= LS_BRANCH_RIGHT &&
                visit->split >= 0;
    }
    return valid;
}

bool ls_race_valid(const ls_race *race, const ls_course *course)
{
    bool valid = fields_valid(race, race_fields, LS_COUNT(race_fields));
    for (int index = 0; index < LS_MAX_PLAYERS; index++) {
        valid = valid &&
                fields_valid(&race->setup.players[index], entrant_fields, LS_COUNT(entrant_fields));
    }
    for (int index = 0; index < LS_MAX_KNOCKED; index++) {
        valid =
            valid && fields_valid(&race->knocked[index], knocked_fields, LS_COUNT(knocked_fields));
    }
    ls_error error;
    const ls_rules *rules = ls_race_rules(race);
    valid = valid && rules && rules->mode == race->setup.mode &&
            rules->kind == race->setup.handling && race->course_hash == course->hash &&
            ls_setup_check(&race->setup, course, &error) &&
            race->racer_count ==
                race->setup.player_count + ls_setup_rivals(&race->setup, race->rules) &&
            race->car_count >= race->racer_count &&
            (rules->kind == LS_MODERN || race->car_count <= race->racer_count + LS_MAX_TRAFFIC);
    for (int index = 0; valid && index < race->racer_count; index++) {
        valid = racer_valid(&race->racers[index], course);
    }
    for (int index = 0; valid && index < LS_MAX_CARS; index++) {
        valid = car_valid(race, course, index);
    }
    return valid;
}
