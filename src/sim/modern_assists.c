/* The steering and drift assists. They only add to what the player asks of the controls. */
#include "sim/modern.h"

#define SIGHT_SECONDS 0.25
#define BEND_TAKEN 0.85 /* of the lock that a bend needs, with the player's hands off */
#define EDGE_SECONDS 0.4
#define EDGE_ROOM 550.0  /* it starts to steer away this far from the edge */
#define EDGE_DEPTH 450.0 /* and has added a whole lock after this much more */
#define DRIFT_NEED 0.9   /* it starts a drift once the bend takes this share of full lock */

static double lock_for_bend(const ls_step *step, int index)
{
    const ls_car *car = &step->race->cars[index];
    const double bend = ls_bend_ahead(step->course, car, car->speed * SIGHT_SECONDS,
                                      car->x > 0 ? LS_RIGHT : LS_LEFT);
    const double grip = ls_modern_grip(step->race, step->course, index, car->place);
    return ls_bend_pull(step->handling, car->speed, ls_severity(bend), grip, 0) /
           step->handling->steer_speed;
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
    const double need = lock_for_bend(step, index);
    if (controls->steering_assist) {
        const double held = ls_clamp(need, -1, 1) * BEND_TAKEN - car->drift * (1 - BEND_TAKEN);
        const double help = held * (1 - fabs(controls->steer)) + lock_from_edge(car, slice);
        controls->steer = ls_clamp(controls->steer + help, -1, 1);
    }
    controls->starts_drift = controls->drift_assist && need * ls_sign(car->steering) > DRIFT_NEED;
}
