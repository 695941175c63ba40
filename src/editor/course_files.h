/* Course files, as a host lends them to the editor. Paths are those by which it offers courses. */
#ifndef LS_EDITOR_COURSE_FILES_H
#define LS_EDITOR_COURSE_FILES_H

#include "course/course.h"

/* A host that has no editor leaves it zeroed. Any other gives all of it. */
typedef struct ls_course_files {
    /* Adds the file's bytes to `bytes`. Fills `error` for LS_UNREADABLE. */
    ls_found (*read)(void *context, const char *path, ls_buffer *bytes, ls_error *error);

    /* All or nothing: whatever happens, the file is either as it was or complete. */
    bool (*write)(void *context, const char *path, ls_bytes bytes, ls_error *error);
    bool (*remove)(void *context, const char *path, ls_error *error);

    /* Loads a text as if it were that file, with whatever lies beside it. */
    ls_course *(*load)(void *context, const char *path, ls_bytes text, ls_error *error);

    void *context;
    const char *folder; /* for new roads: empty, or ending in a slash. NULL if there is none */
} ls_course_files;

#endif
