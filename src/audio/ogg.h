/* Checks an Ogg file before the decoder sees it, since that trusts what it is given. */
#ifndef LS_AUDIO_OGG_H
#define LS_AUDIO_OGG_H

#include "base/bytes.h"

/* What is wrong and how to mend it, or NULL for whole Ogg Vorbis. In that case it cuts from `file`
 * whatever follows the end of the stream, such as a tag. */
const char *ls_ogg_fault(ls_bytes *file);

#endif
