/* All that there is to play: the stations, the results theme and the cues.
 *
 * Stations are numbered from 0: the built-in songs, then "Off", then the player's own files.
 * Adding a file never renumbers the others. */
#ifndef LS_AUDIO_RADIO_H
#define LS_AUDIO_RADIO_H

#include "audio/programme.h"

enum { LS_MAX_STATIONS = 500 };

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

/* False, with `error`, if the radio is full and has nothing from that path to replace. */
bool ls_radio_has_room(const ls_radio *radio, const char *path, ls_error *error);

/* Takes over the programme, also when the radio is full. It takes the place of one from the same
 * path. This is quick, so that a host can hold up its mixer meanwhile. */
bool ls_radio_put(ls_radio *radio, ls_programme *programme, ls_error *error);

/* Those after it move down by one. A path that is not on the radio is no fault. */
void ls_radio_remove(ls_radio *radio, const char *path);

/* Reads a score and puts it on the radio. A failure changes nothing. */
bool ls_radio_add(ls_radio *radio, const char *path, ls_bytes score, ls_error *error);

#endif
