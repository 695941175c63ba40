/* What a card shows of a course. It is small, so one can be kept for each course that has been
 * looked at, long after the course itself has been let go. */
#ifndef LS_PROFILE_PREVIEW_H
#define LS_PROFILE_PREVIEW_H

#include "base/pack.h"
#include "course/course.h"

enum { LS_VISTA_STOPS = 5, LS_VISTA_NAMES = 6, LS_OUTLINE_POINTS = 96 };

/* The height of sky that a vista shows, in pictures. */
#define LS_VISTA_SKY 0.5

/* The built-in records that could hold an image, best first. Those left over are empty. */
typedef struct ls_vista_image {
    char names[LS_VISTA_NAMES][LS_RECORD_NAME_SIZE];
} ls_vista_image;

/* A place in a few colours and images. */
typedef struct ls_vista {
    ls_colour sky[LS_VISTA_STOPS]; /* from the horizon up */
    ls_colour fog, ground[2], road, far_road, line;
    ls_vista_image skyline, emblems[2];
    double skyline_height; /* in pictures */
} ls_vista;

void ls_vista_of(ls_vista *vista, const struct ls_theme *theme);

typedef struct ls_preview {
    ls_vista vista;
    bool circuit;
    char place[LS_TITLE_SIZE], about[LS_TITLE_SIZE];
    float outline[LS_OUTLINE_POINTS][2]; /* seen from above, about the origin, within 1 by 1 */
} ls_preview;

void ls_preview_of(ls_preview *preview, const ls_course *course);

#endif
