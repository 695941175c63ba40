/* One tick, from top to bottom. */
#include "sim/modern/parts.h"

/* After the goal the winner rolls furthest, and each later car stops short of the one before. */
#define WINNER_ROLL (120 * LS_SEGMENT_LENGTH)
#define PARKING_SPACE (6 * LS_SEGMENT_LENGTH)
#define PULL_UP_RATE (110 * LS_KMH)
#define OUT_OF_TIME_BRAKE 0.3
#define LEAST_GAP_SPEED (0.6 * LS_TOP_SPEED) /* keeps a gap steady while a car is stopped */

const char *const ls_outcome_names[] = {"running", "goal", "time_up", NULL};

void ls_raise(const ls_step *step, ls_event event)
{
    ls_events *events = step->events;
    if (events && events->count < LS_MAX_EVENTS && event.car < step->race->setup.player_count) {
        events->list[events->count++] = event;
    }
}

void ls_raise_value(const ls_step *step, ls_event_kind kind, int car, int value)
{
    ls_raise(step, (ls_event){.kind = kind, .car = car, .other = -1, .value = value});
}

/* A car that has finished steers itself, and brakes for its parking space. */
static ls_levers pull_up(const ls_step *step, int index)
{
    const ls_car *car = &step->race->cars[index];
    const ls_racer *racer = &step->race->racers[index];
    if (car->speed == 0) {
        return (ls_levers){.brake = 1};
    }
    const ls_driver driver = {.skill = 1, .pace = 1, .never_drifts = true};
    const double roll = WINNER_ROLL - PARKING_SPACE * (racer->place - 1);
    const double left = ls_max(racer->finish_distance + roll - car->distance, 1);
    const double needed = ls_max(car->speed * car->speed / (2 * left), PULL_UP_RATE / 2);
    return (ls_levers){
        .steer = ls_drive(step->race, step->course, index, &driver).steer / (double)LS_FULL_LOCK,
        .brake = ls_share(needed, step->handling->coasting, step->handling->braking),
    };
}

static ls_levers read_controls(const ls_step *step, int index, ls_input input)
{
    const ls_setup *setup = &step->race->setup;
    const ls_racer *racer = &step->race->racers[index];
    const ls_entrant entrant =
        index < setup->player_count ? setup->players[index] : (ls_entrant){0};
    ls_car *car = &step->race->cars[index];
    ls_levers controls = {
        .steer = ls_max(input.steer / (double)LS_FULL_LOCK, -1),
        .throttle = entrant.auto_throttle ? 1 : input.throttle / (double)LS_FULL_PEDAL,
        .brake = input.brake / (double)LS_FULL_PEDAL,
        .pressed = input.buttons & ~car->buttons,
        .manual_gears = entrant.manual_gears && step->handling->gears,
        .pedal = input.throttle / (double)LS_FULL_PEDAL,
        .boost = (input.buttons & LS_BUTTON_BOOST) != 0,
        .steering_assist = entrant.steering_assist,
        .drift_assist = entrant.drift_assist,
    };
    car->buttons = input.buttons;
    if (racer->timed && racer->clock == 0) {
        controls.brake = ls_max(controls.brake, OUT_OF_TIME_BRAKE);
    }
    if (controls.brake > 0) {
        controls.throttle = 0;
    }
    return controls;
}

static ls_levers controls_of(const ls_step *step, int index, const ls_input *inputs)
{
    if (step->race->racers[index].outcome != LS_RUNNING) {
        return pull_up(step, index);
    }
    const bool is_player = index < step->race->setup.player_count;
    return read_controls(step, index, is_player ? inputs[index] : ls_rival_input(step, index));
}

void ls_move_along(const ls_step *step, int index, const ls_slice *slice)
{
    ls_car *car = &step->race->cars[index];
    car->heading += slice->bend * car->progress * LS_TICK_SECONDS / LS_SEGMENT_LENGTH;
    ls_travel(step, index);
    const double x_before = car->x;
    car->x += car->sideways * LS_TICK_SECONDS;
    ls_meet_roadside(step, index, x_before);
    ls_run_clock(step, index);
    if (step->race->tick % LS_TRAIL_TICKS == 0) {
        ls_trail_add(&step->race->racers[index].trail, car);
    }
}

