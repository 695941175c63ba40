/* Gathers all that a player holds into the input for one tick. */
#include "base/maths.h"
#include "controls/inside.h"

#include <string.h>

typedef struct readings {
    double of[LS_ACTION_COUNT];
} readings;

static double reading(const ls_controls *controls, const ls_bindings *bindings, ls_source source,
                      ls_action action)
{
    if (ls_is_device_source(source)) {
        return ls_device_reading(&controls->devices[source - LS_SOURCE_DEVICE], bindings, action);
    }
    if (source == LS_SOURCE_TOUCH) {
        return ls_controls_touching(controls, action);
    }
    return ls_keyboard_holds(controls, bindings, (ls_scheme)source, action) ? 1 : 0;
}

/* The strongest reading of each action over a range of sources. A gear counts only when tapped,
 * so a jammed paddle cannot hide another's presses. */
static readings take_readings(ls_controls *controls, const ls_bindings *bindings, int player,
                              ls_source first, ls_source end)
{
    readings most = {{0}};
    for (ls_source source = first; source < end; source++) {
        if (ls_controls_player_of(controls, source) != player) {
            continue;
        }
        for (ls_action action = 0; action <= LS_ACTION_BOOST; action++) {
            if ((controls->taps[source] & LS_BIT(action)) != 0) {
                most.of[action] = 1;
            } else if (action != LS_ACTION_GEAR_UP && action != LS_ACTION_GEAR_DOWN) {
                most.of[action] =
                    ls_max(most.of[action], reading(controls, bindings, source, action));
            }
        }
        controls->taps[source] = 0;
    }
    return most;
}

/* Of two opposed actions, the keyboard has the say whenever it is working either. */
static const readings *prefer_keys(const readings *keys, const readings *others, ls_action first,
                                   ls_action second)
{
    return keys->of[first] > 0 || keys->of[second] > 0 ? keys : others;
}

ls_input ls_controls_drive(ls_controls *controls, const ls_bindings *bindings, int player)
{
    const readings keys =
        take_readings(controls, bindings, player, LS_SOURCE_KEYS, LS_SOURCE_DEVICE);
    const readings others =
        take_readings(controls, bindings, player, LS_SOURCE_DEVICE, LS_SOURCE_COUNT);
    const readings *wheel = prefer_keys(&keys, &others, LS_ACTION_LEFT, LS_ACTION_RIGHT);
    const readings *pedals = prefer_keys(&keys, &others, LS_ACTION_THROTTLE, LS_ACTION_BRAKE);
    const readings *gears = prefer_keys(&keys, &others, LS_ACTION_GEAR_UP, LS_ACTION_GEAR_DOWN);

    /* Each side is rounded by itself, so left and right are exact mirrors. */
    ls_input input = {
        .steer = (int8_t)(ls_round(wheel->of[LS_ACTION_RIGHT] * LS_FULL_LOCK) -
                          ls_round(wheel->of[LS_ACTION_LEFT] * LS_FULL_LOCK)),
        .brake = (uint8_t)ls_round(pedals->of[LS_ACTION_BRAKE] * LS_FULL_PEDAL),
    };
    if (input.brake == 0) {
        input.throttle = (uint8_t)ls_round(pedals->of[LS_ACTION_THROTTLE] * LS_FULL_PEDAL);
    }
    if (gears->of[LS_ACTION_GEAR_UP] > 0) {
        input.buttons |= LS_BUTTON_GEAR_UP;
    }
    if (gears->of[LS_ACTION_GEAR_DOWN] > 0) {
        input.buttons |= LS_BUTTON_GEAR_DOWN;
    }
    if (keys.of[LS_ACTION_BOOST] + others.of[LS_ACTION_BOOST] > 0) {
        input.buttons |= LS_BUTTON_BOOST;
    }
    return input;
}

bool ls_controls_held(const ls_controls *controls, const ls_bindings *bindings, int player,
                      ls_action action)
{
    for (ls_source source = 0; source < LS_SOURCE_COUNT; source++) {
        if (ls_controls_player_of(controls, source) == player &&
            reading(controls, bindings, source, action) > 0) {
            return true;
        }
    }
    return false;
}

void ls_controls_forget_taps(ls_controls *controls)
{
    memset(controls->taps, 0, sizeof controls->taps);
}
