/* The text that is being asked for. It is too big for a screen's state, so the game keeps it. */
#ifndef LS_SCREENS_QUESTION_H
#define LS_SCREENS_QUESTION_H

#include "text/field.h"
#include "ui/ui.h"

typedef struct ls_question {
    ls_text_field field;
    char heading[LS_TEXT_BYTES], note[LS_TEXT_BYTES];
    int id;
    int may_be_empty, is_name;
} ls_question;

#endif
