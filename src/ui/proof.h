/* Tells a test of each text as it is drawn, so that it can check a layout without painting it. */
#ifndef LS_UI_PROOF_H
#define LS_UI_PROOF_H

#include "art/font.h"

typedef struct ls_drawn_text {
    const char *text;
    const ls_text_style *style;
    float left, middle, width; /* in pixels */
    double opacity;
    bool cut; /* it ends in an ellipsis, for lack of room */
} ls_drawn_text;

/* `read` is called before the text is added to the list. */
typedef struct ls_proofreader {
    void (*read)(void *context, const ls_drawn_text *text);
    void *context;
} ls_proofreader;

#endif
