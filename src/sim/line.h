/* The computer driver's choice of where to be across the road. Private to the sim. */
#ifndef LS_SIM_LINE_H
#define LS_SIM_LINE_H

#include "sim/driver.h"

/* What the driver has made of the road ahead. */
typedef struct ls_road_sense {
    double left, right; /* the range of x that keeps the car on the tarmac it wants */
    double favourite;   /* where it would be on an empty road */
    double reach[2];    /* the sideways speed it can count on, to the left and to the right */
    double foresight;   /* the seconds ahead that it heeds other cars */
} ls_road_sense;

typedef struct ls_line_choice {
    double x;
    double speed; /* that will not run into a car on that line */
} ls_line_choice;

ls_line_choice ls_choose_line(const ls_race *race, const ls_course *course, int index,
                              const ls_driver *driver, const ls_road_sense *road);

#endif
