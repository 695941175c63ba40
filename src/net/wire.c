#include "net/wire.h"

#include "base/text.h"

#include <string.h>

enum { DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS, MOST_DIGITS = 5 };

void ls_wire_byte(ls_wire *wire, uint8_t *value)
{
    if (wire->out) {
        ls_buffer_add(wire->out, value, 1);
    } else if (wire->bad || wire->in.size == 0) {
        wire->bad = true;
        *value = 0;
    } else {
        *value = *wire->in.data++;
        wire->in.size--;
    }
}

void ls_wire_flag(ls_wire *wire, bool *value)
{
    *value = ls_wire_choice(wire, *value, 2) == 1;
}

void ls_wire_hash(ls_wire *wire, uint64_t *value)
{
    uint64_t whole = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        uint8_t byte = (uint8_t)(*value >> shift);
        ls_wire_byte(wire, &byte);
        whole |= (uint64_t)byte << shift;
    }
    *value = whole;
}

void ls_wire_whole(ls_wire *wire, int *value, int least, int most)
{
    const uint64_t written = (uint32_t)((int64_t)*value - least);
    int64_t distance = 0;
    uint8_t digit = MORE_DIGITS;
    for (int shift = 0; digit >= MORE_DIGITS && shift < MOST_DIGITS * DIGIT_BITS;
         shift += DIGIT_BITS) {
        const uint64_t rest = written >> shift;
        digit = (uint8_t)(rest % MORE_DIGITS + (rest >= MORE_DIGITS ? MORE_DIGITS : 0));
        ls_wire_byte(wire, &digit);
        distance |= (int64_t)(digit % MORE_DIGITS) << shift;
    }
    wire->bad = wire->bad || digit >= MORE_DIGITS || least + distance > most;
    *value = wire->bad ? least : (int)(least + distance);
}

int ls_wire_choice(ls_wire *wire, int value, int count)
{
    ls_wire_whole(wire, &value, 0, count - 1);
    return value;
}

void ls_wire_bytes(ls_wire *wire, ls_bytes *bytes, int most)
{
    int size = (int)bytes->size;
    ls_wire_whole(wire, &size, 0, most);
    if (wire->out) {
        ls_buffer_add(wire->out, bytes->data, (size_t)size);
        return;
    }
    wire->bad = wire->bad || (size_t)size > wire->in.size;
    *bytes = (ls_bytes){0};
    if (!wire->bad && size > 0) {
        *bytes = (ls_bytes){wire->in.data, (size_t)size};
        wire->in = (ls_bytes){wire->in.data + size, wire->in.size - bytes->size};
    }
}

static bool is_printable(int32_t character)
{
    enum { DELETE = 0x7f, LAST_CONTROL = 0x9f };
    return character >= ' ' && (character < DELETE || character > LAST_CONTROL);
}

void ls_copy_printable(char *target, size_t size, const char *text)
{
    size_t length = 0;
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0;) {
        const uint8_t *start = rest.data;
        const bool printable = is_printable(ls_take_character(&rest));
        const size_t bytes = printable ? (size_t)(rest.data - start) : 0;
        if (length + bytes >= size) {
            break;
        }
        memmove(target + length, start, bytes);
        length += bytes;
    }
    target[length] = '\0';
}

void ls_wire_text(ls_wire *wire, char *text, size_t size)
{
    ls_bytes bytes = ls_bytes_of_text(text);
    ls_wire_bytes(wire, &bytes, (int)size - 1);
    if (!wire->out) {
        for (ls_bytes rest = bytes; rest.size > 0;) {
            wire->bad |= !is_printable(ls_take_character(&rest));
        }
        memset(text, 0, size);
        if (!wire->bad && bytes.size > 0) {
            memcpy(text, bytes.data, bytes.size);
        }
    }
}
