/* Proves a course by having the computer drive it, a little at a time if need be.
 *
 * Routes multiply at each fork, so it does not drive each from the start. It takes the stages in
 * order, keeps a snapshot of each arrival at a stage, and drives on from those to every exit. A
 * stage with many arrivals keeps those with least time left, which are the ones that can fail. */
#ifndef LS_EDITOR_PROOF_H
#define LS_EDITOR_PROOF_H

#include "editor/fairness.h"
#include "sim/race.h"

typedef struct ls_proof ls_proof;

typedef struct ls_stage_verdict {
    int stage;
    bool reached, failed, timed;
    int least_clock; /* in ticks, on leaving it */
} ls_stage_verdict;

typedef struct ls_proof_desc {
    const ls_course *course;                                        /* must outlive it */
    ls_finding_handler *found;                                      /* hears of unfairness too */
    void (*judged)(void *context, const ls_stage_verdict *verdict); /* may be NULL */
    void *context;
} ls_proof_desc;

/* NULL, with `error`, on failure. */
ls_proof *ls_proof_create(const ls_proof_desc *desc, ls_error *error);
void ls_proof_destroy(ls_proof *proof);

/* Drives for up to that many ticks. False once there is no more to drive. */
bool ls_proof_work(ls_proof *proof, int ticks);

bool ls_proof_passed(const ls_proof *proof);
bool ls_proof_drove_every_route(const ls_proof *proof);

/* Arcade at normal difficulty, which is what a course's clocks are for. */
ls_setup ls_proving_setup(const ls_course *course);

/* A car that takes longer than this over a stage is stuck. The second says so, and is false. */
int ls_most_ticks_for(const ls_stage *stage);
bool ls_fail_as_stuck(const ls_course *course, const ls_stage *stage, int segment, ls_error *error);

#endif
