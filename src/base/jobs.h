/* The core starts no thread. A host that has some lends them through this. */
#ifndef LS_BASE_JOBS_H
#define LS_BASE_JOBS_H

typedef void ls_job(void *argument, int index);

/* Zeroed, it runs everything on the calling thread. */
typedef struct ls_jobs {
    /* Calls job once for each index below count, on any threads, and returns when all are done. */
    void (*run)(void *context, ls_job *job, void *argument, int count);
    void *context;
    int threads;
} ls_jobs;

/* `jobs` may be NULL. */
void ls_jobs_run(const ls_jobs *jobs, ls_job *job, void *argument, int count);

#endif
