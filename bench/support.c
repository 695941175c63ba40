#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double clock_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double wall_ms(void)
{
    return clock_ms(CLOCK_MONOTONIC);
}

double thread_ms(void)
{
    return clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

static int compare(const void *first, const void *second)
{
    const double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

void fail(const char *what, const char *why)
{
    fprintf(stderr, "longshore-bench: %s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

void *needed(void *pointer, const char *what)
{
    if (!pointer) {
        fail(what, "could not be made");
    }
    return pointer;
}

void *allocate(size_t bytes)
{
    return needed(calloc(1, bytes), "a block of memory");
}
