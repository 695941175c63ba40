/* A menu is a list of rows that a screen writes afresh whenever it is needed. Only the cursor
 * lasts. Drawing notes where each row went, so that a tap can be turned into an ordinary press. */
#ifndef LS_UI_MENU_H
#define LS_UI_MENU_H

#include "ui/spots.h"

enum { LS_MAX_MENU_ROWS = 48, LS_ROW_TEXT_SIZE = 160 };

typedef struct ls_menu_row {
    int id; /* the screen's own */
    char label[LS_ROW_TEXT_SIZE];
    char value[LS_ROW_TEXT_SIZE];
    bool adjustable;  /* left and right change its value */
    const char *help; /* a marked message, or NULL */
} ls_menu_row;

/* A list may be thousands of rows long, so a menu counts them all and keeps those from `first`. */
typedef struct ls_menu {
    int count, first;
    ls_menu_row rows[LS_MAX_MENU_ROWS];
} ls_menu;

/* Empties it, to keep the rows round that one. */
void ls_menu_begin(ls_menu *menu, int row);

/* NULL if there is no such row, or it was not kept. */
const ls_menu_row *ls_menu_row_at(const ls_menu *menu, int row);

/* Each adds a row. `value` may be empty. */
void ls_menu_add(ls_menu *menu, int id, const char *label, const char *value);
void ls_menu_add_choice(ls_menu *menu, int id, const char *label, const char *value);

/* For the row last added. The text must outlive the menu. */
void ls_menu_explain(ls_menu *menu, const char *help);

typedef struct ls_cursor {
    int row;
    double from, moved_at; /* where it was gliding from, and since when */

    /* The list follows the cursor, unless a pointer has taken hold of it. */
    int held;
    double scroll; /* the rows above its top, while it is held */
} ls_cursor;

ls_cursor ls_cursor_at(int row);

/* `now` is in seconds, from any moment. */
void ls_cursor_move(ls_cursor *cursor, int row, double now);
double ls_cursor_shown(const ls_cursor *cursor, double now);

/* Some row that is in view, in a list with that many to a line. */
int ls_cursor_in_view(const ls_cursor *cursor, int columns);

/* Puts the cursor on a spot's row without scrolling; and scrolls by a share of the picture. */
void ls_cursor_point(ls_cursor *cursor, const ls_spot *spot, const ls_spots *spots, double now);
void ls_cursor_drag(ls_cursor *cursor, const ls_spots *spots, double travel);

/* Draws the rows down a leaning column, scrolling to keep the cursor in view. `now` also counts
 * from when the menu opened, for the rows to slide in. */
void ls_menu_draw(const ls_ui *ui, const ls_menu *menu, const ls_cursor *cursor, double now,
                  ls_box column, ls_spots *spots);

/* Draws the rows side by side as buttons, centred in the box. */
void ls_menu_draw_buttons(const ls_ui *ui, const ls_menu *menu, const ls_cursor *cursor,
                          ls_box strip, ls_spots *spots);

#endif
