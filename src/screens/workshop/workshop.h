/* The workshop's screens, and what the game keeps for them. */
#ifndef LS_SCREENS_WORKSHOP_WORKSHOP_H
#define LS_SCREENS_WORKSHOP_WORKSHOP_H

#include "screens/screen.h"

typedef struct ls_workshop ls_workshop;

/* The host must lend course files. NULL if memory runs out. */
ls_workshop *ls_workshop_create(const ls_host *host, ls_outing *outing);

/* Tries once more to save what is unsaved. The outing must be done with. NULL is allowed. */
void ls_workshop_destroy(ls_workshop *workshop);

/* Each of these needs a context that has a workshop. */
extern const ls_screen ls_workshop_screen, ls_originals_screen, ls_editor_screen, ls_details_screen,
    ls_pieces_screen, ls_scenery_screen, ls_places_screen, ls_test_drive_screen,
    ls_share_road_screen, ls_delete_road_screen;

/* Opens a file, which need not be there yet, for ls_editor_screen to show. */
bool ls_workshop_open(const ls_screen_context *context, const char *path, ls_error *error);

/* The same for a new road of the player's own: a copy of that text, or if it is empty a blank. */
bool ls_workshop_open_new(const ls_screen_context *context, const char *name, ls_bytes text,
                          ls_error *error);

/* Of the road that is open. Empty until it has been saved. */
const char *ls_workshop_path(const ls_workshop *workshop);

#endif
