/* What the files of this folder share. */
#ifndef LS_CONTROLS_INSIDE_H
#define LS_CONTROLS_INSIDE_H

#include "controls/controls.h"

#include <stddef.h>

#define LS_BIT(number) (1U << (number))

/* Axes are from -1 to 1, and bindings hold them in hundredths. */
enum { LS_FULL_TRAVEL = 100 };

/* An axis that is first seen this far out is a pedal, whatever the standard bindings guess. */
#define LS_PEDAL_HOME 0.9

static inline bool ls_is_steering(ls_action action)
{
    return action == LS_ACTION_LEFT || action == LS_ACTION_RIGHT;
}

static inline bool ls_is_pedal(ls_action action)
{
    return action == LS_ACTION_THROTTLE || action == LS_ACTION_BRAKE;
}

/* controls.c: queues a press, and starts it repeating if it is a direction. */
void ls_controls_press(ls_controls *controls, ls_press press);
void ls_controls_release(ls_controls *controls, ls_source source, ls_menu_action menu);

/* keyboard.c, devices.c and touch.c each take their own events. */
void ls_keyboard_handle(ls_controls *controls, ls_bindings *bindings, int key, bool down);
bool ls_keyboard_holds(const ls_controls *controls, const ls_bindings *bindings, ls_scheme part,
                       ls_action action);
void ls_devices_plug(ls_controls *controls, const ls_device_event *event);
void ls_devices_unplug(ls_controls *controls, int number);
void ls_devices_move(ls_controls *controls, ls_bindings *bindings, const ls_device_event *event);
void ls_touch_handle(ls_controls *controls, const ls_device_event *event);

/* pointer.c. `action` is that of the touch control under a finger. */
void ls_pointer_down(ls_controls *controls, const ls_device_event *event, ls_action action);
void ls_pointer_move(ls_controls *controls, const ls_device_event *event);
void ls_mouse_handle(ls_controls *controls, const ls_device_event *event);
void ls_wheel_handle(ls_controls *controls, double rows);

/* readings.c: how far a device works an action or a menu, from 0 to 1. */
double ls_device_reading(const ls_device *device, const ls_bindings *bindings, ls_action action);
double ls_device_menu_reading(const ls_device *device, const ls_bindings *bindings,
                              ls_menu_action menu);

/* The binding by which this axis is being pushed, or NULL. */
const ls_binding *ls_device_pushing(const ls_device *device, const ls_bindings *bindings, int axis);

/* Mutes whatever on the device is working this action now. */
void ls_device_mute(ls_device *device, const ls_bindings *bindings, ls_action action);

/* capture.c: each is called only while a capture is on. */
void ls_capture_key(ls_controls *controls, ls_bindings *bindings, int key);
void ls_capture_button(ls_controls *controls, ls_bindings *bindings, ls_device *device, int button);
void ls_capture_axis(ls_controls *controls, ls_bindings *bindings, ls_device *device, int axis);

#endif
