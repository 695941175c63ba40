/* records.txt: a line for each entry, in the order they were set. */
#include "profile/file.h"
#include "profile/records.h"

#include <inttypes.h>
#include <limits.h>

#include <string.h>

static const char *const rankings[] = {"score", "time", NULL};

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
        {"continued", .flag = &entry->continued},
        {"mirrored", .flag = &entry->mirrored},
        {"title", .title = entry->title},
        {"mode", .name = entry->table.mode},
        {"rules", .name = entry->table.rules},
        {"difficulty", .name = entry->table.difficulty},
        {"route", .title = entry->table.route},
        {"cars", .name = entry->table.cars},
        {"rivals", .whole = &entry->table.rivals, .least = INT_MIN, .most = INT_MAX},
        {"car", .name = entry->car},
        {"driven", .title = entry->driven},
        {"replay", .title = entry->replay},
        {"date", .whole = &entry->date, .least = INT_MIN, .most = INT_MAX},
        {"rank", LS_NEEDED, .choice = &ranking, .choices = rankings},
    };
    const bool read = ls_read_known_fields(line, fields, LS_COUNT(fields)) &&
                      ls_read_hex(line, "course", &entry->table.course) &&
                      ls_read_hex(line, "id", &entry->id);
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
    ls_buffer_print(text, "%s", entry->continued ? " continued=yes" : "");
    write_text(text, "title", entry->title);
    ls_buffer_print(text, "%s course=%016" PRIx64, entry->mirrored ? " mirrored=yes" : "",
                    entry->table.course);
    write_text(text, "mode", entry->table.mode);
    write_text(text, "rules", entry->table.rules);
    write_text(text, "difficulty", entry->table.difficulty);
    write_text(text, "route", entry->table.route);
    write_text(text, "cars", entry->table.cars);
    if (entry->table.rivals != 0) {
        ls_buffer_print(text, " rivals=%d", entry->table.rivals);
    }
    write_text(text, "car", entry->car);
    write_text(text, "driven", entry->driven);
    write_text(text, "replay", entry->replay);
    if (entry->id != 0) {
        ls_buffer_print(text, " id=%016" PRIx64, entry->id);
    }
    ls_buffer_print(text, " date=%d rank=%s\n", entry->date, rankings[entry->table.by_time]);
}

typedef struct file_pass {
    ls_records in_file;
    const ls_records *held;
    const ls_entry *signed_entry; /* is in the file already, but has new initials; or NULL */
    ls_buffer *text;
    const char *copied; /* how far the old text has been dealt with */
} file_pass;

static bool read_line(void *context, const ls_line *line)
{
    ls_entry entry = {0};
    if (!ls_word_is(line->keyword, "record")) {
        return true;
    }
    return read_entry(line, &entry) &&
           (ls_records_append(&((file_pass *)context)->in_file, &entry) ||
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

static bool rewrite_initials(void *context, const ls_line *line)
{
    file_pass *save = context;
    ls_hash id = 0;
    if (ls_word_is(line->keyword, "record") && ls_read_hex(line, "id", &id) &&
        id == save->signed_entry->id) {
        const char *start = ls_word_start(line, line->values[0]);
        ls_buffer_add(save->text, save->copied, (size_t)(start - save->copied));
        ls_write_quoted(save->text, save->signed_entry->initials);
        save->copied = ls_word_end(line, line->values[0]);
    }
    return true;
}

static void edit(void *context, ls_bytes old, ls_buffer *edited)
{
    file_pass *save = context;
    save->text = edited;
    save->copied = (const char *)old.data;
    if (save->signed_entry) {
        ls_error unused;
        ls_read_lines(file.name, old, rewrite_initials, save, &unused);
        ls_entry *entry = (ls_entry *)ls_records_find(&save->in_file, save->signed_entry->id);
        if (entry) {
            memcpy(entry->initials, save->signed_entry->initials, sizeof entry->initials);
        }
    }
    ls_buffer_add(edited, save->copied, (size_t)((const char *)old.data + old.size - save->copied));
    for (int index = save->held->count - save->held->unsaved; index < save->held->count; index++) {
        write_entry(edited, &save->held->entries[index]);
        if (!ls_records_append(&save->in_file, &save->held->entries[index])) {
            edited->failed = true;
        }
    }
}

static bool save_changes(ls_records *records, const ls_entry *signed_entry,
                         const ls_storage *storage, ls_error *error)
{
    /* With nowhere to save, the entries last until the game ends. */
    if ((records->unsaved == 0 && !signed_entry) || storage->write == NULL) {
        return true;
    }
    file_pass save = {.held = records, .signed_entry = signed_entry};
    if (!ls_profile_change(&file, storage, edit, &save, error)) {
        ls_records_free(&save.in_file);
        return false;
    }
    ls_records_free(records);
    *records = save.in_file;
    return true;
}

bool ls_records_save(ls_records *records, const ls_storage *storage, ls_error *error)
{
    return save_changes(records, NULL, storage, error);
}

bool ls_records_sign(ls_records *records, ls_hash id, const char *initials,
                     const ls_storage *storage, ls_error *error)
{
    ls_entry *entry = id != 0 ? (ls_entry *)ls_records_find(records, id) : NULL;
    if (!entry || strcmp(entry->initials, initials) == 0) {
        return ls_records_save(records, storage, error);
    }
    ls_copy_text(entry->initials, sizeof entry->initials, initials);
    return save_changes(records, entry, storage, error);
}

bool ls_records_add(ls_records *records, const ls_entry *entry, const ls_storage *storage,
                    ls_error *error)
{
    if (!ls_records_append(records, entry)) {
        return ls_fail(error, file.name, 0, 0, "there is not enough memory for another record");
    }
    records->unsaved++;
    return ls_records_save(records, storage, error);
}
