/* One picture of a vehicle, and where its parts lie. */
#ifndef LS_COACH_FRAME_H
#define LS_COACH_FRAME_H

#include <stdbool.h>

/* The first is plain paint. */
enum { LS_LIVERIES = 3 };

/* A banked road is pictured in steps of this. */
#define LS_BANK_DEGREES 8.0F

/* And a turntable in steps of this. */
#define LS_TURNTABLE_DEGREES 15.0F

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
    bool seen; /* is not behind the body */
} ls_frame_mark;

typedef enum ls_mark_kind {
    LS_MARK_BRAKE,
    LS_MARK_INDICATOR,
    LS_MARK_HEADLIGHT,
    LS_MARK_TYRE, /* where a rear one meets the road */
    LS_MARK_KINDS
} ls_mark_kind;

typedef struct ls_vehicle_frame {
    ls_attitude attitude;
    bool airborne; /* has no shadow of its own */
    ls_frame_box box, lamps_box;
    ls_frame_mark marks[LS_MARK_KINDS][2]; /* the car's own left, then its right */
} ls_vehicle_frame;

#endif
