/* One baked picture of a vehicle, as the car baker describes it to the game.
 *
 * The record "cars/MODEL.frames" is an array of these. Like a baked image, its layout is private
 * to one build. */
#ifndef LS_ART_VEHICLE_FRAME_H
#define LS_ART_VEHICLE_FRAME_H

#include <stdint.h>

enum { LS_FRAME_NAME_SIZE = 48 };

/* Degrees. Positive has the nose to the right, the nose up and the roof to the right. */
typedef struct ls_attitude {
    float yaw, pitch, roll;
} ls_attitude;

/* Places are in body widths from the frame's origin on the ground, rightward and downward. */
typedef struct ls_frame_box {
    float left, top, width, height;
} ls_frame_box;

typedef struct ls_frame_mark {
    float x, y;
    int32_t seen; /* is not behind the body */
} ls_frame_mark;

typedef enum ls_mark_kind {
    LS_MARK_BRAKE,
    LS_MARK_INDICATOR,
    LS_MARK_HEADLIGHT,
    LS_MARK_TYRE, /* where a rear one meets the road */
    LS_MARK_KINDS
} ls_mark_kind;

typedef struct ls_vehicle_frame {
    char image[LS_FRAME_NAME_SIZE];
    char lamps[LS_FRAME_NAME_SIZE]; /* the light that braking adds; empty if there is none */
    ls_attitude attitude;
    int32_t reversible; /* mirrored, it also serves for the opposite yaw and roll */
    ls_frame_box box, lamps_box;
    ls_frame_mark marks[LS_MARK_KINDS][2]; /* the car's own left, then its right */
} ls_vehicle_frame;

#endif
