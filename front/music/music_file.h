/* The player's music files. Each is read from the disk as it plays. */
#ifndef MUSIC_MUSIC_FILE_H
#define MUSIC_MUSIC_FILE_H

#include "audio/programme.h"

/* The files of one radio share a deck, and only the one on it is kept open. It starts zeroed, and
 * must outlive them. */
typedef struct music_deck {
    struct music_file *playing;
} music_deck;

/* By its ending: a score, or a recording in one of the usual formats. */
bool music_file_is_named(const char *path);

/* Makes a programme of a score or a recording. This is slow, and leaves the deck alone. */
bool music_file_load(const char *path, music_deck *deck, ls_programme *programme, ls_error *error);

typedef struct music_facts {
    char title[LS_TITLE_SIZE];
    const char *format;
    double seconds;
} music_facts;

/* Decodes all of it, and so finds damage that playing would skip. */
bool music_file_check(const char *path, music_facts *facts, ls_error *error);

#endif
