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

/* From a bundle, or from a course's text. */
ls_course *track_load(ls_bytes file, ls_error *error);
bool track_is_zip(ls_bytes file);

/* Adds a JPEG of the course, a little way in. */
bool picture_draw(const ls_course *course, ls_buffer *picture, ls_error *error);

static inline bool examine_lacks_memory(ls_error *error)
{
    return ls_fail(error, NULL, 0, 0, "it needs more memory than the club allows; make it simpler");
}

#endif
