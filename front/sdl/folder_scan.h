/* Finds the files that are new, changed or gone in a folder and in those one level down.
 *
 * A pass looks at one name a call, so that its caller can spread thousands over many frames. */
#ifndef SDL_FRONT_FOLDER_SCAN_H
#define SDL_FRONT_FOLDER_SCAN_H

#include "base/error.h"
#include "sdl/path_queue.h"

/* The files that one pass found. */
typedef struct folder_census {
    ls_buffer entries;
    ls_buffer paths; /* each ended by a zero */
} folder_census;

/* Starts zeroed but for the first two. */
typedef struct folder_scan {
    char folder[LS_PATH_SIZE];
    bool (*wants)(const char *path);

    path_queue outer, inner; /* what this pass has yet to look at */
    folder_census now, before;
    size_t swept; /* entries of `before` that this pass has checked for being gone */
    int passes;
} folder_scan;

/* Does nothing while a pass is under way. */
void folder_scan_begin(folder_scan *scan);
bool folder_scan_is_busy(const folder_scan *scan);

/* At most one is set. It is good until the next call. */
typedef struct folder_news {
    const char *arrived; /* or changed */
    const char *gone;
} folder_news;

folder_news folder_scan_step(folder_scan *scan);
void folder_scan_free(folder_scan *scan);

#endif
