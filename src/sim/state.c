/* A race's hash, and the check of one from untrusted bytes. Both walk state_fields.c. */
#include "sim/released.h"
#include "sim/state_fields.h"
#include "sim/step.h"

#include <string.h>

#define LEAST_GRIP 0.01

enum { RELEASED_CARS = 75 }; /* the room that a race had in version 1 */

static double value_of(const void *record, const ls_state_field *which)
{
    const uint8_t *bytes = (const uint8_t *)record + which->offset;
    int whole = 0;
    double number = 0;
    switch (which->type) {
    case LS_FLAG_FIELD:
        return *bytes;
    case LS_MODEL_FIELD:
        return memchr(bytes, 0, LS_CAR_NAME_SIZE) ? ls_released_number((const char *)bytes) : -1;
    case LS_WHOLE_FIELD:
    case LS_COLOUR_FIELD:
        memcpy(&whole, bytes, sizeof whole);
        return whole;
    default:
        memcpy(&number, bytes, sizeof number);
        return number;
    }
}

static ls_hash hash_fields(ls_hash hash, int recipe, const void *record, ls_state_table table)
{
    for (const ls_state_field *which = table.fields; which < table.fields + table.count; which++) {
        if (which->since <= recipe) {
            const double value = value_of(record, which);
            hash = ls_hash_number(hash, which->type == LS_COLOUR_FIELD ? (int)value % LS_CAR_COLOURS
                                                                       : value);
        }
    }
    return hash;
}

static bool fields_valid(const void *record, ls_state_table table)
{
    for (const ls_state_field *which = table.fields; which < table.fields + table.count; which++) {
        const double value = value_of(record, which);
        if (!(value >= which->least && value <= which->most)) {
            return false;
        }
    }
    return true;
}

static ls_hash hash_racer(ls_hash hash, const ls_race *race, const ls_racer *racer)
{
    const int recipe = ls_race_rules(race)->hash_recipe;
    hash = hash_fields(hash, recipe, racer, ls_racer_table);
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
    ls_hash hash = hash_fields(LS_HASH_START, recipe, race, ls_race_table);
    hash = ls_hash_whole(hash, (int64_t)race->setup.seed);
    hash = ls_hash_text(hash, race->setup.route);
    hash = ls_hash_whole(hash, (int64_t)race->course_hash);
    hash = ls_hash_whole(hash, (int64_t)race->random.state);
    if (race->setup.no_contact) { /* only if set, so that other runs hash as they always have */
        hash = ls_hash_text(hash, "no contact");
    }
    for (int index = 0; index < race->setup.player_count; index++) {
        hash = hash_fields(hash, recipe, &race->setup.players[index], ls_entrant_table);
    }
    for (int index = 0; index < race->racer_count; index++) {
        hash = hash_racer(hash, race, &race->racers[index]);
    }
    for (int index = 0; index < race->car_count; index++) {
        hash = hash_fields(hash, recipe, &race->cars[index], ls_car_table);
    }
    for (int index = 0; index < LS_MAX_KNOCKED; index++) {
        hash = hash_fields(hash, recipe, &race->knocked[index], ls_knocked_table);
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
    if (!fields_valid(car, ls_car_table) || !place_valid(course, car->place) ||
        car->errand.home >= course->stage_count) {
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
    bool valid = fields_valid(racer, ls_racer_table) && ls_trail_valid(&racer->trail) &&
                 racer->lap_start <= racer->time && fabs((double)racer->score) < LS_FAR * 1000;
    for (const ls_visit *visit = racer->visits; visit < racer->visits + LS_MAX_VISITS; visit++) {
        valid = valid && visit->stage < course->stage_count && visit->branch <= LS_BRANCH_RIGHT &&
                visit->split >= 0;
    }
    return valid;
}

bool ls_race_valid(const ls_race *race, const ls_course *course)
{
    bool valid = fields_valid(race, ls_race_table);
    for (int index = 0; index < LS_MAX_PLAYERS; index++) {
        valid = valid && fields_valid(&race->setup.players[index], ls_entrant_table);
    }
    for (int index = 0; index < LS_MAX_KNOCKED; index++) {
        valid = valid && fields_valid(&race->knocked[index], ls_knocked_table);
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
