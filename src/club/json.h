/* A club's answers, read with jsmn. They are a stranger's bytes, so nothing here can fail: what is
 * missing, or of the wrong kind, reads as zero or as empty. */
#ifndef LS_CLUB_JSON_H
#define LS_CLUB_JSON_H

#include "base/bytes.h"

enum { LS_MAX_JSON_BYTES = 1 << 20, LS_MAX_JSON_TOKENS = 8192 };

/* It points into its text, which must outlive it. */
typedef struct ls_json_document ls_json_document;

/* NULL unless the text is an object, within the limits. */
ls_json_document *ls_json_parse(ls_bytes text);
void ls_json_destroy(ls_json_document *document);

/* Zeroed, it is a value that is missing. */
typedef struct ls_json {
    const ls_json_document *document;
    int token;
} ls_json;

ls_json ls_json_field(ls_json object, const char *key);

/* Gives an array's first item for a missing `item`, and a missing one after its last. */
ls_json ls_json_next(ls_json array, ls_json item);

/* Each reads a field. A whole number is not negative, and a count stops at a billion. */
int64_t ls_json_whole(ls_json object, const char *key);
int ls_json_count(ls_json object, const char *key);
bool ls_json_flag(ls_json object, const char *key);

/* As much as fits, without what is not UTF-8 or cannot be printed. */
void ls_json_text(ls_json object, const char *key, char *text, size_t size);

/* The same, but it keeps line ends. */
void ls_json_lines(ls_json object, const char *key, char *text, size_t size);

/* Adds `"key":"value"`. */
void ls_json_add_field(ls_buffer *json, const char *key, const char *value);

#endif
