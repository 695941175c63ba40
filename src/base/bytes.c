#include "base/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ls_bytes ls_bytes_of_text(const char *text)
{
    return (ls_bytes){(const uint8_t *)text, strlen(text)};
}

static bool make_room(ls_buffer *buffer, size_t extra)
{
    const size_t needed = buffer->size + extra + 1;
    if (!buffer->failed && needed > buffer->capacity) {
        const size_t capacity = needed + needed / 2;
        uint8_t *data = realloc(buffer->data, capacity);
        if (data == NULL) {
            buffer->failed = true;
        } else {
            buffer->data = data;
            buffer->capacity = capacity;
        }
    }
    return !buffer->failed;
}

void ls_buffer_add(ls_buffer *buffer, const void *data, size_t size)
{
    if (size > 0 && make_room(buffer, size)) {
        memcpy(buffer->data + buffer->size, data, size);
        buffer->size += size;
        buffer->data[buffer->size] = 0;
    }
}

void ls_buffer_print(ls_buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (make_room(buffer, length)) {
        va_start(values, format);
        vsnprintf((char *)buffer->data + buffer->size, length + 1, format, values);
        va_end(values);
        buffer->size += length;
    }
}

ls_bytes ls_buffer_bytes(const ls_buffer *buffer)
{
    return (ls_bytes){buffer->data, buffer->size};
}

void ls_buffer_free(ls_buffer *buffer)
{
    free(buffer->data);
    *buffer = (ls_buffer){0};
}

void ls_copy_text(char *target, size_t size, const char *text)
{
    size_t length = strlen(text);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && ((uint8_t)text[length] & 0xc0) == 0x80) {
            length--;
        }
    }
    memmove(target, text, length);
    target[length] = '\0';
}
