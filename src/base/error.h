/* What went wrong and where. A function that takes one fills it only when it fails. */
#ifndef LS_BASE_ERROR_H
#define LS_BASE_ERROR_H

#include "base/bytes.h"

enum {
    LS_PATH_SIZE = 4096, /* the longest that Linux opens */
    LS_SHOWN_PATH_SIZE = 512,
    LS_MESSAGE_SIZE = 400,
    LS_ERROR_TEXT_SIZE = 960,
};

typedef struct ls_error {
    char file[LS_SHOWN_PATH_SIZE]; /* may be empty; a longer path keeps its end */
    int line, column;              /* from 1; 0 if the fault has no one place */
    char message[LS_MESSAGE_SIZE];
} ls_error;

/* Marks a text for translation: see text/message.h. What ls_fail is given needs no mark. */
#define LS_MARK(message) message

/* Always returns false, so that a caller can write `return ls_fail(...)`. */
bool ls_fail(ls_error *error, const char *file, int line, int column, const char *format, ...)
    LS_PRINTF(5, 6);

/* Writes "FILE:LINE:COLUMN: message", leaving out the parts that are unknown. */
void ls_error_text(const ls_error *error, char text[LS_ERROR_TEXT_SIZE]);

#endif
