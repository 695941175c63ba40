/* The two clocks. */
#ifndef SERVER_CLOCK_H
#define SERVER_CLOCK_H

#include <stdint.h>

#define MICROSECONDS INT64_C(1000000) /* in a second */

/* From no particular start. It never goes back. */
int64_t clock_microseconds(void);

/* Since 1970. */
int64_t clock_seconds(void);

/* Those seconds in UTC: as 20260131, and as "2026-01-31 18:00". */
int clock_day(int64_t seconds);

typedef struct clock_text {
    char text[32];
} clock_text;

clock_text clock_moment(int64_t seconds);

#endif
