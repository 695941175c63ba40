/* Threads that do what the event loop must not wait for. Each has its own link to the database.
 *
 * Jobs start in the order they came, but for two rules that keep one caller from holding up the
 * rest: an address never has every thread, and a player never has more than one. */
#ifndef SERVER_POOL_H
#define SERVER_POOL_H

#include "server/store/database.h"

typedef struct pool_job {
    void (*work)(struct pool_job *job, database *db); /* it begins and ends its own transactions */
    void (*done)(struct pool_job *job);
    const void *address; /* whose it is; may be NULL */
    int64_t player;      /* may be 0 */
    struct pool_job *next;
} pool_job;

typedef struct pool_desc {
    int threads;
    database_place place;
    void (*wake)(void *context); /* from a pool's thread: there is something to collect */
    void *context;
} pool_desc;

typedef struct job_pool job_pool;

/* NULL if memory or threads run out. */
job_pool *pool_start(const pool_desc *desc);
void pool_submit(job_pool *pool, pool_job *job);

/* Calls `done` for each job that has been worked. */
void pool_collect(job_pool *pool);

/* How many have been submitted and not yet collected. */
int pool_load(const job_pool *pool);

/* Call it with no load. */
void pool_stop(job_pool *pool);

#endif
