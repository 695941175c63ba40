#include "base/hash.h"

#include <string.h>

ls_hash ls_hash_whole(ls_hash hash, int64_t value)
{
    /* Each step can be undone, so changing one value always changes the result. */
    hash = (hash ^ (uint64_t)value) * 0xff51afd7ed558ccdU;
    return (hash ^ hash >> 29) + 1;
}

ls_hash ls_hash_number(ls_hash hash, double value)
{
    const double unsigned_zero = value + 0.0;
    int64_t bits;
    memcpy(&bits, &unsigned_zero, sizeof bits);
    return ls_hash_whole(hash, bits);
}

ls_hash ls_hash_bytes(ls_hash hash, ls_bytes bytes)
{
    for (size_t index = 0; index < bytes.size; index++) {
        hash = ls_hash_whole(hash, bytes.data[index]);
    }
    return ls_hash_whole(hash, (int64_t)bytes.size);
}

ls_hash ls_hash_text(ls_hash hash, const char *text)
{
    return ls_hash_bytes(hash, ls_bytes_of_text(text));
}
