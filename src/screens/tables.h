/* A record table, and a run's place in one, as several screens show them. */
#ifndef LS_SCREENS_TABLES_H
#define LS_SCREENS_TABLES_H

#include "screens/screen.h"

/* A table is named by any one of its entries. */
ls_phrase ls_table_name(const ls_screen_context *context, const ls_entry *entry);
void ls_draw_table(const ls_screen_context *context, const ls_ui *sheet, const ls_entry *first,
                   int lit_row);

/* The time or the score, whichever its table ranks by. */
ls_figure ls_entry_figure(const ls_screen_context *context, const ls_entry *entry);

/* Whose it is: "You", if it is not signed. */
const char *ls_entry_name(const ls_screen_context *context, const ls_entry *entry);

/* What the closed run means for the records, such as "New record". It may be empty. */
ls_phrase ls_verdict_caption(const ls_screen_context *context);

#endif
