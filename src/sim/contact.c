/* What a racer has to do with other cars: touching them, passing them and taking a tow. */
#include "sim/modern/parts.h"

#define SPIN_CLOSING_SPEED (150 * LS_KMH)
#define CLIPPED_OVERLAP 200.0 /* catching less of a car than this only knocks you aside */
#define CLIPPED_LOSS 0.35     /* of the closing speed */
#define SIDESWIPE_SPEED_KEPT 0.96
#define SHOVE_SPEED 2600.0
#define LEAST_PARTING_SPEED (30 * LS_KMH) /* a slower car holds nobody back for long */

#define NEAR_MISS_SPEED (50 * LS_KMH) /* of closing */
#define NEAR_MISS_EARNING 0.03        /* twice this for an oncoming car */

#define TOUCHING_RANGE (15 * LS_SEGMENT_LENGTH) /* more than any car and a tick's closing */

#define TOW_LENGTH (36 * LS_SEGMENT_LENGTH)
#define TOW_WIDTH 0.75 /* of the leader, each side of its middle */
#define TOW_SPEED (170 * LS_KMH)
#define TOW_RISE 2.5 /* of a full tow, each second */
#define TOW_FALL 0.6 /* slowly, so that it slings the car past */

enum { PARTING_TICKS = 20 }; /* apart for this long, cars make a new contact when they touch */

/* Narrows the part of the tick in which a value, going from `from` to `to`, is inside a range. */
static void narrow(double from, double to, double least, double most, double part[2])
{
    if (from == to) {
        if (from <= least || from >= most) {
            part[1] = -1; /* never */
        }
        return;
    }
    const double first = (least - from) / (to - from);
    const double second = (most - from) / (to - from);
    part[0] = ls_max(part[0], ls_min(first, second));
    part[1] = ls_min(part[1], ls_max(first, second));
}

bool ls_contact_swept(const ls_car *car, const ls_car *other, ls_offset before, ls_offset after)
{
    const double reach = (car->width + other->width) / 2;
    double part[2] = {0, 1};
    narrow(before.ahead, after.ahead, -other->length, car->length, part);
    narrow(before.right, after.right, -reach, reach, part);
    return part[0] < part[1];
}

/* Vintage contact: the cars are knocked apart, and a hard square hit spins the one behind. */
static void knock(const ls_step *step, const ls_meeting *met, bool is_new)
{
    ls_car *car = met->car;
    const int away = -ls_sign(met->after.right == 0 ? car->x : met->after.right);
    const bool from_behind = met->before.ahead >= car->length;
    const bool square = -met->clearance > CLIPPED_OVERLAP;
    if (!ls_car_helpless(car)) {
        car->shove = away * SHOVE_SPEED;
    }
    if (square && met->after.ahead > 0 && met->closing > 0) {
        if (is_new && met->closing >= SPIN_CLOSING_SPEED && car->shield_ticks == 0) {
            ls_crash_begin(step, met->index, LS_CRASH_SPIN, away, met->other_index);
        }
        const double kept = met->other->speed * step->handling->speed_kept;
        car->speed = ls_min(car->speed, ls_max(kept, LEAST_PARTING_SPEED));
    } else if (is_new && from_behind) {
        /* Another contact in this tick may have taken most of that speed already. */
        car->speed = ls_max(car->speed - ls_max(met->closing, 0) * CLIPPED_LOSS, 0);
    } else if (is_new) {
        car->speed *= SIDESWIPE_SPEED_KEPT;
    }
}

/* Classic contact: down to a share of the other's speed, and held there until they have parted. */
static void drop_back(const ls_step *step, const ls_meeting *met, bool is_new)
{
    const double speed = met->other->speed * step->handling->speed_kept;
    if (met->other->role != LS_ROLE_TRAFFIC && met->after.ahead < 0) {
        return;
    }
    if (is_new) {
        met->car->speed = speed;
    } else if (met->other->speed > LEAST_PARTING_SPEED) {
        met->car->speed = ls_min(met->car->speed, speed);
    }
}

bool ls_note_contact(const ls_step *step, const ls_meeting *met)
{
    ls_racer *racer = &step->race->racers[met->index];
    const bool is_new = racer->touch_ticks[met->other_index] == 0;
    racer->touch_ticks[met->other_index] = PARTING_TICKS;
    if (is_new) {
        racer->contacts++;
        racer->score -= step->handling->contact_penalty;
        ls_raise(step, (ls_event){LS_EVENT_CONTACT, met->index, met->other_index,
                                  step->handling->contact_penalty, ls_sign(met->after.right),
                                  fabs(met->closing)});
    }
    return is_new;
}

