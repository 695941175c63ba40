/* What it costs to make the cars' frames, on one thread. */
#ifndef LS_BENCH_CARS_H
#define LS_BENCH_CARS_H

/* Prints how soon a new car is seen, and how soon a race of twenty starts. */
void print_cars(int width, int height);

#endif
