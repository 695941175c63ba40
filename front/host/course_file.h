/* Courses on disk, with the themes and images beside them. */
#ifndef HOST_COURSE_FILE_H
#define HOST_COURSE_FILE_H

#include "course/course.h"

/* The folder of a course file, lent to the core. It must stay where it is while in use. */
typedef struct course_folder {
    char path[LS_PATH_SIZE];
    ls_buffer file; /* the last one read */
} course_folder;

ls_folder course_folder_open(course_folder *folder, const char *course_path);
void course_folder_close(course_folder *folder);

/* `name` is a built-in course or the path of a file. Warnings are left in the course. */
ls_course *course_file_load(const char *name, ls_error *error);

bool course_is_built_in(const char *name);

#endif
