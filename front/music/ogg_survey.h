/* What the pages of an Ogg file tell, and its decoders do not. */
#ifndef MUSIC_OGG_SURVEY_H
#define MUSIC_OGG_SURVEY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct ogg_survey {
    bool chained; /* several recordings, joined end to end */
    bool broken;  /* a page fails its checksum, or the last is missing */

    /* The format forbids a chain to use a stream's number twice, and no decoder gets past that. */
    bool repeats;
    int64_t usable_bytes; /* of its pages, up to that place */
} ogg_survey;

/* Reads all of the file. */
ogg_survey ogg_survey_of(const char *path);

#endif
