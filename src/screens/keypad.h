/* Keys drawn on a sheet, for a pad, a mouse or a finger. The cursor's row is the key: first those
 * of the page's characters, and then the tools. */
#ifndef LS_SCREENS_KEYPAD_H
#define LS_SCREENS_KEYPAD_H

#include "screens/screen.h"
#include "text/letters.h"

enum {
    LS_KEYPAD_CHARACTERS = 48,
    LS_KEYPAD_SHIFT = LS_KEYPAD_CHARACTERS,
    LS_KEYPAD_PAGE,
    LS_KEYPAD_SPACE,
    LS_KEYPAD_ERASE,
    LS_KEYPAD_DONE,
    LS_KEYPAD_KEYS,
};

typedef struct ls_keypad {
    int page, shifted;
    int erasing_ticks; /* for which Backspace has been held */
} ls_keypad;

/* For ls_screen.fits. */
bool ls_keypad_fits(const void *state, int clock);

void ls_keypad_turn_page(ls_keypad *keypad);
ls_letter ls_keypad_letter(const ls_keypad *keypad, int key);

/* The key that a direction leads to. */
int ls_keypad_next(ls_shape shape, int key, ls_menu_action direction);

void ls_keypad_draw(const ls_keypad *keypad, const ls_screen_context *context, const ls_ui *sheet,
                    int lit_key);

#endif
