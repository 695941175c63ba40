/* A 64-bit fingerprint, built value by value so that padding and byte order never reach it.
 * It catches accidents and edits; it is not a signature. */
#ifndef LS_BASE_HASH_H
#define LS_BASE_HASH_H

#include "base/bytes.h"

typedef uint64_t ls_hash;

#define LS_HASH_START 0xcbf29ce484222325U

ls_hash ls_hash_whole(ls_hash hash, int64_t value);
ls_hash ls_hash_number(ls_hash hash, double value);
ls_hash ls_hash_bytes(ls_hash hash, ls_bytes bytes);
ls_hash ls_hash_text(ls_hash hash, const char *text);

#endif
