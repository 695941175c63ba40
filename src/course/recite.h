/* All in a course that affects play, as a run of numbers: for a stronger hash than its own. */
#ifndef LS_COURSE_RECITE_H
#define LS_COURSE_RECITE_H

#include "course/course.h"

/* Two courses give the same numbers only if they drive alike. What a text gives never changes. */
void ls_course_recite(const ls_course *course, void (*hear)(void *context, double number),
                      void *context);

#endif
