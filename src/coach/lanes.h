/* Four numbers worked on at once, in the compiler's own vector arithmetic. Every processor that we
 * build for has registers of this width, and gives the same bits. */
#ifndef LS_COACH_LANES_H
#define LS_COACH_LANES_H

#include "coach/vector.h"

#include <stdbool.h>
#include <stdint.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LANE_COUNT = 4, ALL_LANES = 15 };

/* Aligned no more than a float, so that they may be kept in any allocation. */
typedef float lanes __attribute__((vector_size(16), aligned(4)));

/* A comparison gives all ones where it holds, and zero where it does not. */
typedef int32_t whole_lanes __attribute__((vector_size(16), aligned(4)));

/* Four points, directions or colours. */
typedef struct vectors {
    lanes x, y, z;
} vectors;

static inline lanes spread(float value)
{
    return (lanes){value, value, value, value};
}

static inline lanes choose(whole_lanes condition, lanes when_true, lanes when_false)
{
    return (lanes)((condition & (whole_lanes)when_true) | (~condition & (whole_lanes)when_false));
}

/* Zero where the condition does not hold. */
static inline lanes only_where(whole_lanes condition, lanes values)
{
    return (lanes)(condition & (whole_lanes)values);
}

/* GCC does not find these four single instructions by itself. */
#ifdef __SSE2__
static inline lanes lesser(lanes first, lanes second)
{
    return _mm_min_ps(first, second);
}

static inline lanes greater(lanes first, lanes second)
{
    return _mm_max_ps(first, second);
}

static inline lanes roots(lanes values)
{
    return _mm_sqrt_ps(values);
}

/* A bit for each lane in which the condition holds. */
static inline int lanes_where(whole_lanes condition)
{
    return _mm_movemask_ps((lanes)condition);
}
#else
static inline lanes lesser(lanes first, lanes second)
{
    return choose(first < second, first, second);
}

static inline lanes greater(lanes first, lanes second)
{
    return choose(first > second, first, second);
}

static inline lanes roots(lanes values)
{
    return (lanes){sqrtf(values[0]), sqrtf(values[1]), sqrtf(values[2]), sqrtf(values[3])};
}

static inline int lanes_where(whole_lanes condition)
{
    const whole_lanes bits = condition & (whole_lanes){1, 2, 4, 8};
    return bits[0] | bits[1] | bits[2] | bits[3];
}
#endif

static inline lanes magnitudes(lanes values)
{
    return (lanes)((whole_lanes)values & INT32_MAX);
}

/* Held between 0 and 1. Not-a-number becomes 0. */
static inline lanes held(lanes values)
{
    return lesser(greater(values, spread(0)), spread(1));
}

static inline lanes mixed(lanes from, lanes to, lanes shares)
{
    return from + (to - from) * shares;
}

/* Eases from 0 to 1 as a value goes from `start` to `end`, in either direction. */
static inline lanes eased(float start, float end, lanes values)
{
    const lanes shares = held((values - start) * (1 / (end - start)));
    return shares * shares * (3 - 2 * shares);
}

/* From -0.5 to 0.5. Adding so large a number leaves no room for a fraction. */
static inline lanes past_whole(lanes values)
{
    const float large = 12582912.0F;
    return values - ((values + large) - large);
}

/* Two parabolas, which pass for a sine. */
static inline lanes waves(lanes turns)
{
    const lanes part_turn = past_whole(turns);
    return part_turn * (8 - 16 * magnitudes(part_turn));
}

static inline vectors spread_vector(vector value)
{
    return (vectors){spread(value.x), spread(value.y), spread(value.z)};
}

static inline vectors scaled(vectors values, lanes factors)
{
    return (vectors){values.x * factors, values.y * factors, values.z * factors};
}

static inline vectors multiplied(vectors first, vectors second)
{
    return (vectors){first.x * second.x, first.y * second.y, first.z * second.z};
}

static inline vectors advanced(vectors from, vectors directions, lanes distances)
{
    return (vectors){from.x + directions.x * distances, from.y + directions.y * distances,
                     from.z + directions.z * distances};
}

static inline vectors blended(vectors from, vectors to, lanes shares)
{
    return (vectors){mixed(from.x, to.x, shares), mixed(from.y, to.y, shares),
                     mixed(from.z, to.z, shares)};
}

static inline lanes dots(vectors first, vectors second)
{
    return first.x * second.x + first.y * second.y + first.z * second.z;
}

static inline vectors units(vectors values)
{
    return scaled(values, 1 / roots(dots(values, values) + 1e-20F));
}

static inline vectors rotated(const placement *by, vectors values)
{
    const vectors across = scaled(spread_vector(by->right), values.x);
    return advanced(advanced(across, spread_vector(by->up), values.y), spread_vector(by->forward),
                    values.z);
}

#endif
