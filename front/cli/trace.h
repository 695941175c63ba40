/* The CSV of `--trace`: a row about the first player after each tick. */
#ifndef CLI_TRACE_H
#define CLI_TRACE_H

#include "sim/race.h"

#include <stdio.h>

/* Writes the heading. NULL, with `error`, on failure. The caller closes it. */
FILE *trace_open(const char *path, ls_error *error);
void trace_add(FILE *trace, const ls_race *race, const ls_course *course);

/* False if any of it could not be written. */
bool trace_finish(FILE *trace, const char *path, ls_error *error);

#endif
