/* Ogg Vorbis from memory, for a host with no decoder of its own. */
#ifndef LS_AUDIO_OGG_H
#define LS_AUDIO_OGG_H

#include "audio/programme.h"

bool ls_programme_of_ogg(ls_programme *programme, const char *path, ls_bytes file, ls_error *error);

#endif
