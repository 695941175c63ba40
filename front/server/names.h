/* Text that strangers have written: names, titles and reasons. */
#ifndef SERVER_NAMES_H
#define SERVER_NAMES_H

#include "base/bytes.h"

enum { TEXT_SIZE = 1024 };

typedef struct short_text {
    char text[TEXT_SIZE];
} short_text;

bool name_is_utf8(const char *text);

/* Takes the spaces off its ends. False unless it then has from 1 to `most` characters, all of them
 * printable and at least one to be seen. */
bool name_read(const char *text, int most, short_text *name);

/* Leaves out whatever is not printable. */
void name_clean(char *target, size_t size, const char *text);

/* With no case, accents or width, for searching. */
short_text name_folded(const char *text);

#endif
