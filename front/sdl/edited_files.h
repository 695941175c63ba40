/* Course files on disk, as the editor reads and writes them. */
#ifndef SDL_FRONT_EDITED_FILES_H
#define SDL_FRONT_EDITED_FILES_H

#include "editor/course_files.h"

/* `root` is the player's folder, or empty. `folder` is filled in, and must outlive the result. */
ls_course_files edited_files_open(const char *root, char folder[LS_PATH_SIZE]);

#endif
