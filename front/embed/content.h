/* The built-in courses, themes, art, songs and fonts, linked into the program as one pack. */
#ifndef LS_EMBED_CONTENT_H
#define LS_EMBED_CONTENT_H

#include "base/bytes.h"

ls_bytes embedded_content(void);

#endif
