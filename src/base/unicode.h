/* Letters beyond ASCII: their accents and their capitals, in Latin, Greek, Cyrillic, kana and
 * Hangul. A test holds the tables to utf8proc's, which are too large for a browser's download. */
#ifndef LS_BASE_UNICODE_H
#define LS_BASE_UNICODE_H

#include "base/bytes.h"

/* One character as UTF-8 text. It is empty for 0. */
typedef struct ls_letter {
    char text[5];
} ls_letter;

ls_letter ls_letter_of(int32_t character);

/* Takes a character off `rest`, with the accents after it that make one letter with it. */
int32_t ls_take_letter(ls_bytes *rest);

/* Joins each letter with its accents, as Unicode's form C does. The text never grows. */
void ls_compose_text(char *text);

/* True if they differ only in whether their accents are joined. */
bool ls_same_text(const char *one, const char *other);

/* As in a line that is all capitals, where Greek drops its stress marks. */
int32_t ls_capital_of(int32_t character);

#endif
