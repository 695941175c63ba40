/* Threads for the core's jobs. They sleep whenever there is no work. */
#ifndef HOST_WORKERS_H
#define HOST_WORKERS_H

#include "base/jobs.h"

/* `threads` counts the caller, which works too; 0 is one for each processor. If some cannot be
 * started, the rest do their share. Only one thread at a time may run jobs. Needs no SDL_Init. */
ls_jobs workers_start(int threads);
void workers_stop(ls_jobs *jobs);

#endif
