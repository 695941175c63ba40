/* Cones and signs that stand on the tarmac, noted ahead of time so that a driver can keep clear. */
#ifndef LS_COURSE_CONES_H
#define LS_COURSE_CONES_H

#include "course/road.h"

/* Call it once the stage's props are placed. */
void ls_survey_cones(ls_course *course, int stage);

/* How far in from that edge they reach, at `place` or in the second of road after it. Those more
 * than a third of the way across are left out: they close no edge. */
double ls_coned_off(const ls_course *course, ls_place place, ls_side side);

#endif
