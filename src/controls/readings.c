/* Reads a pad or joystick through its bindings. */
#include "base/maths.h"
#include "controls/inside.h"

static const ls_binding *slots_of(const ls_device *device, const ls_bindings *bindings,
                                  ls_action action)
{
    return bindings->slots[device->is_pad ? LS_SCHEME_PAD : LS_SCHEME_JOYSTICK][action];
}

static double level(const ls_control *control)
{
    return control->muted || control->returning ? 0 : control->value;
}

/* Whether a joystick's own bindings have taken this action, or this control. */
static bool overridden(const ls_device *device, const ls_bindings *bindings, ls_action action,
                       const ls_binding *guess)
{
    for (ls_action other = 0; other < LS_ACTION_COUNT; other++) {
        for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
            const ls_binding *own = &slots_of(device, bindings, other)[slot];
            const bool same_control = own->kind == guess->kind && own->code == guess->code;
            if (own->model == device->model && (other == action || same_control)) {
                return true;
            }
        }
    }
    return false;
}

static bool applies(const ls_device *device, const ls_bindings *bindings, ls_action action,
                    const ls_binding *binding)
{
    if (binding->kind != LS_BY_BUTTON && binding->kind != LS_BY_AXIS) {
        return false;
    }
    if (device->is_pad || binding->model != 0) {
        return device->is_pad || binding->model == device->model;
    }
    if (binding->kind == LS_BY_AXIS && fabs(device->axes[binding->code].home) > LS_PEDAL_HOME) {
        return false;
    }
    return !overridden(device, bindings, action, binding);
}

/* The reading starts from nothing at the edge of the dead zone, so there is no jump there. */
static double binding_reading(const ls_device *device, const ls_bindings *bindings,
                              ls_action action, const ls_binding *binding)
{
    if (!applies(device, bindings, action, binding)) {
        return 0;
    }
    if (binding->kind == LS_BY_BUTTON) {
        return level(&device->buttons[binding->code]);
    }
    const ls_control *axis = &device->axes[binding->code];
    if (!axis->seen || axis->muted || axis->returning) {
        return 0;
    }
    const double travel = ls_share(axis->value * LS_FULL_TRAVEL, binding->rest, binding->full);
    const bool is_wheel = !device->is_pad && ls_is_steering(action);
    const double range = is_wheel ? bindings->wheel_range / 100.0 : 1;
    const int dead_zone = device->is_pad ? bindings->stick_dead_zone : bindings->wheel_dead_zone;
    return ls_share(travel / range, dead_zone / 100.0, 1);
}

double ls_device_reading(const ls_device *device, const ls_bindings *bindings, ls_action action)
{
    double most = 0;
    for (int slot = 0; device->plugged && slot < LS_BINDING_SLOTS; slot++) {
        const ls_binding *binding = &slots_of(device, bindings, action)[slot];
        most = ls_max(most, binding_reading(device, bindings, action, binding));
    }
    return most;
}

const ls_binding *ls_device_pushing(const ls_device *device, const ls_bindings *bindings, int axis)
{
    for (ls_action action = 0; action < LS_ACTION_COUNT; action++) {
        for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
            const ls_binding *binding = &slots_of(device, bindings, action)[slot];
            if (binding->kind == LS_BY_AXIS && binding->code == axis &&
                binding_reading(device, bindings, action, binding) > 0) {
                return binding;
            }
        }
    }
    return NULL;
}

void ls_device_mute(ls_device *device, const ls_bindings *bindings, ls_action action)
{
    for (int slot = 0; device->plugged && slot < LS_BINDING_SLOTS; slot++) {
        const ls_binding *binding = &slots_of(device, bindings, action)[slot];
        if (binding_reading(device, bindings, action, binding) > 0) {
            ls_control *control = binding->kind == LS_BY_AXIS ? &device->axes[binding->code]
                                                              : &device->buttons[binding->code];
            control->muted = true;
            control->anchor = control->value;
        }
    }
}

/* How each sort of device works the menus. A pad's way is fixed. A wheel works them as an arcade
 * cabinet does, with the wheel, pedals and gears. */
typedef struct menu_control {
    int pad_button, joystick_button;
    int axis, way;
    ls_action wheel_action;
} menu_control;

static const menu_control menu_controls[] = {
    [LS_MENU_UP] = {LS_PAD_UP, LS_HAT_UP, LS_PAD_LEFT_Y, -1, LS_ACTION_GEAR_DOWN},
    [LS_MENU_DOWN] = {LS_PAD_DOWN, LS_HAT_UP + 1, LS_PAD_LEFT_Y, 1, LS_ACTION_GEAR_UP},
    [LS_MENU_LEFT] = {LS_PAD_LEFT, LS_HAT_UP + 2, LS_PAD_LEFT_X, -1, LS_ACTION_LEFT},
    [LS_MENU_RIGHT] = {LS_PAD_RIGHT, LS_HAT_UP + 3, LS_PAD_LEFT_X, 1, LS_ACTION_RIGHT},
    [LS_MENU_ACCEPT] = {LS_PAD_SOUTH, 0, 0, 0, LS_ACTION_THROTTLE},
    [LS_MENU_BACK] = {LS_PAD_EAST, 1, 0, 0, LS_ACTION_BRAKE},
};

double ls_device_menu_reading(const ls_device *device, const ls_bindings *bindings,
                              ls_menu_action menu)
{
    const menu_control *control = &menu_controls[menu];
    const ls_binding stick = {LS_BY_AXIS, control->axis, .full = control->way * LS_FULL_TRAVEL};
    double most = control->way != 0 ? binding_reading(device, bindings, LS_ACTION_NONE, &stick) : 0;
    if (!device->is_pad) {
        most = ls_max(most, level(&device->buttons[control->joystick_button]));
        return ls_max(most, ls_device_reading(device, bindings, control->wheel_action));
    }
    if (menu == LS_MENU_ACCEPT) {
        most = level(&device->buttons[LS_PAD_START]);
    }
    return ls_max(most, level(&device->buttons[control->pad_button]));
}
