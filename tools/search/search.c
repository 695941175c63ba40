#include "search.h"

#include "base/maths.h"
#include "sim/driver.h"

#include <stdlib.h>
#include <string.h>

/* What things in hand are worth, as the distance that they will yet gain. */
#define SPEED_SECONDS 1.3
#define METER_WORTH 16000.0
#define LINK_WORTH 1100.0
#define VERGE_SECONDS 0.25
#define VERGE_COST 2.0 /* for each unit that the car will be off the road by then */
#define GOAL_WORTH 1e12
#define ROLL_OUT (240 * LS_SEGMENT_LENGTH)
#define FORK_SIGHT (150 * LS_SEGMENT_LENGTH)

/* Of snapshots this alike, only the best is kept, so that the rest of the width tries other ways.
 */
#define ALIKE_X 300.0
#define ALIKE_SIDEWAYS 1200.0
#define ALIKE_SPEED (8 * LS_KMH)
#define ALIKE_DRIFT 0.3

/* A move is a way of steering and one of the pedals, held for about as long as a person taps a key.
 * The first of each is to do as the expert would. */
enum { AS_EXPERT, THROTTLE, LIFT, BOOST, BRAKE, FLICK, PEDALS };
enum { STEERS = 6, MOVES = STEERS * PEDALS, LIFTING_MOVES = STEERS * BOOST };
enum { HOLD_TICKS = 10, MOST_ROLL_OUT_TICKS = 600 };

/* With one car on the road, this is all of a race that changes, and it is far quicker to copy. */
typedef struct snapshot {
    ls_car car;
    ls_racer racer;
} snapshot;

typedef struct choice {
    int parent, move;
} choice;

typedef struct candidate {
    choice made;
    double worth;
    ls_hash likeness;
} candidate;

typedef struct search {
    const ls_course *course;
    ls_race race;
    ls_driver expert;
    double mark; /* the distance at which moves are compared */
    int width, moves, kept;
    snapshot *now, *next;
    candidate *candidates;
    ls_hash *taken;
    ls_buffer history; /* `width` choices for each hold */
} search;

static ls_input input_of(const search *state, int move, int held)
{
    static const int8_t steers[STEERS] = {
        0, 0, -LS_FULL_LOCK / 2, LS_FULL_LOCK / 2, -LS_FULL_LOCK, LS_FULL_LOCK};
    const int pedal = move / STEERS;
    const bool brakes = pedal == BRAKE || (pedal == FLICK && held == HOLD_TICKS - 1);
    ls_input input = {0, pedal == LIFT ? 0 : LS_FULL_PEDAL, brakes ? LS_FULL_PEDAL : 0,
                      pedal == BOOST ? LS_BUTTON_BOOST : 0};
    const ls_input advice = ls_drive(&state->race, state->course, 0, &state->expert);
    input.buttons |= advice.buttons & (LS_BUTTON_GEAR_UP | LS_BUTTON_GEAR_DOWN);
    input = pedal == AS_EXPERT ? advice : input;
    input.steer = (int8_t)(move % STEERS == AS_EXPERT ? advice.steer : steers[move % STEERS]);
    return input;
}

/* `inputs`, if it is not NULL, gains each tick's. */
static void hold_move(search *state, int move, ls_buffer *inputs)
{
    for (int held = 0; held < HOLD_TICKS && !ls_race_over(&state->race); held++) {
        const ls_input input = input_of(state, move, held);
        ls_race_step(&state->race, state->course, &input, NULL);
        if (inputs) {
            ls_buffer_add(inputs, &input, sizeof input);
        }
    }
}

static void play(search *state, int tick, choice made)
{
    ls_race *race = &state->race;
    race->tick = tick;
    race->cars[0] = state->now[made.parent].car;
    race->racers[0] = state->now[made.parent].racer;
    memset(race->knocked, 0, sizeof race->knocked);
    hold_move(state, made.move, NULL);
}

/* True if it has taken the wrong branch, or is too near a fork to cross to the right one. */
static bool has_strayed(const search *state)
{
    const ls_race *race = &state->race;
    const ls_car *car = &race->cars[0];
    const ls_stage *stage = &state->course->stages[car->place.stage];
    if (stage->exit_count < 2 ||
        car->place.z < stage->commit_segment * LS_SEGMENT_LENGTH - FORK_SIGHT) {
        return false;
    }
    const bool chosen = car->place.branch != LS_BRANCH_UNDECIDED;
    const bool on_left = chosen ? car->place.branch == LS_BRANCH_LEFT : car->x < 0;
    const int fork = race->racers[0].forks - chosen;
    return on_left == (fork < LS_ROUTE_SIZE && race->setup.route[fork] == 'R');
}

