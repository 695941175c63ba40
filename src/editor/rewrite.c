#include "editor/rewrite.h"

#include "base/compare.h"
#include "base/maths.h"

#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Every curly quote is three bytes long. */
enum { CURLY_BYTES = 3 };

ls_spelling ls_spell_number(double number)
{
    ls_spelling spelling;
    snprintf(spelling.text, sizeof spelling.text, "%.10g", floor(number * 100 + 0.5) / 100 + 0.0);
    return spelling;
}

ls_spelling ls_spell_quoted(const char *text)
{
    ls_spelling spelling;
    char title[LS_TITLE_SIZE];
    ls_buffer quoted = {0};
    ls_copy_text(title, sizeof title, text);
    ls_write_quoted(&quoted, title);
    ls_copy_text(spelling.text, sizeof spelling.text, quoted.failed ? "" : (char *)quoted.data);
    ls_buffer_free(&quoted);
    return spelling;
}

ls_spelling ls_spell_name(const char *name)
{
    ls_spelling spelling = ls_spell_quoted(name);
    if (strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") == strlen(name)) {
        ls_copy_text(spelling.text, sizeof spelling.text, name);
    }
    return spelling;
}

static size_t end_of_line(ls_bytes text, size_t at)
{
    while (at < text.size && text.data[at] != '\n' && text.data[at] != '\r') {
        at++;
    }
    return at;
}

static size_t next_line(ls_bytes text, size_t at)
{
    at = end_of_line(text, at);
    if (at < text.size && text.data[at] == '\r') {
        at++;
    }
    if (at < text.size && text.data[at] == '\n') {
        at++;
    }
    return at;
}

static size_t start_of_line(ls_bytes text, int number)
{
    size_t at = ls_bytes_start_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    for (int line = 1; line < number && at < text.size; line++) {
        at = next_line(text, at);
    }
    return at;
}

static size_t past_indent(ls_bytes text, size_t at)
{
    while (at < text.size && (text.data[at] == ' ' || text.data[at] == '\t')) {
        at++;
    }
    return at;
}

static ls_bytes part_of(ls_bytes text, size_t from, size_t to)
{
    return to > from ? (ls_bytes){text.data + from, to - from} : ls_bytes_of_text("");
}

ls_bytes ls_text_lines(ls_bytes text, int first, int last)
{
    return part_of(text, start_of_line(text, first),
                   next_line(text, start_of_line(text, ls_most(last, first))));
}

ls_bytes ls_text_line(ls_bytes text, int number)
{
    const size_t start = past_indent(text, start_of_line(text, number));
    return part_of(text, start, end_of_line(text, start));
}

static bool keep_line(void *kept, const ls_line *line)
{
    *(ls_line *)kept = *line;
    return true;
}

bool ls_text_words(ls_bytes text, int number, ls_line *line)
{
    ls_error unused;
    line->number = line->value_count = line->pair_count = 0;
    ls_read_lines("", ls_text_line(text, number), keep_line, line, &unused);
    line->error = NULL;
    return line->number > 0;
}

typedef struct search {
    const char *keyword;
    int found;
} search;

static bool note_keyword(void *context, const ls_line *line)
{
    search *wanted = context;
    wanted->found = ls_word_is(line->keyword, wanted->keyword) ? line->number : wanted->found;
    return true;
}

int ls_text_find(ls_bytes text, const char *keyword, int first, int last)
{
    search wanted = {keyword, 0};
    ls_error unused;
    if (last >= first) {
        ls_read_lines("", ls_text_lines(text, first, last), note_keyword, &wanted, &unused);
    }
    return wanted.found > 0 ? wanted.found + first - 1 : 0;
}

double ls_word_number(const ls_word *word, double usual)
{
    double number = 0;
    ls_error unused;
    const ls_line line = {.error = &unused};
    const ls_field field = {"", .number = &number, .least = -HUGE_VAL, .most = HUGE_VAL};
    return word && ls_read_field(&line, *word, &field) ? number : usual;
}

void ls_text_splice(ls_buffer *text, size_t at, size_t size, ls_bytes with)
{
    const ls_bytes old = ls_buffer_bytes(text);
    const ls_bytes parts[] = {part_of(old, 0, at), with, part_of(old, at + size, old.size)};
    ls_buffer fresh = {.failed = text->failed};
    for (int index = 0; index < LS_COUNT(parts); index++) {
        ls_buffer_add(&fresh, parts[index].data, parts[index].size);
    }
    ls_buffer_free(text);
    *text = fresh;
}

void ls_text_assign(ls_buffer *text, ls_bytes bytes)
{
    text->failed = false;
    ls_text_splice(text, 0, text->size, bytes);
}

/* Bytes of the text, from `start` up to `end`. */
typedef struct extent {
    size_t start, end;
} extent;

static bool is_curly(const char *text)
{
    return ls_starts_with(text, "“") || ls_starts_with(text, "”") || ls_starts_with(text, "„");
}

