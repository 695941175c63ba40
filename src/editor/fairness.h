/* What in a road's shape would punish a player for something that they could not have seen. */
#ifndef LS_EDITOR_FAIRNESS_H
#define LS_EDITOR_FAIRNESS_H

#include "course/course.h"

/* All that `check` finds. The last four are the proof's. */
typedef enum ls_flaw {
    LS_FLAW_TOO_SHARP,
    LS_FLAW_UNSIGNED,
    LS_FLAW_HIDDEN,
    LS_FLAW_BLIND_LANDING,
    LS_FLAW_TOO_DENSE,
    LS_FLAW_IN_TEXT, /* one of the course's own warnings */
    LS_FLAW_TIME_UP,
    LS_FLAW_STUCK,
    LS_FLAW_TIGHT_CLOCK,
    LS_FLAW_SLACK_CLOCK,
    LS_FLAW_COUNT,
} ls_flaw;

typedef struct ls_finding {
    ls_flaw flaw;
    int stage, segment;
    ls_error error; /* with the line to blame, and the mend */
} ls_finding;

typedef void ls_finding_handler(void *context, const ls_finding *finding);

void ls_find_unfairness(const ls_course *course, int stage, ls_finding_handler *handler,
                        void *context);

#endif
