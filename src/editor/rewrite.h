/* Changes to a text of lines that leave every other byte alone: the other words of the line, its
 * spacing and its comment, and the file's line endings. Lines are numbered from 1. */
#ifndef LS_EDITOR_REWRITE_H
#define LS_EDITOR_REWRITE_H

#include "base/fields.h"

enum { LS_KEYWORD = -1, LS_PAST_THE_END = 1 << 30 };

/* Returned by value so that it can be used in a call. */
typedef struct ls_spelling {
    char text[2 * LS_TITLE_SIZE + 4];
} ls_spelling;

ls_spelling ls_spell_number(double number); /* to a hundredth */
ls_spelling ls_spell_quoted(const char *text);
ls_spelling ls_spell_name(const char *name); /* in quotes only if it needs them */

/* Those lines as they stand, with their endings. */
ls_bytes ls_text_lines(ls_bytes text, int first, int last);

/* One line without its indent and its ending. */
ls_bytes ls_text_line(ls_bytes text, int number);

/* Splits a line into words, which point into the text. False if it has none, or is malformed. */
bool ls_text_words(ls_bytes text, int number, ls_line *line);

/* The last line from `first` to `last` with that keyword, or 0. */
int ls_text_find(ls_bytes text, const char *keyword, int first, int last);

/* `word` may be NULL, or not a number, for `usual`. */
double ls_word_number(const ls_word *word, double usual);

/* Each replaces, adds or, for NULL, removes. `index` counts plain values, or is LS_KEYWORD. */
void ls_text_set_key(ls_buffer *text, int number, const char *key, const char *value);
void ls_text_set_value(ls_buffer *text, int number, int index, const char *value);

/* Adds lines above that one, with the file's own endings, and indented like the line `like`. */
void ls_text_insert(ls_buffer *text, int number, int like, const char *lines);

/* The same for lines that were printed into a buffer, which this frees. */
void ls_text_insert_printed(ls_buffer *text, int number, int like, ls_buffer *lines);

void ls_text_remove(ls_buffer *text, int first, int last);
void ls_text_replace(ls_buffer *text, int number, const char *line);

/* Puts `with`, which is not part of the text, in place of `size` bytes. */
void ls_text_splice(ls_buffer *text, size_t at, size_t size, ls_bytes with);

/* Makes it a copy of those bytes. */
void ls_text_assign(ls_buffer *text, ls_bytes bytes);

#endif
