/* The one reader of our text files. A line is a keyword, plain values, then key=value pairs:
 *
 *     hill 160 height=-900 bend=-2   # a dip that turns left
 *
 * This splits lines into words; fields.h turns the words into values. Words point into the text,
 * which must outlive them. */
#ifndef LS_BASE_LINES_H
#define LS_BASE_LINES_H

#include "base/error.h"

enum { LS_MAX_TEXT_BYTES = 4 << 20, LS_MAX_WORDS = 80, LS_MAX_PAIRS = 24 };

/* Not ended by a zero. Print one with "%.*s" and LS_WORD. Quotes around it are left out. */
typedef struct ls_word {
    const char *text;
    int length;
    int column;
} ls_word;

#define LS_WORD(word) ((word).length < 60 ? (word).length : 60), (word).text

typedef struct ls_pair {
    ls_word key, value;
} ls_pair;

typedef struct ls_line {
    const char *file;
    int number;
    ls_bytes text; /* the whole line as typed, without its ending */
    ls_error *error;
    ls_word keyword;
    int value_count, pair_count;
    ls_word values[LS_MAX_WORDS];
    ls_pair pairs[LS_MAX_PAIRS];
} ls_line;

/* Returns false, having filled line->error, to stop the reading. */
typedef bool ls_line_handler(void *context, const ls_line *line);

/* Calls the handler for each line that is not blank or a comment. `file` is for messages. */
bool ls_read_lines(const char *file, ls_bytes text, ls_line_handler *handler, void *context,
                   ls_error *error);

/* Reports a fault at one word of the line, and returns false. */
#define ls_line_fail(line, word, ...)                                                              \
    ls_fail((line)->error, (line)->file, (line)->number, (word).column, __VA_ARGS__)

/* Ignores letter case. `lower` is in lower case. */
bool ls_word_is(ls_word word, const char *lower);

/* The value of a key, or NULL. */
const ls_word *ls_line_find(const ls_line *line, const char *key);

/* Adds `text` in quotes, in a way that reads back as one word with the same text. What no
 * line may hold, such as a line break, becomes a space. */
void ls_write_quoted(ls_buffer *buffer, const char *text);

#endif
