/* Easing. Everything on the screen is placed from how long ago something happened, so it moves the
 * same at any frame rate and needs no state of its own. Times are in seconds. */
#ifndef LS_UI_MOTION_H
#define LS_UI_MOTION_H

#include "base/maths.h"

#define LS_ARRIVAL_SECONDS 0.35

/* From 0 to 1, starting fast and landing softly. */
static inline double ls_settle(double share)
{
    const double left = 1 - ls_clamp(share, 0, 1);
    return 1 - left * left * left;
}

/* The same, but it goes a little too far and comes back. */
static inline double ls_bounce(double share)
{
    const double overshoot = 1.7;
    const double left = 1 - ls_clamp(share, 0, 1);
    return 1 - left * left * ((overshoot + 1) * left - overshoot);
}

static inline double ls_arrival(double age, double delay)
{
    return ls_settle((age - delay) / LS_ARRIVAL_SECONDS);
}

/* For what comes and goes: 0 outside its life, and 1 through the middle of it. */
static inline double ls_presence(double age, double life)
{
    return ls_min(ls_arrival(age, 0), ls_arrival(life - age, 0));
}

/* From 0 up to 1 and back, once each period. */
static inline double ls_pulse(double age, double period)
{
    return (1 - ls_cosine(age / period)) / 2;
}

#endif
