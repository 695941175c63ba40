/* What is drawn over any screen: a host's messages, frame times, and the touch controls. */
#ifndef LS_GAME_OVERLAYS_H
#define LS_GAME_OVERLAYS_H

#include "controls/controls.h"
#include "game/game.h"
#include "ui/ui.h"

enum { LS_MAX_NOTICES = 8, LS_LOGGED_FRAMES = 120 };

/* Messages, shown one after another. Start it zeroed. */
typedef struct ls_notices {
    int count;
    double age; /* of the first, in seconds */
    char texts[LS_MAX_NOTICES][LS_ERROR_TEXT_SIZE];
} ls_notices;

void ls_notices_add(ls_notices *notices, const char *text);
void ls_notices_advance(ls_notices *notices, double seconds);
void ls_notices_draw(const ls_notices *notices, const ls_ui *ui, bool low);

/* A problem, in a panel under the clock, or `low` on the screen. */
void ls_message_draw(const ls_ui *ui, const char *text, bool low);

/* The latest frames' costs. Start it zeroed. */
typedef struct ls_frame_log {
    int count, next;
    ls_frame_time frames[LS_LOGGED_FRAMES];
} ls_frame_log;

void ls_frame_log_add(ls_frame_log *log, const ls_frame_time *time);
void ls_frame_log_draw(const ls_frame_log *log, const ls_ui *ui, const char *kernel);

/* Leaves out the controls that would do nothing. */
void ls_touch_draw(const ls_ui *ui, const ls_controls *controls, bool gears, bool rewind);

#endif
