/* What the settings and the records share: a text file that starts with its format's version, and
 * is changed by reading it afresh, editing that, and writing it back, all under the lock. */
#ifndef LS_PROFILE_FILE_H
#define LS_PROFILE_FILE_H

#include "base/fields.h"
#include "profile/storage.h"

typedef struct ls_profile_file {
    const char *name;
    const char *heading; /* a comment, for the top of a new file */
    int version;
    ls_line_handler *read; /* gets every line but the "format" one */
} ls_profile_file;

/* Gives the text to write in place of `old`, which was just read without fault. */
typedef void ls_profile_edit(void *context, ls_bytes old, ls_buffer *edited);

bool ls_profile_load(const ls_profile_file *file, const ls_storage *storage, void *context,
                     ls_error *error);
bool ls_profile_change(const ls_profile_file *file, const ls_storage *storage,
                       ls_profile_edit *edit, void *context, ls_error *error);

/* As ls_read_fields, but passes over keys and values that a later version may have added. */
bool ls_read_known_fields(const ls_line *line, const ls_field *fields, int count);

/* A hash or a model number, as hexadecimal digits. */
bool ls_read_hex(const ls_line *line, const char *key, uint64_t *value);

/* Where a word starts and ends in its line, with any quotes around it. */
const char *ls_word_start(const ls_line *line, ls_word word);
const char *ls_word_end(const ls_line *line, ls_word word);

/* Ends the last line, if an editor has left it open. */
void ls_end_line(ls_buffer *text);

#endif
