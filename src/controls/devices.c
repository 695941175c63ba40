/* Pads and joysticks: plugging in, unplugging, and turning their movements into presses. */
#include "base/maths.h"
#include "controls/inside.h"

/* The gap between these two keeps a trembling stick from pressing again and again. */
#define PRESS_READING 0.5
#define RELEASE_READING 0.3

/* Noise moves an axis by less than this, and a hand by more. */
#define WAKING_TRAVEL 0.15

#define DIRECTIONS                                                                                 \
    (LS_BIT(LS_MENU_UP) | LS_BIT(LS_MENU_DOWN) | LS_BIT(LS_MENU_LEFT) | LS_BIT(LS_MENU_RIGHT))

static ls_source source_of(const ls_controls *controls, const ls_device *device)
{
    return (ls_source)(LS_SOURCE_DEVICE + (device - controls->devices));
}

static ls_device *find(ls_controls *controls, int number)
{
    for (int index = 0; index < LS_MAX_DEVICES; index++) {
        if (controls->devices[index].plugged && controls->devices[index].number == number) {
            return &controls->devices[index];
        }
    }
    return NULL;
}

/* A device goes back to the player who lost one like it; failing that, to one who lost any. */
static ls_device *place_for(ls_controls *controls, uint32_t model)
{
    ls_device *best = NULL;
    int best_claim = -1;
    for (ls_device *device = controls->devices; device < controls->devices + LS_MAX_DEVICES;
         device++) {
        const bool seated = controls->joined > 0 &&
                            ls_controls_player_of(controls, source_of(controls, device)) >= 0;
        const int claim = (seated ? 2 : 0) + (device->model == model ? 1 : 0);
        if (!device->plugged && claim > best_claim) {
            best = device;
            best_claim = claim;
        }
    }
    return best;
}

void ls_devices_plug(ls_controls *controls, const ls_device_event *event)
{
    const uint32_t model = event->model != 0 ? event->model : 1;
    ls_device *device = find(controls, event->device) == NULL ? place_for(controls, model) : NULL;
    if (device != NULL) {
        *device = (ls_device){.plugged = true,
                              .is_pad = event->kind == LS_DEVICE_PAD,
                              .number = event->device,
                              .model = model};
    }
}

void ls_devices_unplug(ls_controls *controls, int number)
{
    ls_device *device = find(controls, number);
    if (device == NULL) {
        return;
    }
    const ls_source source = source_of(controls, device);
    const bool in_use =
        controls->joined > 0 ? ls_controls_player_of(controls, source) >= 0 : device->used;
    device->plugged = false;
    controls->taps[source] = 0;
    ls_controls_release(controls, source, controls->repeating.menu);
    if (in_use) {
        ls_controls_press(controls,
                          (ls_press){LS_MENU_UNPLUGGED, LS_ACTION_NONE, .source = source});
    }
}

/* Updates one bit of `held`, and is true if it has just gone down. */
static bool goes_down(uint32_t *held, unsigned bit, double reading)
{
    const bool was_down = (*held & LS_BIT(bit)) != 0;
    const bool down = reading > (was_down ? RELEASE_READING : PRESS_READING);
    *held = down ? *held | LS_BIT(bit) : *held & ~LS_BIT(bit);
    return down && !was_down;
}

/* What the latest movement has newly pressed, if anything. */
static ls_press find_press(ls_controls *controls, const ls_bindings *bindings, ls_device *device,
                           bool by_axis)
{
    ls_press press = {.action = LS_ACTION_NONE, .source = source_of(controls, device)};
    for (ls_action action = 0; action < LS_ACTION_COUNT; action++) {
        if (goes_down(&device->actions_held, action, ls_device_reading(device, bindings, action))) {
            press.action = action;
        }
    }
    for (ls_menu_action menu = LS_MENU_UP; menu <= LS_MENU_BACK; menu++) {
        const double reading = ls_device_menu_reading(device, bindings, menu);
        const bool fresh = goes_down(&device->menu_held, menu, reading);
        press.menu = fresh ? menu : press.menu;
        if ((device->menu_held & LS_BIT(menu)) == 0) {
            ls_controls_release(controls, press.source, menu);
        }
    }
    /* A stick pushed at a slant means the way that it went first, and not both. */
    const bool is_direction = (LS_BIT(press.menu) & DIRECTIONS) != 0;
    if (by_axis && is_direction && (device->menu_held & DIRECTIONS) != LS_BIT(press.menu)) {
        press.menu = LS_MENU_NONE;
    }
    return press;
}

