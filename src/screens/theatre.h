/* What the theatre's screens share. */
#ifndef LS_SCREENS_THEATRE_H
#define LS_SCREENS_THEATRE_H

#include "screens/screen.h"

/* What a tap on the theatre's deck picks. */
typedef enum ls_theatre_control {
    LS_CONTROL_PICTURE,
    LS_CONTROL_TIMELINE,
    LS_CONTROL_BACK,
    LS_CONTROL_PLAY,
    LS_CONTROL_ON,
    LS_CONTROL_SLOWER,
    LS_CONTROL_FASTER,
    LS_CONTROL_CAMERA,
    LS_CONTROL_FOLLOW,
    LS_CONTROL_PHOTO,
    LS_CONTROL_MENU,
    LS_CONTROL_NONE,
} ls_theatre_control;

typedef struct ls_transport {
    double shown; /* how far the deck is up */
    bool playing;
    double speed;
    int at, reach; /* as for ls_draw_timeline */
} ls_transport;

/* transport.c */
void ls_draw_transport(const ls_screen_context *context, const ls_ui *ui,
                       const ls_transport *transport);

/* replay_menus.c: the name of the racer that the watched run follows, or "Everyone". */
ls_phrase ls_followed_name(const ls_screen_context *context);

/* A name for a file that is made of the watched replay, such as "tour-1234.png". */
ls_phrase ls_watched_file_name(const ls_run *run, const char *ending);

/* The row that copies a challenge link, if the host can and the run has one player. */
void ls_add_challenge_row(const ls_screen_context *context, ls_menu *menu, int players);

/* replay_card.c: fills the area. `label` stands in for the course of one that does not load. */
void ls_draw_replay_card(const ls_screen_context *context, const ls_ui *ui,
                         const ls_replay_card *card, const char *label, bool lit);

/* replay_delete.c: asks, and after deleting goes back to the list. */
ls_move ls_ask_to_delete(const char *file, bool over_its_menu);

#endif
