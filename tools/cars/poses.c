#include "poses.h"

#include "base/bytes.h"

static const float steering_yaws[] = {0, 5, -5, 11, -11, 20, -20, 33, -33};
static const float spin_yaws[] = {57, 85, 116, 148, 180};
static const float flip_rolls[] = {30, 60, 90, 120, 150, 180};
static const float traffic_yaws[] = {0, 7, 15, 25};
static const float slope_degrees = 5;
enum { YAWS_ON_SLOPES = 5 };

static const vector chase_eye = {0, 205, -800};
static const vector traffic_eye = {0, 205, -1100};
static const float traffic_origin_z = 30;
static const float tumble_height = 55;

/* The body leans out of a bend. In a drift the wheels come back, then point against the turn. */
static frame_plan plan_driving(const model *car, float yaw, float pitch)
{
    const float full_lock_yaw = 11;
    const float turn = most(-1, least(yaw / full_lock_yaw, 1));
    const pose stance = {.yaw = yaw,
                         .pitch = pitch,
                         .lean = -2 * turn,
                         .steer = 30 * turn - 1.2F * yaw,
                         .pivot = {0, 0, car->marks[LS_MARK_TYRE].z},
                         .eye = chase_eye,
                         .pixels = car->pixels};
    return (frame_plan){stance, {yaw, pitch, 0}, .driving = true};
}

/* The car turns about a point that moves from its rear axle to its middle as it comes round. */
static frame_plan plan_spin(const model *car, float yaw)
{
    frame_plan plan = plan_driving(car, yaw, 0);
    plan.stance.pivot.z = mix(plan.stance.pivot.z, car->length * 0.54F, ease(20, 100, yaw));
    plan.stance.steer = 0;
    plan.stance.pixels = car->crash_pixels;
    return (frame_plan){plan.stance, plan.attitude, .reversible = true};
}

/* A corkscrew whose second half is the first one mirrored. */
static frame_plan plan_flip(const model *car, float roll)
{
    const float angle = roll * RADIANS_PER_DEGREE;
    const pose stance = {.yaw = 18 * sinf(angle),
                         .pitch = 10 * sinf(angle / 2),
                         .roll = roll,
                         .pivot = {0, tumble_height, car->marks[LS_MARK_TYRE].z},
                         .eye = chase_eye,
                         .pixels = car->crash_pixels,
                         .airborne = true};
    return (frame_plan){stance, {0, 0, roll}, .reversible = true};
}

/* Traffic shows its side because it is off to one side, so the eye moves and the car does not. */
static frame_plan plan_traffic(const model *car, float yaw)
{
    pose stance = {.pivot = {0, 0, traffic_origin_z}, .eye = traffic_eye, .pixels = car->pixels};
    stance.eye.x = -stance.eye.z * tanf(yaw * RADIANS_PER_DEGREE);
    return (frame_plan){stance, {yaw, 0, 0}, .reversible = yaw != 0, .driving = true};
}

int plan_frames(const model *car, frame_plan plans[MAX_POSES])
{
    int count = 0;
    if (!car->player) {
        for (; count < LS_COUNT(traffic_yaws); count++) {
            plans[count] = plan_traffic(car, traffic_yaws[count]);
        }
        return count;
    }
    for (int index = 0; index < LS_COUNT(steering_yaws); index++) {
        plans[count++] = plan_driving(car, steering_yaws[index], 0);
    }
    for (int index = 0; index < YAWS_ON_SLOPES; index++) {
        plans[count++] = plan_driving(car, steering_yaws[index], slope_degrees);
        plans[count++] = plan_driving(car, steering_yaws[index], -slope_degrees);
    }
    for (int index = 0; index < LS_COUNT(spin_yaws); index++) {
        plans[count++] = plan_spin(car, spin_yaws[index]);
    }
    for (int index = 0; index < LS_COUNT(flip_rolls); index++) {
        plans[count++] = plan_flip(car, flip_rolls[index]);
    }
    return count;
}
