/* The lines in which a course describes itself, such as `author` and `medals`. */
#ifndef LS_EDITOR_HEADINGS_H
#define LS_EDITOR_HEADINGS_H

#include "editor/rewrite.h"

/* Sets the first value of that keyword's line, or for NULL removes the line. One that is missing is
 * added below the others. Returns the line's number, or 0. */
int ls_set_heading(ls_buffer *text, const char *keyword, const char *value);

#endif
