/* What the roads of the second generator cost to draw, against the tour. */
#ifndef LS_BENCH_JOURNEYS_H
#define LS_BENCH_JOURNEYS_H

void print_journeys(int width, int height, int count);

#endif
