/* Pages of outlines from font files, in the format that art/glyphs.h describes. */
#ifndef BAKE_GLYPHS_H
#define BAKE_GLYPHS_H

#include "base/bytes.h"

/* `east` is Noto Sans CJK's collection of faces. */
void bake_add_faces(ls_buffer *pack, ls_bytes sans, ls_bytes script, ls_bytes east);

/* The page of a language, from the text of its catalogue. */
void bake_add_language(ls_buffer *pack, const char *code, ls_bytes text, ls_bytes sans,
                       ls_bytes east);

#endif
