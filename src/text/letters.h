/* The characters that a player can sign with. */
#ifndef LS_TEXT_LETTERS_H
#define LS_TEXT_LETTERS_H

#include <stdbool.h>
#include <stdint.h>

/* Digits, the hyphen, and the Latin, Greek and Cyrillic letters that the game can draw. */
bool ls_is_name_character(int32_t character);

/* For those; any other is given back as it is. */
int32_t ls_capital_of(int32_t character);

/* One character as UTF-8 text. It is empty for 0. */
typedef struct ls_letter {
    char text[5];
} ls_letter;

ls_letter ls_letter_of(int32_t character);

#endif
