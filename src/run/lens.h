/* How a run is looked at. None of it reaches the race. */
#ifndef LS_RUN_LENS_H
#define LS_RUN_LENS_H

typedef enum ls_camera_kind {
    LS_CHASE_CAMERA,
    LS_BUMPER_CAMERA,
    LS_HIGH_CAMERA,
    LS_CAMERA_KINDS
} ls_camera_kind;

/* Zeroed, it is the chase camera, where the settings put it. */
typedef struct ls_lens {
    ls_camera_kind camera;
    double aside, lift, zoom; /* for a photo, each from -1 to 1 */
} ls_lens;

#endif
