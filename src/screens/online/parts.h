/* What the club's screens share. */
#ifndef LS_SCREENS_ONLINE_PARTS_H
#define LS_SCREENS_ONLINE_PARTS_H

#include "screens/chrome.h"
#include "screens/online/online.h"
#include "screens/screens.h"

/* fetch.c: a call whose answer leads to another screen. Leaving the screen that asked gives it up.
 */

typedef enum ls_fetch_purpose {
    LS_FETCH_GREETING,
    LS_FETCH_TO_JOIN, /* the same, and then the questions that joining takes */
    LS_FETCH_BOARD,
    LS_FETCH_TRACK,
    LS_FETCH_CONTEST,
    LS_FETCH_TO_COMPETE,

    /* These are for files. */
    LS_FETCH_TO_WATCH,
    LS_FETCH_TO_RACE,
    LS_FETCH_TO_PLAY,
    LS_FETCH_TO_KEEP,
    LS_FETCH_CONTEST_COURSE,
} ls_fetch_purpose;

/* The format makes the path. */
ls_move ls_fetch(const ls_screen_context *context, ls_fetch_purpose purpose, const char *format,
                 ...) LS_PRINTF(3, 4);

/* For ls_screen.tick: makes the move that the answer calls for. */
ls_move ls_await_fetch(void *state, const ls_screen_context *context);

/* The first is true while this screen's fetch is under way; the second also while a deed is. */
bool ls_is_fetching(const ls_screen_context *context);
bool ls_is_waiting(const ls_screen_context *context);

/* driving.c */

/* In the mode and with the handling that it asks for. Takes the course over. */
ls_move ls_drive_as_billed(const ls_screen_context *context, ls_course *course);

/* Each takes the fetch's answer. */
ls_move ls_take_fetched_track(const ls_screen_context *context, bool to_keep);
ls_move ls_take_fetched_contest(const ls_screen_context *context);
ls_move ls_take_contest_course(const ls_screen_context *context);

/* joining.c: a screen that may ask a visitor to join has ls_answer_to_join as its `answer`. */
ls_move ls_ask_to_join(const ls_screen_context *context);
ls_move ls_answer_to_join(void *state, const ls_screen_context *context, int id, const char *text);
ls_move ls_ask_for_member_name(const ls_screen_context *context, int id);

/* A visitor is asked to join instead. */
ls_move ls_do_deed(const ls_screen_context *context, ls_deed deed, int64_t subject);

/* boards.c */
typedef enum ls_boards_of { LS_BOARDS_OF_ALL, LS_BOARDS_OF_TODAY, LS_BOARDS_OF_TRACK } ls_boards_of;

/* Its mode, route and the rest. */
ls_phrase ls_board_caption(const ls_screen_context *context, const ls_board *board);

/* board.c: `id` is empty while it is being fetched. */
ls_move ls_open_board(const ls_screen_context *context, const char *id);
ls_move ls_open_contest_board(const ls_screen_context *context, const ls_club_contest *contest);

/* list.c: a sheet with a listing, under a line of tools. The menu has the tools first. */

#define LS_CARD_HEIGHT 230.0
#define LS_CARD_PICTURE 138.0

void ls_add_tool(const ls_screen_context *context, ls_menu *menu, int id, const char *label,
                 bool current);

/* For ls_screen.press: up and down, between the tools and the lines. */
ls_move ls_list_press(const ls_screen_context *context, const ls_press *press, ls_listing_kind kind,
                      int tools);

/* Once, when the listing has come. */
void ls_list_place_cursor(const ls_screen_context *context, ls_listing_kind kind, int *placed,
                          int row);

/* For ls_screen.tick. */
ls_move ls_list_tick(const ls_screen_context *context, ls_listing_kind kind, int tools);

typedef struct ls_list_desc {
    const char *heading, *detail;
    const char *if_empty;
    ls_listing_kind kind;
    const ls_menu *tools; /* alone, since the screen's menu keeps only the rows in view */
    const ls_call *call;  /* that it is waiting for, if that is not the listing's */
    ls_card_painter *paint;
    bool as_table; /* and not as cards */
    bool only_to_read;
} ls_list_desc;

/* Returns the sheet. */
ls_ui ls_draw_listing(const ls_screen_context *context, const ls_ui *ui, const ls_list_desc *desc);

/* A card's picture and its two lines. `preview` may be NULL; `spare` is left free at the right. */
void ls_draw_club_card(const ls_ui *card, const ls_preview *preview, const char *title,
                       const char *detail, bool lit, double spare);

/* A label on a card's picture, from its left. `icon` may be NULL. */
void ls_draw_card_tag(const ls_ui *card, const char *icon, ls_colour colour, const char *text);

/* As ls_draw_page, with a sign beside the menu while the club is being waited for. */
ls_ui ls_draw_club_page(const ls_screen_context *context, const ls_ui *ui, const char *heading);

/* A picture of a track across the top of a pane. Returns the pane below it. */
ls_ui ls_draw_pane_picture(const ls_ui *pane, const ls_preview *preview);

#endif
