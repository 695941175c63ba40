/* Turns device events into what each player asks of their car, and into presses for the menus.
 *
 * Start one zeroed. It holds no pointers, so assignment saves it. Each frame: hand it the events,
 * call ls_controls_advance, take every press, and call ls_controls_drive once per player and tick.
 * Until somebody joins there is one player, whom every device drives. */
#ifndef LS_CONTROLS_CONTROLS_H
#define LS_CONTROLS_CONTROLS_H

#include "controls/bindings.h"
#include "sim/input.h"

enum { LS_MAX_SEATS = 4, LS_MAX_DEVICES = 8, LS_MAX_FINGERS = 6, LS_MAX_PRESSES = 32 };

typedef enum ls_menu_action {
    LS_MENU_NONE,
    LS_MENU_UP,
    LS_MENU_DOWN,
    LS_MENU_LEFT,
    LS_MENU_RIGHT,
    LS_MENU_ACCEPT,
    LS_MENU_BACK,
    LS_MENU_POINT,     /* a tap or a click, at x and y, as it is let go */
    LS_MENU_PICK,      /* one that fell on the thing numbered `value` */
    LS_MENU_TOUCH,     /* a finger or the mouse's button has come down */
    LS_MENU_DRAG,      /* and has moved down by `travel` */
    LS_MENU_HOVER,     /* the mouse has moved to x and y */
    LS_MENU_DISPLACED, /* a new binding took the control of `action`, in the scheme `value` */
    LS_MENU_UNFOCUSED, /* the window lost focus: pause */
    LS_MENU_UNPLUGGED, /* a device that a player was using has gone: pause */
    LS_MENU_ACTION_COUNT,
} ls_menu_action;

/* What one player can hold: a part of the keyboard, a plugged-in device, or the screen. */
typedef enum ls_source {
    LS_SOURCE_KEYS,       /* plus 0 to 3, as the schemes */
    LS_SOURCE_DEVICE = 4, /* plus an index into `devices` */
    LS_SOURCE_TOUCH = LS_SOURCE_DEVICE + LS_MAX_DEVICES,
    LS_SOURCE_COUNT,
} ls_source;

/* One press can mean two things: Escape is BACK to a menu and PAUSE to a run. A menu reads `menu`,
 * and a run reads `action`. */
typedef struct ls_press {
    ls_menu_action menu;
    ls_action action;
    ls_source source;
    int key;       /* if it was a key, bound or not; else 0 */
    bool repeated; /* a direction that is being held */
    int value;
    double x, y, travel;
} ls_press;

static inline bool ls_is_device_source(ls_source source)
{
    return source >= LS_SOURCE_DEVICE && source < LS_SOURCE_TOUCH;
}

/* True if it came from the mouse. */
static inline bool ls_is_click(const ls_press *press)
{
    return press->source < LS_SOURCE_DEVICE && press->key == 0;
}

/* A part of the screen that a finger works, from 0 to 1 across and down, for the HUD to draw.
 * The zone of LS_ACTION_LEFT and that of LS_ACTION_RIGHT form one slider. */
typedef struct ls_touch_zone {
    double left, top, right, bottom;
} ls_touch_zone;

typedef enum ls_touch_steering {
    LS_STEER_BY_SLIDER,
    LS_STEER_BY_BUTTONS,
    LS_STEER_BY_TILT
} ls_touch_steering;

typedef struct ls_touch_layout {
    ls_touch_zone area;
    bool on_deck; /* the area is below the picture, and not over it */
    ls_touch_steering steering;
    bool left_handed;
    bool auto_throttle, gears, boost, rewind; /* controls that would do nothing are left out */
} ls_touch_layout;

#include "controls/state.h"

void ls_controls_handle(ls_controls *controls, ls_bindings *bindings, const ls_device_event *event);

/* Real time passing, which repeats a held direction and ends a capture that nobody answers. */
void ls_controls_advance(ls_controls *controls, double seconds);

/* False when there are no more. */
bool ls_controls_take_press(ls_controls *controls, ls_press *press);

/* For a press that came by another way, as from a screen reader. */
void ls_controls_queue(ls_controls *controls, ls_press press);

/* Call as the screen changes: what is held stops repeating, and does nothing as it is let go. */
void ls_controls_forget_presses(ls_controls *controls);

bool ls_controls_key_held(const ls_controls *controls, int key);
bool ls_controls_focused(const ls_controls *controls);

/* True from LS_MENU_TOUCH until that finger or button lifts. */
bool ls_controls_pointer_held(const ls_controls *controls);

/* False unless two fingers are down. */
bool ls_controls_pinch(const ls_controls *controls, ls_finger pair[2]);

/* One player's input for one tick. A tap shorter than a tick shows in exactly one. */
ls_input ls_controls_drive(ls_controls *controls, const ls_bindings *bindings, int player);

/* For an action that lasts while it is held, such as LS_ACTION_REWIND. */
bool ls_controls_held(const ls_controls *controls, const ls_bindings *bindings, int player,
                      ls_action action);

/* Call on starting or resuming a run, so that taps made in a menu do not reach the car. */
void ls_controls_forget_taps(ls_controls *controls);

/* Seats the source of a press as the next player. Returns its player, or -1 if all are taken. */
int ls_controls_join(ls_controls *controls, ls_source source);

/* Later players move up. */
void ls_controls_leave(ls_controls *controls, int player);

/* Seats that many players with no asking: pads first, then parts of the keyboard. With 1 or 0,
 * every device drives the one player again. */
void ls_controls_seat(ls_controls *controls, int players);

/* How many have joined; and the player that a source drives, or -1. */
int ls_controls_joined(const ls_controls *controls);
int ls_controls_player_of(const ls_controls *controls, ls_source source);

/* What a player holds, or for a lone player what they last used: for prompts and rumble. */
ls_source ls_controls_source_of(const ls_controls *controls, int player);
ls_scheme ls_controls_scheme_of(const ls_controls *controls, ls_source source);

/* The player who drives by touch, or -1. */
int ls_controls_touching_player(const ls_controls *controls);

/* The host's number for the player's device, or -1 if they use none or it is unplugged. */
int ls_controls_device_of(const ls_controls *controls, int player);
bool ls_controls_unplugged(const ls_controls *controls, int player);

/* Binds the next key, button or axis of that scheme to the action. No press comes out meanwhile.
 * Escape, a tap, a button of another scheme or a few seconds' wait gives up. */
void ls_controls_capture(ls_controls *controls, ls_scheme scheme, ls_action action);

/* Seconds until it gives up; 0 once it is over, when the settings are worth saving. */
double ls_controls_capturing(const ls_controls *controls);

/* Until this is called, fingers work only the menus. */
void ls_controls_lay_out_touch(ls_controls *controls, const ls_touch_layout *layout);

/* NULL for an action that has none. Draw them while the player's source is LS_SOURCE_TOUCH. */
const ls_touch_zone *ls_controls_touch_zone(const ls_controls *controls, ls_action action);

/* How far the fingers work an action, from 0 to 1. */
double ls_controls_touching(const ls_controls *controls, ls_action action);

#endif
