#include "base/lines.h"

#include "base/text.h"

#include <string.h>

enum {
    NO_BREAK_SPACE = 0xa0,
    BYTE_ORDER_MARK = 0xfeff,
    OPENING_QUOTE = 0x201c,
    CLOSING_QUOTE = 0x201d,
    LOW_QUOTE = 0x201e,
    LONGEST_LOW_QUOTE = 1024,
    END_OF_LINE = -2,
};

typedef struct scanner {
    ls_line *line;
    ls_bytes rest;
    int column;
} scanner;

static int32_t peek(const scanner *scan)
{
    ls_bytes rest = scan->rest;
    return rest.size == 0 ? END_OF_LINE : ls_take_character(&rest);
}

static void advance(scanner *scan)
{
    ls_take_character(&scan->rest);
    scan->column++;
}

static bool is_space(int32_t character)
{
    return character == ' ' || character == '\t' || character == NO_BREAK_SPACE ||
           character == BYTE_ORDER_MARK;
}

/* The wide, thin and unseen spaces of input methods and of text that was pasted. */
static bool is_odd_space(int32_t character)
{
    return (character >= 0x2000 && character <= 0x200b) || character == 0x202f ||
           character == 0x2060 || character == 0x3000;
}

/* Word processors turn straight quotes into curly ones. */
static bool is_quote(int32_t character)
{
    return character == '"' || character == OPENING_QUOTE || character == CLOSING_QUOTE;
}

static void skip_spaces(scanner *scan)
{
    while (is_space(peek(scan)) || is_odd_space(peek(scan))) {
        advance(scan);
    }
}

static bool at_end(const scanner *scan)
{
    return peek(scan) == END_OF_LINE || peek(scan) == '#';
}

static ls_word word_here(const scanner *scan)
{
    return (ls_word){(const char *)scan->rest.data, 0, scan->column};
}

static bool take_into(scanner *scan, ls_word *word)
{
    const int32_t character = peek(scan);
    if (character == LS_NOT_UTF8) {
        return ls_line_fail(scan->line, word_here(scan),
                            "this is not UTF-8 text; save the file as UTF-8");
    }
    if (character == 0) {
        return ls_line_fail(scan->line, word_here(scan),
                            "a zero byte is here, as in a UTF-16 file; save it as UTF-8 text");
    }
    if (character < ' ' && character != '\t') {
        return ls_line_fail(scan->line, word_here(scan),
                            "a control character is here; save it as a plain text file");
    }
    advance(scan);
    word->length = (int)((const char *)scan->rest.data - word->text);
    return true;
}

/* Inside straight quotes, a doubled quote stands for one. */
static bool read_quoted(scanner *scan, ls_word *word)
{
    const bool straight = peek(scan) == '"';
    const int column = scan->column;
    advance(scan);
    *word = word_here(scan);
    word->column = column;
    while (peek(scan) != END_OF_LINE) {
        if (straight ? peek(scan) == '"' : is_quote(peek(scan))) {
            advance(scan);
            if (!straight || peek(scan) != '"') {
                return true;
            }
        }
        if (!take_into(scan, word)) {
            return false;
        }
    }
    return ls_line_fail(scan->line, *word, "this quote is never closed; add a \" after the text");
}

static bool at_word_end(const scanner *scan)
{
    return at_end(scan) || is_space(peek(scan)) || peek(scan) == '=';
}

/* A title without quotes may hold odd spaces, so one ends a value only before a key or the end. */
static bool at_odd_gap(scanner ahead, bool after_keyword)
{
    if (!is_odd_space(peek(&ahead))) {
        return false;
    }
    skip_spaces(&ahead);
    if (after_keyword || at_end(&ahead)) {
        return true;
    }
    while (!at_word_end(&ahead) && !is_odd_space(peek(&ahead))) {
        advance(&ahead);
    }
    return peek(&ahead) == '=';
}

/* German and Polish quotes count only around a whole value, since a bare one may start so. */
static bool at_quoted(scanner ahead)
{
    if (peek(&ahead) != LOW_QUOTE) {
        return is_quote(peek(&ahead));
    }
    for (int count = 0; count < LONGEST_LOW_QUOTE && peek(&ahead) != END_OF_LINE; count++) {
        const bool closes = is_quote(peek(&ahead));
        advance(&ahead);
        if (closes) {
            return at_word_end(&ahead) || is_odd_space(peek(&ahead));
        }
    }
    return false;
}

static bool read_word(scanner *scan, ls_word *word)
{
    if (at_quoted(*scan)) {
        return read_quoted(scan, word);
    }
    *word = word_here(scan);
    for (bool ended = false; !ended;) {
        const bool within_gap = is_odd_space(peek(scan)); /* which was looked past at its start */
        if (!take_into(scan, word)) {
            return false;
        }
        ended =
            at_word_end(scan) || (!within_gap && at_odd_gap(*scan, word == &scan->line->keyword));
    }
    return true;
}

