#include "sdl/watch.h"

#include "host/course_file.h"

static ls_hash stamp(const watch *watcher)
{
    return course_file_stamp(watcher->path, ls_buffer_bytes(&watcher->names));
}

/* If this load names other files than the last, the stamp moves and one more load follows. That is
 * what catches a save made while this one was reading. */
ls_course *watch_load(watch *watcher, ls_error *error)
{
    ls_buffer_free(&watcher->names);
    return course_file_load_noting(watcher->path, &watcher->names, error);
}

/* Loads once, only to learn which files the course names. */
void watch_start(watch *watcher, const char *course_path)
{
    ls_error unused;
    *watcher = (watch){0};
    ls_copy_text(watcher->path, sizeof watcher->path, course_path);
    ls_course_destroy(watch_load(watcher, &unused));
    watcher->loaded = watcher->latest = stamp(watcher);
}

void watch_stop(watch *watcher)
{
    ls_buffer_free(&watcher->names);
    watcher->path[0] = '\0';
}

bool watch_poll(watch *watcher)
{
    const ls_hash before = watcher->latest;
    watcher->latest = stamp(watcher);
    if (watcher->latest != before || watcher->latest == watcher->loaded) {
        return false;
    }
    watcher->loaded = watcher->latest;
    return true;
}
