/* Replays as a friend would send them. */
#ifndef TEST_GAME_FRIEND_H
#define TEST_GAME_FRIEND_H

#include "rig.h"

typedef struct friend_driver {
    const char *name;
    ls_driver_level level;
    int wait; /* ticks on the line, before setting off */
} friend_driver;

/* The file of a whole run, which the caller frees. */
ls_buffer friend_drives(const ls_course *course, const ls_setup *setup, friend_driver driver);

/* Has the friend drive, and the game open the file as if it were dropped on the window. */
void friend_sends(test_rig *rig, const ls_course *course, const ls_setup *setup,
                  friend_driver driver);

#endif
