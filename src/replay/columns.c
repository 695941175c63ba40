#include "replay/columns.h"

#include "base/pack.h"

#include <string.h>

enum { INPUT_BYTES = sizeof(ls_input) };

_Static_assert(INPUT_BYTES == 4, "an input is stored as its four bytes");

void ls_add_deflated(ls_buffer *pack, const char *name, const ls_buffer *bytes)
{
    ls_buffer record = {.failed = bytes->failed};
    ls_deflate(ls_buffer_bytes(bytes), &record);
    pack->failed = pack->failed || record.failed;
    ls_pack_add(pack, name, ls_buffer_bytes(&record));
    ls_buffer_free(&record);
}

bool ls_find_deflated(ls_bytes pack, const char *name, size_t limit, ls_buffer *bytes)
{
    ls_bytes record;
    return ls_pack_find(pack, name, &record) && ls_inflate(record, limit, bytes);
}

/* A column is one control of one player, as the change from each tick to the next. */
void ls_write_inputs(const ls_tape *tape, int ticks, ls_buffer *bytes)
{
    for (int column = 0; column < tape->players * INPUT_BYTES; column++) {
        uint8_t last = 0;
        for (int tick = 0; tick < ticks; tick++) {
            const uint8_t value = ((const uint8_t *)ls_tape_inputs(tape, tick))[column];
            ls_add_whole(bytes, (uint8_t)(value - last), 1);
            last = value;
        }
    }
}

bool ls_read_inputs(ls_tape *tape, int ticks, ls_bytes bytes)
{
    const int columns = tape->players * INPUT_BYTES;
    if (bytes.size != (size_t)columns * (size_t)ticks) {
        return false;
    }
    for (int column = 0; column < columns; column++) {
        uint8_t value = 0;
        for (int tick = 0; tick < ticks; tick++) {
            value = (uint8_t)(value + bytes.data[column * ticks + tick]);
            ((uint8_t *)tape->inputs)[tick * columns + column] = value;
        }
    }
    return true;
}

static uint32_t mark_value(const ls_mark *mark, int column)
{
    uint32_t values[LS_MARK_VALUES];
    memcpy(values, mark, sizeof values);
    return values[column];
}

/* A column is one byte of the change in one value, so that the high bytes make long runs. */
void ls_write_marks(const ls_tape *tape, int ticks, ls_buffer *bytes)
{
    for (int column = 0; column < (int)sizeof(ls_mark); column++) {
        uint32_t last = 0;
        for (int index = 0; index < ls_mark_count(ticks); index++) {
            const uint32_t value = mark_value(&tape->marks[index], column / 4);
            ls_add_whole(bytes, (value - last) >> 8 * (column % 4), 1);
            last = value;
        }
    }
}

bool ls_read_marks(ls_tape *tape, int ticks, ls_bytes bytes)
{
    const int count = ls_mark_count(ticks);
    const bool is_short = bytes.size == LS_FORMAT_1_MARK_BYTES * (size_t)count;
    const int columns = is_short ? LS_FORMAT_1_MARK_BYTES : (int)sizeof(ls_mark);
    if (bytes.size != (size_t)columns * (size_t)count) {
        return false;
    }
    uint32_t values[LS_MARK_VALUES] = {0};
    for (int index = 0; index < count; index++) {
        for (int column = 0; column < columns; column++) {
            values[column / 4] += (uint32_t)bytes.data[column * count + index] << 8 * (column % 4);
        }
        memcpy(&tape->marks[index], values, sizeof values);
    }
    return true;
}

void ls_write_checks(const ls_tape *tape, int ticks, ls_buffer *bytes)
{
    for (int index = 0; index < ls_check_count(ticks); index++) {
        ls_add_whole(bytes, tape->checks[index], LS_HASH_BYTES);
    }
    ls_add_whole(bytes, tape->last_check, LS_HASH_BYTES);
}

bool ls_read_checks(ls_tape *tape, int ticks, ls_bytes bytes)
{
    const int count = ls_check_count(ticks);
    if (bytes.size != (size_t)(count + 1) * LS_HASH_BYTES) {
        return false;
    }
    for (int index = 0; index < count; index++) {
        tape->checks[index] = ls_whole_at(bytes.data + index * LS_HASH_BYTES, LS_HASH_BYTES);
    }
    tape->last_check = ls_whole_at(bytes.data + count * LS_HASH_BYTES, LS_HASH_BYTES);
    return true;
}
