/* Files and memory for the baking programs. Any failure ends the program, and so the build. */
#ifndef BAKE_FILES_H
#define BAKE_FILES_H

#include "base/bytes.h"

_Noreturn void bake_fail(const char *what, const char *why);

/* Zeroed. */
void *bake_allocate(size_t size);

ls_buffer bake_read(const char *path);
void bake_write(const char *path, const ls_buffer *contents);

#endif
