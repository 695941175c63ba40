/* What the examiner's process does. Each adds to `facts` or `picture`, or says why it cannot. */
#ifndef SERVER_EXAMINE_TASKS_H
#define SERVER_EXAMINE_TASKS_H

#include "course/course.h"
#include "server/json.h"

typedef struct examination {
    ls_bytes notes, file;
    cJSON *facts;
    ls_buffer picture;
} examination;

bool examine_run(examination *exam, ls_error *error);
bool examine_track(examination *exam, ls_error *error);
bool examine_for_picture(examination *exam, ls_error *error);

static inline bool examine_lacks_memory(ls_error *error)
{
    return ls_fail(error, NULL, 0, 0, "it needs more memory than the club allows; make it simpler");
}

#endif
