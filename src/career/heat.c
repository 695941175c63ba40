#include "career/heat.h"

#include "base/maths.h"
#include "text/message.h"

#include <string.h>

#define LEAST_SKILL 0.3  /* of the best rivals, at the lowest level */
#define SKILL_SPREAD 0.2 /* from the best rival of the roster to one with no skill */
#define TAIL_STEP 0.008  /* the pace lost with each place behind the one that earns a star */

/* Easing holds back the leaders. Pace counts for little on a twisting road, so its steps grow. */
#define EASED_PACE 0.02
#define EASED_SKILL 0.15

#define DRIFT_POINTS_A_TICK 10.0 /* at full flair and 300 km/h */
#define GREAT_DRIFT_BONUS 0.5
#define CHAIN_BONUS 0.25 /* for each link after the first */

enum { ELIMINATION_RACERS = 8, MOST_COUNT = 100000000 };

const ls_discipline_def *ls_discipline_def_of(ls_discipline discipline)
{
    static const ls_discipline_def defs[LS_DISCIPLINE_COUNT] = {
        [LS_CUP_RACE] = {LS_MARK("Race"),
                         LS_MARK("Twenty cars, and you start last. Your place earns cup points."),
                         LS_MODE_RACE, LS_MAX_RACERS, 2, LS_BY_PLACE},
        [LS_CUP_DUEL] = {LS_MARK("Duel"), LS_MARK("One rival. Take the tow, pass, and pull away."),
                         LS_MODE_RACE, 2, 4, LS_BY_LEAD},
        [LS_CUP_TIME_ATTACK] = {LS_MARK("Time attack"),
                                LS_MARK("An empty road. Find the line, and spend your boost on "
                                        "the straights."),
                                LS_MODE_TRIAL, 0, 0, LS_BY_TICKS},
        [LS_CUP_ELIMINATION] = {LS_MARK("Elimination"),
                                LS_MARK("The cut moves up a place each time that the count ends. "
                                        "Be behind it, and you are out."),
                                LS_MODE_RACE, ELIMINATION_RACERS, 0, LS_BY_PLACE, true},
        [LS_CUP_DRIFT] = {LS_MARK("Drift contest"),
                          LS_MARK("Tap the brake as you turn in. Chained drifts pay more, and one "
                                  "that leaves the road pays nothing."),
                          LS_MODE_TRIAL, 0, 0, LS_BY_POINTS, true},
        [LS_CUP_TRAFFIC] = {LS_MARK("Traffic run"),
                            LS_MARK("Thread the traffic before the clock runs out. Near misses "
                                    "fill your boost."),
                            LS_MODE_ARCADE, 0, 14, LS_BY_TICKS},
        [LS_CUP_PASSENGER] = {LS_MARK("Passenger"),
                              LS_MARK("Your passenger wants something new on every stretch of the "
                                      "road. Oblige."),
                              LS_MODE_TRIAL, 0, 12, LS_BY_REQUESTS, true},
    };
    return &defs[discipline];
}

double ls_heat_skill(const ls_heat *heat)
{
    return ls_mix(LEAST_SKILL, 1, (double)heat->level / LS_HIGHEST_LEVEL);
}

/* From 1, by the roster's own paces. Of equals, the one listed first is first. */
static int rank_of(const ls_roster *roster, int count, int rival)
{
    int rank = 1;
    for (int other = 0; other < count; other++) {
        const double lead = roster->rivals[other].pace - roster->rivals[rival].pace;
        rank += lead > 0 || (lead == 0 && other < rival);
    }
    return rank;
}

/* The field is strung out so that a place is as hard to win as the star that it earns. */
static double pace_of_rank(const ls_heat *heat, int rank)
{
    if (rank >= heat->targets[0]) {
        return heat->paces[0] - (rank - heat->targets[0]) * TAIL_STEP;
    }
    const int star = rank < heat->targets[1];
    return ls_mix(heat->paces[star + 1], heat->paces[star],
                  ls_share(rank, heat->targets[star + 1], heat->targets[star]));
}

/* From the front, the best rivals would be gone before the player was through the pack. */
static void reverse_grid(ls_setup *setup)
{
    for (int front = 0, back = setup->rival_count - 1; front < back; front++, back--) {
        const ls_rival moved = setup->rivals[front];
        setup->rivals[front] = setup->rivals[back];
        setup->rivals[back] = moved;
    }
}

