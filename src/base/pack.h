/* Named files in one run of bytes: the built-in content, and the sources that a replay carries.
 *
 * Each record is a line "SIZE NAME" and then SIZE bytes, so two packs joined are a pack.
 * The built-in names are the paths under data/; art has lost its ".svg". */
#ifndef LS_BASE_PACK_H
#define LS_BASE_PACK_H

#include "base/bytes.h"

enum { LS_RECORD_NAME_SIZE = 160 };

typedef struct ls_record {
    char name[LS_RECORD_NAME_SIZE];
    ls_bytes bytes; /* points into the pack */
} ls_record;

/* Takes the first record off `rest`. False at the end, or where the pack is damaged. */
bool ls_pack_next(ls_bytes *rest, ls_record *record);
bool ls_pack_find(ls_bytes pack, const char *name, ls_bytes *bytes);
void ls_pack_add(ls_buffer *pack, const char *name, ls_bytes bytes);

/* Starts a record whose `size` bytes the caller then adds. */
void ls_pack_begin(ls_buffer *pack, const char *name, size_t size);

#endif
