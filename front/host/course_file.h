/* Courses on disk, with the themes and images beside them. */
#ifndef HOST_COURSE_FILE_H
#define HOST_COURSE_FILE_H

#include "course/course.h"

/* The folder of a course file, lent to the core. It must stay where it is while in use. */
typedef struct course_folder {
    char path[LS_PATH_SIZE];
    ls_buffer file;   /* the last one read */
    uint8_t *pixels;  /* of the last one decoded */
    ls_buffer *asked; /* if set, gains each name that is looked for, with its closing zero */
} course_folder;

ls_folder course_folder_open(course_folder *folder, const char *course_path);
void course_folder_close(course_folder *folder);

/* `name` is a built-in course, a link, or the path of a course or a bundle. Warnings are left in
 * the course. */
ls_course *course_file_load(const char *name, ls_error *error);

/* Loads a file, and adds to `asked` the names that it looked for beside it, found or not. */
ls_course *course_file_load_noting(const char *path, ls_buffer *asked, ls_error *error);

/* From the first lines alone, with nothing checked. It is the file's name if they give none. */
void course_file_title(const char *path, char title[LS_TITLE_SIZE]);

/* Changes when the course or any of those files is saved, replaced, made or removed. */
ls_hash course_file_stamp(const char *path, ls_bytes asked);

bool course_is_built_in(const char *name);

#endif
