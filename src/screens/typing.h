/* Asking the player for a short text, which they type, paste, or pick on keys that are drawn.
 *
 * A screen returns ls_ask_for_text from `choose` or `press`. When the player is done, that screen
 * is on top again and its `answer` is called; if they go back, it is not. To refuse an answer, say
 * why in a notice and ask again with the same text. */
#ifndef LS_SCREENS_TYPING_H
#define LS_SCREENS_TYPING_H

#include "screens/screen.h"

typedef struct ls_text_request {
    int id;              /* handed back with the answer: usually the row's */
    const char *heading; /* a marked message, or one already said; as is `note` */
    const char *note;    /* a sentence or two; may be NULL */
    const char *text;    /* to start from; may be NULL */
    int most_characters; /* LS_MOST_TYPED if zero. Each takes up to four bytes */
    bool may_be_empty;
} ls_text_request;

/* Copies what it is given. The answer is printable UTF-8, with no space at either end. */
ls_move ls_ask_for_text(const ls_screen_context *context, const ls_text_request *request);

/* The same for the player's name, which is in the settings by the time of the answer. */
ls_move ls_ask_for_name(const ls_screen_context *context, int id);

/* The parts of that screen, for another that takes a text. Its state is an ls_keypad. */
void ls_typing_begin(const ls_screen_context *context, const ls_text_request *request);
void ls_typing_enter(void *state, const ls_screen_context *context, int64_t argument);
void ls_typing_type(void *state, const ls_screen_context *context, const char *text);
ls_move ls_typing_tick(void *state, const ls_screen_context *context);
void ls_typing_draw(const void *state, const ls_screen_context *context, const ls_ui *sheet,
                    const char *note);

/* The move `answers` once the text is finished. */
ls_move ls_typing_press(void *state, const ls_screen_context *context, const ls_press *press);

#endif
