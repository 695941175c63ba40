/* The steering and drift assists. They work the same controls as the player does. */
#include "sim/modern/parts.h"

#define SIGHT_SECONDS 0.15
#define BEND_TAKEN 0.85 /* of the lock that a bend needs, with the player's hands off */
#define EDGE_SECONDS 0.4
#define EDGE_ROOM 550.0  /* it starts to steer away this far from the edge */
#define EDGE_DEPTH 450.0 /* and has added a whole lock after this much more */
#define DRIFT_NEED 1.05  /* it starts a drift once the bend takes this share of full lock */

/* It slows for a bend that takes more lock than these, less what slowing will shed on the way. */
#define GRIPPING_NEED 1.15
#define DRIFTING_NEED 1.7
#define NEED_SHED 0.12
#define LOOK_SECONDS 0.35
#define GENTLE_BRAKE 0.49 /* too little to start a drift */

enum { LOOKS = 5 };

/* The share of full lock that the bend some seconds ahead takes at the present speed. */
static double lock_for_bend(const ls_step *step, int index, double seconds)
{
    const ls_car *car = &step->race->cars[index];
    const double bend =
        ls_bend_ahead(step->course, car, car->speed * seconds, car->x > 0 ? LS_RIGHT : LS_LEFT);
    const double grip = ls_tyre_grip(ls_race_tune(step->race, index)) * car->road_grip;
    return ls_bend_pull(step->handling, car->speed, ls_severity(bend), grip, 0) /
           step->handling->steer_speed;
}

static bool is_too_fast(const ls_step *step, int index, bool drifts)
{
    for (int look = 0; look < LOOKS; look++) {
        const double most =
            (drifts ? DRIFTING_NEED : GRIPPING_NEED) * (1 + look * look * NEED_SHED);
        if (fabs(lock_for_bend(step, index, SIGHT_SECONDS + look * LOOK_SECONDS)) > most) {
            return true;
        }
    }
    return false;
}

static double lock_from_edge(const ls_car *car, const ls_slice *slice)
{
    const ls_carriageway way = ls_carriageway_at(slice, car->place.branch, car->x);
    const double x = car->x + car->sideways * EDGE_SECONDS;
    const double room = ls_min(EDGE_ROOM, (way.right - way.left) / 2);
    return (ls_clamp(x, way.left + room, way.right - room) - x) / EDGE_DEPTH;
}

void ls_assist(const ls_step *step, int index, const ls_slice *slice, ls_levers *controls)
{
    if (!controls->steering_assist && !controls->drift_assist) {
        return;
    }
    const ls_car *car = &step->race->cars[index];
    const double need = lock_for_bend(step, index, SIGHT_SECONDS);
    controls->starts_drift = controls->drift_assist && need * ls_sign(car->steering) > DRIFT_NEED;
    if (!controls->steering_assist) {
        return;
    }
    const double held = ls_clamp(need - LS_DRIFT_TURN * car->drift, -1, 1) * BEND_TAKEN;
    const double help = held * (1 - fabs(controls->steer)) + lock_from_edge(car, slice);
    controls->steer = ls_clamp(controls->steer + help, -1, 1);
    if (is_too_fast(step, index, controls->drift_assist || car->drift_direction != 0)) {
        controls->throttle = 0;
        controls->brake = ls_max(controls->brake, GENTLE_BRAKE);
    }
}
