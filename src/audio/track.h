/* A piece of the player's own music: an Ogg Vorbis file, decoded as it plays. */
#ifndef LS_AUDIO_TRACK_H
#define LS_AUDIO_TRACK_H

#include "audio/resampler.h"
#include "base/error.h"

typedef struct ls_track ls_track;

/* Keeps a copy of the file. NULL, with `error`, on failure. */
ls_track *ls_track_load(const char *name, ls_bytes file, ls_error *error);
void ls_track_destroy(ls_track *track);

/* The track in stereo, from frame `*position`, which it moves on. At its end it starts again.
 * The stream is good until the next call for this track. */
ls_stream ls_track_stream(ls_track *track, uint32_t *position);

#endif
