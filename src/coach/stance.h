/* How a model stands for a pose, and where the eye is. */
#ifndef LS_COACH_STANCE_H
#define LS_COACH_STANCE_H

#include "coach/model.h"
#include "coach/poses.h"

/* Angles are degrees, as for turn_about. The film stays upright and square to the road wherever
 * the eye is, as it does in the game. */
typedef struct stance {
    float yaw, pitch, roll;
    float bank;    /* of the road, which takes the shadow with it */
    float lean;    /* of the body on its springs */
    float steer;   /* of the front wheels */
    vector pivot;  /* what the car turns about; the ground below it is the picture's origin */
    vector eye;    /* from the origin */
    bool airborne; /* has no ground shadow */
    bool brakes;   /* its brake lights can be lit */
} stance;

stance ls_stance_for(const model *car, const ls_pose *pose);

#endif
