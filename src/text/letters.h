/* The characters of a text that a player types. */
#ifndef LS_TEXT_LETTERS_H
#define LS_TEXT_LETTERS_H

#include "base/unicode.h"

/* False for a control character, a stray byte, and what turns the direction of text. */
bool ls_is_printable(int32_t character);

/* True for every byte of a character but its first. */
static inline bool ls_is_trailing_byte(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

int ls_count_characters(const char *text);

/* Whether a line may end between two characters. */
bool ls_may_break(int32_t before, int32_t after);

#endif
