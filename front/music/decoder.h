/* One open music file, whichever library reads it. */
#ifndef MUSIC_DECODER_H
#define MUSIC_DECODER_H

#include "audio/track.h"

typedef struct decoder {
    bool (*seek)(void *state, uint32_t frame);

    /* False if it came upon damage. At the end it gives no frames. */
    bool (*read)(void *state, ls_chunk *chunk);
    void (*close)(void *state);
    void *state; /* NULL unless it is open */

    const char *format; /* for people */
    int64_t frames;
    bool frames_are_exact; /* or else estimated, as for some MP3 files */
    double seconds;
    char title[LS_TITLE_SIZE];
} decoder;

/* Each gives what is wrong and the mend, or NULL once the file is open. The first reads no further
 * than `size` bytes. */
const char *vorbis_open(const char *path, int64_t size, decoder *opened);
const char *sndfile_open(const char *path, decoder *opened);

/* Adds one channel's sample to a stereo frame. `place` is L, R, or C for the centre. */
static inline void fold_to_stereo(float frame[2], float sample, int place)
{
    const float centre_share = 0.707f;
    frame[0] += place == 'C' ? centre_share * sample : place == 'L' ? sample : 0;
    frame[1] += place == 'C' ? centre_share * sample : place == 'R' ? sample : 0;
}

typedef enum channel_order { OGG_ORDER, WAV_ORDER } channel_order;

/* L, R or C. A subwoofer counts as the centre. */
int place_of_channel(channel_order order, int channel, int channels);

#endif
