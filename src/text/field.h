/* One line of text as it is edited. It holds no pointers, so assignment saves it. */
#ifndef LS_TEXT_FIELD_H
#define LS_TEXT_FIELD_H

#include <stdbool.h>

enum { LS_FIELD_SIZE = 1024, LS_MOST_TYPED = 250 };

typedef struct ls_text_field {
    char text[LS_FIELD_SIZE];
    int caret;           /* in bytes */
    int most_characters; /* up to LS_MOST_TYPED */
    int offered;         /* 1 until it is first touched: what is typed then replaces the text */
    char proposed[LS_FIELD_SIZE / 4]; /* what an input method has made so far, at the caret */
} ls_text_field;

void ls_text_field_begin(ls_text_field *field, const char *text, int most_characters);

/* Tabs and line ends become spaces, and what is not printable is left out. False if it did not all
 * fit. */
bool ls_text_field_insert(ls_text_field *field, const char *text);

/* `step` is -1 for the character before the caret, and 1 for that after it. */
void ls_text_field_erase(ls_text_field *field, int step);
void ls_text_field_move(ls_text_field *field, int step);
void ls_text_field_jump(ls_text_field *field, bool to_end);

/* Takes in what was proposed, and trims the spaces from both ends. */
void ls_text_field_finish(ls_text_field *field);

/* For one that was copied from bytes. */
bool ls_text_field_fits(const ls_text_field *field);

#endif
