#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ELLIPSIS "..."

/* The end of a path names the file, so that is the part to keep. */
static void show_path(char shown[LS_SHOWN_PATH_SIZE], const char *path)
{
    const size_t length = strlen(path);
    if (length < LS_SHOWN_PATH_SIZE) {
        ls_copy_text(shown, LS_SHOWN_PATH_SIZE, path);
        return;
    }
    const char *end = path + length - (LS_SHOWN_PATH_SIZE - sizeof ELLIPSIS);
    const char *slash = strchr(end, '/');
    snprintf(shown, LS_SHOWN_PATH_SIZE, ELLIPSIS "%s", slash != NULL ? slash : end);
}

bool ls_fail(ls_error *error, const char *file, int line, int column, const char *format, ...)
{
    char message[2 * LS_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);

    ls_copy_text(error->message, sizeof error->message, message);
    show_path(error->file, file != NULL ? file : "");
    error->line = line;
    error->column = column;
    return false;
}

void ls_error_text(const ls_error *error, char text[LS_ERROR_TEXT_SIZE])
{
    if (error->line > 0) {
        snprintf(text, LS_ERROR_TEXT_SIZE, "%s:%d:%d: %s", error->file, error->line, error->column,
                 error->message);
    } else if (error->file[0] != '\0') {
        snprintf(text, LS_ERROR_TEXT_SIZE, "%s: %s", error->file, error->message);
    } else {
        snprintf(text, LS_ERROR_TEXT_SIZE, "%s", error->message);
    }
}
