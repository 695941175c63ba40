/* The frames that screens are drawn in: a curtain with a pane beside it, or a sheet. */
#ifndef LS_SCREENS_CHROME_H
#define LS_SCREENS_CHROME_H

#include "screens/screen.h"

enum { LS_PANE_WIDTH = 820, LS_SHEET_WIDTH = 1440 };

void ls_curtain_draw(const ls_screen_context *context, const ls_ui *whole);

/* How many pixels at the left it hides from top to bottom. */
int ls_curtain_cover(const ls_screen_context *context, const ls_ui *whole);

/* Draws the heading (or for NULL, the logo) and the menu on the curtain. Returns a pane beside it,
 * up to LS_PANE_WIDTH wide. */
ls_ui ls_draw_page(const ls_screen_context *context, const ls_ui *ui, const char *heading);

/* Says more about the chosen row, in the pane. `title` may be empty. */
void ls_draw_note(const ls_screen_context *context, const ls_ui *pane, const char *title,
                  const char *text);

/* The same, with the help of the chosen row. False if it has none. */
bool ls_draw_help(const ls_screen_context *context, const ls_ui *pane);

/* Covers the middle of the road, and draws the heading and the buttons. Returns an area of
 * LS_SHEET_WIDTH by 1080. */
ls_ui ls_draw_sheet(const ls_screen_context *context, const ls_ui *ui, const char *heading,
                    const char *detail);

/* Names the control for accept or back on the device in use, and takes a tap. Returns its width. */
double ls_draw_prompt(const ls_screen_context *context, const ls_ui *ui, double x, double y,
                      ls_menu_action action, const char *text);

/* Lets a tap anywhere stand for accept. */
void ls_accept_anywhere(const ls_screen_context *context, const ls_ui *ui);

/* Names the station for a few seconds after it is tuned. */
void ls_draw_radio(const ls_screen_context *context, const ls_ui *ui);

#endif