/* An axis that is already off centre or working something when it is first seen may be stuck, or a
 * pedal that has yet to report where it really is. */
static void meet_axis(ls_device *device, const ls_bindings *bindings, int code, double value)
{
    ls_control *axis = &device->axes[code];
    *axis = (ls_control){value, .home = value, .anchor = value, .seen = true};
    axis->rest = device->is_pad ? 0 : value;
    axis->muted = fabs(value) > WAKING_TRAVEL || ls_device_pushing(device, bindings, code) != NULL;
}

/* Many pedals say that they are centred until they are first touched, and then leap to the end
 * where they really rest. If one leaps straight back, it was a d-pad after all. */
static void notice_leap(ls_device *device, const ls_bindings *bindings, int code)
{
    ls_control *axis = &device->axes[code];
    const bool from_centre = !axis->moved && fabs(axis->home) < WAKING_TRAVEL;
    const bool out = from_centre && fabs(axis->value) > LS_PEDAL_HOME &&
                     ls_device_pushing(device, bindings, code) == NULL;
    if (out || (axis->leapt && fabs(axis->value) < WAKING_TRAVEL)) {
        meet_axis(device, bindings, code, axis->value);
    }
    axis->leapt = out;
    axis->moved = true;
}

static void move_axis(ls_controls *controls, ls_bindings *bindings, ls_device *device, int code,
                      double value)
{
    ls_control *axis = &device->axes[code];
    if (value == axis->value) {
        return;
    }
    axis->value = value;
    axis->muted = axis->muted && fabs(value - axis->anchor) < WAKING_TRAVEL;
    axis->returning = axis->returning && fabs(value - axis->rest) > WAKING_TRAVEL;
    if (!device->is_pad) {
        notice_leap(device, bindings, code);
    }
    if (axis->returning) {
        return;
    }
    if (controls->capture_seconds > 0) {
        ls_capture_axis(controls, bindings, device, code);
    } else if (!device->is_pad) {
        const ls_binding *binding = ls_device_pushing(device, bindings, code);
        axis->rest = binding != NULL ? (double)binding->rest / LS_FULL_TRAVEL : value;
    }
}

static void move_button(ls_controls *controls, ls_bindings *bindings, ls_device *device, int code,
                        bool down)
{
    ls_control *button = &device->buttons[code];
    if ((button->value > 0) != down) {
        *button = (ls_control){.value = down ? 1 : 0};
        if (down && controls->capture_seconds > 0) {
            ls_capture_button(controls, bindings, device, code);
        }
    }
}

void ls_devices_move(ls_controls *controls, ls_bindings *bindings, const ls_device_event *event)
{
    const bool by_axis = event->kind == LS_DEVICE_AXIS;
    ls_device *device = find(controls, event->device);
    if (device == NULL || event->code < 0 ||
        event->code >= (by_axis ? LS_MAX_AXES : LS_MAX_BUTTONS)) {
        return;
    }
    const bool was_capturing = controls->capture_seconds > 0;
    if (!by_axis) {
        move_button(controls, bindings, device, event->code, event->value > 0);
    } else if (device->axes[event->code].seen) {
        move_axis(controls, bindings, device, event->code, ls_clamp(event->value, -1, 1));
    } else {
        meet_axis(device, bindings, event->code, ls_clamp(event->value, -1, 1));
    }

    const ls_press press = find_press(controls, bindings, device, by_axis);
    if (was_capturing || (press.menu == LS_MENU_NONE && press.action == LS_ACTION_NONE)) {
        return;
    }
    device->used = true;
    controls->last_used = press.source;
    ls_controls_press(controls, press);

    /* A flick of a stick is not a tap of full lock. */
    if (!by_axis || !(ls_is_steering(press.action) || ls_is_pedal(press.action))) {
        controls->taps[press.source] |= LS_BIT(press.action);
    }
}
