/* The club's screens, and the ways into them from the rest of the game. */
#ifndef LS_SCREENS_ONLINE_ONLINE_H
#define LS_SCREENS_ONLINE_ONLINE_H

#include "club/club.h"
#include "screens/screen.h"

extern const ls_screen ls_online_screen, ls_account_screen, ls_deleting_screen, ls_boards_screen,
    ls_board_screen, ls_standing_screen, ls_contests_screen, ls_season_screen,
    ls_club_tracks_screen, ls_club_track_screen, ls_publishing_screen;

/* Goes to the link's club, and on to whatever the link names there. */
ls_move ls_open_club_link(const ls_screen_context *context, const ls_club_link *link);

/* The board that a run of the garage's choices would be on. */
ls_move ls_open_chosen_board(const ls_screen_context *context);

/* The host has loaded a course of the player's. Goes to its card; to its garage, if it came as a
 * link; or to its start line, if it is a club's track that was kept only to be driven. */
ls_move ls_arrive_at_course(const ls_screen_context *context, int slot);

/* For the results: a row that leads to the board that the run went on, and its move. */
void ls_add_placing_row(const ls_screen_context *context, ls_menu *menu);
ls_move ls_open_placing(const ls_screen_context *context);

/* At the current club. Takes the course over. */
ls_move ls_open_publishing(const ls_screen_context *context, ls_course *course);

#endif
