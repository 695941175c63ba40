/* The names of keys, buttons and actions. */
#include "base/bytes.h"
#include "controls/inside.h"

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

/* Letters, digits and function keys are their own labels. */
/* clang-format off */
static const char *const key_titles[LS_KEY_COUNT] = {
    [LS_KEY_ENTER] = LS_MARK_IN("key", "Enter"), LS_MARK_IN("key", "Escape"),
    LS_MARK_IN("key", "Backspace"), LS_MARK_IN("key", "Tab"), LS_MARK_IN("key", "Space"),
    LS_MARK_IN("key", "Minus"), LS_MARK_IN("key", "Equals"), LS_MARK("Left bracket"),
    LS_MARK("Right bracket"), LS_MARK("Backslash"), LS_MARK_IN("key", "Hash"), LS_MARK("Semicolon"),
    LS_MARK("Apostrophe"), LS_MARK_IN("key", "Grave"), LS_MARK_IN("key", "Comma"),
    LS_MARK_IN("key", "Period"), LS_MARK_IN("key", "Slash"), LS_MARK("Caps lock"),
    [70] = LS_MARK("Print screen"), LS_MARK("Scroll lock"), LS_MARK_IN("key", "Pause"),
    LS_MARK_IN("key", "Insert"), LS_MARK_IN("key", "Home"), LS_MARK("Page up"),
    LS_MARK_IN("key", "Delete"), LS_MARK_IN("key", "End"), LS_MARK("Page down"),
    LS_MARK_IN("key", "Right"), LS_MARK_IN("key", "Left"), LS_MARK_IN("key", "Down"),
    LS_MARK_IN("key", "Up"), LS_MARK("Num lock"), LS_MARK("Keypad divide"), LS_MARK("Keypad times"),
    LS_MARK("Keypad minus"), LS_MARK("Keypad plus"), LS_MARK("Keypad enter"),
    [99] = LS_MARK("Keypad point"), LS_MARK("Less than"), LS_MARK_IN("key", "Menu"),
    [224] = LS_MARK("Left ctrl"), LS_MARK("Left shift"), LS_MARK("Left alt"), LS_MARK("Left meta"),
    LS_MARK("Right ctrl"), LS_MARK("Right shift"), LS_MARK("Right alt"), LS_MARK("Right meta"),
};
/* clang-format on */

enum { KEY_F1 = 58, KEY_F12 = 69, KEY_PAD_1 = 89, KEY_PAD_0 = 98 };

static ls_phrase us_label(const ls_language *language, int key)
{
    if (key >= LS_KEY_A && key <= LS_KEY_Z) {
        return ls_say(NULL, "%c", 'A' + key - LS_KEY_A);
    }
    if (key >= LS_KEY_1 && key <= LS_KEY_0) {
        return ls_say(NULL, "%d", (key - LS_KEY_1 + 1) % 10);
    }
    if (key >= KEY_F1 && key <= KEY_F12) {
        return ls_say(NULL, "F%d", key - KEY_F1 + 1);
    }
    if (key >= KEY_PAD_1 && key <= KEY_PAD_0) {
        return ls_say(language, LS_MARK("Keypad %d"), (key - KEY_PAD_1 + 1) % 10);
    }
    return ls_key_name(key) ? ls_say(NULL, "%s", ls_translate(language, key_titles[key]))
                            : ls_say(language, LS_MARK("Key %d"), key);
}

void ls_key_label(const ls_key_labels *keys, int key, char label[LS_LABEL_SIZE])
{
    const char *local =
        keys != NULL && keys->label != NULL ? keys->label(keys->context, key) : NULL;
    ls_copy_text(label, LS_LABEL_SIZE,
                 local != NULL && local[0] != '\0'
                     ? local
                     : us_label(keys != NULL ? keys->language : NULL, key).text);
    if (label[0] >= 'a' && label[0] <= 'z') {
        label[0] = (char)(label[0] - 'a' + 'A');
    }
}

