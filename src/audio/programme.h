/* What one station plays: a score, or a track of the player's.
 *
 * Making one is slow and touches nothing that is shared, so a host may do it on any thread. */
#ifndef LS_AUDIO_PROGRAMME_H
#define LS_AUDIO_PROGRAMME_H

#include "audio/song.h"
#include "audio/track.h"
#include "base/hash.h"

/* Both are NULL for "Off". */
typedef struct ls_programme {
    ls_hash path;
    ls_hash name; /* by which a course asks for it: see ls_song_name */
    char title[LS_TITLE_SIZE];
    double seconds; /* until it starts again */
    ls_song *song;
    ls_track *track;
} ls_programme;

/* Of a file's name in lower case, without its folder or its ending. */
ls_hash ls_song_name(const char *path);

/* The score may use the instruments in `content`, the built-in pack. */
bool ls_programme_of_score(ls_programme *programme, const char *path, ls_bytes score,
                           ls_bytes content, ls_error *error);

/* Takes over the recording, also when it fails. With no title of its own, it has the file's. */
bool ls_programme_of_recording(ls_programme *programme, const char *path, ls_recording *recording,
                               ls_error *error);

void ls_programme_free(ls_programme *programme);

#endif
