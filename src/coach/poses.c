#include "coach/stance.h"

/* clang-format off */
#define TURNED(from, steps) {LS_POSE_TURNTABLE, {(from) + (steps) * LS_TURNTABLE_DEGREES}}
#define QUARTER_TURN(from) \
    TURNED(from, 0), TURNED(from, 1), TURNED(from, 2), \
    TURNED(from, 3), TURNED(from, 4), TURNED(from, 5)

const ls_pose ls_poses[LS_POSES] = {
    {LS_POSE_STEERING, {0}},      {LS_POSE_STEERING, {5}},   {LS_POSE_STEERING, {-5}},
    {LS_POSE_STEERING, {11}},     {LS_POSE_STEERING, {-11}}, {LS_POSE_STEERING, {20}},
    {LS_POSE_STEERING, {-20}},    {LS_POSE_STEERING, {33}},  {LS_POSE_STEERING, {-33}},

    {LS_POSE_SLOPE, {0, 5}},      {LS_POSE_SLOPE, {0, -5}},
    {LS_POSE_SLOPE, {5, 5}},      {LS_POSE_SLOPE, {5, -5}},
    {LS_POSE_SLOPE, {-5, 5}},     {LS_POSE_SLOPE, {-5, -5}},
    {LS_POSE_SLOPE, {11, 5}},     {LS_POSE_SLOPE, {11, -5}},
    {LS_POSE_SLOPE, {-11, 5}},    {LS_POSE_SLOPE, {-11, -5}},

    {LS_POSE_JUMP, {0, 4}},       {LS_POSE_JUMP, {11, 4}},   {LS_POSE_JUMP, {-11, 4}},

    {LS_POSE_SPIN, {57}},         {LS_POSE_SPIN, {85}},      {LS_POSE_SPIN, {116}},
    {LS_POSE_SPIN, {148}},        {LS_POSE_SPIN, {180}},

    {LS_POSE_FLIP, {0, 0, 30}},   {LS_POSE_FLIP, {0, 0, 60}},  {LS_POSE_FLIP, {0, 0, 90}},
    {LS_POSE_FLIP, {0, 0, 120}},  {LS_POSE_FLIP, {0, 0, 150}}, {LS_POSE_FLIP, {0, 0, 180}},

    {LS_POSE_TRAFFIC, {0}},       {LS_POSE_TRAFFIC, {7}},
    {LS_POSE_TRAFFIC, {15}},      {LS_POSE_TRAFFIC, {25}},

    {LS_POSE_ONCOMING, {180}},    {LS_POSE_ONCOMING, {187}},
    {LS_POSE_ONCOMING, {195}},    {LS_POSE_ONCOMING, {205}},

    QUARTER_TURN(0), QUARTER_TURN(90), QUARTER_TURN(180), QUARTER_TURN(270),
};
/* clang-format on */

static const vector chase_eye = {0, 205, -800};
static const vector traffic_eye = {0, 205, -1100};
static const float traffic_origin_z = 30; /* from the end that is nearest */
static const float tumble_height = 55;
static const float half_turn = DEGREES_PER_TURN / 2;

/* At the rear axle, unless a long tail would then come so near as to look wider than it is. */
static float pivot_z(const model *car)
{
    const float longest_overhang = 92;
    return least(car->marks[LS_MARK_TYRE].z, longest_overhang);
}

/* The body leans out of a bend. In a drift the wheels come back, then point against the turn. */
static stance driving(const model *car, float yaw, float pitch)
{
    const float full_lock_yaw = 11;
    const float turn = most(-1, least(yaw / full_lock_yaw, 1));
    return (stance){.yaw = yaw,
                    .pitch = pitch,
                    .lean = -2 * turn,
                    .steer = 30 * turn - 1.2F * yaw,
                    .pivot = {0, 0, pivot_z(car)},
                    .eye = chase_eye,
                    .brakes = true};
}

static stance jumping(const model *car, float yaw, float pitch)
{
    stance result = driving(car, yaw, pitch);
    result.airborne = true;
    return result;
}

/* The car turns about a point that moves from its rear axle to its middle as it comes round. */
static stance spinning(const model *car, float yaw)
{
    stance result = driving(car, yaw, 0);
    result.pivot.z = mix(result.pivot.z, car->length * 0.54F, eased(20, 100, spread(yaw))[0]);
    result.steer = 0;
    result.brakes = false;
    return result;
}

/* A corkscrew whose second half is the first one mirrored. */
static stance flipping(const model *car, float roll)
{
    const float turns = roll / DEGREES_PER_TURN;
    return (stance){.yaw = 18 * sine_of(turns),
                    .pitch = 10 * sine_of(turns / 2),
                    .roll = roll,
                    .pivot = {0, tumble_height, pivot_z(car)},
                    .eye = chase_eye,
                    .airborne = true};
}

/* Traffic shows its side because it is off to one side, so the eye moves and the car does not. */
static stance in_traffic(float yaw)
{
    const float turns = yaw / DEGREES_PER_TURN;
    stance result = {.pivot = {0, 0, traffic_origin_z}, .eye = traffic_eye, .brakes = true};
    result.eye.x = -result.eye.z * sine_of(turns) / cosine_of(turns);
    return result;
}

static stance oncoming(const model *car, float yaw)
{
    stance result = in_traffic(yaw - half_turn);
    result.yaw = half_turn;
    result.pivot.z = car->length - traffic_origin_z;
    result.brakes = false;
    return result;
}

/* From further off and higher up than on the road, so that a long car keeps its shape. */
static stance on_turntable(const model *car, float yaw)
{
    return (stance){.yaw = yaw, .pivot = {0, 0, car->length / 2}, .eye = {0, 380, -1700}};
}

stance ls_stance_for(const model *car, const ls_pose *pose)
{
    const ls_attitude attitude = pose->attitude;
    switch (pose->kind) {
    case LS_POSE_JUMP:
        return jumping(car, attitude.yaw, attitude.pitch);
    case LS_POSE_SPIN:
        return spinning(car, attitude.yaw);
    case LS_POSE_FLIP:
        return flipping(car, attitude.roll);
    case LS_POSE_TRAFFIC:
        return in_traffic(attitude.yaw);
    case LS_POSE_ONCOMING:
        return oncoming(car, attitude.yaw);
    case LS_POSE_TURNTABLE:
        return on_turntable(car, attitude.yaw);
    default:
        return driving(car, attitude.yaw, attitude.pitch);
    }
}
