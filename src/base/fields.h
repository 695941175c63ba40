/* Turns the words of a line into values, with a message for each way that can go wrong.
 *
 * A format is a table of keywords, and each keyword reads its line with a table of fields:
 *
 *     const ls_field fields[] = {
 *         {"length", LS_NEEDED | LS_PLAIN, .whole = &piece.length, .least = 1, .most = 1000},
 *         {"bend", .number = &piece.bend, .least = -12, .most = 12},
 *     };
 *     return ls_read_fields(line, fields, LS_COUNT(fields));
 */
#ifndef LS_BASE_FIELDS_H
#define LS_BASE_FIELDS_H

#include "base/colour.h"
#include "base/lines.h"
#include "base/text.h"

enum { LS_TITLE_SIZE = 128 };

enum {
    LS_OPTIONAL = 0,
    LS_NEEDED = 1,
    LS_PLAIN = 2, /* a plain value, in the table's order, and not key=value */
};

/* Set one target. A field that the line lacks keeps the value it had. */
typedef struct ls_field {
    const char *key;
    int use;
    double *number; /* from `least` to `most` */
    int *whole;     /* likewise */
    double least, most;
    bool *flag;
    ls_colour *colour;
    char *name;  /* LS_NAME_SIZE bytes; put in lower case */
    char *title; /* LS_TITLE_SIZE bytes; kept as typed */
    int *choice; /* an index into `choices`, which ends in NULL */
    const char *const *choices;
    ls_word *word; /* as it stands, for the caller to read */
} ls_field;

/* Refuses values and keys that the table lacks. */
bool ls_read_fields(const ls_line *line, const ls_field *fields, int count);

/* For a line that is a keyword and one value, which it must have. */
bool ls_read_only_value(const ls_line *line, ls_field field);

/* Reads one word into one field, for lines that no table fits. */
bool ls_read_field(const ls_line *line, ls_word word, const ls_field *field);

typedef struct ls_keyword {
    const char *name;
    ls_line_handler *read;
} ls_keyword;

/* Hands the line to the handler of its keyword, or says which keyword was meant. */
bool ls_read_keyword(void *context, const ls_line *line, const ls_keyword *keywords, int count);

/* Reads a "format N" line, and refuses a version above `newest`. */
bool ls_read_format(const ls_line *line, int newest);

#endif
