#include "server/pool.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>

enum { MOST_THREADS = 64 };

typedef struct job_list {
    pool_job *first, **end;
} job_list;

typedef struct pool_thread {
    job_pool *pool;
    pthread_t thread;
    database *db;
    const void *address; /* of the job in hand */
    int64_t player;
} pool_thread;

struct job_pool {
    pool_desc desc;
    int load; /* the loop's own */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    bool stopping;
    job_list waiting, worked;
    int thread_count;
    pool_thread threads[MOST_THREADS];
};

static void append(job_list *list, pool_job *job)
{
    job->next = NULL;
    *list->end = job;
    list->end = &job->next;
}

static bool may_start(const job_pool *pool, const pool_job *job)
{
    int held = 0;
    for (int index = 0; index < pool->desc.threads; index++) {
        const pool_thread *thread = &pool->threads[index];
        if (job->player != 0 && thread->player == job->player) {
            return false;
        }
        held += job->address && thread->address == job->address;
    }
    return held == 0 || held < pool->desc.threads - 1;
}

static pool_job *take_next(job_pool *pool)
{
    for (pool_job **link = &pool->waiting.first; *link; link = &(*link)->next) {
        pool_job *job = *link;
        if (may_start(pool, job)) {
            *link = job->next;
            pool->waiting.end = job->next ? pool->waiting.end : link;
            return job;
        }
    }
    return NULL;
}

static void *work(void *argument)
{
    pool_thread *thread = argument;
    job_pool *pool = thread->pool;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        pool_job *job = take_next(pool);
        if (!job) {
            pthread_cond_wait(&pool->changed, &pool->lock);
            continue;
        }
        thread->address = job->address;
        thread->player = job->player;
        if (pool->waiting.first) {
            pthread_cond_signal(&pool->changed);
        }
        pthread_mutex_unlock(&pool->lock);
        job->work(job, thread->db);
        pthread_mutex_lock(&pool->lock);
        thread->address = NULL;
        thread->player = 0;
        const bool loop_knows = pool->worked.first != NULL;
        append(&pool->worked, job);
        if (!loop_knows) {
            pool->desc.wake(pool->desc.context);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

job_pool *pool_start(const pool_desc *desc)
{
    assert(desc->threads <= MOST_THREADS);
    job_pool *pool = calloc(1, sizeof *pool);
    if (!pool) {
        return NULL;
    }
    pool->desc = *desc;
    pool->waiting.end = &pool->waiting.first;
    pool->worked.end = &pool->worked.first;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    for (; pool->thread_count < desc->threads; pool->thread_count++) {
        pool_thread *thread = &pool->threads[pool->thread_count];
        thread->pool = pool;
        thread->db = db_create(&desc->place);
        if (!thread->db || pthread_create(&thread->thread, NULL, work, thread) != 0) {
            db_destroy(thread->db);
            pool_stop(pool);
            return NULL;
        }
    }
    return pool;
}

void pool_submit(job_pool *pool, pool_job *job)
{
    pool->load++;
    pthread_mutex_lock(&pool->lock);
    append(&pool->waiting, job);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_signal(&pool->changed);
}

void pool_collect(job_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool_job *job = pool->worked.first;
    pool->worked = (job_list){NULL, &pool->worked.first};
    pthread_mutex_unlock(&pool->lock);
    while (job) {
        pool_job *next = job->next;
        pool->load--;
        job->done(job);
        job = next;
    }
}

int pool_load(const job_pool *pool)
{
    return pool->load;
}

void pool_stop(job_pool *pool)
{
    if (!pool) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (int index = 0; index < pool->thread_count; index++) {
        pthread_join(pool->threads[index].thread, NULL);
        db_destroy(pool->threads[index].db);
    }
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
