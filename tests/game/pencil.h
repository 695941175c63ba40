/* The rig's player at the workshop's bench, with a finger if it plays by touch and else a mouse. */
#ifndef TEST_GAME_PENCIL_H
#define TEST_GAME_PENCIL_H

#include "rig.h"
#include "screens/workshop/bench.h"

/* The row of the sheet of pieces. */
#define RIG_PIECE(kind, side) (LS_ROW_ITEM + 2 * (kind) + (side))

ls_editor *rig_editor(const test_rig *rig);

/* Comes down on the first point, goes through the others and lifts. They are in the bench's units.
 */
void rig_drag(test_rig *rig, const ls_vector *points, int count);

/* Draws a wave across the plan that doubles back at its end. */
void rig_sketch(test_rig *rig);

/* Pulls the selected piece's knob: the one on the plan, or its middle one on the profile. */
void rig_bend(test_rig *rig, ls_vector by);
void rig_lift(test_rig *rig, double units);

/* By the Add tool. */
void rig_add(test_rig *rig, int id);

#endif
