/* Fingers on the picture: one thumb steers, and the other works the pedals. */
#include "base/maths.h"
#include "controls/inside.h"

#include <string.h>

/* Shares of the slider's half: how far from its middle steering starts, and is full. */
#define SLIDER_DEAD_ZONE 0.047
#define SLIDER_FULL_LOCK 0.47
#define TILT_DEAD_ZONE 0.06

/* For the right hand, in shares of the area: over the picture, and on a deck below it. */
static const ls_touch_zone over_picture[LS_ACTION_COUNT] = {
    [LS_ACTION_LEFT] = {0, 0.5, 0.17, 1},
    [LS_ACTION_RIGHT] = {0.17, 0.5, 0.34, 1},
    [LS_ACTION_BRAKE] = {0.68, 0.64, 0.84, 1},
    [LS_ACTION_THROTTLE] = {0.84, 0.64, 1, 1},
    [LS_ACTION_GEAR_DOWN] = {0.68, 0.46, 0.76, 0.64},
    [LS_ACTION_GEAR_UP] = {0.76, 0.46, 0.84, 0.64},
    [LS_ACTION_BOOST] = {0.84, 0.42, 1, 0.64},
    [LS_ACTION_REWIND] = {0, 0.34, 0.08, 0.5},
    [LS_ACTION_PAUSE] = {0.92, 0.27, 1, 0.42},
};
static const ls_touch_zone on_deck[LS_ACTION_COUNT] = {
    [LS_ACTION_LEFT] = {0, 0.42, 0.25, 1},
    [LS_ACTION_RIGHT] = {0.25, 0.42, 0.5, 1},
    [LS_ACTION_BRAKE] = {0.52, 0.56, 0.75, 1},
    [LS_ACTION_THROTTLE] = {0.75, 0.56, 1, 1},
    [LS_ACTION_GEAR_DOWN] = {0.44, 0.04, 0.595, 0.3},
    [LS_ACTION_GEAR_UP] = {0.595, 0.04, 0.75, 0.3},
    [LS_ACTION_BOOST] = {0.75, 0.2, 1, 0.56},
    [LS_ACTION_REWIND] = {0.17, 0.04, 0.325, 0.3},
    [LS_ACTION_PAUSE] = {0.015, 0.04, 0.17, 0.3},
};

static void swap(ls_touch_zone *first, ls_touch_zone *second)
{
    const ls_touch_zone kept = *first;
    *first = *second;
    *second = kept;
}

/* A thumb that has less to do takes over some of the other's work. */
static void choose_zones(const ls_touch_layout *layout, ls_touch_zone zones[LS_ACTION_COUNT])
{
    const ls_touch_zone none = {0};
    memcpy(zones, layout->on_deck ? on_deck : over_picture, sizeof on_deck);
    if (layout->steering == LS_STEER_BY_TILT) {
        zones[LS_ACTION_BRAKE] = zones[LS_ACTION_LEFT];
        zones[LS_ACTION_BRAKE].top = zones[LS_ACTION_THROTTLE].top;
        zones[LS_ACTION_LEFT] = zones[LS_ACTION_RIGHT] = none;
    }
    if (layout->auto_throttle) {
        zones[LS_ACTION_BOOST] = zones[LS_ACTION_THROTTLE];
        zones[LS_ACTION_THROTTLE] = none;
    }
    zones[LS_ACTION_BOOST] = layout->boost ? zones[LS_ACTION_BOOST] : none;
    zones[LS_ACTION_REWIND] = layout->rewind ? zones[LS_ACTION_REWIND] : none;
    if (!layout->gears) {
        zones[LS_ACTION_GEAR_UP] = zones[LS_ACTION_GEAR_DOWN] = none;
    }
}

