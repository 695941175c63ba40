#include "bake/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void bake_fail(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

void *bake_allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (memory == NULL) {
        bake_fail("cannot bake", "out of memory");
    }
    return memory;
}

ls_buffer bake_read(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        bake_fail(path, strerror(errno));
    }
    ls_buffer contents = {0};
    char block[BUFSIZ];
    while (!feof(file) && !ferror(file)) {
        ls_buffer_add(&contents, block, fread(block, 1, sizeof block, file));
    }
    if (ferror(file) || contents.failed) {
        bake_fail(path, strerror(errno));
    }
    fclose(file);
    return contents;
}

void bake_write(const char *path, const ls_buffer *contents)
{
    if (contents->failed) {
        bake_fail(path, "out of memory");
    }
    FILE *file = fopen(path, "wb");
    if (file == NULL || fwrite(contents->data, 1, contents->size, file) != contents->size ||
        fclose(file) != 0) {
        bake_fail(path, strerror(errno));
    }
}
