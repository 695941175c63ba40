/* Clocks, medians and giving up. */
#ifndef LS_BENCH_SUPPORT_H
#define LS_BENCH_SUPPORT_H

#include <stddef.h>

double wall_ms(void);

/* The processor time of the calling thread, which other programs cannot add to. */
double thread_ms(void);

/* Sorts the values. */
double median(double *values, int count);

/* These end the program with a message, since half a benchmark is of no use. */
_Noreturn void fail(const char *what, const char *why);
void *needed(void *pointer, const char *what);
void *allocate(size_t bytes); /* zeroed */

#endif
