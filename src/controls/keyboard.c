/* The keyboard, as four parts that can each seat a player. */
#include "controls/inside.h"

static ls_press bound_press(const ls_bindings *bindings, int key)
{
    for (int part = 0; part < LS_SCHEME_PAD; part++) {
        for (ls_action action = 0; action < LS_ACTION_COUNT; action++) {
            for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
                const ls_binding *binding = &bindings->slots[part][action][slot];
                if (binding->kind == LS_BY_KEY && binding->code == key) {
                    return (ls_press){.action = action, .source = (ls_source)part, .key = key};
                }
            }
        }
    }
    return (ls_press){.action = LS_ACTION_NONE, .source = LS_SOURCE_KEYS, .key = key};
}

/* The usual menu keys cannot be rebound, so no binding can lock a player out of the options. */
static ls_menu_action menu_action(int key, ls_action action)
{
    static const ls_menu_action by_key[LS_KEY_COUNT] = {
        [LS_KEY_UP] = LS_MENU_UP,          [LS_KEY_DOWN] = LS_MENU_DOWN,
        [LS_KEY_LEFT] = LS_MENU_LEFT,      [LS_KEY_RIGHT] = LS_MENU_RIGHT,
        [LS_KEY_ENTER] = LS_MENU_ACCEPT,   [LS_KEY_PAD_ENTER] = LS_MENU_ACCEPT,
        [LS_KEY_SPACE] = LS_MENU_ACCEPT,   [LS_KEY_ESCAPE] = LS_MENU_BACK,
        [LS_KEY_BACKSPACE] = LS_MENU_BACK,
    };
    static const ls_menu_action by_action[LS_ACTION_NONE + 1] = {
        [LS_ACTION_LEFT] = LS_MENU_LEFT,
        [LS_ACTION_RIGHT] = LS_MENU_RIGHT,
        [LS_ACTION_THROTTLE] = LS_MENU_UP,
        [LS_ACTION_BRAKE] = LS_MENU_DOWN,
    };
    return by_key[key] != LS_MENU_NONE ? by_key[key] : by_action[action];
}

/* A player who reaches for the keys is not also holding a stick over: it must be stuck. */
static void overrule_devices(ls_controls *controls, const ls_bindings *bindings, ls_action action)
{
    for (ls_device *device = controls->devices; device < controls->devices + LS_MAX_DEVICES;
         device++) {
        if (ls_is_steering(action)) {
            ls_device_mute(device, bindings, LS_ACTION_LEFT);
            ls_device_mute(device, bindings, LS_ACTION_RIGHT);
        } else if (ls_is_pedal(action)) {
            ls_device_mute(device, bindings, LS_ACTION_THROTTLE);
            ls_device_mute(device, bindings, LS_ACTION_BRAKE);
            ls_device_mute(device, bindings, LS_ACTION_REWIND);
        }
    }
}

void ls_keyboard_handle(ls_controls *controls, ls_bindings *bindings, int key, bool down)
{
    if (key <= 0 || key >= LS_KEY_COUNT || controls->keys[key] == down) {
        return;
    }
    controls->keys[key] = down;
    ls_press press = bound_press(bindings, key);
    press.menu = menu_action(key, press.action);
    if (!down) {
        ls_controls_release(controls, press.source, press.menu);
    } else if (controls->capture_seconds > 0) {
        ls_capture_key(controls, bindings, key);
    } else {
        controls->last_used = press.source;
        controls->taps[press.source] |= LS_BIT(press.action);
        ls_controls_press(controls, press);
        if (controls->joined == 0) {
            overrule_devices(controls, bindings, press.action);
        }
    }
}

bool ls_keyboard_holds(const ls_controls *controls, const ls_bindings *bindings, ls_scheme part,
                       ls_action action)
{
    for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
        const ls_binding *binding = &bindings->slots[part][action][slot];
        if (binding->kind == LS_BY_KEY && controls->keys[binding->code]) {
            return true;
        }
    }
    return false;
}
