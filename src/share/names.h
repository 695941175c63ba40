/* The names of shared files: what they say of a file, and whether every system can hold them. */
#ifndef LS_SHARE_NAMES_H
#define LS_SHARE_NAMES_H

#include "base/error.h"
#include "base/pack.h"
#include "base/text.h"

typedef enum ls_file_kind {
    LS_OTHER_FILE,
    LS_COURSE_FILE,
    LS_THEME_FILE,
    LS_IMAGE_FILE,
    LS_CAR_FILE,
    LS_SCORE_FILE,
    LS_RECORDING_FILE,
    LS_REPLAY_FILE,
    LS_CONTEST_FILE,
} ls_file_kind;

/* By its ending, in any letter case, and with or without the ".txt" that Notepad adds. */
ls_file_kind ls_file_kind_of(const char *name);

/* A zip's name as the game would write it: with forward slashes, with the accents that macOS
 * stores apart joined to their letters, and without Notepad's ending. False if it is too long. */
bool ls_tidy_name(const char *stored, char name[LS_PATH_SIZE]);

/* True of one that starts at a root or a drive, or climbs with "..". */
bool ls_name_leaves_folder(const char *name);

/* True of what is hidden, as are the files that macOS adds to a zip. */
bool ls_name_is_hidden(const char *name);

/* True if it stays in its folder, at most two folders down, and Windows could create it too. */
bool ls_name_is_portable(const char *name);

bool ls_names_match(const char *first, const char *second); /* in any letter case */

/* A title's letters and digits in lower case, with hyphens between its words; or `otherwise`. */
void ls_slug_of(const char *title, const char *otherwise, char slug[LS_NAME_SIZE]);

#endif
