/* The ways through a course, each named by the sides that it takes at its forks: "LRRL". */
#ifndef LS_MODES_ROUTES_H
#define LS_MODES_ROUTES_H

#include "sim/race.h"

/* True if the road that always keeps left comes back on itself. */
bool ls_course_has_laps(const ls_course *course);

/* Routes are numbered from left to right. One that laps ends where it comes back on itself, and
 * only the first eight forks of any are named. A course with no fork has one, with an empty name.
 */
int ls_route_count(const ls_course *course);
void ls_route_name(const ls_course *course, int number, char route[LS_ROUTE_SIZE]);

/* How many of a racer's visits are listed. */
int ls_visits_listed(const ls_racer *racer);

/* The forks that a racer took. */
void ls_route_driven(const ls_racer *racer, char *route, size_t size);

/* From 0 at a stage's start to 1 at its end, or at its finish line. */
double ls_stage_progress(const ls_course *course, ls_place place);

#endif
