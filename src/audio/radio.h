/* All that there is to play: the stations, the results theme and the cues.
 *
 * Stations are numbered from 0: the built-in songs, then "Off", then the player's own files.
 * Adding a file never renumbers the others. */
#ifndef LS_AUDIO_RADIO_H
#define LS_AUDIO_RADIO_H

#include "audio/song.h"
#include "audio/track.h"
#include "base/hash.h"

enum { LS_MAX_STATIONS = 500 };

/* Both are NULL for "Off". */
typedef struct ls_programme {
    ls_hash path;
    char title[LS_TITLE_SIZE];
    ls_song *song;
    ls_track *track;
} ls_programme;

typedef struct ls_radio {
    ls_bytes content;
    ls_sinc sinc;
    ls_song *cues; /* each section is one */
    ls_programme results;
    int off, count; /* the station that is silent, and how many there are */
    ls_programme stations[LS_MAX_STATIONS];
} ls_radio;

/* `content` is the built-in pack, and must outlive it. NULL, with `error`, on failure. */
ls_radio *ls_radio_create(ls_bytes content, ls_error *error);
void ls_radio_destroy(ls_radio *radio);

/* Copies in an Ogg Vorbis file, or a score if `path` ends in ".song". It takes the place of one
 * added from the same path. A failure changes nothing. */
bool ls_radio_add(ls_radio *radio, const char *path, ls_bytes file, ls_error *error);

#endif
