/* A replay that the command line makes pictures of, for `shot --replay` and `film`. */
#ifndef CLI_SCREENING_H
#define CLI_SCREENING_H

#include "cli/options.h"
#include "run/run.h"

/* Makes it the watched run of `run`, seen as --camera and --follow say; or prints why not. A replay
 * has no images, so `course`, unless it is NULL, names one of the same layout to take them from.
 * Returns the exit status. Free the run either way. */
int cli_screen_replay(const cli_options *options, const char *name, const char *course,
                      ls_run *run);

#endif
