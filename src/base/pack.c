#include "base/pack.h"

#include <string.h>

enum { MOST_SIZE_DIGITS = 9 };

bool ls_pack_next(ls_bytes *rest, ls_record *record)
{
    const uint8_t *line_end = rest->size > 0 ? memchr(rest->data, '\n', rest->size) : NULL;
    if (line_end == NULL) {
        return false;
    }
    const uint8_t *at = rest->data;
    size_t size = 0;
    while (*at >= '0' && *at <= '9' && at - rest->data < MOST_SIZE_DIGITS) {
        size = size * 10 + (size_t)(*at++ - '0');
    }
    if (*at++ != ' ') {
        return false;
    }
    const size_t name_length = (size_t)(line_end - at);
    const size_t left = rest->size - (size_t)(line_end + 1 - rest->data);
    if (name_length >= sizeof record->name || size > left) {
        return false;
    }
    memcpy(record->name, at, name_length);
    record->name[name_length] = '\0';
    record->bytes = (ls_bytes){line_end + 1, size};
    *rest = (ls_bytes){line_end + 1 + size, left - size};
    return true;
}

bool ls_pack_find(ls_bytes pack, const char *name, ls_bytes *bytes)
{
    ls_record record;
    while (ls_pack_next(&pack, &record)) {
        if (strcmp(record.name, name) == 0) {
            *bytes = record.bytes;
            return true;
        }
    }
    return false;
}

void ls_pack_begin(ls_buffer *pack, const char *name, size_t size)
{
    ls_buffer_print(pack, "%lu %s\n", (unsigned long)size, name);
}

void ls_pack_add(ls_buffer *pack, const char *name, ls_bytes bytes)
{
    ls_pack_begin(pack, name, bytes.size);
    ls_buffer_add(pack, bytes.data, bytes.size);
}
