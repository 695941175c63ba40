/* The game as a host runs it, with no window or sound device. */
#ifndef LS_BENCH_WHOLE_GAME_H
#define LS_BENCH_WHOLE_GAME_H

#include "game/game.h"

ls_game *start_game(bool whole_frames);

/* A race on the tour, and the computer driving one. */
ls_setup race_setup(int players, int rivals);
void start_demo(ls_game *game, const ls_setup *setup);

/* From nothing to the first frame of the title that lacks no art. */
double title_ms(const ls_canvas *canvas);

/* The share of a processor that the sound of a run takes. */
double mix_share(void);

/* Draws every frame of the attract mode, as fast as it can, and prints the memory each minute. */
void print_soak(int width, int height, int minutes);

/* Plays every frame of a Modern race of twenty through five stages, on two threads, and prints
 * their cost and the peak memory. */
void print_race(int width, int height, int players);

#endif
