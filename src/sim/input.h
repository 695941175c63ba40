/* What a driver does during one tick. Players, the computer and replays all produce this, and
 * nothing else reaches a car. Zeroed, it is hands and feet off. */
#ifndef LS_SIM_INPUT_H
#define LS_SIM_INPUT_H

#include <stdint.h>

enum { LS_FULL_LOCK = 127, LS_FULL_PEDAL = 255 };

/* Report a button for as long as it is held; a gear changes once, as it goes down. */
enum {
    LS_BUTTON_GEAR_UP = 1,
    LS_BUTTON_GEAR_DOWN = 2,
    LS_BUTTON_GEAR_TOGGLE = 4,
    LS_BUTTON_BOOST = 8
};

typedef struct ls_input {
    int8_t steer;     /* positive is right. A key is full lock: the rules do any ramping */
    uint8_t throttle; /* counts for nothing while the brake is on */
    uint8_t brake;
    uint8_t buttons;
} ls_input;

#endif
