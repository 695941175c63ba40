/* What is drawn over any screen: messages, and frame times. */
#ifndef LS_PRESENT_OVERLAYS_H
#define LS_PRESENT_OVERLAYS_H

#include "present/frame_time.h"
#include "text/notices.h"
#include "ui/ui.h"

enum { LS_LOGGED_FRAMES = 120 };

/* The first, in a panel under the clock, or `low` on the screen. */
void ls_notices_draw(const ls_notices *notices, const ls_ui *ui, bool low);

/* A problem that stays until it is mended. */
void ls_fault_draw(const ls_ui *ui, const char *text);

/* The latest frames' costs. Start it zeroed. */
typedef struct ls_frame_log {
    int count, next;
    ls_frame_time frames[LS_LOGGED_FRAMES];
} ls_frame_log;

void ls_frame_log_add(ls_frame_log *log, const ls_frame_time *time);
void ls_frame_log_draw(const ls_frame_log *log, const ls_ui *ui, const char *kernel);

#endif
