/* The race on the screen: starting it, stepping it, and settling what came of it. */
#ifndef LS_GAME_RUN_H
#define LS_GAME_RUN_H

#include "game/inside.h"

/* run.c */

const ls_course *ls_run_course(const ls_game *game);
ls_race_frame ls_run_frame(const ls_game *game);

/* The player who drives by touch, or -1. */
int ls_touching_player(const ls_game *game);

/* Leaves the run before. The setup must fit the course. It changes no screen. */
void ls_run_start(ls_game *game, ls_run_kind kind, int slot, const ls_setup *setup);

/* The computer driving, already at speed, to go behind the menus. */
void ls_run_attract(ls_game *game, int slot, int stage);

/* The same run again, on the run screen. */
void ls_run_retry(ls_game *game);

/* One tick of driving, or of rewinding. */
void ls_run_tick(ls_game *game);

/* Call before changing the race by a tick; and then this, with what happened. */
void ls_run_before_step(ls_run *run);
void ls_run_after_step(ls_game *game, const ls_events *events);

/* verdict.c */

/* The table that a run with this setup and route competes in. */
ls_table ls_table_for(const ls_course *course, const ls_setup *setup, const char *route);

/* Saves the replay and judges the result, once. */
void ls_run_close(ls_game *game);

/* For a time trial that has reached its goal. */
void ls_run_remeasure_medals(ls_game *game);

/* Enters the record that waits for initials, under the last ones used. */
void ls_run_save_record(ls_game *game);

/* Both of those, as the run gives way to another. */
void ls_run_leave(ls_game *game);

/* replays.c */

/* Writes the run's replay to the storage, and puts its name in `file`. */
void ls_replays_save(ls_game *game, char file[LS_TITLE_SIZE]);
void ls_replays_list(ls_game *game);
ls_replay *ls_replays_load(const ls_game *game, const char *file, ls_error *error);

/* For a time trial that has just started: the best run on record, or no ghost. */
void ls_run_choose_ghost(ls_game *game, bool best);

/* Takes over the replay, which may be NULL. */
void ls_run_set_ghost(ls_game *game, ls_replay *ghost, const char *file);

/* editing.c */

void ls_editing_handle(ls_game *game, const ls_device_event *event);
bool ls_editing_press(ls_game *game, const ls_press *press);
void ls_editing_tick(ls_game *game);
void ls_editing_draw(const ls_game *game, const ls_ui *ui);

#endif