void ls_controls_lay_out_touch(ls_controls *controls, const ls_touch_layout *layout)
{
    ls_touch_zone *zones = controls->zones;
    const ls_touch_zone *area = &layout->area;
    choose_zones(layout, zones);
    for (ls_touch_zone *zone = zones; zone < zones + LS_ACTION_COUNT; zone++) {
        const double left = layout->left_handed ? 1 - zone->right : zone->left;
        const double right = layout->left_handed ? 1 - zone->left : zone->right;
        *zone = (ls_touch_zone){
            ls_mix(area->left, area->right, left), ls_mix(area->top, area->bottom, zone->top),
            ls_mix(area->left, area->right, right), ls_mix(area->top, area->bottom, zone->bottom)};
    }
    if (layout->left_handed) {
        swap(&zones[LS_ACTION_LEFT], &zones[LS_ACTION_RIGHT]);
        swap(&zones[LS_ACTION_GEAR_UP], &zones[LS_ACTION_GEAR_DOWN]);
    }
    controls->touch_steering = (int)layout->steering;
}

const ls_touch_zone *ls_controls_touch_zone(const ls_controls *controls, ls_action action)
{
    const ls_touch_zone *zone = &controls->zones[action];
    return zone->right > zone->left ? zone : NULL;
}

static ls_action action_at(const ls_controls *controls, double x, double y)
{
    for (ls_action action = 0; action < LS_ACTION_COUNT; action++) {
        const ls_touch_zone *zone = ls_controls_touch_zone(controls, action);
        if (zone && x >= zone->left && x <= zone->right && y >= zone->top && y <= zone->bottom) {
            return action;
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

static bool is_under_pedal_thumb(ls_action action)
{
    return ls_is_pedal(action) || action == LS_ACTION_BOOST;
}

void ls_touch_handle(ls_controls *controls, const ls_device_event *event)
{
    ls_finger *finger = find_finger(controls, event->device);
    if (finger == NULL || !isfinite(event->x + event->y)) {
        return;
    }
    const ls_action action = action_at(controls, event->x, event->y);
    if (event->value <= 0) {
        finger->down = false;
        ls_pointer_move(controls, event);
    } else if (!finger->down) {
        *finger = (ls_finger){true, event->device, action, event->x, event->y};
        controls->last_used = LS_SOURCE_TOUCH;
        controls->taps[LS_SOURCE_TOUCH] |= ls_is_steering(action) ? 0 : LS_BIT(action);
        ls_pointer_down(controls, event, action);
    } else {
        ls_pointer_move(controls, event);

        /* Thumbs wander. One keeps its job wherever it goes, but may rock between the pedals. */
        finger->x = event->x;
        finger->y = event->y;
        if (is_under_pedal_thumb(finger->action) && is_under_pedal_thumb(action)) {
            finger->action = action;
        }
    }
}

bool ls_controls_pinch(const ls_controls *controls, ls_finger pair[2])
{
    int count = 0;
    for (int index = 0; index < LS_MAX_FINGERS && count < 2; index++) {
        if (controls->fingers[index].down) {
            pair[count++] = controls->fingers[index];
        }
    }
    return count == 2;
}

static double steering_by(const ls_controls *controls, const ls_finger *finger, double side)
{
    const ls_touch_zone *left = &controls->zones[LS_ACTION_LEFT];
    const double slide = side * (finger->x - left->right) / (left->right - left->left);
    if (controls->touch_steering == LS_STEER_BY_BUTTONS) {
        return slide > 0;
    }
    return ls_share(slide, SLIDER_DEAD_ZONE, SLIDER_FULL_LOCK);
}

double ls_controls_touching(const ls_controls *controls, ls_action action)
{
    const double side = action == LS_ACTION_LEFT ? -1 : 1;
    if (ls_is_steering(action) && controls->touch_steering == LS_STEER_BY_TILT) {
        const bool in_hand = ls_controls_touching_player(controls) >= 0;
        return in_hand ? ls_share(side * controls->tilt, TILT_DEAD_ZONE, 1) : 0;
    }
    double most = 0;
    for (int index = 0; index < LS_MAX_FINGERS; index++) {
        const ls_finger *finger = &controls->fingers[index];

        /* The thumb that boosts has had to leave the throttle. */
        const bool boosts = finger->action == LS_ACTION_BOOST && action == LS_ACTION_THROTTLE;
        if (finger->down && ls_is_steering(finger->action) && ls_is_steering(action)) {
            most = ls_max(most, steering_by(controls, finger, side));
        } else if (finger->down && (finger->action == action || boosts)) {
            most = 1;
        }
    }
    return most;
}
