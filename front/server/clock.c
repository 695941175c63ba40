#include "server/clock.h"

#include <time.h>

int64_t clock_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * MICROSECONDS + now.tv_nsec / 1000;
}

int64_t clock_seconds(void)
{
    return time(NULL);
}

static struct tm calendar_of(int64_t seconds)
{
    const time_t moment = seconds;
    struct tm calendar = {0};
    gmtime_r(&moment, &calendar);
    return calendar;
}

int clock_day(int64_t seconds)
{
    const struct tm calendar = calendar_of(seconds);
    return (calendar.tm_year + 1900) * 10000 + (calendar.tm_mon + 1) * 100 + calendar.tm_mday;
}

clock_text clock_moment(int64_t seconds)
{
    const struct tm calendar = calendar_of(seconds);
    clock_text moment = {0};
    strftime(moment.text, sizeof moment.text, "%Y-%m-%d %H:%M", &calendar);
    return moment;
}