/* People write colours as #ff8800, so after an equals sign that is no comment. */
static bool at_colour(const scanner *scan)
{
    enum { DIGITS = 3 }; /* so that the short form is refused for what it is */
    if (scan->rest.size <= DIGITS || peek(scan) != '#') {
        return false;
    }
    for (int index = 1; index <= DIGITS; index++) {
        if (ls_hex_digit(scan->rest.data[index]) < 0) {
            return false;
        }
    }
    return true;
}

static bool read_pair(scanner *scan, ls_word key)
{
    ls_line *line = scan->line;
    advance(scan);
    skip_spaces(scan);
    if (line->pair_count == LS_MAX_PAIRS) {
        return ls_line_fail(line, key, "a line holds at most %d keys; remove some", LS_MAX_PAIRS);
    }
    ls_pair *pair = &line->pairs[line->pair_count++];
    pair->key = key;
    const bool has_word = !at_end(scan) || at_colour(scan);
    if (has_word && !read_word(scan, &pair->value)) {
        return false;
    }
    skip_spaces(scan);
    if (!has_word || peek(scan) == '=') {
        return ls_line_fail(line, key, "\"%.*s\" has no value; put one after the =", LS_WORD(key));
    }
    return true;
}

static bool split_line(scanner *scan)
{
    ls_line *line = scan->line;
    if (!read_word(scan, &line->keyword)) {
        return false;
    }
    for (skip_spaces(scan); !at_end(scan); skip_spaces(scan)) {
        ls_word word;
        if (peek(scan) == '=') {
            return ls_line_fail(line, word_here(scan), "this = has no key before it; remove it");
        }
        if (!read_word(scan, &word)) {
            return false;
        }
        skip_spaces(scan);
        if (peek(scan) == '=') {
            if (!read_pair(scan, word)) {
                return false;
            }
        } else if (line->value_count == LS_MAX_WORDS) {
            return ls_line_fail(line, word, "a line holds at most %d values; split it",
                                LS_MAX_WORDS);
        } else {
            line->values[line->value_count++] = word;
        }
    }
    return true;
}

/* Lines end in LF, CRLF or CR. */
static ls_bytes take_line(ls_bytes *text)
{
    size_t length = 0;
    while (length < text->size && text->data[length] != '\n' && text->data[length] != '\r') {
        length++;
    }
    const ls_bytes line = {text->data, length};
    if (length < text->size && text->data[length] == '\r') {
        length++;
    }
    if (length < text->size && text->data[length] == '\n') {
        length++;
    }
    *text = (ls_bytes){text->data + length, text->size - length};
    return line;
}

static bool starts_with(ls_bytes text, const char *mark)
{
    return text.size >= strlen(mark) && memcmp(text.data, mark, strlen(mark)) == 0;
}

bool ls_read_lines(const char *file, ls_bytes text, ls_line_handler *handler, void *context,
                   ls_error *error)
{
    if (text.size > LS_MAX_TEXT_BYTES) {
        return ls_fail(error, file, 1, 1, "the file is over the limit of 4 MiB; shorten it");
    }
    if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff")) {
        return ls_fail(error, file, 1, 1, "the file is UTF-16; save it as UTF-8");
    }
    if (starts_with(text, "\xef\xbb\xbf")) {
        text = (ls_bytes){text.data + 3, text.size - 3};
    }
    ls_line line = {.file = file, .error = error};
    while (text.size > 0) {
        line.number++;
        line.text = take_line(&text);
        line.value_count = 0;
        line.pair_count = 0;
        scanner scan = {&line, line.text, 1};
        skip_spaces(&scan);
        if (!at_end(&scan) && !(split_line(&scan) && handler(context, &line))) {
            return false;
        }
    }
    return true;
}

bool ls_word_is(ls_word word, const char *lower)
{
    for (int index = 0; index < word.length; index++) {
        const char letter = word.text[index];
        if ((letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) != lower[index]) {
            return false;
        }
    }
    return lower[word.length] == '\0';
}

const ls_word *ls_line_find(const ls_line *line, const char *key)
{
    for (int index = 0; index < line->pair_count; index++) {
        if (ls_word_is(line->pairs[index].key, key)) {
            return &line->pairs[index].value;
        }
    }
    return NULL;
}

void ls_write_quoted(ls_buffer *buffer, const char *text)
{
    ls_buffer_add(buffer, "\"", 1);
    for (ls_bytes rest = ls_bytes_of_text(text); rest.size > 0;) {
        const uint8_t *start = rest.data;
        const int32_t character = ls_take_character(&rest);
        if (character == '"') {
            ls_buffer_add(buffer, "\"\"", 2);
        } else if (character < ' ' && character != '\t') {
            ls_buffer_add(buffer, " ", 1);
        } else {
            ls_buffer_add(buffer, start, (size_t)(rest.data - start));
        }
    }
    ls_buffer_add(buffer, "\"", 1);
}
