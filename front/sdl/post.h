/* What the desktop sends and receives: links by the clipboard, and bundles and contests as files.
 */
#ifndef SDL_FRONT_POST_H
#define SDL_FRONT_POST_H

#include "game/opening.h"

/* It saves in outbox/, in the player's folder. */
ls_courier post_courier(void);

/* As LS_ERRAND_COPY_LINK. A fragment goes after `site`. */
bool post_copy_link(ls_game *game, const char *site, const char *link, ls_error *error);

/* Opens the link that is on the clipboard. */
bool post_paste(ls_game *game, ls_error *error);

/* Opens a link, or the file of a bundle or a contest. */
bool post_open(ls_game *game, const char *name, ls_error *error);

/* Copies a car into cars/. One that it replaces is kept there as "NAME.car.old". */
bool post_keep_car(const char *path, ls_error *error);

#endif
