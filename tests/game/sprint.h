/* A course so short that a test can afford to play it from the menus to the results. */
#ifndef TEST_GAME_SPRINT_H
#define TEST_GAME_SPRINT_H

#include "rig.h"

#define SHORT_COURSE "course \"Sprint\"\nstage only time=40\ntheme plain\nstraight 400\ngoal\n"

#define KEY_OF(letter) (LS_KEY_A + (letter) - 'A')

/* Straight to a start line, as from the command line. */
void start_on(test_rig *rig, const char *course, ls_mode mode, int players);

/* From the title to its garage, or on to a time trial's start line. */
void open_short_course(test_rig *rig);
void open_trial(test_rig *rig);

void drive_to_results(test_rig *rig);

#endif
