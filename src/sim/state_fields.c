#include "sim/state_fields.h"

#include "sim/handling.h"

#define MANY 2000000000.0 /* leaves a counter room to go on counting */
#define WIDE 1e6

_Static_assert(sizeof(ls_role) == sizeof(int) && sizeof(ls_input) == sizeof(int) &&
                   sizeof(bool) == 1,
               "fields are read by size");

#define CAR(member) offsetof(ls_car, member)
static const ls_state_field car_fields[] = {
    {CAR(active), LS_FLAG_FIELD, 0, 1},
    {CAR(role), LS_WHOLE_FIELD, 0, LS_ROLE_TRAFFIC},
    {CAR(model), LS_MODEL_FIELD, 0, LS_MODEL_COUNT},
    {CAR(colour), LS_COLOUR_FIELD, 0, LS_RACER_COLOURS - 1},
    {CAR(generation), LS_WHOLE_FIELD, 0, MANY},
    {CAR(width), LS_NUMBER_FIELD, 0, 2000},
    {CAR(length), LS_NUMBER_FIELD, 0, 2000},
    {CAR(place.z), LS_NUMBER_FIELD, 0, LS_FAR},
    {CAR(place.stage), LS_WHOLE_FIELD, 0, LS_MAX_STAGES - 1},
    {CAR(place.branch), LS_WHOLE_FIELD, 0, LS_BRANCH_RIGHT},
    {CAR(place.previous_stage), LS_WHOLE_FIELD, -1, LS_MAX_STAGES - 1},
    {CAR(place.previous_branch), LS_WHOLE_FIELD, 0, LS_BRANCH_RIGHT},
    {CAR(distance), LS_NUMBER_FIELD, -LS_FAR, LS_FAR},
    {CAR(x), LS_NUMBER_FIELD, -WIDE, WIDE},
    {CAR(speed), LS_NUMBER_FIELD, 0, 1.5 * LS_TOP_SPEED},
    {CAR(sideways), LS_NUMBER_FIELD, -WIDE, WIDE},
    {CAR(heading), LS_NUMBER_FIELD, -LS_FAR, LS_FAR},
    {CAR(stage_ticks), LS_WHOLE_FIELD, 0, MANY},
    {CAR(steering), LS_NUMBER_FIELD, -1, 1},
    {CAR(drift), LS_NUMBER_FIELD, -1, 1},
    {CAR(throttle), LS_NUMBER_FIELD, 0, 1},
    {CAR(braking), LS_FLAG_FIELD, 0, 1},
    {CAR(indicator), LS_WHOLE_FIELD, -1, 1},
    {CAR(off_road), LS_FLAG_FIELD, 0, 1},
    {CAR(scraping), LS_WHOLE_FIELD, -1, 1},
    {CAR(slipstream), LS_NUMBER_FIELD, 0, 1},
    {CAR(strain), LS_NUMBER_FIELD, 0, 1},
    {CAR(gear), LS_WHOLE_FIELD, 0, LS_MODERN_GEARS - 1},
    {CAR(revs), LS_NUMBER_FIELD, 0, 1},
    {CAR(crash), LS_WHOLE_FIELD, 0, LS_CRASH_FALL},
    {CAR(crash_direction), LS_WHOLE_FIELD, -1, 1},
    {CAR(crash_progress), LS_NUMBER_FIELD, 0, 1},
    {CAR(drift_direction), LS_WHOLE_FIELD, -1, 1},
    {CAR(shift_ticks), LS_WHOLE_FIELD, 0, 1000},
    {CAR(shield_ticks), LS_WHOLE_FIELD, 0, 1000},
    {CAR(buttons), LS_WHOLE_FIELD, 0, UINT8_MAX},
    {CAR(shove), LS_NUMBER_FIELD, -LS_TOP_SPEED, LS_TOP_SPEED},
    {CAR(errand.player), LS_WHOLE_FIELD, 0, LS_MAX_RACERS - 1},
    {CAR(errand.passed_by), LS_WHOLE_FIELD, 0, (1 << LS_MAX_RACERS) - 1},
    {CAR(errand.signal_ticks), LS_WHOLE_FIELD, 0, 1000},
    {CAR(errand.lane_x), LS_NUMBER_FIELD, -WIDE, WIDE},
    {CAR(errand.offset), LS_NUMBER_FIELD, -LS_LANE_WIDTH, LS_LANE_WIDTH},
    {CAR(errand.cruise), LS_NUMBER_FIELD, 0, LS_TOP_SPEED},
    {CAR(errand.wanted_speed), LS_NUMBER_FIELD, 0, LS_TOP_SPEED},
    {CAR(meter), LS_NUMBER_FIELD, 0, 1, 2},
    {CAR(boosting), LS_FLAG_FIELD, 0, 1, 2},
    {CAR(chain), LS_WHOLE_FIELD, 0, 1000, 2},
    {CAR(chain_ticks), LS_WHOLE_FIELD, 0, LS_CHAIN_TICKS, 2},
    {CAR(flair), LS_NUMBER_FIELD, 0, 1, 2},
    {CAR(surge), LS_NUMBER_FIELD, 0, LS_TOP_SPEED, 2},
    {CAR(altitude), LS_NUMBER_FIELD, -LS_FAR, LS_FAR, 2},
    {CAR(air_ticks), LS_WHOLE_FIELD, 0, MANY, 2},
    {CAR(wading), LS_FLAG_FIELD, 0, 1, 2},
    {CAR(oncoming), LS_FLAG_FIELD, 0, 1, 2},
    {CAR(progress), LS_NUMBER_FIELD, 0, 2 * LS_TOP_SPEED, 2},
    {CAR(climb), LS_NUMBER_FIELD, -LS_FAR, LS_FAR, 2},
    {CAR(road_grip), LS_NUMBER_FIELD, 0, 100, 2},
    {CAR(dirt), LS_NUMBER_FIELD, 0, 1, 2},
    {CAR(brake_pressure), LS_NUMBER_FIELD, 0, 1, 2},
    {CAR(drift_worth), LS_NUMBER_FIELD, 0, MANY, 2},
    {CAR(kick_ticks), LS_WHOLE_FIELD, 0, 1000, 2},
    {CAR(swing_ticks), LS_WHOLE_FIELD, -1000, 1000, 2},
    {CAR(burst_ticks), LS_WHOLE_FIELD, 0, 1000, 2},
    {CAR(launch_ticks), LS_WHOLE_FIELD, 0, 1000, 2},
    {CAR(tow_ticks), LS_WHOLE_FIELD, 0, 1000, 2},
    {CAR(limiter_ticks), LS_WHOLE_FIELD, 0, 1000, 2},
    {CAR(wound_down), LS_FLAG_FIELD, 0, 1, 2},
    {CAR(errand.home), LS_WHOLE_FIELD, 0, LS_MAX_STAGES - 1, 2},
    {CAR(errand.ticket), LS_WHOLE_FIELD, 0, MANY, 2},
    {CAR(errand.sway), LS_NUMBER_FIELD, 0, LS_TOP_SPEED, 2},
    {CAR(errand.lead), LS_NUMBER_FIELD, -LS_FAR, LS_FAR, 2},
    {CAR(errand.haste), LS_NUMBER_FIELD, -WIDE, WIDE, 2},
    {CAR(errand.knot), LS_WHOLE_FIELD, -1, MANY, 2},
    {CAR(errand.knot_x), LS_NUMBER_FIELD, -WIDE, WIDE, 2},
    {CAR(errand.next_knot_x), LS_NUMBER_FIELD, -WIDE, WIDE, 2},
};

