/* The controls, fed through the desktop's own event code. Pads and wheels are SDL's virtual ones.
 */
#ifndef TESTS_CONTROLS_RIG_H
#define TESTS_CONTROLS_RIG_H

#include "profile/settings.h"
#include "sdl/devices.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_start, rig_stop)

typedef struct test_rig {
    ls_controls controls;
    ls_bindings bindings;
    devices input;
    int heavy_motor, light_motor; /* as the last device to rumble was told */
} test_rig;

extern test_rig rig;

int rig_start(void **state);
int rig_stop(void **state);

void send_event(SDL_Event event);
void set_key(SDL_Scancode key, bool down);
void tap_key(SDL_Scancode key);

/* `make` tells one model from another. A wheel's axis 0 is centred and the rest lie at `rest`. */
SDL_Joystick *plug_pad(int make);
SDL_Joystick *plug_wheel(int make, double rest);
void unplug(SDL_Joystick *device);

/* From -1 to 1. A pad's trigger is let go at -1. */
void set_axis(SDL_Joystick *device, int axis, double value);
void set_button(SDL_Joystick *device, int button, bool down);
void tap_button(SDL_Joystick *device, int button);
void set_hat(SDL_Joystick *device, int position);

/* One tick's input for a player. */
ls_input drive(int player);

/* The only press that is waiting; one that means nothing if there is none. Fails if there are more.
 */
ls_press only_press(void);
void drop_presses(void);

#endif
