/* The strip of controls under a replay. It slides up from the foot and the road makes room for it;
 * on an upright phone it is always there, below the road. */
#ifndef LS_SCREENS_DECK_H
#define LS_SCREENS_DECK_H

#include "screens/screen.h"

/* The row of pixels at which it begins, when that share of it is up. */
int ls_deck_top(const ls_ui *whole, double shown);

/* Draws its ground, and returns the area in it that controls keep to. */
ls_ui ls_draw_deck(const ls_ui *whole, double shown);

/* A tap on it is a pick of that value. It draws no text for NULL. */
void ls_deck_button(const ls_screen_context *context, const ls_ui *deck, ls_box box,
                    const char *text, bool lit, int value);

/* While handling a press: true if it fell on the pick of that value; and how far across that pick
 * it is, from 0 to 1, wherever it fell. */
bool ls_press_is_on(const ls_screen_context *context, const ls_press *press, int value);
double ls_press_share(const ls_screen_context *context, const ls_press *press, int value);

#endif
