/* Four RetroPads: their buttons and sticks going in, and their motors coming out. */
#ifndef LIBRETRO_FRONT_PADS_H
#define LIBRETRO_FRONT_PADS_H

#include "game/game.h"

/* Names the controls for the frontend's menus, and finds the motors. */
void pads_start(void);

/* From now on, reads only what netplay carries from one peer to another. */
void pads_keep_to_netplay(void);

/* Polls the frontend, and tells the game the whole state of every pad. */
void pads_read(ls_game *game);

void pads_shake(int port, double heavy, double light, double seconds);

/* A motor runs until it is told to stop. Call this once for each frame that is shown. */
void pads_run_down(void);
void pads_stop_shaking(void);

#endif
