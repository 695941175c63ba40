/* Ranks the entries. The file is records_file.c's. */
#include "profile/records.h"

#include <string.h>

bool ls_same_table(const ls_table *first, const ls_table *second)
{
    return first->course == second->course && first->by_time == second->by_time &&
           strcmp(first->mode, second->mode) == 0 && strcmp(first->rules, second->rules) == 0 &&
           strcmp(first->difficulty, second->difficulty) == 0 &&
           strcmp(first->route, second->route) == 0;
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
