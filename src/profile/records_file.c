/* records.txt: a line for each entry, in the order they were set. */
#include "profile/file.h"
#include "profile/records.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char *const rankings[] = {"score", "time", NULL};

static bool has_table(const ls_records *records, const ls_table *table)
{
    for (int index = 0; index < records->table_count; index++) {
        if (ls_same_table(&records->entries[records->firsts[index]].table, table)) {
            return true;
        }
    }
    return false;
}

/* The room is always a power of two, so the count alone says when it is full. */
static bool append(ls_records *records, const ls_entry *entry)
{
    const size_t count = (size_t)records->count;
    if (records->entries == NULL || (count & (count - 1)) == 0) {
        const size_t room = count > 0 ? 2 * count : 1;
        int *firsts = realloc(records->firsts, room * sizeof *firsts);
        if (firsts == NULL) {
            return false;
        }
        records->firsts = firsts;
        ls_entry *entries = realloc(records->entries, room * sizeof *entries);
        if (entries == NULL) {
            return false;
        }
        records->entries = entries;
    }
    if (!has_table(records, &entry->table)) {
        records->firsts[records->table_count++] = records->count;
    }
    records->entries[records->count++] = *entry;
    return true;
}

static bool read_entry(const ls_line *line, ls_entry *entry)
{
    char initials[LS_TITLE_SIZE] = "";
    int ranking = 0;
    const ls_field fields[] = {
        {"initials", LS_PLAIN | LS_NEEDED, .title = initials},
        {"score", LS_NEEDED, .whole = &entry->score, .least = INT_MIN, .most = INT_MAX},
        {"ticks", LS_NEEDED, .whole = &entry->ticks, .least = INT_MIN, .most = INT_MAX},
        {"finished", .flag = &entry->finished},
        {"assisted", .flag = &entry->assisted},
        {"title", .title = entry->title},
        {"mode", .name = entry->table.mode},
        {"rules", .name = entry->table.rules},
        {"difficulty", .name = entry->table.difficulty},
        {"route", .title = entry->table.route},
        {"car", .name = entry->car},
        {"driven", .title = entry->driven},
        {"replay", .title = entry->replay},
        {"date", .whole = &entry->date, .least = INT_MIN, .most = INT_MAX},
        {"rank", LS_NEEDED, .choice = &ranking, .choices = rankings},
    };
    const bool read = ls_read_known_fields(line, fields, LS_COUNT(fields)) &&
                      ls_read_hex(line, "course", &entry->table.course);
    ls_copy_text(entry->initials, sizeof entry->initials, initials);
    entry->table.by_time = ranking == 1;
    return read;
}

static void write_text(ls_buffer *text, const char *key, const char *value)
{
    if (value[0] != '\0') {
        ls_buffer_print(text, " %s=", key);
        ls_write_quoted(text, value);
    }
}

/* The ranking is needed and comes last, so a line that was cut short is noticed. */
static void write_entry(ls_buffer *text, const ls_entry *entry)
{
    ls_buffer_print(text, "record ");
    ls_write_quoted(text, entry->initials);
    ls_buffer_print(text, " score=%d ticks=%d finished=%s assisted=%s", entry->score, entry->ticks,
                    entry->finished ? "yes" : "no", entry->assisted ? "yes" : "no");
    write_text(text, "title", entry->title);
    ls_buffer_print(text, " course=%016" PRIx64, entry->table.course);
    write_text(text, "mode", entry->table.mode);
    write_text(text, "rules", entry->table.rules);
    write_text(text, "difficulty", entry->table.difficulty);
    write_text(text, "route", entry->table.route);
    write_text(text, "car", entry->car);
    write_text(text, "driven", entry->driven);
    write_text(text, "replay", entry->replay);
    ls_buffer_print(text, " date=%d rank=%s\n", entry->date, rankings[entry->table.by_time]);
}

typedef struct file_pass {
    ls_records in_file;
    const ls_records *held;
} file_pass;

static bool read_line(void *context, const ls_line *line)
{
    ls_entry entry = {0};
    if (!ls_word_is(line->keyword, "record")) {
        return true;
    }
    return read_entry(line, &entry) &&
           (append(&((file_pass *)context)->in_file, &entry) ||
            ls_line_fail(line, line->keyword, "there is not enough memory; free some"));
}

static const ls_profile_file file = {
    "records.txt", "Longshore's records, oldest first. A time is in ticks of 1/60 s.", 1,
    read_line};

bool ls_records_load(ls_records *records, const ls_storage *storage, ls_error *error)
{
    file_pass loading = {0};
    const bool loaded = ls_profile_load(&file, storage, &loading, error);
    ls_records_free(records);
    *records = loading.in_file;
    return loaded;
}

void ls_records_free(ls_records *records)
{
    free(records->entries);
    free(records->firsts);
    *records = (ls_records){0};
}

static void add_unsaved(void *context, ls_bytes old, ls_buffer *edited)
{
    file_pass *save = context;
    ls_buffer_add(edited, old.data, old.size);
    for (int index = save->held->count - save->held->unsaved; index < save->held->count; index++) {
        write_entry(edited, &save->held->entries[index]);
        if (!append(&save->in_file, &save->held->entries[index])) {
            edited->failed = true;
        }
    }
}

bool ls_records_save(ls_records *records, const ls_storage *storage, ls_error *error)
{
    /* With nowhere to save, the entries last until the game ends. */
    if (records->unsaved == 0 || storage->write == NULL) {
        return true;
    }
    file_pass save = {.held = records};
    if (!ls_profile_change(&file, storage, add_unsaved, &save, error)) {
        ls_records_free(&save.in_file);
        return false;
    }
    ls_records_free(records);
    *records = save.in_file;
    return true;
}

bool ls_records_add(ls_records *records, const ls_entry *entry, const ls_storage *storage,
                    ls_error *error)
{
    if (!append(records, entry)) {
        return ls_fail(error, file.name, 0, 0, "there is not enough memory for another record");
    }
    records->unsaved++;
    return ls_records_save(records, storage, error);
}
