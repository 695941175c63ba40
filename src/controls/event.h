/* What a host tells the game about its devices. Repeating an event changes nothing, so a host
 * that polls may send the whole state of a pad each frame. */
#ifndef LS_CONTROLS_EVENT_H
#define LS_CONTROLS_EVENT_H

#include <stdbool.h>
#include <stdint.h>

/* A key is its place on the keyboard, as a USB HID usage. SDL's scancodes are the same numbers. */
enum {
    LS_KEY_A = 4, /* the letters follow in order */
    LS_KEY_Z = 29,
    LS_KEY_1 = 30, /* the digits follow, and 0 is last */
    LS_KEY_0 = 39,
    LS_KEY_ENTER = 40,
    LS_KEY_ESCAPE = 41,
    LS_KEY_BACKSPACE = 42,
    LS_KEY_TAB = 43,
    LS_KEY_SPACE = 44,
    LS_KEY_HOME = 74,
    LS_KEY_PAGE_UP = 75,
    LS_KEY_DELETE = 76,
    LS_KEY_END = 77,
    LS_KEY_PAGE_DOWN = 78,
    LS_KEY_RIGHT = 79,
    LS_KEY_LEFT = 80,
    LS_KEY_DOWN = 81,
    LS_KEY_UP = 82,
    LS_KEY_PAD_ENTER = 88,
    LS_KEY_COUNT = 232,
};

/* The buttons and axes of a pad whose layout the host knows, in SDL's order. */
enum {
    LS_PAD_SOUTH,
    LS_PAD_EAST,
    LS_PAD_WEST,
    LS_PAD_NORTH,
    LS_PAD_SELECT,
    LS_PAD_GUIDE,
    LS_PAD_START,
    LS_PAD_LEFT_STICK,
    LS_PAD_RIGHT_STICK,
    LS_PAD_LEFT_SHOULDER,
    LS_PAD_RIGHT_SHOULDER,
    LS_PAD_UP,
    LS_PAD_DOWN,
    LS_PAD_LEFT,
    LS_PAD_RIGHT,
};
enum {
    LS_PAD_LEFT_X,
    LS_PAD_LEFT_Y,
    LS_PAD_RIGHT_X,
    LS_PAD_RIGHT_Y,
    LS_PAD_LEFT_TRIGGER,
    LS_PAD_RIGHT_TRIGGER,
};

/* Any other joystick numbers its own. Its hat is four more buttons: up, down, left, right. */
enum { LS_MAX_AXES = 12, LS_HAT_UP = 60, LS_MAX_BUTTONS = 64 };

typedef enum ls_device_event_kind {
    LS_DEVICE_KEY,      /* code, value */
    LS_DEVICE_PAD,      /* device, model: a pad was plugged in */
    LS_DEVICE_JOYSTICK, /* device, model: a wheel, pedals or an unknown pad was plugged in */
    LS_DEVICE_UNPLUG,   /* device */
    LS_DEVICE_BUTTON,   /* device, code, value */
    LS_DEVICE_AXIS,     /* device, code, value. Send each axis once on plugging in */
    LS_DEVICE_TOUCH,    /* device (the finger), value, x, y: as it lands, moves and lifts */
    LS_DEVICE_MOUSE,    /* value, x, y: likewise, and as it hovers. It does not drive */
    LS_DEVICE_FOCUS,    /* value */
    LS_DEVICE_WHEEL,    /* value: rows downward */
    LS_DEVICE_TILT,     /* value: how the whole device is held, as an axis */
} ls_device_event_kind;

typedef struct ls_device_event {
    ls_device_event_kind kind;
    int device;     /* the host's own number for it */
    uint32_t model; /* the same whenever this make of device is plugged in; not 0 */
    int code;
    double value; /* 1 for down, 0 for up; an axis from -1 (left, up) to 1, a trigger from 0 */
    double x, y;  /* 0 to 1 across and down the picture */
} ls_device_event;

#endif
