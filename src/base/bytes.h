/* Bytes that someone else owns, and a growing buffer that owns its own. */
#ifndef LS_BASE_BYTES_H
#define LS_BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LS_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define LS_PRINTF(format_at, values_at) __attribute__((format(__printf__, format_at, values_at)))

typedef struct ls_bytes {
    const uint8_t *data;
    size_t size;
} ls_bytes;

ls_bytes ls_bytes_of_text(const char *text);

/* Starts zeroed. If memory runs out it sets `failed` and ignores later additions, so a writer
 * checks once, at the end. A zero byte always follows the data, so it can be read as text. */
typedef struct ls_buffer {
    uint8_t *data;
    size_t size, capacity;
    bool failed;
} ls_buffer;

void ls_buffer_add(ls_buffer *buffer, const void *data, size_t size);
void ls_buffer_print(ls_buffer *buffer, const char *format, ...) LS_PRINTF(2, 3);
ls_bytes ls_buffer_bytes(const ls_buffer *buffer);
void ls_buffer_free(ls_buffer *buffer);

/* Copies as much as fits, cutting only between UTF-8 characters. */
void ls_copy_text(char *target, size_t size, const char *text);

#endif
