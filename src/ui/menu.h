/* A menu is a list of rows that a screen writes afresh whenever it is needed. Only the cursor
 * lasts. Drawing notes where each row went, so that a tap can be turned into an ordinary press. */
#ifndef LS_UI_MENU_H
#define LS_UI_MENU_H

#include "controls/controls.h"
#include "ui/ui.h"

enum { LS_MAX_MENU_ROWS = 112, LS_ROW_TEXT_SIZE = 96, LS_MAX_SPOTS = 96, LS_NO_ROW = -1 };

typedef struct ls_menu_row {
    int id; /* the screen's own */
    char label[LS_ROW_TEXT_SIZE];
    char value[LS_ROW_TEXT_SIZE];
    bool adjustable;  /* left and right change its value */
    const char *help; /* or NULL */
} ls_menu_row;

typedef struct ls_menu {
    int count;
    ls_menu_row rows[LS_MAX_MENU_ROWS];
} ls_menu;

/* Each adds a row, if there is room. `value` may be empty. */
void ls_menu_add(ls_menu *menu, int id, const char *label, const char *value);
void ls_menu_add_choice(ls_menu *menu, int id, const char *label, const char *value);

/* For the row last added. The text must outlive the menu. */
void ls_menu_explain(ls_menu *menu, const char *help);

typedef struct ls_cursor {
    int row;
    double from, moved_at; /* where it was gliding from, and since when */
} ls_cursor;

/* `now` is in seconds, from any moment. */
void ls_cursor_move(ls_cursor *cursor, int row, double now);
double ls_cursor_shown(const ls_cursor *cursor, double now);

/* A part of the picture that stands for putting the cursor on a row and then pressing. */
typedef struct ls_spot {
    ls_box box; /* from 0 to 1 across and down the picture */
    int row;    /* or LS_NO_ROW */
    ls_menu_action press;
} ls_spot;

typedef struct ls_spots {
    int count;
    ls_spot list[LS_MAX_SPOTS];
} ls_spots;

void ls_spots_add(ls_spots *spots, const ls_ui *ui, ls_box box, int row, ls_menu_action press);

/* The last one added that holds the point, or NULL. */
const ls_spot *ls_spots_find(const ls_spots *spots, double x, double y);

/* Draws the rows down a leaning column, scrolling to keep the cursor in view. `now` also counts
 * from when the menu opened, for the rows to slide in. */
void ls_menu_draw(const ls_ui *ui, const ls_menu *menu, const ls_cursor *cursor, double now,
                  ls_box column, ls_spots *spots);

/* Draws the rows side by side as buttons, centred in the box. */
void ls_menu_draw_buttons(const ls_ui *ui, const ls_menu *menu, const ls_cursor *cursor,
                          ls_box strip, ls_spots *spots);

#endif
