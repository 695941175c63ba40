/* Where a road springs something on a driver. Each is signed, if there is room before it. */
#ifndef LS_COURSE_HAZARDS_H
#define LS_COURSE_HAZARDS_H

#include "course/segment.h"

/* Top speed is 60 segments a second, so a sign comes over two seconds ahead. */
enum { LS_SIGN_WARNING = 140 };

typedef struct ls_hazard {
    const char *sign; /* its sprite */
    const char *name; /* for a message */
    bool mirrored;
} ls_hazard;

enum { LS_MAX_HAZARDS = 5 };

/* Lists those that start at a segment, and returns their count. */
int ls_hazards_at(const ls_stage *stage, int segment, ls_hazard hazards[LS_MAX_HAZARDS]);

#endif
