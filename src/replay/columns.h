/* Arrays as a file holds them: the same on every processor, and arranged to deflate well. */
#ifndef LS_REPLAY_COLUMNS_H
#define LS_REPLAY_COLUMNS_H

#include "base/deflate.h"
#include "replay/tape.h"

enum { LS_HASH_BYTES = 8 };

/* Adds a record of those bytes, deflated. */
void ls_add_deflated(ls_buffer *pack, const char *name, const ls_buffer *bytes);

/* False if the record is missing, damaged, or would be over `limit` bytes. */
bool ls_find_deflated(ls_bytes pack, const char *name, size_t limit, ls_buffer *bytes);

/* Each reader is false if the bytes are not those of exactly that many ticks. */
void ls_write_inputs(const ls_tape *tape, int ticks, ls_buffer *bytes);
bool ls_read_inputs(ls_tape *tape, int ticks, ls_bytes bytes);
void ls_write_marks(const ls_tape *tape, int ticks, ls_buffer *bytes);
bool ls_read_marks(ls_tape *tape, int ticks, ls_bytes bytes);
void ls_write_checks(const ls_tape *tape, int ticks, ls_buffer *bytes);
bool ls_read_checks(ls_tape *tape, int ticks, ls_bytes bytes);

#endif
