/* Finds the corners that a player has no fair chance to see coming. */
#ifndef CLI_CORNERS_H
#define CLI_CORNERS_H

#include "course/course.h"

/* Prints a warning for each, up to a few a stage. */
void cli_warn_of_corners(const ls_course *course, int index);

#endif
