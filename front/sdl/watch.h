/* Notices when a course, or a theme or image that it names, is saved.
 *
 * It looks the files up by name every time, so it makes no odds whether an editor writes in place,
 * renames a new file over the old, or has yet to create the file. */
#ifndef SDL_FRONT_WATCH_H
#define SDL_FRONT_WATCH_H

#include "course/course.h"

#define WATCH_SECONDS 0.04

typedef struct watch {
    char path[LS_PATH_SIZE];
    ls_buffer names; /* what the last load looked for */
    ls_hash loaded, latest;
} watch;

void watch_start(watch *watcher, const char *course_path);
void watch_stop(watch *watcher);

/* Call every WATCH_SECONDS. True once the files have changed and then kept still for one call. */
bool watch_poll(watch *watcher);

/* NULL, with `error`, if the course has a mistake in it. */
ls_course *watch_load(watch *watcher, ls_error *error);

#endif
