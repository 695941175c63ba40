/* What a room's screens share. All but the list of rooms are shown only while there is a client. */
#ifndef LS_SCREENS_LIVE_PARTS_H
#define LS_SCREENS_LIVE_PARTS_H

#include "screens/chrome.h"
#include "screens/live/live.h"
#include "screens/screens.h"

#define LS_REMARK_SECONDS 5.0

/* For ls_screen.fits: a saved state cannot bring a room back. */
bool ls_never_saved(const void *state, int clock);

/* Each tells the room. */
void ls_live_set_ready(ls_live *live, bool ready);
void ls_live_vote(ls_live *live, int vote);

/* The same, for the host. The lobby shows it at once, and the room may yet decline it. */
void ls_live_propose(ls_live *live, const ls_agenda *agenda, ls_bytes course);

double ls_remark_age(const ls_client *client, const ls_remark *remark);

/* picker.c */
typedef enum ls_picking { LS_PICK_TRACK, LS_PICK_CUP } ls_picking;

/* Of a built-in track. For one that this game lacks: NULL, and its name. */
const ls_preview *ls_track_preview(const ls_screen_context *context, const char *name);
const char *ls_track_title(const ls_screen_context *context, const char *name);

/* notice_board.c: a page with the room in its pane: its code, its road and its people. */
void ls_draw_room_page(const ls_screen_context *context, const ls_ui *ui, const char *heading);

/* What the room is waiting for, or doing. */
ls_phrase ls_room_status(const ls_screen_context *context);

/* race.c: what has lately been said, down from the origin and about its middle. */
void ls_draw_remarks(const ls_screen_context *context, const ls_ui *ui);

#endif