/* A move is worth what the expert can make of it by a mark down the road. */
static candidate judge(search *state, choice made)
{
    const int tick = state->race.tick;
    const ls_car *car = &state->race.cars[0];
    const ls_racer *racer = &state->race.racers[0];
    const double likeness[] = {car->x / ALIKE_X, car->sideways / ALIKE_SIDEWAYS,
                               car->speed / ALIKE_SPEED, car->drift / ALIKE_DRIFT,
                               car->drift_direction};
    candidate judged = {made, .likeness = LS_HASH_START};
    for (int index = 0; index < LS_COUNT(likeness); index++) {
        judged.likeness = ls_hash_whole(judged.likeness, ls_round(likeness[index]));
    }
    while (car->distance < state->mark && state->race.tick < tick + MOST_ROLL_OUT_TICKS &&
           !ls_race_over(&state->race)) {
        ls_drive_until(&state->race, state->course, &state->expert, state->race.tick + 1);
    }
    const double links =
        ls_least(car->chain, LS_FULL_CHAIN) * (0.5 + 0.5 * car->chain_ticks / LS_CHAIN_TICKS) +
        ls_min(car->drift_worth, 1);
    judged.worth = car->distance - state->race.tick * LS_TICK_SECONDS * LS_TOP_SPEED +
                   (car->speed + car->surge) * SPEED_SECONDS + car->meter * METER_WORTH +
                   links * LINK_WORTH;
    ls_slice slice;
    ls_tarmac_at(state->course, &car->place, &slice);
    const double beyond = ls_off_road(&slice, car->x + car->sideways * VERGE_SECONDS);
    judged.worth -= VERGE_COST * ls_max(beyond, 0);
    if (racer->outcome == LS_GOAL) {
        judged.worth = GOAL_WORTH - racer->time + (racer->finish_tick <= tick);
    }
    return judged;
}

/* The best first. Ties fall the same way whatever the C library's sort. */
static int by_worth(const void *first, const void *second)
{
    const candidate *one = first;
    const candidate *two = second;
    if (one->worth != two->worth) {
        return one->worth > two->worth ? -1 : 1;
    }
    return (one->made.move - two->made.move) * INT16_MAX + one->made.parent - two->made.parent;
}

static int try_moves(search *state, int tick)
{
    int count = 0;
    state->mark = state->now[0].car.distance + ROLL_OUT;
    for (int parent = 0; parent < state->kept; parent++) {
        const ls_car *car = &state->now[parent].car;
        for (int move = 0; move < state->moves; move++) {
            if (move / STEERS == BOOST && car->meter < LS_LEAST_BOOST && !car->boosting) {
                continue;
            }
            play(state, tick, (choice){parent, move});
            if (!has_strayed(state)) {
                state->candidates[count++] = judge(state, (choice){parent, move});
            }
        }
    }
    qsort(state->candidates, (size_t)count, sizeof(candidate), by_worth);
    return count;
}

static void keep_best(search *state, int tick, int count)
{
    int kept = 0;
    for (const candidate *best = state->candidates;
         best < state->candidates + count && kept < state->width; best++) {
        int like = 0;
        while (like < kept && state->taken[like] != best->likeness) {
            like++;
        }
        if (like == kept) {
            play(state, tick, best->made);
            state->next[kept] = (snapshot){state->race.cars[0], state->race.racers[0]};
            state->taken[kept++] = best->likeness;
            ls_buffer_add(&state->history, &best->made, sizeof(choice));
        }
    }
    for (int unused = kept; unused < state->width; unused++) {
        ls_buffer_add(&state->history, &(choice){0}, sizeof(choice));
    }
    snapshot *spare = state->now;
    state->now = state->next;
    state->next = spare;
    state->kept = kept;
}

/* Follows the winner's choices back to the start, and then drives them. */
static void drive_best(search *state, const ls_race *start, int holds, ls_buffer *inputs)
{
    choice *history = (choice *)state->history.data;
    for (int hold = holds - 1, index = 0; hold >= 0; hold--) {
        choice *row = &history[hold * state->width];
        row[0] = row[index];
        index = row[0].parent;
    }
    state->race = *start;
    for (int hold = 0; hold < holds; hold++) {
        hold_move(state, history[hold * state->width].move, inputs);
    }
}

static bool explore(search *state, const ls_race *start, int most_ticks, ls_buffer *inputs)
{
    state->now[0] = (snapshot){state->race.cars[0], state->race.racers[0]};
    state->kept = 1;
    for (int hold = 0; hold * HOLD_TICKS < most_ticks; hold++) {
        const int tick = hold * HOLD_TICKS;
        keep_best(state, tick, try_moves(state, tick));
        if (state->kept == 0 || state->history.failed) {
            return false;
        }
        if (state->now[0].racer.outcome == LS_GOAL) {
            drive_best(state, start, hold + 1, inputs);
            return !inputs->failed;
        }
    }
    return false;
}

bool search_run(const ls_race *start, const ls_course *course, const search_limits *limits,
                ls_buffer *inputs)
{
    const int width = limits->width;
    search state = {
        .course = course,
        .race = *start,
        .width = width,
        .expert = ls_driver_expert(),
        .moves = limits->only_lifts ? LIFTING_MOVES : MOVES,
        .now = malloc((size_t)width * sizeof(snapshot)),
        .next = malloc((size_t)width * sizeof(snapshot)),
        .candidates = malloc((size_t)width * MOVES * sizeof(candidate)),
        .taken = malloc((size_t)width * sizeof(ls_hash)),
    };
    state.expert.only_lifts = state.expert.never_boosts = limits->only_lifts;
    const bool found = state.now && state.next && state.candidates && state.taken &&
                       explore(&state, start, limits->most_ticks, inputs);
    free(state.now);
    free(state.next);
    free(state.candidates);
    free(state.taken);
    ls_buffer_free(&state.history);
    return found;
}
