#include "base/jobs.h"

#include <stddef.h>

void ls_jobs_run(const ls_jobs *jobs, ls_job *job, void *argument, int count)
{
    if (jobs != NULL && jobs->run != NULL && count > 1) {
        jobs->run(jobs->context, job, argument, count);
        return;
    }
    for (int index = 0; index < count; index++) {
        job(argument, index);
    }
}