static void touch(const ls_step *step, const ls_meeting *met)
{
    if (step->race->setup.no_contact && met->other->role != LS_ROLE_TRAFFIC) {
        return;
    }
    if (step->handling->modern) {
        ls_modern_touch(step, met);
    } else if (step->handling->crashes) {
        knock(step, met, ls_note_contact(step, met));
    } else {
        drop_back(step, met, ls_note_contact(step, met));
    }
}

static void reward_near_miss(const ls_step *step, const ls_meeting *met)
{
    if (step->handling->modern && met->closing >= NEAR_MISS_SPEED && !ls_car_helpless(met->car)) {
        ls_raise(step, (ls_event){LS_EVENT_NEAR_MISS, met->index, met->other_index, 0,
                                  ls_sign(met->after.right), met->closing});
        ls_earn(met->car, NEAR_MISS_EARNING * (met->other->oncoming ? 2 : 1));
        ls_add_feat(step, met->index, LS_FEAT_NEAR_MISS);
    }
}

static void pass(const ls_step *step, const ls_meeting *met)
{
    ls_racer *racer = &step->race->racers[met->index];
    ls_errand *errand = &step->race->cars[met->other_index].errand;
    const int bit = 1 << met->index;
    int points = 0;
    const bool counts = met->car->role == LS_ROLE_PLAYER || step->handling->modern;
    if (counts && met->other->role == LS_ROLE_TRAFFIC && met->closing > 0 &&
        !(errand->passed_by & bit) && fabs(met->after.right) < 3 * LS_VERGE) {
        errand->passed_by |= bit;
        racer->passes++;
        if (racer->touch_ticks[met->other_index] == 0) {
            const bool close = met->clearance < step->handling->close_pass;
            points = step->handling->pass_points * (close ? 2 : 1);
            if (close) {
                reward_near_miss(step, met);
            }
        }
    }
    racer->score += points;
    ls_raise(step, (ls_event){LS_EVENT_PASS, met->index, met->other_index, points, met->after.right,
                              met->closing});
}

static double tow_from(const ls_meeting *met)
{
    const bool behind =
        met->after.ahead > 0 && fabs(met->after.right) < met->other->width * TOW_WIDTH;
    if (!behind || met->car->speed < TOW_SPEED || ls_car_velocity(met->other) < TOW_SPEED / 2) {
        return 0;
    }
    return ls_share(met->after.ahead, TOW_LENGTH, TOW_LENGTH / 2);
}

/* Racers who have finished are out of everyone's way. */
static bool in_play(const ls_race *race, int index)
{
    return race->cars[index].active &&
           (index >= race->racer_count || race->racers[index].outcome == LS_RUNNING);
}

static void forget_touches(ls_racer *racer, int car_count)
{
    for (int other = 0; other < car_count; other++) {
        racer->touch_ticks[other] = (uint8_t)ls_most(racer->touch_ticks[other] - 1, 0);
    }
}

void ls_meet_cars(const ls_step *step, int index)
{
    ls_race *race = step->race;
    ls_car *car = &race->cars[index];
    const double speed = car->speed;
    double tow = 0;
    uint8_t near[LS_MAX_CARS];
    int count = 0;
    if (in_play(race, index)) {
        forget_touches(&race->racers[index], race->car_count);
        count = ls_cars_near(race, step->course, car, TOW_LENGTH + 1, TOW_LENGTH + 1, near);
    }
    for (int at = 0; at < count; at++) {
        const int other = near[at];
        ls_offset after;
        if (!in_play(race, other) ||
            !ls_car_offset(step->course, car, &race->cars[other], &after) ||
            fabs(after.ahead) > TOW_LENGTH) {
            continue;
        }
        ls_meeting met = {index, other, car, &race->cars[other], .after = after};
        met.closing = speed - ls_car_velocity(met.other);
        met.clearance = fabs(after.right) - (car->width + met.other->width) / 2;
        met.before.ahead = after.ahead + met.closing * LS_TICK_SECONDS;
        met.before.right = after.right + (car->sideways - met.other->sideways) * LS_TICK_SECONDS;
        if (fabs(after.ahead) < TOUCHING_RANGE &&
            ls_contact_swept(car, met.other, met.before, after)) {
            touch(step, &met);
        }
        if ((met.before.ahead > 0) != (after.ahead > 0)) {
            pass(step, &met);
        }
        tow = ls_max(tow, tow_from(&met));
    }
    if (step->handling->slipstream) {
        const double rate = tow > car->slipstream ? TOW_RISE : TOW_FALL;
        car->slipstream = ls_approach(car->slipstream, tow, rate * LS_TICK_SECONDS);
    }
}
