/* Points, directions and colours of three numbers, and rigid placements.
 *
 * Lengths are centimetres. X is to the car's right, y is up and z is forward. */
#ifndef LS_COACH_VECTOR_H
#define LS_COACH_VECTOR_H

#include "base/maths.h"

#define RADIANS_PER_TURN 6.2831853F
#define DEGREES_PER_TURN 360.0F

typedef struct vector {
    float x, y, z;
} vector;

/* Where the three axes and the origin end up. */
typedef struct placement {
    vector right, up, forward, origin;
} placement;

static inline float least(float first, float second)
{
    return first < second ? first : second;
}

static inline float most(float first, float second)
{
    return first > second ? first : second;
}

static inline float saturate(float value)
{
    return least(most(value, 0), 1);
}

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* Our own sine, so that a car has the same pixels on every processor. */
static inline float sine_of(float turns)
{
    return (float)ls_sine(turns);
}

static inline float cosine_of(float turns)
{
    return (float)ls_cosine(turns);
}

static inline vector add(vector first, vector second)
{
    return (vector){first.x + second.x, first.y + second.y, first.z + second.z};
}

static inline vector subtract(vector first, vector second)
{
    return (vector){first.x - second.x, first.y - second.y, first.z - second.z};
}

static inline vector multiply(vector first, vector second)
{
    return (vector){first.x * second.x, first.y * second.y, first.z * second.z};
}

static inline vector scale(vector value, float factor)
{
    return (vector){value.x * factor, value.y * factor, value.z * factor};
}

static inline vector advance(vector from, vector direction, float distance)
{
    return add(from, scale(direction, distance));
}

static inline vector blend(vector from, vector to, float share)
{
    return advance(from, subtract(to, from), share);
}

static inline float dot(vector first, vector second)
{
    return first.x * second.x + first.y * second.y + first.z * second.z;
}

static inline vector cross(vector first, vector second)
{
    return (vector){first.y * second.z - first.z * second.y,
                    first.z * second.x - first.x * second.z,
                    first.x * second.y - first.y * second.x};
}

static inline float length(vector value)
{
    return sqrtf(dot(value, value));
}

/* Zero stays zero. */
static inline vector unit(vector value)
{
    return scale(value, 1 / most(length(value), 1e-20F));
}

static inline vector reflect_x(vector value)
{
    return (vector){-value.x, value.y, value.z};
}

static inline vector rotate(const placement *by, vector value)
{
    return advance(advance(scale(by->right, value.x), by->up, value.y), by->forward, value.z);
}

static inline vector unrotate(const placement *by, vector value)
{
    return (vector){dot(value, by->right), dot(value, by->up), dot(value, by->forward)};
}

static inline vector place(const placement *by, vector point)
{
    return add(rotate(by, point), by->origin);
}

/* The inner placement, then the outer. */
static inline placement compose(placement outer, placement inner)
{
    return (placement){rotate(&outer, inner.right), rotate(&outer, inner.up),
                       rotate(&outer, inner.forward), place(&outer, inner.origin)};
}

/* Degrees about a pivot: z rolls the top to the right, then x lifts the nose, then y turns the
 * nose to the right. */
static inline placement turn_about(vector pivot, vector degrees)
{
    const vector angle = scale(degrees, 1 / DEGREES_PER_TURN);
    const vector sine = {sine_of(angle.x), sine_of(angle.y), sine_of(angle.z)};
    const vector cosine = {cosine_of(angle.x), cosine_of(angle.y), cosine_of(angle.z)};
    const placement roll = {{cosine.z, -sine.z, 0}, {sine.z, cosine.z, 0}, {0, 0, 1}, {0, 0, 0}};
    const placement pitch = {{1, 0, 0}, {0, cosine.x, -sine.x}, {0, sine.x, cosine.x}, {0, 0, 0}};
    const placement yaw = {{cosine.y, 0, -sine.y}, {0, 1, 0}, {sine.y, 0, cosine.y}, {0, 0, 0}};
    placement result = compose(yaw, compose(pitch, roll));
    result.origin = subtract(pivot, rotate(&result, pivot));
    return result;
}

#endif