#define RACER(member) offsetof(ls_racer, member)
static const ls_state_field racer_fields[] = {
    {RACER(outcome), LS_WHOLE_FIELD, 0, LS_TIME_UP},
    {RACER(time), LS_WHOLE_FIELD, 0, MANY},
    {RACER(finish_tick), LS_WHOLE_FIELD, 0, MANY},
    {RACER(timed), LS_FLAG_FIELD, 0, 1},
    {RACER(clock), LS_WHOLE_FIELD, 0, MANY},
    {RACER(contacts), LS_WHOLE_FIELD, 0, MANY},
    {RACER(crashes), LS_WHOLE_FIELD, 0, MANY},
    {RACER(passes), LS_WHOLE_FIELD, 0, MANY},
    {RACER(place), LS_WHOLE_FIELD, 1, LS_MAX_RACERS},
    {RACER(laps), LS_WHOLE_FIELD, 0, MANY},
    {RACER(lap_start), LS_WHOLE_FIELD, 0, MANY},
    {RACER(last_lap), LS_WHOLE_FIELD, 0, MANY},
    {RACER(best_lap), LS_WHOLE_FIELD, 0, MANY},
    {RACER(forks), LS_WHOLE_FIELD, 0, MANY},
    {RACER(visit_count), LS_WHOLE_FIELD, 1, MANY},
    {RACER(finish_distance), LS_NUMBER_FIELD, 0, LS_FAR},
    {RACER(feats[LS_FEAT_DRIFT]), LS_WHOLE_FIELD, 0, MANY, 2},
    {RACER(feats[LS_FEAT_NEAR_MISS]), LS_WHOLE_FIELD, 0, MANY, 2},
    {RACER(feats[LS_FEAT_SLIPSTREAM]), LS_WHOLE_FIELD, 0, MANY, 2},
    {RACER(feats[LS_FEAT_JUMP]), LS_WHOLE_FIELD, 0, MANY, 2},
    {RACER(best_chain), LS_WHOLE_FIELD, 0, 1000, 2},
    {RACER(held), LS_WHOLE_FIELD, INT32_MIN, INT32_MAX, 2},
    {RACER(guard_ticks), LS_WHOLE_FIELD, 0, 1000, 2},
    {RACER(guard_x), LS_NUMBER_FIELD, -WIDE, WIDE, 2},
};