const char *ls_action_label(ls_action action)
{
    static const char *const labels[] = {
        LS_MARK("Steer left"), LS_MARK("Steer right"), LS_MARK("Throttle"), LS_MARK("Brake"),
        LS_MARK("Gear up"),    LS_MARK("Gear down"),   LS_MARK("Boost"),    LS_MARK("Rewind"),
        LS_MARK("Pause"),      LS_MARK("Retry"),       LS_MARK("Radio"),    ""};
    return labels[action];
}

const char *ls_scheme_label(ls_scheme scheme)
{
    static const char *const labels[] = {LS_MARK("Keyboard 1"), LS_MARK("Keyboard 2"),
                                         LS_MARK("Keyboard 3"), LS_MARK("Keyboard 4"),
                                         LS_MARK("Pad"),        LS_MARK("Wheel or joystick")};
    return labels[scheme];
}

/* NULL for a control that a standard pad lacks. */
static const char *pad_label(const ls_binding *binding)
{
    static const char *const buttons[] = {LS_MARK("A"),
                                          LS_MARK("B"),
                                          LS_MARK("X"),
                                          LS_MARK("Y"),
                                          LS_MARK_IN("button", "Select"),
                                          LS_MARK_IN("button", "Guide"),
                                          LS_MARK_IN("button", "Start"),
                                          LS_MARK("L3"),
                                          LS_MARK("R3"),
                                          LS_MARK("LB"),
                                          LS_MARK("RB"),
                                          LS_MARK("D-pad up"),
                                          LS_MARK("D-pad down"),
                                          LS_MARK("D-pad left"),
                                          LS_MARK("D-pad right")};
    static const char *const axes[][2] = {
        {LS_MARK("Stick left"), LS_MARK("Stick right")},
        {LS_MARK("Stick up"), LS_MARK("Stick down")},
        {LS_MARK("Right stick left"), LS_MARK("Right stick right")},
        {LS_MARK("Right stick up"), LS_MARK("Right stick down")},
        {LS_MARK("LT"), LS_MARK("LT")},
        {LS_MARK("RT"), LS_MARK("RT")}};
    if (binding->kind == LS_BY_AXIS && binding->code < LS_COUNT(axes)) {
        return axes[binding->code][binding->full > 0];
    }
    return binding->kind == LS_BY_BUTTON && binding->code < LS_COUNT(buttons)
               ? buttons[binding->code]
               : NULL;
}

static ls_phrase label_one(const ls_binding *binding, ls_scheme scheme, const ls_key_labels *keys)
{
    static const char *const hat[] = {LS_MARK("Hat up"), LS_MARK("Hat down"), LS_MARK("Hat left"),
                                      LS_MARK("Hat right")};
    const ls_language *language = keys != NULL ? keys->language : NULL;
    const char *known = scheme == LS_SCHEME_PAD ? pad_label(binding) : NULL;
    if (binding->kind == LS_BY_KEY) {
        ls_phrase label;
        ls_key_label(keys, binding->code, label.text);
        return label;
    }
    if (known != NULL || (binding->kind == LS_BY_BUTTON && binding->code >= LS_HAT_UP)) {
        return ls_say(NULL, "%s",
                      ls_translate(language, known ? known : hat[binding->code - LS_HAT_UP]));
    }
    return binding->kind == LS_BY_AXIS ? ls_say(language, LS_MARK("Axis %d%c"), binding->code + 1,
                                                binding->full > 0 ? '+' : '-')
                                       : ls_say(language, LS_MARK("Button %d"), binding->code + 1);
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
        ls_phrase text = label_one(&slots[slot], scheme, keys);
        if (label[0] != '\0') {
            text =
                ls_say(keys != NULL ? keys->language : NULL, LS_MARK("%s or %s"), label, text.text);
        }
        ls_copy_text(label, LS_LABEL_SIZE, text.text);
    }
}
