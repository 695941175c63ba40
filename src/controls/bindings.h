/* Which key, button or axis does what. These are plain values, stored with the settings. */
#ifndef LS_CONTROLS_BINDINGS_H
#define LS_CONTROLS_BINDINGS_H

#include "controls/event.h"
#include "text/message.h"

typedef enum ls_action {
    LS_ACTION_LEFT,
    LS_ACTION_RIGHT,
    LS_ACTION_THROTTLE,
    LS_ACTION_BRAKE,
    LS_ACTION_GEAR_UP,
    LS_ACTION_GEAR_DOWN,
    LS_ACTION_BOOST,
    LS_ACTION_REWIND,
    LS_ACTION_PAUSE,
    LS_ACTION_RETRY,
    LS_ACTION_RADIO,
    LS_ACTION_COUNT,
    LS_ACTION_NONE = LS_ACTION_COUNT,
} ls_action;

/* A set of bindings: one for each part of the keyboard, one for all pads, one for all else. */
typedef enum ls_scheme {
    LS_SCHEME_KEYS_1, /* the arrows */
    LS_SCHEME_KEYS_2, /* WASD */
    LS_SCHEME_KEYS_3, /* IJKL */
    LS_SCHEME_KEYS_4, /* the number pad */
    LS_SCHEME_PAD,
    LS_SCHEME_JOYSTICK,
    LS_SCHEME_COUNT,
} ls_scheme;

typedef enum ls_binding_kind { LS_UNBOUND, LS_BY_KEY, LS_BY_BUTTON, LS_BY_AXIS } ls_binding_kind;

typedef struct ls_binding {
    ls_binding_kind kind;
    int code;
    int rest, full; /* where an axis reads nothing and everything, from -100 to 100 */
    uint32_t model; /* the joystick that it is for; 0 for any that has no binding of its own */
} ls_binding;

enum { LS_BINDING_SLOTS = 4, LS_LABEL_SIZE = 64 };

typedef struct ls_bindings {
    int stick_dead_zone, wheel_dead_zone; /* per cent of the travel */
    int wheel_range;                      /* the per cent of a wheel's travel that is full lock */
    ls_binding slots[LS_SCHEME_COUNT][LS_ACTION_COUNT][LS_BINDING_SLOTS];
} ls_bindings;

/* Puts back the standard bindings of one scheme. A key that this frees goes back to the part of the
 * keyboard that it was taken from. */
void ls_bindings_reset(ls_bindings *bindings, ls_scheme scheme);

/* Bindings that were stored before there was a boost may use its standard controls. They keep them.
 */
void ls_bindings_settle_boost(ls_bindings *bindings);

/* The first pedal or way to steer that has no control, or LS_ACTION_NONE. */
ls_action ls_bindings_lack(const ls_bindings *bindings, ls_scheme scheme);

/* Replaces the action's binding of the same sort. An action of the same scheme that had this
 * control gets the replaced one in exchange; another part of the keyboard just loses the key. */
void ls_bind(ls_bindings *bindings, ls_scheme scheme, ls_action action, ls_binding binding);

/* The action that has that control now, or LS_ACTION_NONE. A key is sought in every part of the
 * keyboard, and `scheme` becomes the one that has it. */
ls_action ls_bindings_user(const ls_bindings *bindings, ls_scheme *scheme, ls_binding binding);

bool ls_same_binding(const ls_binding *first, const ls_binding *second);

/* Lets a host name a key as the player's layout prints it. Zeroed, keys have their US names. */
typedef struct ls_key_labels {
    const char *(*label)(void *context, int key); /* NULL for the US name; good until next call */
    void *context;
    const ls_language *language;
} ls_key_labels;

/* For the screen: "Steer left", "Keyboard 2", "Z", "Stick left or D-pad left". The first
 * two are marked messages. An action with no binding has an empty label. */
const char *ls_action_label(ls_action action);
const char *ls_scheme_label(ls_scheme scheme);
void ls_key_label(const ls_key_labels *keys, int key, char label[LS_LABEL_SIZE]);
void ls_binding_label(const ls_bindings *bindings, ls_scheme scheme, ls_action action,
                      const ls_key_labels *keys, char label[LS_LABEL_SIZE]);

/* For files: the key's US name in lower case, such as "left-shift", or NULL if it has none. */
const char *ls_key_name(int key);

#endif
