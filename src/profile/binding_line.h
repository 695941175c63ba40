/* A binding as a line of the settings: `bind pad throttle 1 axis=5 rest=0 full=100`. */
#ifndef LS_PROFILE_BINDING_LINE_H
#define LS_PROFILE_BINDING_LINE_H

#include "base/lines.h"
#include "controls/bindings.h"

typedef struct ls_binding_place {
    int scheme, action, slot;
} ls_binding_place;

/* False for a line about a scheme, action or slot that only a later version knows. */
bool ls_binding_line_place(const ls_line *line, ls_binding_place *place);

bool ls_binding_line_read(const ls_line *line, ls_binding *binding);

/* Writes the line without its ending. */
void ls_binding_line_write(ls_buffer *text, ls_binding_place place, const ls_binding *binding);

/* Whether ls_binding_line_write deals with that key. */
bool ls_binding_line_has_key(ls_word key);

#endif
