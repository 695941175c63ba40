/* `longshore join --headless`: the computer drives one live race, and its result is printed. */
#ifndef CLI_JOIN_HEADLESS_H
#define CLI_JOIN_HEADLESS_H

#include "cli/options.h"
#include "screens/live/live.h"

/* Returns the exit status. */
int cli_join_headless(const cli_options *options, const ls_visit_desc *visit);

#endif
