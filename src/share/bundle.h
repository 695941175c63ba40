/* A bundle: one course with the files that go with it, in memory. It comes from a zip, from a link
 * or from a course's folder. Anyone may have made it, so its size and its names are checked as it
 * is filled; what its files hold is checked by whatever loads them. */
#ifndef LS_SHARE_BUNDLE_H
#define LS_SHARE_BUNDLE_H

#include "course/course.h"
#include "profile/backup.h"
#include "share/names.h"

enum { LS_MAX_BUNDLE_FILES = 1000, LS_MAX_BUNDLE_BYTES = 64 << 20, LS_MAX_BUNDLE_CARS = 16 };

/* Starts zeroed. Free it whether or not filling it went well. */
typedef struct ls_bundle {
    ls_buffer files; /* a pack, by portable names that start from the course's folder */
    int count, car_count;
    size_t size;
    char course[LS_RECORD_NAME_SIZE]; /* the name of the one that is the course */
} ls_bundle;

void ls_bundle_free(ls_bundle *bundle);

/* A second file of one name is passed over. `origin` is for messages, here and below. */
bool ls_bundle_add(ls_bundle *bundle, const char *origin, const char *name, ls_bytes bytes,
                   ls_error *error);

/* In any letter case. */
bool ls_bundle_find(const ls_bundle *bundle, const char *name, ls_bytes *bytes);

/* The name under which the author's run travels: the course's, ending in ".replay". */
void ls_bundle_ghost_name(const ls_bundle *bundle, char name[LS_RECORD_NAME_SIZE]);

/* Takes from an open zip the course and what lies beside it, in whatever folder that is. */
bool ls_bundle_unpack(ls_bundle *bundle, const ls_archive *zip, ls_error *error);

/* Gives pixels as in an ls_picture, to be freed; or NULL, and a message to follow the file's name.
 */
typedef uint8_t *ls_png_decoder(ls_bytes png, int *width, int *height, ls_error *error);

/* With no decoder the course comes without its own images, as a replay's does. */
ls_course *ls_bundle_load(const ls_bundle *bundle, const char *origin, ls_bytes content,
                          ls_png_decoder *decode, ls_error *error);

/* soundness.c: reads its cars and its scores. */
bool ls_bundle_check(const ls_bundle *bundle, const char *origin, ls_bytes content,
                     ls_error *error);

/* gather.c */

/* The text of a loaded course and of its own themes. */
bool ls_bundle_add_texts(ls_bundle *bundle, const ls_course *course, ls_error *error);

/* Those, and from its folder its images, its ghost, the songs that it names and every car. A song
 * that is not there, and the ghost's car, are looked for in the player's `storage`. */
bool ls_bundle_gather(ls_bundle *bundle, const ls_course *course, const ls_folder *folder,
                      const ls_storage *storage, ls_error *error);

/* install.c */

/* Keeps it in a folder of its own under courses/, and gives its course's name in the storage. It
 * replaces nothing, and one that is there already is not kept twice. */
bool ls_bundle_install(const ls_bundle *bundle, const ls_storage *storage, char name[LS_PATH_SIZE],
                       ls_error *error);

#endif
