/* The controls that a player is told of on the start line, until the car is under way; and
 * again in the pause. */
#ifndef LS_PRESENT_HINTS_H
#define LS_PRESENT_HINTS_H

#include "profile/settings.h"
#include "run/run.h"
#include "ui/menu.h"

typedef struct ls_hint_facts {
    const ls_run *run;
    const ls_controls *controls;
    const ls_settings *settings;
    const ls_key_labels *keys;
    bool newcomer; /* has set no record under this handling */
    bool live;     /* so there is no going back */
} ls_hint_facts;

/* A hint's id is the ls_action that it tells of, or one of these. */
enum { LS_HINT_DRIFT = LS_ACTION_COUNT, LS_HINT_FINISH };

/* A row for each thing to do, and how. */
void ls_start_hints(const ls_hint_facts *facts, int view, ls_menu *hints);

/* Those that drive a lone player's car, wherever it is. They are drawn at the right of `pane`. */
void ls_reminders(const ls_hint_facts *facts, ls_menu *hints);
void ls_draw_reminders(const ls_ui *pane, const ls_hint_facts *facts);

/* `view` is the pixels that the players' views share. */
void ls_draw_start_hints(const ls_ui *ui, ls_rect view, const ls_hint_facts *facts);

#endif
