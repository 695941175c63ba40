/* How a host hands the game what a friend has sent. */
#ifndef LS_GAME_OPENING_H
#define LS_GAME_OPENING_H

#include "game/game.h"
#include "screens/sharing.h"

/* For whatever was pasted, dropped or in the address: a link, a bundle's zip or a contest's text.
 * `name` is the file's, or empty. It goes there, asking first if a run is at stake; for a course,
 * by way of LS_ERRAND_SHOW_COURSE. */
bool ls_game_open(ls_game *game, const char *name, ls_bytes bytes, ls_error *error);

/* For a host that has found a contest's course by itself, which this takes over. */
bool ls_game_open_contest(ls_game *game, const ls_contest *contest, ls_course *course,
                          ls_error *error);

/* For a host that is about to put a cup under courses/, where the career will find it. */
bool ls_game_check_cup(const ls_game *game, const char *path, ls_bytes text, ls_error *error);

/* For a page that a club has served: the player is at that club without having to name it. */
void ls_game_serve_club(ls_game *game, const char *address);

/* To the lobby of a room for live races: see screens/live/live.h. */
struct ls_visit_desc;
void ls_game_join_room(ls_game *game, const struct ls_visit_desc *visit);

/* What goes before a link's #, for a host that is no page itself: the player's club, where a
 * friend's browser finds the game; or with no club, a few words on what to do with it. */
ls_phrase ls_game_site(const ls_game *game);

#endif
