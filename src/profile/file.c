#include "profile/file.h"

#include "text/message.h"

#include <stdio.h>
#include <string.h>

typedef struct reader {
    const ls_profile_file *file;
    void *context;
    bool has_format;
} reader;

static bool read_line(void *context, const ls_line *line)
{
    reader *reading = context;
    if (ls_word_is(line->keyword, "format")) {
        reading->has_format = true;
        return ls_read_format(line, reading->file->version);
    }
    if (!reading->has_format) {
        return ls_line_fail(line, line->keyword, "the first line is missing; add \"format %d\"",
                            reading->file->version);
    }
    return reading->file->read(reading->context, line);
}

/* Leaves the file's text in `text`, or that of a new file if there is none. */
static bool read_file(const ls_profile_file *file, const ls_storage *storage, void *context,
                      ls_buffer *text, ls_error *error)
{
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", storage->path != NULL ? storage->path : "", file->name);
    reader reading = {file, context, false};
    if (ls_storage_read(storage, file->name, text, error) == LS_UNREADABLE) {
        return false;
    }
    if (!ls_read_lines(path, ls_buffer_bytes(text), read_line, &reading, error)) {
        char cause[LS_MESSAGE_SIZE];
        ls_copy_text(cause, sizeof cause, error->message);
        ls_copy_text(
            error->message, sizeof error->message,
            ls_say(
                NULL,
                ls_has_ending(cause, "?")
                    ? LS_MARK("%s Until then the file is left as it is, and nothing is saved in it")
                    : LS_MARK(
                          "%s. Until then the file is left as it is, and nothing is saved in it"),
                cause)
                .text);
        return false;
    }
    if (!reading.has_format) {
        ls_end_line(text);
        ls_buffer_print(text, "# %s\nformat %d\n", file->heading, file->version);
    }
    return true;
}

bool ls_profile_load(const ls_profile_file *file, const ls_storage *storage, void *context,
                     ls_error *error)
{
    ls_buffer text = {0};
    const bool loaded = read_file(file, storage, context, &text, error);
    ls_buffer_free(&text);
    return loaded;
}

static bool write_edited(const ls_profile_file *file, const ls_storage *storage, ls_buffer *old,
                         ls_profile_edit *edit, void *context, ls_error *error)
{
    ls_buffer edited = {0};
    ls_end_line(old);
    edit(context, ls_buffer_bytes(old), &edited);
    bool written = false;
    if (old->failed || edited.failed) {
        ls_fail(error, file->name, 0, 0, "there is not enough memory to save it");
    } else if (edited.size > LS_MAX_TEXT_BYTES) {
        ls_fail(error, file->name, 0, 0, "the file is full at 4 MiB; remove some old lines");
    } else {
        written = ls_storage_write(storage, file->name, ls_buffer_bytes(&edited), error);
    }
    ls_buffer_free(&edited);
    return written;
}

bool ls_profile_change(const ls_profile_file *file, const ls_storage *storage,
                       ls_profile_edit *edit, void *context, ls_error *error)
{
    ls_storage_lock(storage, true);
    ls_buffer old = {0};
    const bool changed = read_file(file, storage, context, &old, error) &&
                         write_edited(file, storage, &old, edit, context, error);
    ls_buffer_free(&old);
    ls_storage_lock(storage, false);
    return changed;
}

bool ls_read_known_fields(const ls_line *line, const ls_field *fields, int count)
{
    ls_line known = *line;
    int plain_count = 0;
    known.pair_count = 0;
    for (const ls_field *field = fields; field < fields + count; field++) {
        const ls_word *value = ls_line_find(line, field->key);
        if ((field->use & LS_PLAIN) != 0) {
            plain_count++;
        } else if (value != NULL) {
            const ls_word key = {field->key, (int)strlen(field->key), value->column};
            known.pairs[known.pair_count++] = (ls_pair){key, *value};
        }
    }
    known.value_count = line->value_count < plain_count ? line->value_count : plain_count;
    return ls_read_fields(&known, fields, count);
}

bool ls_read_hex(const ls_line *line, const char *key, uint64_t *value)
{
    enum { MOST_DIGITS = 16 };
    const ls_word *word = ls_line_find(line, key);
    *value = 0;
    for (int index = 0; word != NULL && index < word->length; index++) {
        const int digit = ls_hex_digit(word->text[index]);
        if (digit < 0 || index == MOST_DIGITS) {
            return ls_line_fail(line, *word,
                                "%s is not up to 16 hex digits; mend or remove the line", key);
        }
        *value = *value << 4 | (uint64_t)digit;
    }
    return true;
}

void ls_end_line(ls_buffer *text)
{
    if (text->size > 0 && text->data[text->size - 1] != '\n') {
        ls_buffer_add(text, "\n", 1);
    }
}

const char *ls_word_start(const ls_line *line, ls_word word)
{
    ls_bytes rest = line->text;
    for (int column = 1; column < word.column; column++) {
        ls_take_character(&rest);
    }
    return (const char *)rest.data;
}

const char *ls_word_end(const ls_line *line, ls_word word)
{
    const char *end = word.text + word.length;
    ls_bytes rest = {(const uint8_t *)end,
                     line->text.size - (size_t)(end - (const char *)line->text.data)};
    if (ls_word_start(line, word) != word.text) {
        ls_take_character(&rest);
    }
    return (const char *)rest.data;
}
