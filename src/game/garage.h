/* From what is chosen in the garage, in ls_choices and the settings, to a run. */
#ifndef LS_GAME_GARAGE_H
#define LS_GAME_GARAGE_H

#include "game/inside.h"

/* Which choices there are. */
bool ls_has_difficulty(ls_mode mode);
bool ls_picks_stage(const ls_game *game);

void ls_pick_course(ls_choices *choices, int slot);
uint32_t ls_todays_seed(const ls_game *game);
void ls_garage_take_trip(ls_game *game, uint32_t seed);

ls_entrant ls_first_car(const ls_game *game);
ls_setup ls_garage_setup(const ls_game *game);
void ls_garage_drive(ls_game *game);

#endif