static void enter_rivals(const ls_heat *heat, const ls_roster *roster, ls_setup *setup)
{
    const ls_discipline_def *def = ls_discipline_def_of(heat->event.discipline);
    const bool duel = def->measure == LS_BY_LEAD;
    const int count = ls_least(duel ? 1 : def->racers - setup->player_count, roster->rival_count);
    ls_roster_enter_rivals(roster, setup);
    setup->rival_count = count;
    if (duel && heat->event.rival < roster->rival_count) {
        setup->rivals[0] = setup->rivals[heat->event.rival];
    }
    const double quickest =
        heat->paces[duel ? 1 : LS_STARS - 1] - EASED_PACE * heat->easing * (heat->easing + 1) / 2;
    for (int index = 0; index < count; index++) {
        ls_rival *rival = &setup->rivals[index];
        const double pace =
            duel ? heat->paces[1] : pace_of_rank(heat, rank_of(roster, count, index));
        const double skill = ls_heat_skill(heat) * (1 - SKILL_SPREAD * (1 - rival->skill));
        const int eased = pace > quickest ? heat->easing : 0;
        rival->pace =
            ls_to_thousandths(ls_clamp(ls_min(pace, quickest), LS_LEAST_PACE, LS_MOST_PACE));
        rival->skill = ls_to_thousandths(skill * (1 - EASED_SKILL * eased));
    }
    reverse_grid(setup);
}

ls_setup ls_heat_setup(const ls_heat *heat, const ls_course *course, const ls_roster *roster,
                       const ls_entrant *players, int player_count)
{
    const ls_cup_event *event = &heat->event;
    const ls_discipline_def *def = ls_discipline_def_of(event->discipline);
    ls_setup setup = ls_setup_for_course(course, (int)def->mode, LS_MODERN, def->mode);
    setup.seed = (uint64_t)event->seed;
    setup.laps = event->laps > 0 ? event->laps : setup.laps;
    setup.traffic = event->traffic == LS_USUAL_TRAFFIC ? def->traffic : event->traffic;
    setup.player_count = player_count;
    memcpy(setup.players, players, (size_t)player_count * sizeof *players);

    /* Hard leaves the rivals nearly as they are given, and Easy's clock suits the slowest class. */
    setup.difficulty = def->racers > 0 ? LS_HARD : LS_EASY;
    if (def->racers > 0) {
        enter_rivals(heat, roster, &setup);
    }
    return setup;
}

void ls_heat_begin(ls_heat *heat)
{
    memset(heat->tallies, 0, sizeof heat->tallies);
}

static void bank_drift(ls_tally *tally, const ls_car *car, int quality)
{
    const int links = ls_most(ls_least(car->chain, LS_FULL_CHAIN) - 1, 0);
    const double worth = 1 + links * CHAIN_BONUS + (quality == LS_DRIFT_GREAT) * GREAT_DRIFT_BONUS;
    if (quality != LS_DRIFT_SPOILED) {
        tally->points = ls_least(tally->points + ls_round(tally->drift * worth), MOST_COUNT);
    }
    tally->drift = 0;
}

/* Points go by the road covered, so there is nothing to gain by crawling. */
static void note_drift(ls_tally *tally, const ls_race *race, int player, const ls_events *events)
{
    const ls_car *car = &race->cars[player];
    const int earned = ls_round(DRIFT_POINTS_A_TICK * car->flair * car->speed / LS_TOP_SPEED);
    tally->drift = ls_least(tally->drift + earned, MOST_COUNT);
    for (const ls_event *event = events->list; event < events->list + events->count; event++) {
        if (event->car == player && event->kind == LS_EVENT_DRIFT_END) {
            bank_drift(tally, car, event->value);
        } else if (event->car == player && event->kind == LS_EVENT_GOAL) {
            bank_drift(tally, car, LS_DRIFT_CLEAN);
        }
    }
}

static ls_cut cut_after(const ls_heat *heat, const ls_race *race, int time)
{
    const int place = race->racer_count - 1 - time / heat->cut_ticks;
    return place > 1 ? (ls_cut){place, heat->cut_ticks - time % heat->cut_ticks} : (ls_cut){1, 0};
}

ls_cut ls_next_cut(const ls_heat *heat, const ls_race *race, int player)
{
    return cut_after(heat, race, race->racers[player].time);
}

static void note_cut(ls_heat *heat, const ls_race *race, int player)
{
    const ls_racer *racer = &race->racers[player];
    const ls_cut cut = cut_after(heat, race, ls_most(racer->time - 1, 0));
    if (cut.ticks == 1 && racer->place > cut.place && heat->tallies[player].out_in == 0) {
        heat->tallies[player].out_in = cut.place + 1;
    }
}

static int players_of(const ls_race *race)
{
    return ls_least(race->setup.player_count, LS_MAX_LOCAL_PLAYERS);
}

