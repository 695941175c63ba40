/* A piece of the player's own music. The host decodes it, a chunk at a time as it plays. */
#ifndef LS_AUDIO_TRACK_H
#define LS_AUDIO_TRACK_H

#include "audio/resampler.h"
#include "base/fields.h"

enum { LS_CHUNK_FRAMES = 1024 };

typedef struct ls_chunk {
    int frames;
    int rate;                          /* it may change on the way, as in a chained Ogg file */
    float samples[LS_CHUNK_FRAMES][2]; /* left and right, from -1 to 1 */
} ls_chunk;

/* What the host lends. `read` is called by whoever mixes, and by ls_track_create. */
typedef struct ls_recording {
    /* Fills the chunk with the sound from that frame on. At the end it gives no frames. */
    void (*read)(void *context, uint32_t frame, ls_chunk *chunk);
    void (*close)(void *context); /* may be NULL */
    void *context;
    uint32_t frames;
    double seconds;
    char title[LS_TITLE_SIZE]; /* from its tags; may be empty */
} ls_recording;

typedef struct ls_track ls_track;

/* Takes over the recording, also when it fails. `name` is for messages. */
ls_track *ls_track_create(const char *name, const ls_recording *recording, ls_error *error);
void ls_track_destroy(ls_track *track);

/* The track in stereo, from frame `*position`, which it moves on. At its end it starts again.
 * The stream is good until the next call for this track. */
ls_stream ls_track_stream(ls_track *track, uint32_t *position);

#endif
