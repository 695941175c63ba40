/* Hashes that hold against a forger, as the sim's own do not: BLAKE2b, of 128 bits. Boards and
 * courses are stored by them, so what goes into each is fixed for good. */
#ifndef SERVER_DIGEST_H
#define SERVER_DIGEST_H

#include "course/course.h"

#include <sodium.h>

enum { DIGEST_BYTES = 16, DIGEST_BATCH = 256 };

typedef struct hex_digest {
    char text[2 * DIGEST_BYTES + 1];
} hex_digest;

hex_digest digest_of(ls_bytes bytes);

/* Of all that affects play. Unlike the course's own hash it covers the laps that the course asks
 * for, since a run is eligible only with those. */
hex_digest digest_of_course(const ls_course *course);

/* For one that is made of parts. */
typedef struct digest_maker {
    crypto_generichash_state state;
    size_t waiting;
    uint64_t wholes[DIGEST_BATCH]; /* a course has too many to hand over singly */
} digest_maker;

void digest_begin(digest_maker *maker);
void digest_add_text(digest_maker *maker, const char *text);
void digest_add_whole(digest_maker *maker, int64_t whole);
hex_digest digest_end(digest_maker *maker);

#endif