#define ENTRANT(member) offsetof(ls_entrant, member)
static const ls_state_field entrant_fields[] = {
    {ENTRANT(car.name), LS_MODEL_FIELD, 0, LS_MODEL_COUNT},
    {ENTRANT(colour), LS_COLOUR_FIELD, 0, LS_RACER_COLOURS - 1},
    {ENTRANT(manual_gears), LS_FLAG_FIELD, 0, 1},
    {ENTRANT(auto_throttle), LS_FLAG_FIELD, 0, 1},
    {ENTRANT(steering_assist), LS_FLAG_FIELD, 0, 1, 2},
    {ENTRANT(drift_assist), LS_FLAG_FIELD, 0, 1, 2},
};

#define KNOCKED(member) offsetof(ls_knocked, member)
static const ls_state_field knocked_fields[] = {
    {KNOCKED(stage), LS_WHOLE_FIELD, 0, LS_MAX_STAGES - 1, 2},
    {KNOCKED(prop), LS_WHOLE_FIELD, 0, MANY, 2},
    {KNOCKED(tick), LS_WHOLE_FIELD, 0, MANY, 2},
    {KNOCKED(side), LS_WHOLE_FIELD, -1, 1, 2},
    {KNOCKED(speed), LS_NUMBER_FIELD, 0, LS_FASTEST, 2},
};

#define RACE(member) offsetof(ls_race, member)
static const ls_state_field race_fields[] = {
    {RACE(setup.mode), LS_WHOLE_FIELD, 0, LS_MODE_COUNT - 1},
    {RACE(setup.difficulty), LS_WHOLE_FIELD, 0, LS_DIFFICULTY_COUNT - 1},
    {RACE(setup.traffic), LS_WHOLE_FIELD, LS_USUAL_TRAFFIC, LS_MAX_TRAFFIC},
    {RACE(setup.player_count), LS_WHOLE_FIELD, 1, LS_MAX_PLAYERS},
    {RACE(setup.start_stage), LS_WHOLE_FIELD, 0, LS_MAX_STAGES - 1},
    {RACE(setup.start_segment), LS_WHOLE_FIELD, 0, MANY},
    {RACE(setup.laps), LS_WHOLE_FIELD, 0, LS_MAX_LAPS},
    {RACE(setup.single_stage), LS_FLAG_FIELD, 0, 1},
    {RACE(setup.no_countdown), LS_FLAG_FIELD, 0, 1},
    {RACE(setup.no_clock), LS_FLAG_FIELD, 0, 1},
    {RACE(setup.no_contact), LS_FLAG_FIELD, 0, 1, LS_IN_NO_RECIPE},
    {RACE(rules), LS_WHOLE_FIELD, 0, MANY},
    {RACE(tick), LS_WHOLE_FIELD, 0, MANY},
    {RACE(countdown), LS_WHOLE_FIELD, 0, 1000},
    {RACE(laps), LS_WHOLE_FIELD, 0, LS_MAX_LAPS},
    {RACE(resident_traffic), LS_FLAG_FIELD, 0, 1},
    {RACE(racer_count), LS_WHOLE_FIELD, 1, LS_MAX_RACERS},
    {RACE(car_count), LS_WHOLE_FIELD, 1, LS_MAX_CARS},
};

const ls_state_table ls_car_table = {car_fields, LS_COUNT(car_fields)};
const ls_state_table ls_racer_table = {racer_fields, LS_COUNT(racer_fields)};
const ls_state_table ls_entrant_table = {entrant_fields, LS_COUNT(entrant_fields)};
const ls_state_table ls_knocked_table = {knocked_fields, LS_COUNT(knocked_fields)};
const ls_state_table ls_race_table = {race_fields, LS_COUNT(race_fields)};
