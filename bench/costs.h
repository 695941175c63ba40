/* What the rest of the game costs, on one thread. Each is a measurement of its own. */
#ifndef LS_BENCH_COSTS_H
#define LS_BENCH_COSTS_H

#include "studio.h"

/* The longest call of ls_art_work while each stage's art loads in turn. */
double slowest_art_step_ms(studio *set);

/* Medians over the tour. */
typedef struct tour_cost {
    double scene_ms;     /* turning the race into a draw list */
    double four_players; /* how many times as much their whole frame costs */
} tour_cost;

tour_cost tour_frame_cost(studio *set);

/* Simulated seconds for each real one, with 20 cars of traffic and the computer driving. */
double sim_speed(ls_mode mode);

/* The same for a Modern race of twenty, in its usual traffic. */
double full_race_speed(void);

/* How many times as much a frame and a tick cost on a course ten times as long. */
typedef struct length_cost {
    double frame, tick;
} length_cost;

length_cost long_course_cost(studio *set);

#endif
