#include "cli/corners.h"

#include "course/segment.h"

#include <math.h>
#include <stdio.h>

enum {
    WARNING_SEGMENTS = 120, /* two seconds at top speed */
    SIGHT_SEGMENTS = 40,
    MOST_WARNINGS = 5,
};

#define CRAWLING_BEND 9.0
#define SIGN_TOP 1900.0 /* units above the road */
#define EYE_HEIGHT 1000.0

/* True if a crest hides even the signs at `segment` from a little way back. */
static bool is_blind(const ls_stage *stage, int segment)
{
    const ls_segment *eye = &stage->segments[segment - SIGHT_SEGMENTS];
    const double fall = eye[SIGHT_SEGMENTS].height + SIGN_TOP - eye->height - EYE_HEIGHT;
    for (int step = 1; step < SIGHT_SEGMENTS; step++) {
        if (eye[step].height > eye->height + EYE_HEIGHT + fall * step / SIGHT_SEGMENTS) {
            return true;
        }
    }
    return false;
}

/* NULL if the segment starts nothing unfair. */
static const char *unfairness(const ls_course *course, int index, int segment)
{
    const ls_stage *stage = &course->stages[index];
    const double bend = fabs(stage->segments[segment].bend);
    const double before = segment > 0 ? fabs(stage->segments[segment - 1].bend) : 0;
    if (bend > CRAWLING_BEND && before <= CRAWLING_BEND) {
        return "is sharper than 9, which can only be crawled round; ease it";
    }
    if (bend < LS_HARD_BEND || before >= LS_HARD_BEND) {
        return NULL;
    }
    if (index > 0 && segment < WARNING_SEGMENTS) {
        return "comes too early in the stage to be signed two seconds ahead; put a straight first";
    }
    if (segment >= SIGHT_SEGMENTS && is_blind(stage, segment)) {
        return "is hidden behind a crest; lower the hill, or put a straight after it";
    }
    return NULL;
}

void cli_warn_of_corners(const ls_course *course, int index)
{
    const ls_stage *stage = &course->stages[index];
    int count = 0;
    for (int segment = 0; segment < stage->written_segments && count < MOST_WARNINGS; segment++) {
        const char *fault = unfairness(course, index, segment);
        if (fault != NULL) {
            fprintf(stderr, "%s:%d:1: warning: the hard bend at segment %d of \"%s\" %s\n",
                    course->file, stage->line, segment, stage->name, fault);
            count++;
        }
    }
}
