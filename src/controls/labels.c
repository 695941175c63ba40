/* The names of keys, buttons and actions. */
#include "base/bytes.h"
#include "controls/inside.h"

#include <stdio.h>
#include <string.h>

/* clang-format off */
static const char *const key_names[LS_KEY_COUNT] = {
    [LS_KEY_A] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left-bracket",
    "right-bracket", "backslash", "hash", "semicolon", "apostrophe", "grave", "comma", "period",
    "slash", "caps-lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print-screen", "scroll-lock", "pause", "insert", "home", "page-up", "delete", "end",
    "page-down", "right", "left", "down", "up", "num-lock", "keypad-divide", "keypad-times",
    "keypad-minus", "keypad-plus", "keypad-enter", "keypad-1", "keypad-2", "keypad-3", "keypad-4",
    "keypad-5", "keypad-6", "keypad-7", "keypad-8", "keypad-9", "keypad-0", "keypad-point",
    "less-than", "menu",
    [224] = "left-ctrl", "left-shift", "left-alt", "left-meta",
    "right-ctrl", "right-shift", "right-alt", "right-meta",
};
/* clang-format on */

const char *ls_key_name(int key)
{
    return key >= 0 && key < LS_KEY_COUNT ? key_names[key] : NULL;
}

void ls_key_label(const ls_key_labels *keys, int key, char label[LS_LABEL_SIZE])
{
    const char *local =
        keys != NULL && keys->label != NULL ? keys->label(keys->context, key) : NULL;
    if (local != NULL && local[0] != '\0') {
        ls_copy_text(label, LS_LABEL_SIZE, local);
    } else if (ls_key_name(key) == NULL) {
        snprintf(label, LS_LABEL_SIZE, "Key %d", key);
    } else {
        ls_copy_text(label, LS_LABEL_SIZE, ls_key_name(key));
    }
    if (label[0] >= 'a' && label[0] <= 'z') {
        label[0] = (char)(label[0] - 'a' + 'A');
    }
    for (char *dash = strchr(label + 1, '-'); local == NULL && dash; dash = strchr(dash, '-')) {
        *dash = ' ';
    }
}

const char *ls_action_label(ls_action action)
{
    static const char *const labels[] = {"Steer left", "Steer right", "Throttle", "Brake",
                                         "Gear up",    "Gear down",   "Rewind",   "Pause",
                                         "Retry",      "Radio",       ""};
    return labels[action];
}

const char *ls_scheme_label(ls_scheme scheme)
{
    static const char *const labels[] = {"Keyboard 1", "Keyboard 2", "Keyboard 3",
                                         "Keyboard 4", "Pad",        "Wheel or joystick"};
    return labels[scheme];
}

static void label_pad(const ls_binding *binding, char label[LS_LABEL_SIZE])
{
    static const char *const buttons[] = {
        "A",  "B",  "X",  "Y",        "Select",     "Guide",      "Start",      "L3",
        "R3", "LB", "RB", "D-pad up", "D-pad down", "D-pad left", "D-pad right"};
    static const char *const axes[][2] = {{"Stick left", "Stick right"},
                                          {"Stick up", "Stick down"},
                                          {"Right stick left", "Right stick right"},
                                          {"Right stick up", "Right stick down"},
                                          {"LT", "LT"},
                                          {"RT", "RT"}};
    if (binding->kind == LS_BY_AXIS && binding->code < LS_COUNT(axes)) {
        ls_copy_text(label, LS_LABEL_SIZE, axes[binding->code][binding->full > 0]);
    } else if (binding->kind == LS_BY_BUTTON && binding->code < LS_COUNT(buttons)) {
        ls_copy_text(label, LS_LABEL_SIZE, buttons[binding->code]);
    }
}

static void label_one(const ls_binding *binding, ls_scheme scheme, const ls_key_labels *keys,
                      char label[LS_LABEL_SIZE])
{
    static const char *const hat[] = {"up", "down", "left", "right"};
    if (binding->kind == LS_BY_KEY) {
        ls_key_label(keys, binding->code, label);
    } else if (binding->kind == LS_BY_AXIS) {
        snprintf(label, LS_LABEL_SIZE, "Axis %d%c", binding->code + 1,
                 binding->full > 0 ? '+' : '-');
    } else if (binding->code >= LS_HAT_UP) {
        snprintf(label, LS_LABEL_SIZE, "Hat %s", hat[binding->code - LS_HAT_UP]);
    } else {
        snprintf(label, LS_LABEL_SIZE, "Button %d", binding->code + 1);
    }
    if (scheme == LS_SCHEME_PAD) {
        label_pad(binding, label);
    }
}

void ls_binding_label(const ls_bindings *bindings, ls_scheme scheme, ls_action action,
                      const ls_key_labels *keys, char label[LS_LABEL_SIZE])
{
    const ls_binding *slots = bindings->slots[scheme][action];
    bool any_own = false;
    for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
        any_own = any_own || slots[slot].model != 0;
    }
    label[0] = '\0';
    for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
        if (slots[slot].kind == LS_UNBOUND || (any_own && slots[slot].model == 0)) {
            continue;
        }
        char part[LS_LABEL_SIZE];
        label_one(&slots[slot], scheme, keys, part);
        size_t length = strlen(label);
        ls_copy_text(label + length, LS_LABEL_SIZE - length, length > 0 ? " or " : "");
        length = strlen(label);
        ls_copy_text(label + length, LS_LABEL_SIZE - length, part);
    }
}
