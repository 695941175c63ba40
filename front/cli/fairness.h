/* The warnings of `longshore check` that need no driving: whatever punishes a player for what they
 * could not have seen, and scenery that is too dense to draw. */
#ifndef CLI_FAIRNESS_H
#define CLI_FAIRNESS_H

#include "course/course.h"

void cli_warn_of_unfairness(const ls_course *course, int stage);

#endif
