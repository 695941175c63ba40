/* The ways in which a vehicle is pictured. Any model can take any of them. */
#ifndef LS_COACH_POSES_H
#define LS_COACH_POSES_H

#include "coach/frame.h"

typedef enum ls_pose_kind {
    LS_POSE_STEERING, /* a racer on a level road */
    LS_POSE_SLOPE,
    LS_POSE_JUMP,
    LS_POSE_SPIN,
    LS_POSE_FLIP,
    LS_POSE_TRAFFIC,
    LS_POSE_ONCOMING,
    LS_POSE_TURNTABLE,
} ls_pose_kind;

typedef struct ls_pose {
    ls_pose_kind kind;
    ls_attitude attitude; /* what the game asks for to get it */
} ls_pose;

/* Within each kind, the one that is seen most comes first. */
enum { LS_POSES = 65 };
extern const ls_pose ls_poses[LS_POSES];

/* Mirrored, it also serves for the opposite yaw and roll. A racer that is being driven is never
 * mirrored, or those aboard would change seats. */
static inline bool ls_pose_is_reversible(const ls_pose *pose)
{
    return pose->kind == LS_POSE_SPIN || pose->kind == LS_POSE_FLIP ||
           pose->kind == LS_POSE_TRAFFIC || pose->kind == LS_POSE_ONCOMING;
}

#endif
