/* Where the game meets its sound. */
#ifndef LS_GAME_SOUND_H
#define LS_GAME_SOUND_H

#include "game/inside.h"

/* After each tick that moved the race on the screen, which is game->state.run.race. */
void ls_sound_tick(ls_game *game, const ls_events *events);

/* For each press that a menu acts on. */
void ls_sound_menu(ls_game *game, ls_menu_action action);

/* The radio's stations: the built-in songs, then off, then the player's files. */
int ls_station_count(const ls_game *game);
const char *ls_station_name(const ls_game *game, int station);

/* The one that the settings name, or the first while there is none of that name. */
int ls_station(const ls_game *game);
void ls_tune_radio(ls_game *game, int step);

#endif
