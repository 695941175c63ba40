#include "controls/inside.h"

#include <string.h>

#define LETTER(letter) (LS_KEY_A + (letter) - 'A')
#define KEY(key)                                                                                   \
    {                                                                                              \
        .kind = LS_BY_KEY, .code = (key)                                                           \
    }
#define BUTTON(button)                                                                             \
    {                                                                                              \
        .kind = LS_BY_BUTTON, .code = (button)                                                     \
    }
#define AXIS(axis, way)                                                                            \
    {                                                                                              \
        .kind = LS_BY_AXIS, .code = (axis), .full = (way)*LS_FULL_TRAVEL                           \
    }
#define NUMBER_PAD(digit) (88 + (digit))

enum { KEY_SEMICOLON = 51, KEY_COMMA = 54, KEY_FULL_STOP = 55 };
enum { KEY_PAD_PLUS = 87, KEY_PAD_0 = 98, KEY_LEFT_SHIFT = 225 };

static const ls_binding standard[LS_SCHEME_COUNT][LS_ACTION_COUNT][LS_BINDING_SLOTS] =
    {
        [LS_SCHEME_KEYS_1] =
            {
                [LS_ACTION_LEFT] = {KEY(LS_KEY_LEFT)},
                [LS_ACTION_RIGHT] = {KEY(LS_KEY_RIGHT)},
                [LS_ACTION_THROTTLE] = {KEY(LS_KEY_UP)},
                [LS_ACTION_BRAKE] = {KEY(LS_KEY_DOWN)},
                [LS_ACTION_GEAR_UP] = {KEY(LETTER('X')), KEY(KEY_FULL_STOP)},
                [LS_ACTION_GEAR_DOWN] = {KEY(LETTER('Z')), KEY(KEY_COMMA)},
                [LS_ACTION_BOOST] = {KEY(LS_KEY_SPACE), KEY(LETTER('C'))},
                [LS_ACTION_REWIND] = {KEY(LS_KEY_BACKSPACE)},
                [LS_ACTION_PAUSE] = {KEY(LETTER('P')), KEY(LS_KEY_ESCAPE)},
                [LS_ACTION_RETRY] = {KEY(LETTER('R'))},
                [LS_ACTION_RADIO] = {KEY(LETTER('M'))},
            },
        [LS_SCHEME_KEYS_2] =
            {
                [LS_ACTION_LEFT] = {KEY(LETTER('A'))},
                [LS_ACTION_RIGHT] = {KEY(LETTER('D'))},
                [LS_ACTION_THROTTLE] = {KEY(LETTER('W'))},
                [LS_ACTION_BRAKE] = {KEY(LETTER('S'))},
                [LS_ACTION_GEAR_UP] = {KEY(LETTER('E'))},
                [LS_ACTION_GEAR_DOWN] = {KEY(LETTER('Q'))},
                [LS_ACTION_BOOST] = {KEY(KEY_LEFT_SHIFT), KEY(LETTER('F'))},
            },
        [LS_SCHEME_KEYS_3] =
            {
                [LS_ACTION_LEFT] = {KEY(LETTER('J'))},
                [LS_ACTION_RIGHT] = {KEY(LETTER('L'))},
                [LS_ACTION_THROTTLE] = {KEY(LETTER('I'))},
                [LS_ACTION_BRAKE] = {KEY(LETTER('K'))},
                [LS_ACTION_GEAR_UP] = {KEY(LETTER('O'))},
                [LS_ACTION_GEAR_DOWN] = {KEY(LETTER('U'))},
                [LS_ACTION_BOOST] = {KEY(LETTER('H')), KEY(KEY_SEMICOLON)},
            },
        [LS_SCHEME_KEYS_4] =
            {
                [LS_ACTION_LEFT] = {KEY(NUMBER_PAD(4))},
                [LS_ACTION_RIGHT] = {KEY(NUMBER_PAD(6))},
                [LS_ACTION_THROTTLE] = {KEY(NUMBER_PAD(8))},
                [LS_ACTION_BRAKE] = {KEY(NUMBER_PAD(5)), KEY(NUMBER_PAD(2))},
                [LS_ACTION_GEAR_UP] = {KEY(NUMBER_PAD(9))},
                [LS_ACTION_GEAR_DOWN] = {KEY(NUMBER_PAD(7))},
                [LS_ACTION_BOOST] = {KEY(KEY_PAD_0), KEY(KEY_PAD_PLUS)},
            },
        [LS_SCHEME_PAD] =
            {
                [LS_ACTION_LEFT] = {AXIS(LS_PAD_LEFT_X, -1), BUTTON(LS_PAD_LEFT)},
                [LS_ACTION_RIGHT] = {AXIS(LS_PAD_LEFT_X, 1), BUTTON(LS_PAD_RIGHT)},
                [LS_ACTION_THROTTLE] = {AXIS(LS_PAD_RIGHT_TRIGGER, 1), BUTTON(LS_PAD_SOUTH)},
                [LS_ACTION_BRAKE] = {AXIS(LS_PAD_LEFT_TRIGGER, 1), BUTTON(LS_PAD_WEST)},
                [LS_ACTION_GEAR_UP] = {BUTTON(LS_PAD_RIGHT_SHOULDER)},
                [LS_ACTION_GEAR_DOWN] = {BUTTON(LS_PAD_LEFT_SHOULDER)},
                [LS_ACTION_BOOST] = {BUTTON(LS_PAD_EAST), BUTTON(LS_PAD_LEFT_STICK)},
                [LS_ACTION_REWIND] = {BUTTON(LS_PAD_NORTH)},
                [LS_ACTION_PAUSE] = {BUTTON(LS_PAD_START)},
                [LS_ACTION_RETRY] = {BUTTON(LS_PAD_SELECT)},
                [LS_ACTION_RADIO] = {BUTTON(LS_PAD_RIGHT_STICK)},
            },
        /* A guess that gets an unknown device as far as the options. */
        [LS_SCHEME_JOYSTICK] =
            {
                [LS_ACTION_LEFT] = {AXIS(0, -1)},
                [LS_ACTION_RIGHT] = {AXIS(0, 1)},
                [LS_ACTION_THROTTLE] = {BUTTON(0)},
                [LS_ACTION_BRAKE] = {BUTTON(1)},
                [LS_ACTION_GEAR_UP] = {BUTTON(4)},
                [LS_ACTION_GEAR_DOWN] = {BUTTON(5)},
                [LS_ACTION_BOOST] = {BUTTON(2)},
                [LS_ACTION_PAUSE] = {BUTTON(9)},
            },
};

