/* A mouse or a finger on the menus. It acts when it is let go, unless it has been dragged. */
#include "base/maths.h"
#include "controls/inside.h"

/* A share of the picture. A thumb rolls about this far while it taps. */
#define DRAG_FROM 0.025

static void send(ls_controls *controls, ls_menu_action menu, ls_action action,
                 const ls_device_event *event, double travel)
{
    const ls_source source = event->kind == LS_DEVICE_TOUCH ? LS_SOURCE_TOUCH : LS_SOURCE_KEYS;
    ls_controls_queue(
        controls, (ls_press){menu, action, source, .x = event->x, .y = event->y, .travel = travel});
}

void ls_pointer_down(ls_controls *controls, const ls_device_event *event, ls_action action)
{
    controls->pointer = (ls_pointer){.down = controls->capture_seconds <= 0,
                                     .is_finger = event->kind == LS_DEVICE_TOUCH,
                                     .number = event->device,

                                     .x = event->x,
                                     .y = event->y};
    controls->capture_seconds = 0;
    if (controls->pointer.down) {
        controls->repeating.menu = LS_MENU_NONE;
        send(controls, LS_MENU_TOUCH, action, event, 0);
    }
}

bool ls_controls_pointer_held(const ls_controls *controls)
{
    return controls->pointer.down;
}

static bool is_pointer(const ls_pointer *pointer, const ls_device_event *event)
{
    return pointer->down && pointer->is_finger == (event->kind == LS_DEVICE_TOUCH) &&
           pointer->number == event->device;
}

void ls_pointer_move(ls_controls *controls, const ls_device_event *event)
{
    ls_pointer *pointer = &controls->pointer;
    if (!is_pointer(pointer, event)) {
        return;
    }
    pointer->dragged |= fabs(event->x - pointer->x) + fabs(event->y - pointer->y) > DRAG_FROM;
    if (event->value <= 0) {
        pointer->down = false;
        if (!pointer->dragged) {
            send(controls, LS_MENU_POINT, LS_ACTION_NONE, event, 0);
        }
    } else if (pointer->dragged) {
        send(controls, LS_MENU_DRAG, LS_ACTION_NONE, event, event->y - pointer->y);
        pointer->y = event->y;
    }
}

void ls_mouse_handle(ls_controls *controls, const ls_device_event *event)
{
    if (!isfinite(event->x + event->y)) {
        return;
    }
    const bool was_down = controls->mouse_down;
    controls->mouse_down = event->value > 0;
    if (controls->mouse_down && !was_down) {
        controls->last_used = controls->last_used < LS_SOURCE_DEVICE ? controls->last_used : 0;
        ls_pointer_down(controls, event, LS_ACTION_NONE);
    } else if (was_down) {
        ls_pointer_move(controls, event);
    } else if (controls->capture_seconds <= 0) {
        send(controls, LS_MENU_HOVER, LS_ACTION_NONE, event, 0);
    }
}

/* A touchpad sends parts of a row, which add up. Like a held key, it stops at a list's end. */
void ls_wheel_handle(ls_controls *controls, double rows)
{
    controls->wheel += isfinite(rows) ? ls_clamp(rows, -LS_MAX_PRESSES, LS_MAX_PRESSES) : 0;
    while (fabs(controls->wheel) >= 1) {
        const ls_menu_action menu = controls->wheel > 0 ? LS_MENU_DOWN : LS_MENU_UP;
        controls->wheel -= menu == LS_MENU_DOWN ? 1 : -1;
        if (controls->capture_seconds <= 0) {
            ls_controls_queue(controls, (ls_press){menu, LS_ACTION_NONE, .repeated = true});
        }
    }
}
