/* A course's card as a short text, which a club keeps and hands out. So the game pictures a
 * stranger's track with its own art, and decodes no image of theirs just to list it. */
#ifndef LS_PROFILE_PREVIEW_TEXT_H
#define LS_PROFILE_PREVIEW_TEXT_H

#include "profile/preview.h"

/* Printable ASCII, with no quote or backslash. It leaves out the place's title and `about`. */
void ls_preview_write(const ls_preview *preview, ls_buffer *text);

/* False if it is not such a text. */
bool ls_preview_read(ls_preview *preview, const char *text);

#endif