/* The two halves of an axis are different controls, which is what lets combined pedals work. */
static bool same_control(const ls_binding *first, const ls_binding *second)
{
    return first->kind == second->kind && first->code == second->code &&
           first->full == second->full && first->model == second->model;
}

bool ls_same_binding(const ls_binding *first, const ls_binding *second)
{
    return same_control(first, second) && first->rest == second->rest;
}

/* A joystick has one binding for each action; a pad has an axis and a button. */
static bool same_sort(const ls_binding *old, const ls_binding *fresh)
{
    return fresh->model != 0 ? old->model == fresh->model : old->kind == fresh->kind;
}

static ls_binding *slot_for(ls_binding slots[LS_BINDING_SLOTS], const ls_binding *binding)
{
    for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
        if (same_sort(&slots[slot], binding)) {
            return &slots[slot];
        }
    }
    int slot = 0;
    while (slot < LS_BINDING_SLOTS - 1 && slots[slot].kind != LS_UNBOUND) {
        slot++;
    }
    return &slots[slot];
}

static void replace_control(ls_bindings *bindings, ls_scheme scheme, ls_binding old,
                            ls_binding replacement)
{
    for (int action = 0; action < LS_ACTION_COUNT; action++) {
        for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
            ls_binding *binding = &bindings->slots[scheme][action][slot];
            if (same_control(binding, &old)) {
                *binding = replacement;
            }
        }
    }
}

/* The parts of the keyboard share no key. */
static void free_key(ls_bindings *bindings, ls_binding binding)
{
    for (ls_scheme part = 0; binding.kind == LS_BY_KEY && part < LS_SCHEME_PAD; part++) {
        replace_control(bindings, part, binding, (ls_binding){0});
    }
}

void ls_bind(ls_bindings *bindings, ls_scheme scheme, ls_action action, ls_binding binding)
{
    ls_binding *slot = slot_for(bindings->slots[scheme][action], &binding);
    replace_control(bindings, scheme, binding, *slot);
    free_key(bindings, binding);
    *slot = binding;
}

ls_action ls_bindings_user(const ls_bindings *bindings, ls_scheme *scheme, ls_binding binding)
{
    for (ls_scheme tried = 0; tried < LS_SCHEME_COUNT; tried++) {
        const bool counts = binding.kind == LS_BY_KEY || tried == *scheme;
        for (int index = 0; counts && index < LS_ACTION_COUNT * LS_BINDING_SLOTS; index++) {
            const ls_action action = (ls_action)(index / LS_BINDING_SLOTS);
            if (same_control(&bindings->slots[tried][action][index % LS_BINDING_SLOTS], &binding)) {
                *scheme = tried;
                return action;
            }
        }
    }
    return LS_ACTION_NONE;
}

static void give_back_keys(ls_bindings *bindings, ls_scheme part)
{
    for (int action = 0; action < LS_ACTION_COUNT; action++) {
        for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
            const ls_binding usual = standard[part][action][slot];
            ls_binding *own = &bindings->slots[part][action][slot];
            ls_scheme user = part;
            if (own->kind == LS_UNBOUND && usual.kind == LS_BY_KEY &&
                ls_bindings_user(bindings, &user, usual) == LS_ACTION_NONE) {
                *own = usual;
            }
        }
    }
}

void ls_bindings_reset(ls_bindings *bindings, ls_scheme scheme)
{
    for (int action = 0; action < LS_ACTION_COUNT; action++) {
        for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
            free_key(bindings, standard[scheme][action][slot]);
        }
    }
    memcpy(bindings->slots[scheme], standard[scheme], sizeof standard[scheme]);
    for (ls_scheme part = 0; scheme < LS_SCHEME_PAD && part < LS_SCHEME_PAD; part++) {
        give_back_keys(bindings, part);
    }
}

void ls_bindings_settle_boost(ls_bindings *bindings)
{
    for (ls_scheme scheme = 0; scheme < LS_SCHEME_COUNT; scheme++) {
        for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
            ls_binding *boost = &bindings->slots[scheme][LS_ACTION_BOOST][slot];
            const ls_binding wanted = *boost;
            ls_scheme user = scheme;
            *boost = (ls_binding){0};
            if (ls_bindings_user(bindings, &user, wanted) == LS_ACTION_NONE) {
                *boost = wanted;
            }
        }
    }
}

ls_action ls_bindings_lack(const ls_bindings *bindings, ls_scheme scheme)
{
    for (ls_action action = LS_ACTION_LEFT; action <= LS_ACTION_BRAKE; action++) {
        bool bound = false;
        for (int slot = 0; slot < LS_BINDING_SLOTS; slot++) {
            bound = bound || bindings->slots[scheme][action][slot].kind != LS_UNBOUND;
        }
        if (!bound) {
            return action;
        }
    }
    return LS_ACTION_NONE;
}
