/* The frames that screens are drawn in: a curtain with a pane beside it, or a sheet. Each lays
 * itself out for the area's shape. On an upright phone the curtain rises from below. */
#ifndef LS_SCREENS_CHROME_H
#define LS_SCREENS_CHROME_H

#include "screens/screen.h"

enum { LS_PANE_WIDTH = 820, LS_SHEET_WIDTH = 1440 };

/* The share of an upright area's height that the road has, while no menu is up. */
#define LS_UPRIGHT_ROAD 0.56

/* curtain.c */

void ls_curtain_draw(const ls_screen_context *context, const ls_ui *whole);

/* The pixels that are left for the road. */
ls_rect ls_curtain_view(const ls_screen_context *context, const ls_ui *whole);

/* As much of an area as lies over those. */
ls_ui ls_over_road(const ls_screen_context *context, const ls_ui *whole);

/* Draws the heading (or for NULL, the logo) and the menu on the curtain. Returns a pane beside it,
 * up to LS_PANE_WIDTH wide, and with room for 540 down. */
ls_ui ls_draw_page(const ls_screen_context *context, const ls_ui *ui, const char *heading);

/* Says more about the chosen row, in the pane. `title` may be empty. */
void ls_draw_note(const ls_screen_context *context, const ls_ui *pane, const char *title,
                  const char *text);

/* The same, with the help of the chosen row. False if it has none. */
bool ls_draw_help(const ls_screen_context *context, const ls_ui *pane);

/* sheet.c */

/* Covers the middle of the road, and draws the heading, and the menu as buttons unless it is of
 * cards. Returns its area: LS_SHEET_WIDTH by 1080 if roomy, 1600 by 790 on a phone's side, and
 * 900 by 1540 upright. */
ls_ui ls_draw_sheet(const ls_screen_context *context, const ls_ui *ui, const char *heading,
                    const char *detail);

/* Of a sheet: what lies between its heading and its foot; and the foot, for buttons and prompts. */
ls_box ls_sheet_body(const ls_ui *sheet);
ls_box ls_sheet_foot(const ls_ui *sheet);

/* Prompts from the left of its foot: back, and then accept unless that is NULL. */
void ls_draw_sheet_prompts(const ls_screen_context *context, const ls_ui *sheet,
                           const char *accept);

/* The same, under cards. A phone's are tapped, so it has only back. */
void ls_draw_card_prompts(const ls_screen_context *context, const ls_ui *sheet);

/* Draws from the origin of `card`, whose width and height are the card's. */
typedef void ls_card_painter(const ls_screen_context *context, const ls_ui *card,
                             const ls_menu_row *row, bool lit);

/* For a screen that has `columns`: its menu as a grid that scrolls, in the sheet's body. */
void ls_draw_cards(const ls_screen_context *context, const ls_ui *sheet, double card_height,
                   ls_card_painter *paint);

/* The same, with more to choose. */
typedef struct ls_grid {
    ls_box body;
    int skipped; /* rows at the start of the menu, which the screen draws elsewhere */
    double height, gap;
    bool bare; /* the painter draws the ground and the highlight too */
    ls_card_painter *paint;
} ls_grid;

void ls_draw_grid(const ls_screen_context *context, const ls_ui *sheet, const ls_grid *grid);

/* chrome.c */

/* In the script face, with a shadow. Returns its width. */
double ls_draw_heading(const ls_ui *ui, double x, double y, double width, const char *heading);

/* Names the control for accept or back on the device in use, and takes a tap. Returns its width. */
double ls_draw_prompt(const ls_screen_context *context, const ls_ui *ui, double x, double y,
                      ls_menu_action action, const char *text);

/* For the list of `lines` that was last drawn, if it scrolls: down from the origin, at that slant.
 */
void ls_draw_scroll_bar(const ls_screen_context *context, const ls_ui *ui, double height,
                        double slant, int lines);

/* Lets a tap anywhere stand for accept. */
void ls_accept_anywhere(const ls_screen_context *context, const ls_ui *ui);

/* Names the station for a few seconds after it is tuned. */
void ls_draw_radio(const ls_screen_context *context, const ls_ui *ui, const ls_run *run);

#endif
