#include "profile/binding_line.h"

#include "profile/file.h"

#include <inttypes.h>

static const char *const schemes[] = {"keys-1", "keys-2",   "keys-3", "keys-4",
                                      "pad",    "joystick", NULL};
static const char *const actions[] = {"left",    "right",     "throttle", "brake",
                                      "gear-up", "gear-down", "boost",    "rewind",
                                      "pause",   "retry",     "radio",    NULL};
static const char *const slots[LS_BINDING_SLOTS + 1] = {"1", "2", "3", "4", NULL};

static int index_of(ls_word word, const char *const *names)
{
    for (int index = 0; names[index] != NULL; index++) {
        if (ls_word_is(word, names[index])) {
            return index;
        }
    }
    return -1;
}

bool ls_binding_line_has_key(ls_word key)
{
    static const char *const keys[] = {"key",  "usage", "button", "axis",
                                       "rest", "full",  "model",  NULL};
    return index_of(key, keys) >= 0;
}

bool ls_binding_line_place(const ls_line *line, ls_binding_place *place)
{
    if (!ls_word_is(line->keyword, "bind") || line->value_count < 2) {
        return false;
    }
    place->scheme = index_of(line->values[0], schemes);
    place->action = index_of(line->values[1], actions);
    place->slot = line->value_count > 2 ? index_of(line->values[2], slots) : 0;
    return place->scheme >= 0 && place->action >= 0 && place->slot >= 0;
}

static bool read_key_name(const ls_line *line, int *key)
{
    char name[LS_NAME_SIZE] = "";
    if (!ls_read_known_fields(line, &(ls_field){"key", .name = name}, 1)) {
        return false;
    }
    const ls_word *word = ls_line_find(line, "key");
    if (word == NULL) {
        return true;
    }
    for (int code = 0; code < LS_KEY_COUNT; code++) {
        if (ls_key_name(code) != NULL && ls_word_is(*word, ls_key_name(code))) {
            *key = code;
            return true;
        }
    }
    ls_speller speller = {.typed = name};
    for (int code = 0; code < LS_KEY_COUNT; code++) {
        if (ls_key_name(code) != NULL) {
            ls_speller_offer(&speller, ls_key_name(code));
        }
    }
    return ls_line_fail(line, *word, "no key is called \"%s\"; %s", name,
                        ls_speller_hint(&speller));
}

bool ls_binding_line_read(const ls_line *line, ls_binding *binding)
{
    int key = -1;
    int button = -1;
    int axis = -1;
    int rest = 0;
    int full = 100;
    uint64_t model = 0;
    const ls_field fields[] = {
        {"usage", .whole = &key, .least = 1, .most = LS_KEY_COUNT - 1},
        {"button", .whole = &button, .most = LS_MAX_BUTTONS - 1},
        {"axis", .whole = &axis, .most = LS_MAX_AXES - 1},
        {"rest", .whole = &rest, .least = -100, .most = 100},
        {"full", .whole = &full, .least = -100, .most = 100},
    };
    if (!ls_read_known_fields(line, fields, LS_COUNT(fields)) || !read_key_name(line, &key) ||
        !ls_read_hex(line, "model", &model)) {
        return false;
    }
    if (rest == full) {
        return ls_line_fail(line, line->keyword, "rest and full are the same; make them differ");
    }
    if (key >= 0) {
        *binding = (ls_binding){.kind = LS_BY_KEY, .code = key};
    } else if (button >= 0) {
        *binding = (ls_binding){LS_BY_BUTTON, button, .model = (uint32_t)model};
    } else if (axis >= 0) {
        *binding = (ls_binding){LS_BY_AXIS, axis, rest, full, (uint32_t)model};
    } else {
        *binding = (ls_binding){0};
    }
    return true;
}

void ls_binding_line_write(ls_buffer *text, ls_binding_place place, const ls_binding *binding)
{
    ls_buffer_print(text, "bind %s %s %s", schemes[place.scheme], actions[place.action],
                    slots[place.slot]);
    if (binding->kind == LS_BY_KEY && ls_key_name(binding->code) != NULL) {
        ls_buffer_print(text, " key=%s", ls_key_name(binding->code));
    } else if (binding->kind == LS_BY_KEY) {
        ls_buffer_print(text, " usage=%d", binding->code);
    } else if (binding->kind == LS_BY_BUTTON) {
        ls_buffer_print(text, " button=%d", binding->code);
    } else if (binding->kind == LS_BY_AXIS) {
        ls_buffer_print(text, " axis=%d rest=%d full=%d", binding->code, binding->rest,
                        binding->full);
    }
    if (binding->model != 0) {
        ls_buffer_print(text, " model=%08" PRIx32, binding->model);
    }
}
