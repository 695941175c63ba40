/* Rebinding: waits for the player to work a control, and learns from it which way it moves. */
#include "base/maths.h"
#include "controls/inside.h"

#define CAPTURE_SECONDS 5.0

/* Far enough to be meant, and near enough for a wheel that turns two and a half times. */
#define CAPTURE_TRAVEL 0.35

void ls_controls_capture(ls_controls *controls, ls_scheme scheme, ls_action action)
{
    controls->capture_scheme = scheme;
    controls->capture_action = action;
    controls->capture_seconds = CAPTURE_SECONDS;
    controls->repeating.menu = LS_MENU_NONE;

    /* The pedal that chose this entry of the menu is still down. Letting it up is no answer. */
    for (int index = 0; index < LS_MAX_DEVICES; index++) {
        for (int code = 0; code < LS_MAX_AXES; code++) {
            ls_control *axis = &controls->devices[index].axes[code];
            axis->returning = fabs(axis->value - axis->rest) > CAPTURE_TRAVEL;
        }
    }
}

double ls_controls_capturing(const ls_controls *controls)
{
    return controls->capture_seconds;
}

static void finish(ls_controls *controls, ls_bindings *bindings, ls_binding binding)
{
    ls_scheme scheme = controls->capture_scheme;
    const ls_action user = ls_bindings_user(bindings, &scheme, binding);
    if (user != LS_ACTION_NONE &&
        (user != controls->capture_action || scheme != controls->capture_scheme)) {
        ls_controls_queue(controls, (ls_press){LS_MENU_DISPLACED, user, .value = (int)scheme});
    }
    ls_bind(bindings, controls->capture_scheme, controls->capture_action, binding);
    controls->capture_seconds = 0;
}

static bool is_awaited(const ls_controls *controls, const ls_device *device)
{
    return controls->capture_scheme == (device->is_pad ? LS_SCHEME_PAD : LS_SCHEME_JOYSTICK);
}

static uint32_t model_for_binding(const ls_device *device)
{
    return device->is_pad ? 0 : device->model;
}

void ls_capture_key(ls_controls *controls, ls_bindings *bindings, int key)
{
    if (key != LS_KEY_ESCAPE && controls->capture_scheme < LS_SCHEME_PAD) {
        finish(controls, bindings, (ls_binding){.kind = LS_BY_KEY, .code = key});
    }
    controls->capture_seconds = 0;
}

void ls_capture_button(ls_controls *controls, ls_bindings *bindings, ls_device *device, int button)
{
    if (is_awaited(controls, device)) {
        finish(controls, bindings,
               (ls_binding){LS_BY_BUTTON, button, .model = model_for_binding(device)});
    }
    controls->capture_seconds = 0;
}

void ls_capture_axis(ls_controls *controls, ls_bindings *bindings, ls_device *device, int axis)
{
    ls_control *control = &device->axes[axis];
    const double travel = control->value - control->rest;
    if (!is_awaited(controls, device) || fabs(travel) < CAPTURE_TRAVEL) {
        return;
    }
    const ls_action action = controls->capture_action;
    const bool is_trigger = device->is_pad && axis >= LS_PAD_LEFT_TRIGGER;
    const bool centred = fabs(control->rest) < CAPTURE_TRAVEL;
    ls_binding binding = {
        LS_BY_AXIS, axis, .rest = centred ? 0 : ls_round(control->rest * LS_FULL_TRAVEL),
        .full = travel > 0 ? LS_FULL_TRAVEL : -LS_FULL_TRAVEL, .model = model_for_binding(device)};
    finish(controls, bindings, binding);
    control->rest = (double)binding.rest / LS_FULL_TRAVEL;
    control->returning = true;

    /* One turn of a wheel tells both ways. */
    if (ls_is_steering(action) && centred && !is_trigger) {
        binding.full = -binding.full;
        ls_bind(bindings, controls->capture_scheme,
                action == LS_ACTION_LEFT ? LS_ACTION_RIGHT : LS_ACTION_LEFT, binding);
    }
}
