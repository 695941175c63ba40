/* Holds and ranks the entries. The file is records_file.c's. */
#include "profile/records.h"

#include <stdlib.h>
#include <string.h>

bool ls_same_table(const ls_table *first, const ls_table *second)
{
    return first->course == second->course && first->by_time == second->by_time &&
           strcmp(first->mode, second->mode) == 0 && strcmp(first->rules, second->rules) == 0 &&
           strcmp(first->difficulty, second->difficulty) == 0 &&
           strcmp(first->route, second->route) == 0 && strcmp(first->cars, second->cars) == 0 &&
           first->rivals == second->rivals;
}

/* A tie does not beat: whoever got there first keeps the place. */
static bool beats(const ls_entry *entry, const ls_entry *other)
{
    if (entry->assisted != other->assisted) {
        return other->assisted;
    }
    if (!entry->table.by_time) {
        return entry->score > other->score;
    }
    return entry->finished != other->finished ? entry->finished : entry->ticks < other->ticks;
}

static int row_for(const ls_entry *entry, const ls_entry *const *rows, int count)
{
    int row = 0;
    while (row < count && !beats(entry, rows[row])) {
        row++;
    }
    return row;
}

int ls_records_top(const ls_records *records, const ls_table *table,
                   const ls_entry *rows[LS_TABLE_ROWS])
{
    int count = 0;
    for (int index = 0; index < records->count; index++) {
        const ls_entry *entry = &records->entries[index];
        const int row =
            ls_same_table(&entry->table, table) ? row_for(entry, rows, count) : LS_TABLE_ROWS;
        if (row < LS_TABLE_ROWS) {
            count += count < LS_TABLE_ROWS ? 1 : 0;
            for (int lower = count - 1; lower > row; lower--) {
                rows[lower] = rows[lower - 1];
            }
            rows[row] = entry;
        }
    }
    return count;
}

int ls_records_place(const ls_records *records, const ls_entry *entry)
{
    const ls_entry *rows[LS_TABLE_ROWS];
    const int row = row_for(entry, rows, ls_records_top(records, &entry->table, rows));
    return row < LS_TABLE_ROWS ? row : -1;
}

const ls_entry *ls_records_table_at(const ls_records *records, int index)
{
    return index < records->table_count ? &records->entries[records->firsts[index]] : NULL;
}

const ls_entry *ls_records_find(const ls_records *records, ls_hash id)
{
    for (int index = records->count - 1; index >= 0; index--) {
        if (records->entries[index].id == id) {
            return &records->entries[index];
        }
    }
    return NULL;
}

/* The room is always a power of two, so the count alone says what it is. */
static size_t room_for(int count)
{
    size_t room = 1;
    while (room < (size_t)count) {
        room *= 2;
    }
    return room;
}

/* The cell of the index that holds a table's number, or the empty one where it would go. */
static int *cell_of(const ls_records *records, size_t room, const ls_table *table)
{
    ls_hash hash = ls_hash_text(table->course, table->route);
    hash = ls_hash_text(ls_hash_text(hash, table->rules), table->difficulty);
    hash = ls_hash_whole(ls_hash_text(ls_hash_text(hash, table->mode), table->cars), table->rivals);
    for (size_t at = (size_t)(hash ^ hash >> 32);; at++) {
        int *cell = &records->index[at % (2 * room)];
        if (*cell == 0 || ls_same_table(&ls_records_table_at(records, *cell - 1)->table, table)) {
            return cell;
        }
    }
}

int ls_records_table_number(const ls_records *records, const ls_table *table)
{
    return records->count > 0 ? *cell_of(records, room_for(records->count), table) - 1 : -1;
}

static bool grow(ls_records *records, size_t room)
{
    int *firsts = realloc(records->firsts, room * sizeof *firsts);
    records->firsts = firsts ? firsts : records->firsts;
    ls_entry *entries = realloc(records->entries, room * sizeof *entries);
    records->entries = entries ? entries : records->entries;
    int *index = firsts && entries ? calloc(2 * room, sizeof *index) : NULL;
    if (!index) {
        return false;
    }
    free(records->index);
    records->index = index;
    for (int table = 0; table < records->table_count; table++) {
        *cell_of(records, room, &entries[firsts[table]].table) = table + 1;
    }
    return true;
}

bool ls_records_append(ls_records *records, const ls_entry *entry)
{
    const size_t room = room_for(records->count + 1);
    if ((records->count == 0 || room > room_for(records->count)) && !grow(records, room)) {
        return false;
    }
    int *cell = cell_of(records, room, &entry->table);
    if (*cell == 0) {
        records->firsts[records->table_count++] = records->count;
        *cell = records->table_count;
    }
    records->entries[records->count++] = *entry;
    return true;
}

void ls_records_free(ls_records *records)
{
    free(records->entries);
    free(records->firsts);
    free(records->index);
    *records = (ls_records){0};
}

bool ls_records_name_replay(const ls_records *records, const char *file)
{
    for (int index = 0; index < records->count; index++) {
        if (strcmp(records->entries[index].replay, file) == 0) {
            return true;
        }
    }
    return false;
}
