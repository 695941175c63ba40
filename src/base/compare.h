/* Comparing bytes, of which there may be none. */
#ifndef LS_BASE_COMPARE_H
#define LS_BASE_COMPARE_H

#include "base/bytes.h"

#include <string.h>

static inline bool ls_same_bytes(ls_bytes first, ls_bytes second)
{
    return first.size == second.size &&
           (first.size == 0 || memcmp(first.data, second.data, first.size) == 0);
}

static inline bool ls_bytes_start_with(ls_bytes bytes, const char *start)
{
    const size_t size = strlen(start);
    return bytes.size >= size && memcmp(bytes.data, start, size) == 0;
}

#endif
