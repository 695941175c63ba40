/* Holds the GL painter to the processor's. It needs no test library, so the gallery uses it too. */
#ifndef LS_TESTS_GL_LIKENESS_H
#define LS_TESTS_GL_LIKENESS_H

#include "sdl/card.h"

/* Differences are in 255ths, of a channel. A mean over the picture would hide a seam or a small
 * missing item; the mean of the worst block of 4 by 4 pixels, and the worst pixel, do not. */
typedef struct likeness {
    double mean, worst_block;
    int worst_pixel;
    int x, y; /* of that pixel */
    gl_frame_counts counts;
} likeness;

/* Paints the list on the card, and measures that against `reference`. Ends the program if the
 * card fails. */
likeness likeness_of(card *gpu, const ls_draw_list *list, const ls_canvas *reference);

/* Whether rounding explains it. If not, says so on standard error. */
bool likeness_holds(const likeness *found, const char *name);

/* Keeps the worst of each figure in `all`. */
void likeness_add(likeness *all, const likeness *one);

#endif
