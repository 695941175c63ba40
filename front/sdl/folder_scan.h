/* Finds the new and changed files in a folder and in those one level down.
 *
 * A pass looks at one name a call, so that its caller can spread thousands over many frames. */
#ifndef SDL_FRONT_FOLDER_SCAN_H
#define SDL_FRONT_FOLDER_SCAN_H

#include "base/error.h"
#include "sdl/path_queue.h"

/* Starts zeroed but for the first two. */
typedef struct folder_scan {
    char folder[LS_PATH_SIZE];
    bool (*wants)(const char *path);

    path_queue outer, inner; /* what this pass has yet to look at */
    ls_buffer seen, known;   /* an ls_hash for each file: of this pass, and, sorted, of the last */
    int passes;
} folder_scan;

/* Does nothing while a pass is under way. */
void folder_scan_begin(folder_scan *scan);
bool folder_scan_is_busy(const folder_scan *scan);

/* The path if that file is new or changed, good until the next call; otherwise NULL. */
const char *folder_scan_step(folder_scan *scan);
void folder_scan_free(folder_scan *scan);

#endif
