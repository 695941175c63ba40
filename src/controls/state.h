/* The inside of ls_controls. It is in view only so that it can be held and copied by value;
 * include controls.h, and leave the fields to the files of this folder. */
#ifndef LS_CONTROLS_STATE_H
#define LS_CONTROLS_STATE_H

/* One button or axis. */
typedef struct ls_control {
    double value;
    double home;   /* where it was when first seen */
    double rest;   /* the best guess at where it lies when let go */
    double anchor; /* where it was when it was muted */
    bool seen, moved;
    bool leapt;     /* its first move was taken for a pedal showing where it rests */
    bool muted;     /* may be stuck, so it reads nothing until it moves */
    bool returning; /* was pushed for a capture, so it reads nothing until it is let go */
} ls_control;

typedef struct ls_device {
    bool plugged, is_pad;
    bool used; /* has been pressed since it was plugged in */
    int number;
    uint32_t model; /* stays after unplugging, so that the device finds its place again */
    ls_control axes[LS_MAX_AXES], buttons[LS_MAX_BUTTONS];
    uint32_t actions_held, menu_held; /* a bit for each */
} ls_device;

typedef struct ls_finger {
    bool down;
    int number;
    ls_action action;
    double x, y;
} ls_finger;

/* The finger that came down last, or the mouse. */
typedef struct ls_pointer {
    bool down, dragged, is_finger;
    int number;
    double x, y;
} ls_pointer;

typedef struct ls_controls {
    bool unfocused;
    bool keys[LS_KEY_COUNT];
    ls_device devices[LS_MAX_DEVICES];
    ls_finger fingers[LS_MAX_FINGERS];
    ls_touch_zone zones[LS_ACTION_COUNT];
    int touch_steering;
    ls_pointer pointer;
    bool mouse_down;
    double wheel; /* the part of a row that it has turned */
    double tilt;

    int joined;
    ls_source seats[LS_MAX_SEATS];
    ls_source last_used;
    uint32_t taps[LS_SOURCE_COUNT]; /* a bit for each action pressed since the last tick */

    int press_count;
    ls_press presses[LS_MAX_PRESSES];
    ls_press repeating;
    double seconds_to_repeat;

    ls_scheme capture_scheme;
    ls_action capture_action;
    double capture_seconds;
} ls_controls;

#endif
