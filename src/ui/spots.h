/* What a picture offers to a pointer or a screen reader, noted as it is drawn. */
#ifndef LS_UI_SPOTS_H
#define LS_UI_SPOTS_H

#include "controls/controls.h"
#include "ui/ui.h"

enum { LS_MAX_SPOTS = 96, LS_NO_ROW = -1 };

/* A part of the picture that stands for putting the cursor on a row and then pressing. */
typedef struct ls_spot {
    ls_box box; /* from 0 to 1 across and down the picture */
    int row;    /* or LS_NO_ROW */
    ls_menu_action press;
    int value;    /* for LS_MENU_PICK */
    bool scrolls; /* its row is out of view, so only a tap goes there */
} ls_spot;

typedef struct ls_spots {
    int count;
    ls_spot list[LS_MAX_SPOTS];

    /* Of the list that was drawn: a row's share of the picture's height, or 0 if there was none;
     * and the rows that are, and that can be, above its top. */
    double pitch, scroll, most_scroll;

    double least_text; /* for ls_ui */
    char heading[LS_TEXT_BYTES], note[LS_TEXT_BYTES];
} ls_spots;

void ls_spots_begin(ls_spots *spots);
void ls_spots_add(ls_spots *spots, const ls_ui *ui, ls_box box, int row, ls_menu_action press);
void ls_spots_add_pick(ls_spots *spots, const ls_ui *ui, ls_box box, int value);

/* `heading` may be NULL, to leave it as it is. */
void ls_spots_outline(ls_spots *spots, const char *heading, const char *note);

/* The last one added that holds the point, or NULL. */
const ls_spot *ls_spots_find(const ls_spots *spots, double x, double y);

#endif
