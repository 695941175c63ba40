/* The characters that a player can sign with. */
#ifndef LS_TEXT_LETTERS_H
#define LS_TEXT_LETTERS_H

#include <stdbool.h>
#include <stdint.h>

/* Digits, the hyphen, and the Latin, Greek and Cyrillic letters that the game can draw. */
bool ls_is_name_character(int32_t character);

/* False for a control character, a stray byte, and what turns the direction of text. */
bool ls_is_printable(int32_t character);

/* True for every byte of a character but its first. */
static inline bool ls_is_trailing_byte(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

int ls_count_characters(const char *text);

/* For those; any other is given back as it is. */
int32_t ls_capital_of(int32_t character);

/* One character as UTF-8 text. It is empty for 0. */
typedef struct ls_letter {
    char text[5];
} ls_letter;

ls_letter ls_letter_of(int32_t character);

#endif
