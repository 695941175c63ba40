/* Sorts the events, and keeps the queue of presses. */
#include "base/maths.h"
#include "controls/inside.h"

#include <string.h>

#define FIRST_REPEAT_SECONDS 0.4
#define REPEAT_SECONDS 0.1

void ls_controls_queue(ls_controls *controls, ls_press press)
{
    if (controls->press_count < LS_MAX_PRESSES) {
        controls->presses[controls->press_count++] = press;
    }
}

void ls_controls_press(ls_controls *controls, ls_press press)
{
    ls_controls_queue(controls, press);

    /* Only the latest press repeats, so any key takes the menus back from a stuck stick. */
    const bool is_direction = press.menu >= LS_MENU_UP && press.menu <= LS_MENU_RIGHT;
    controls->repeating = (ls_press){is_direction ? press.menu : LS_MENU_NONE, LS_ACTION_NONE,
                                     press.source, press.key, .repeated = true};
    controls->seconds_to_repeat = FIRST_REPEAT_SECONDS;
}

void ls_controls_release(ls_controls *controls, ls_source source, ls_menu_action menu)
{
    if (controls->repeating.source == source && controls->repeating.menu == menu) {
        controls->repeating.menu = LS_MENU_NONE;
    }
}

/* Keys that are let go in another window are never reported, so let go of them all now. */
static void change_focus(ls_controls *controls, bool focused)
{
    if (!focused && !controls->unfocused) {
        memset(controls->keys, 0, sizeof controls->keys);
        memset(controls->fingers, 0, sizeof controls->fingers);
        controls->pointer.down = controls->mouse_down = false;
        controls->capture_seconds = 0;
        ls_controls_press(controls,
                          (ls_press){.menu = LS_MENU_UNFOCUSED, .action = LS_ACTION_NONE});
    }
    controls->unfocused = !focused;
}

void ls_controls_handle(ls_controls *controls, ls_bindings *bindings, const ls_device_event *event)
{
    switch (event->kind) {
    case LS_DEVICE_KEY:
        ls_keyboard_handle(controls, bindings, event->code, event->value > 0);
        break;
    case LS_DEVICE_PAD:
    case LS_DEVICE_JOYSTICK:
        ls_devices_plug(controls, event);
        break;
    case LS_DEVICE_UNPLUG:
        ls_devices_unplug(controls, event->device);
        break;
    case LS_DEVICE_BUTTON:
    case LS_DEVICE_AXIS:
        ls_devices_move(controls, bindings, event);
        break;
    case LS_DEVICE_TOUCH:
        ls_touch_handle(controls, event);
        break;
    case LS_DEVICE_MOUSE:
        ls_mouse_handle(controls, event);
        break;
    case LS_DEVICE_WHEEL:
        ls_wheel_handle(controls, event->value);
        break;
    case LS_DEVICE_TILT:
        controls->tilt = isfinite(event->value) ? ls_clamp(event->value, -1, 1) : 0;
        break;
    case LS_DEVICE_FOCUS:
        change_focus(controls, event->value > 0);
        break;
    }
}

void ls_controls_advance(ls_controls *controls, double seconds)
{
    controls->capture_seconds = ls_max(controls->capture_seconds - seconds, 0);
    if (controls->repeating.menu == LS_MENU_NONE) {
        return;
    }
    /* At most one repeat a frame, so that a stall does not send the cursor flying. */
    controls->seconds_to_repeat -= ls_min(seconds, REPEAT_SECONDS);
    if (controls->seconds_to_repeat <= 0) {
        controls->seconds_to_repeat += REPEAT_SECONDS;
        ls_controls_queue(controls, controls->repeating);
    }
}

bool ls_controls_take_press(ls_controls *controls, ls_press *press)
{
    if (controls->press_count == 0) {
        return false;
    }
    *press = controls->presses[0];
    controls->press_count--;
    memmove(controls->presses, controls->presses + 1,
            (size_t)controls->press_count * sizeof *press);
    return true;
}

void ls_controls_forget_presses(ls_controls *controls)
{
    controls->repeating.menu = LS_MENU_NONE;
    controls->pointer.down = false;
    controls->capture_seconds = 0;
}

bool ls_controls_key_held(const ls_controls *controls, int key)
{
    return controls->keys[key];
}

bool ls_controls_focused(const ls_controls *controls)
{
    return !controls->unfocused;
}