/* The bytes of a quote that ends just before that place, or 0. */
static size_t quote_before(const char *text, size_t at)
{
    if (at >= CURLY_BYTES && is_curly(text + at - CURLY_BYTES)) {
        return CURLY_BYTES;
    }
    return at > 0 && text[at - 1] == '"' ? 1 : 0;
}

static size_t quote_at(const char *text, size_t at)
{
    if (is_curly(text + at)) {
        return CURLY_BYTES;
    }
    return text[at] == '"' ? 1 : 0;
}

/* With its quotes. */
static extent extent_of(const ls_buffer *text, ls_word word)
{
    const char *all = (const char *)text->data;
    const size_t start = (size_t)(word.text - all);
    const size_t end = start + (size_t)word.length;
    const size_t opening = quote_before(all, start);
    const size_t closing = quote_at(all, end);
    return opening > 0 && closing > 0 ? (extent){start - opening, end + closing}
                                      : (extent){start, end};
}

static void put(ls_buffer *text, extent old, const char *fresh)
{
    while (!fresh && old.start > 0 && strchr(" \t", text->data[old.start - 1])) {
        old.start--;
    }
    ls_text_splice(text, old.start, old.end - old.start, ls_bytes_of_text(fresh ? fresh : ""));
}

/* `key` may be empty. */
static void add_after(ls_buffer *text, ls_word word, const char *key, const char *value)
{
    ls_buffer added = {0};
    ls_buffer_print(&added, " %s%s%s", key, key[0] ? "=" : "", value);
    text->failed |= added.failed;
    ls_text_splice(text, extent_of(text, word).end, 0, ls_buffer_bytes(&added));
    ls_buffer_free(&added);
}

static ls_word last_value(const ls_line *line)
{
    return line->value_count > 0 ? line->values[line->value_count - 1] : line->keyword;
}

void ls_text_set_key(ls_buffer *text, int number, const char *key, const char *value)
{
    ls_line line;
    if (!ls_text_words(ls_buffer_bytes(text), number, &line)) {
        return;
    }
    ls_word last = last_value(&line);
    for (const ls_pair *pair = line.pairs; pair < line.pairs + line.pair_count; pair++) {
        if (ls_word_is(pair->key, key)) {
            extent old = extent_of(text, pair->value);
            old.start = value ? old.start : extent_of(text, pair->key).start;
            put(text, old, value);
            return;
        }
        last = pair->value.text > last.text ? pair->value : last;
    }
    if (value) {
        add_after(text, last, key, value);
    }
}

void ls_text_set_value(ls_buffer *text, int number, int index, const char *value)
{
    ls_line line;
    if (!ls_text_words(ls_buffer_bytes(text), number, &line)) {
        return;
    }
    if (index < line.value_count) {
        put(text, extent_of(text, index == LS_KEYWORD ? line.keyword : line.values[index]), value);
    } else if (value) {
        add_after(text, last_value(&line), "", value);
    }
}

static ls_bytes ending_of(ls_bytes text)
{
    const ls_bytes ending = part_of(text, end_of_line(text, 0), next_line(text, 0));
    return ending.size > 0 ? ending : ls_bytes_of_text("\n");
}

void ls_text_insert(ls_buffer *text, int number, int like, const char *lines)
{
    const ls_bytes old = ls_buffer_bytes(text);
    const ls_bytes fresh = ls_bytes_of_text(lines);
    const ls_bytes ending = ending_of(old);
    const size_t model = start_of_line(old, like);
    const ls_bytes indent = part_of(old, model, past_indent(old, model));
    const size_t at = start_of_line(old, number);

    ls_buffer added = {0};
    if (at == old.size && at > start_of_line(old, 1) && end_of_line(old, at - 1) == at) {
        ls_buffer_add(&added, ending.data, ending.size); /* the last line had none */
    }
    for (size_t from = 0; from < fresh.size; from = next_line(fresh, from)) {
        const ls_bytes line = part_of(fresh, past_indent(fresh, from), end_of_line(fresh, from));
        ls_buffer_add(&added, indent.data, line.size > 0 ? indent.size : 0);
        ls_buffer_add(&added, line.data, line.size);
        ls_buffer_add(&added, ending.data, ending.size);
    }
    text->failed |= added.failed;
    ls_text_splice(text, at, 0, ls_buffer_bytes(&added));
    ls_buffer_free(&added);
}

void ls_text_insert_printed(ls_buffer *text, int number, int like, ls_buffer *lines)
{
    text->failed |= lines->failed;
    ls_text_insert(text, number, like, lines->failed ? "" : (const char *)lines->data);
    ls_buffer_free(lines);
}

void ls_text_remove(ls_buffer *text, int first, int last)
{
    const ls_bytes old = ls_buffer_bytes(text);
    ls_text_splice(text, start_of_line(old, first), ls_text_lines(old, first, last).size,
                   ls_bytes_of_text(""));
}

void ls_text_replace(ls_buffer *text, int number, const char *line)
{
    const ls_bytes old = ls_buffer_bytes(text);
    const size_t start = past_indent(old, start_of_line(old, number));
    put(text, (extent){start, end_of_line(old, start)}, line);
}
