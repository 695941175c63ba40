#include "host/workers.h"

#include <SDL_cpuinfo.h>
#include <SDL_thread.h>
#include <stdbool.h>
#include <stdlib.h>

/* A frame is too little work to be worth waking more. */
enum { MOST_THREADS = 16 };

/* The mutex guards everything below it. */
typedef struct workers {
    SDL_Thread *threads[MOST_THREADS];
    SDL_cond *work_arrived, *work_done;
    SDL_mutex *mutex;
    ls_job *job;
    void *argument;
    int count, taken, finished;
    bool stopping;
} workers;

/* Called, and returns, with the mutex held. */
static void take_jobs(workers *pool)
{
    while (pool->taken < pool->count) {
        ls_job *job = pool->job;
        void *argument = pool->argument;
        const int index = pool->taken++;
        SDL_UnlockMutex(pool->mutex);
        job(argument, index);
        SDL_LockMutex(pool->mutex);
        if (++pool->finished == pool->count) {
            SDL_CondSignal(pool->work_done);
        }
    }
}

static int work(void *context)
{
    workers *pool = context;
    SDL_LockMutex(pool->mutex);
    for (take_jobs(pool); !pool->stopping; take_jobs(pool)) {
        SDL_CondWait(pool->work_arrived, pool->mutex);
    }
    SDL_UnlockMutex(pool->mutex);
    return 0;
}

/* Waits for the jobs and not for the workers, so one that is slow to wake holds nothing up. */
static void run(void *context, ls_job *job, void *argument, int count)
{
    workers *pool = context;
    SDL_LockMutex(pool->mutex);
    pool->job = job;
    pool->argument = argument;
    pool->count = count;
    pool->taken = 0;
    pool->finished = 0;
    SDL_CondBroadcast(pool->work_arrived);
    take_jobs(pool);
    while (pool->finished < count) {
        SDL_CondWait(pool->work_done, pool->mutex);
    }
    SDL_UnlockMutex(pool->mutex);
}

ls_jobs workers_start(int threads)
{
    const int wanted = SDL_min(threads > 0 ? threads : SDL_GetCPUCount(), MOST_THREADS);
    workers *pool = wanted > 1 ? calloc(1, sizeof *pool) : NULL;
    if (pool == NULL) {
        return (ls_jobs){.threads = 1};
    }
    ls_jobs jobs = {run, pool, 1};
    pool->mutex = SDL_CreateMutex();
    pool->work_arrived = SDL_CreateCond();
    pool->work_done = SDL_CreateCond();
    if (pool->mutex == NULL || pool->work_arrived == NULL || pool->work_done == NULL) {
        workers_stop(&jobs);
        return jobs;
    }
    for (int index = 1; index < wanted; index++) {
        pool->threads[index] = SDL_CreateThread(work, "worker", pool);
        jobs.threads += pool->threads[index] != NULL ? 1 : 0;
    }
    return jobs;
}

void workers_stop(ls_jobs *jobs)
{
    workers *pool = jobs->context;
    *jobs = (ls_jobs){.threads = 1};
    if (pool == NULL) {
        return;
    }
    SDL_LockMutex(pool->mutex);
    pool->stopping = true;
    SDL_CondBroadcast(pool->work_arrived);
    SDL_UnlockMutex(pool->mutex);
    for (int index = 1; index < MOST_THREADS; index++) {
        SDL_WaitThread(pool->threads[index], NULL);
    }
    SDL_DestroyCond(pool->work_done);
    SDL_DestroyCond(pool->work_arrived);
    SDL_DestroyMutex(pool->mutex);
    free(pool);
}