/* Under Classic and Vintage. Players and rivals move alike. */
static void move_racer(const ls_step *step, int index, ls_levers controls)
{
    ls_car *car = &step->race->cars[index];
    const ls_slice slice = ls_road_at(step->course, car->place);
    if (ls_car_helpless(car)) {
        ls_engine_rev(step, index, &(ls_levers){0});
        car->gear = LS_GEAR_LOW; /* so that the throttle alone gets it going again */
    } else {
        ls_engine_drive(step, index, &controls, slice.slope);
        ls_steer(step, index, &controls, slice.bend);
    }
    ls_crash_continue(step, index, &slice);
    car->progress = car->speed;
    ls_move_along(step, index, &slice);
}

/* The parts of a tick that Modern handling does in its own way. */
static const struct parts {
    void (*drive_traffic)(const ls_step *step);
    void (*rev)(const ls_step *step, int index, const ls_levers *controls);
    void (*move_racer)(const ls_step *step, int index, ls_levers controls);
    void (*renew_traffic)(const ls_step *step);
} parts_by_kind[LS_HANDLING_COUNT] = {
    [LS_VINTAGE] = {ls_traffic_drive, ls_engine_rev, move_racer, ls_traffic_renew},
    [LS_MODERN] = {ls_modern_traffic_drive, ls_modern_rev, ls_modern_move, ls_deal_traffic},
};

static void count_down(const ls_step *step)
{
    ls_race *race = step->race;
    if (race->countdown % LS_TICKS_PER_SECOND == 0) {
        ls_raise_value(step, LS_EVENT_COUNTDOWN, -1, race->countdown / LS_TICKS_PER_SECOND);
    }
    if (--race->countdown == 0) {
        ls_raise_value(step, LS_EVENT_GO, -1, 0);
    }
}

void ls_race_step(ls_race *race, const ls_course *course, const ls_input *inputs, ls_events *events)
{
    const ls_rules *rules = ls_race_rules(race);
    const ls_step step = {race, course, rules, rules->handling, events};
    const struct parts *parts = &parts_by_kind[rules->kind];
    if (events) {
        events->count = 0;
    }

    /* Everyone decides before anyone moves, so that rivals see what the players saw. */
    const int racers = race->racer_count;
    ls_levers controls[LS_MAX_RACERS];
    for (int index = 0; index < racers; index++) {
        controls[index] = controls_of(&step, index, inputs);
    }
    race->tick++;
    parts->drive_traffic(&step);
    if (race->countdown > 0) {
        for (int index = 0; index < racers; index++) {
            parts->rev(&step, index, &controls[index]);
        }
        count_down(&step);
        return;
    }
    for (int index = 0; index < racers; index++) {
        parts->move_racer(&step, index, controls[index]);
    }
    for (int index = 0; index < racers; index++) {
        ls_meet_cars(&step, index);
    }
    ls_rank_racers(&step);
    parts->renew_traffic(&step);
}

const ls_rules *ls_race_rules(const ls_race *race)
{
    return ls_rules_row(race->rules);
}

const ls_car_spec *ls_race_spec(const ls_race *race, int racer)
{
    const int rival = racer - race->setup.player_count;
    return rival < 0 ? &race->setup.players[racer].car : &race->setup.rivals[rival].car;
}

const ls_tune *ls_race_tune(const ls_race *race, int racer)
{
    const ls_tune *for_all = ls_race_rules(race)->one_tune;
    return for_all ? for_all : &ls_race_spec(race, racer)->tune;
}

bool ls_race_over(const ls_race *race)
{
    for (int player = 0; player < race->setup.player_count; player++) {
        if (race->racers[player].outcome == LS_RUNNING) {
            return false;
        }
    }
    return true;
}

int ls_race_racer_in_place(const ls_race *race, int place)
{
    int index = race->racer_count - 1;
    while (index > 0 && race->racers[index].place != place) {
        index--;
    }
    return index;
}

/* How far the racer would have come by now, had it driven on past the goal. */
static double distance_driven_on(const ls_race *race, int index, double speed)
{
    const ls_racer *racer = &race->racers[index];
    if (racer->outcome != LS_GOAL) {
        return race->cars[index].distance;
    }
    return racer->finish_distance + (race->tick - racer->finish_tick) * LS_TICK_SECONDS * speed;
}

double ls_race_gap_seconds(const ls_race *race, int racer, int other)
{
    if (race->racers[racer].outcome == LS_GOAL && race->racers[other].outcome == LS_GOAL) {
        return (race->racers[racer].time - race->racers[other].time) * LS_TICK_SECONDS;
    }
    const double speed =
        ls_max(ls_max(race->cars[racer].speed, race->cars[other].speed), LEAST_GAP_SPEED);
    return (distance_driven_on(race, other, speed) - distance_driven_on(race, racer, speed)) /
           speed;
}
