/* Fingers on the picture: the left thumb slides to steer, and the right works the pedals. */
#include "base/bytes.h"
#include "base/maths.h"
#include "controls/inside.h"

/* Across the picture: the middle of the slider, and how far from it steering starts and is full. */
#define SLIDER_MIDDLE 0.17
#define SLIDER_DEAD_ZONE 0.008
#define SLIDER_FULL_LOCK 0.08

static const ls_touch_zone zones[] = {
    {LS_ACTION_LEFT, 0, 0.5, SLIDER_MIDDLE, 1},
    {LS_ACTION_RIGHT, SLIDER_MIDDLE, 0.5, 2 * SLIDER_MIDDLE, 1},
    {LS_ACTION_BRAKE, 0.68, 0.6, 0.83, 1},
    {LS_ACTION_THROTTLE, 0.83, 0.6, 1, 1},
    {LS_ACTION_GEAR_DOWN, 0.78, 0.42, 0.89, 0.6},
    {LS_ACTION_GEAR_UP, 0.89, 0.42, 1, 0.6},
    {LS_ACTION_REWIND, 0, 0.24, 0.1, 0.42},
    {LS_ACTION_PAUSE, 0.9, 0.24, 1, 0.42},
};

const ls_touch_zone *ls_touch_zone_at(int index)
{
    return index >= 0 && index < LS_COUNT(zones) ? &zones[index] : NULL;
}

static ls_action action_at(double x, double y)
{
    for (const ls_touch_zone *zone = zones; zone < zones + LS_COUNT(zones); zone++) {
        if (x >= zone->left && x <= zone->right && y >= zone->top && y <= zone->bottom) {
            return zone->action;
        }
    }
    return LS_ACTION_NONE;
}

/* The finger of that number, or else a free place for it, or NULL. */
static ls_finger *find_finger(ls_controls *controls, int number)
{
    ls_finger *unused = NULL;
    for (ls_finger *finger = controls->fingers; finger < controls->fingers + LS_MAX_FINGERS;
         finger++) {
        if (finger->down && finger->number == number) {
            return finger;
        }
        unused = finger->down ? unused : finger;
    }
    return unused;
}

void ls_touch_handle(ls_controls *controls, const ls_device_event *event)
{
    ls_finger *finger = find_finger(controls, event->device);
    if (finger == NULL || !isfinite(event->x + event->y)) {
        return;
    }
    const ls_action action = action_at(event->x, event->y);
    if (event->value <= 0) {
        finger->down = false;
        ls_pointer_move(controls, event);
    } else if (!finger->down) {
        *finger = (ls_finger){true, event->device, action, event->x};
        controls->last_used = LS_SOURCE_TOUCH;
        controls->taps[LS_SOURCE_TOUCH] |= ls_is_steering(action) ? 0 : LS_BIT(action);
        ls_pointer_down(controls, event, action);
    } else {
        ls_pointer_move(controls, event);

        /* Thumbs wander. One keeps its job wherever it goes, but may rock between the pedals. */
        finger->x = event->x;
        if (ls_is_pedal(finger->action) && ls_is_pedal(action)) {
            finger->action = action;
        }
    }
}

double ls_controls_touching(const ls_controls *controls, ls_action action)
{
    double most = 0;
    for (int index = 0; index < LS_MAX_FINGERS; index++) {
        const ls_finger *finger = &controls->fingers[index];
        if (finger->down && ls_is_steering(finger->action) && ls_is_steering(action)) {
            const double slide = (finger->x - SLIDER_MIDDLE) * (action == LS_ACTION_LEFT ? -1 : 1);
            most = ls_max(most, ls_share(slide, SLIDER_DEAD_ZONE, SLIDER_FULL_LOCK));
        } else if (finger->down && finger->action == action) {
            most = 1;
        }
    }
    return most;
}