void ls_heat_note(ls_heat *heat, const ls_race *race, const ls_course *course,
                  const ls_events *events)
{
    for (int player = 0; player < players_of(race); player++) {
        const ls_racer *racer = &race->racers[player];
        if (racer->time == 0 || (racer->outcome != LS_RUNNING && racer->finish_tick < race->tick)) {
            continue;
        }
        if (heat->event.discipline == LS_CUP_DRIFT) {
            note_drift(&heat->tallies[player], race, player, events);
        } else if (heat->event.discipline == LS_CUP_ELIMINATION) {
            note_cut(heat, race, player);
        } else if (heat->event.discipline == LS_CUP_PASSENGER) {
            ls_passenger_note(&heat->tallies[player].passenger, race, course, player, events);
        }
    }
}

bool ls_heat_over(const ls_heat *heat, const ls_race *race)
{
    for (int player = 0; player < players_of(race); player++) {
        if (race->racers[player].outcome == LS_RUNNING && heat->tallies[player].out_in == 0) {
            return false;
        }
    }
    return true;
}

int ls_heat_figure(const ls_heat *heat, const ls_race *race, int player)
{
    const ls_tally *tally = &heat->tallies[player];
    const double lead = ls_race_gap_seconds(race, race->racer_count - 1, player);
    switch (ls_discipline_def_of(heat->event.discipline)->measure) {
    case LS_BY_PLACE:
        return tally->out_in > 0 ? tally->out_in : race->racers[player].place;
    case LS_BY_TICKS:
        return race->racers[player].time;
    case LS_BY_LEAD:
        return ls_round(ls_clamp(lead * LS_TICKS_PER_SECOND, -MOST_COUNT, MOST_COUNT));
    case LS_BY_POINTS:
        return tally->points;
    default:
        return tally->passenger.met;
    }
}

static bool is_as_good(ls_discipline discipline, int figure, int other)
{
    const bool less_is_better = ls_discipline_def_of(discipline)->measure <= LS_BY_TICKS;
    return less_is_better ? figure <= other : figure >= other;
}

int ls_heat_stars(const ls_heat *heat, int figure)
{
    int stars = 0;
    while (stars < LS_STARS && is_as_good(heat->event.discipline, figure, heat->targets[stars])) {
        stars++;
    }
    return stars;
}

bool ls_showing_beats(ls_discipline discipline, const ls_showing *result, const ls_showing *other)
{
    if (!result->finished || !other->finished) {
        return result->finished;
    }
    return result->stars != other->stars ? result->stars > other->stars
                                         : !is_as_good(discipline, other->figure, result->figure);
}

static void write_order(const ls_race *race, char *order)
{
    for (int place = 1; place <= race->racer_count; place++) {
        const int racer = ls_race_racer_in_place(race, place);
        if (racer >= race->setup.player_count) { /* the grid is the roster reversed */
            *order++ = (char)('a' + race->racer_count - 1 - racer);
        }
    }
}

ls_showing ls_heat_showing(const ls_heat *heat, const ls_race *race)
{
    ls_showing best = {0};
    for (int player = 0; player < players_of(race); player++) {
        const int figure = ls_heat_figure(heat, race, player);
        const ls_showing result = {race->racers[player].outcome == LS_GOAL ||
                                       heat->tallies[player].out_in > 0,
                                   figure, ls_heat_stars(heat, figure)};
        best = ls_showing_beats(heat->event.discipline, &result, &best) ? result : best;
    }
    if (best.finished && heat->event.discipline == LS_CUP_RACE) {
        write_order(race, best.order);
    }
    return best;
}

static bool is_count(int value)
{
    return value >= 0 && value <= MOST_COUNT;
}

bool ls_heat_valid(const ls_heat *heat)
{
    bool valid = ls_cup_event_valid(&heat->event) && heat->level >= 0 &&
                 heat->level <= LS_HIGHEST_LEVEL && heat->easing >= 0 &&
                 heat->easing <= LS_MOST_EASING && is_count(heat->cut_ticks) &&
                 (heat->cut_ticks > 0 || heat->event.discipline != LS_CUP_ELIMINATION);
    for (int star = 0; star < LS_STARS; star++) {
        valid &= heat->targets[star] >= -MOST_COUNT && heat->targets[star] <= MOST_COUNT &&
                 fabs(heat->paces[star]) <= 2 * LS_MOST_PACE;
    }
    for (int player = 0; player < LS_MAX_LOCAL_PLAYERS; player++) {
        const ls_tally *tally = &heat->tallies[player];
        valid &= is_count(tally->points) && is_count(tally->drift) && is_count(tally->out_in) &&
                 ls_passenger_valid(&tally->passenger);
    }
    return valid;
}
