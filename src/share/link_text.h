/* Bytes as letters that come whole through a chat, a mail or an address bar. */
#ifndef LS_SHARE_LINK_TEXT_H
#define LS_SHARE_LINK_TEXT_H

#include "base/error.h"

enum { LS_MAX_LINK_LETTERS = 64000, LS_MAX_LINK_BYTES = 4 << 20 };

/* False, having added nothing, if they would pass either limit. */
bool ls_link_text_write(ls_bytes bytes, ls_buffer *text);

/* Passes over line breaks and spaces, and whatever follows the last letter. */
bool ls_link_text_read(ls_bytes text, ls_buffer *bytes, ls_error *error);

#endif
