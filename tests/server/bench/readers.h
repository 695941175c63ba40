/* Clients that ask again as soon as they are answered, each over one connection. */
#ifndef TEST_SERVER_BENCH_READERS_H
#define TEST_SERVER_BENCH_READERS_H

#include "server/client.h"

enum { MOST_READERS = 32 };

typedef struct reading_plan {
    const char *path;
    int offsets; /* unless it is 0, a random number below this follows the path */
    const test_player *player;
    int requests; /* in all */
    int readers;
    bool floods; /* they share an address, and only refusals are timed */
} reading_plan;

typedef struct reading_times {
    int timed;
    double median_ms, high_ms; /* the 50th and 99th percentiles */
    double seconds;
} reading_times;

reading_times read_with(const reading_plan *plan);
#define time_reads(...) read_with(&(reading_plan){__VA_ARGS__})

#endif
