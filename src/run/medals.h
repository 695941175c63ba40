/* The times that a run has to beat. */
#ifndef LS_RUN_MEDALS_H
#define LS_RUN_MEDALS_H

#include "sim/driver.h"

/* The course's own, if it gives them and is driven as its author meant; otherwise the computer's,
 * as ls_medals_for. */
bool ls_medals_to_beat(const ls_course *course, const ls_setup *setup, ls_medals *medals);

#endif
