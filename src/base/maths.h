/* Arithmetic that gives the same bits on every compiler and processor.
 *
 * IEEE 754 fixes the results of + - * / and sqrt, but not of sin or pow. So whatever affects play
 * uses only those, and the sine here. */
#ifndef LS_BASE_MATHS_H
#define LS_BASE_MATHS_H

#include <float.h>
#include <math.h>

#if defined(__FAST_MATH__) || (FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16)
#error "Replays need exact doubles: build without -ffast-math, and with SSE2 on 32-bit x86."
#endif

#define LS_PI 3.14159265358979323846

static inline double ls_min(double first, double second)
{
    return first < second ? first : second;
}

static inline double ls_max(double first, double second)
{
    return first > second ? first : second;
}

/* The same two for whole numbers. */
static inline int ls_least(int first, int second)
{
    return first < second ? first : second;
}

static inline int ls_most(int first, int second)
{
    return first > second ? first : second;
}

/* Not-a-number becomes `least`. */
static inline double ls_clamp(double value, double least, double most)
{
    return ls_min(ls_max(value, least), most);
}

/* The same for the floats of pixels and sound. */
static inline float ls_limit(float value, float least, float most)
{
    const float raised = value > least ? value : least;
    return raised < most ? raised : most;
}

static inline double ls_mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* How far `value` has come from `from` to `to`, kept within 0 and 1. */
static inline double ls_share(double value, double from, double to)
{
    return ls_clamp((value - from) / (to - from), 0, 1);
}

static inline double ls_fraction(double value)
{
    return value - floor(value);
}

static inline int ls_round(double value)
{
    return (int)floor(value + 0.5);
}

/* Angles are in turns: 0.25 is a right angle. */
double ls_sine(double turns);
double ls_cosine(double turns);

/* Half a cosine wave from 0 to 1, level at both ends and beyond them. */
double ls_ease(double share);

#endif
