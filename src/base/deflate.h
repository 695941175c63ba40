/* Bytes made smaller, as four bytes of their size and then a zlib stream. */
#ifndef LS_BASE_DEFLATE_H
#define LS_BASE_DEFLATE_H

#include "base/bytes.h"

void ls_deflate(ls_bytes plain, ls_buffer *deflated);

/* False if they are damaged, or would be over `limit` bytes. */
bool ls_inflate(ls_bytes deflated, size_t limit, ls_buffer *plain);

/* The least significant byte goes first. */
void ls_add_whole(ls_buffer *buffer, uint64_t value, int size);
uint64_t ls_whole_at(const uint8_t *bytes, int size);

#endif
