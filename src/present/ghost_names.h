/* What a ghost is called, and the colour that marks it on the road, the HUD and the results. */
#ifndef LS_PRESENT_GHOST_NAMES_H
#define LS_PRESENT_GHOST_NAMES_H

#include "run/ghosts.h"
#include "ui/ui.h"

ls_phrase ls_ghost_name(const ls_language *language, const ls_ghost_label *label);
ls_colour ls_ghost_colour(const ls_ghosts *ghosts, int index);

#endif
