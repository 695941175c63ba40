/* Zips and links for the tests of sharing, as other people's programs would make them. */
#ifndef TEST_SHARE_PARCELS_H
#define TEST_SHARE_PARCELS_H

#include "share/link.h"
#include "support/support.h"

#define FIXTURES LS_SOURCE_DIR "/tests/fixtures/"

/* Of tests/fixtures/courses/format-1.course, which has a theme and an image of its own. */
#define FIXTURE_HASH 0x275f2b6b11fa3096U

/* The bytes of a file under tests/fixtures/. They last until the program ends. */
ls_bytes fixture(const char *name);

typedef struct parcel_file {
    const char *name; /* written as it is, with no flag to say that it is UTF-8 */
    ls_bytes bytes;
} parcel_file;

/* Writes a zip in the scratch folder, and gives its path. The files end at one with no name. */
const char *zip_of(const char *name, const parcel_file *files);
#define ZIP_OF(name, ...) zip_of(name, (const parcel_file[]){__VA_ARGS__, {0}})

/* The message with which COURSE is refused. It lasts until the next call. */
const char *refusal_to_load(const char *name);
ls_hash hash_of(const char *name);

/* What `longshore link` prints, without its line's end. It lasts until the next call. */
const char *link_to(const char *name);

#endif
