/* The three cars and seven rivals of version 1. A replay in format 1 names them and carries no
 * figures, and a verifier has no data/, so these stay here and never change. */
#ifndef LS_SIM_RELEASED_H
#define LS_SIM_RELEASED_H

#include "sim/roster.h"

enum { LS_RELEASED_RIVALS = 7 };

/* `model` is below LS_PLAYER_MODELS, and `rival` below LS_RELEASED_RIVALS. */
ls_car_spec ls_released_car(ls_model model);
ls_rival ls_released_rival(int rival);

/* A roster of the three cars, with no rivals. */
void ls_released_roster(ls_roster *roster);

/* The ls_model of that name, or LS_MODEL_COUNT. */
int ls_released_number(const char *name);

/* True if the players' cars and the first rivals go, under the released rules, as they did then. */
bool ls_cast_is_released(const ls_setup *setup, int rivals);

#endif
