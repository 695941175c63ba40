/* Which player holds which source. */
#include "controls/inside.h"

static const ls_device *device_at(const ls_controls *controls, ls_source source)
{
    return ls_is_device_source(source) ? &controls->devices[source - LS_SOURCE_DEVICE] : NULL;
}

static bool is_joystick(const ls_controls *controls, ls_source source)
{
    const ls_device *device = device_at(controls, source);
    return device != NULL && device->model != 0 && !device->is_pad;
}

static int seat_of(const ls_controls *controls, ls_source source)
{
    for (int player = 0; player < controls->joined; player++) {
        if (controls->seats[player] == source) {
            return player;
        }
    }
    return -1;
}

int ls_controls_player_of(const ls_controls *controls, ls_source source)
{
    if (controls->joined == 0) {
        return 0;
    }
    const int seat = seat_of(controls, source);

    /* Pedals and shifters often plug in by themselves. They go with the first seated wheel. */
    for (int player = 0; seat < 0 && player < controls->joined; player++) {
        if (is_joystick(controls, source) && is_joystick(controls, controls->seats[player])) {
            return player;
        }
    }
    return seat;
}

int ls_controls_join(ls_controls *controls, ls_source source)
{
    if (seat_of(controls, source) < 0 && controls->joined < LS_MAX_SEATS) {
        controls->seats[controls->joined++] = source;
    }
    return seat_of(controls, source);
}

void ls_controls_leave(ls_controls *controls, int player)
{
    if (player < 0 || player >= controls->joined) {
        return;
    }
    controls->joined--;
    for (int seat = player; seat < controls->joined; seat++) {
        controls->seats[seat] = controls->seats[seat + 1];
    }
}

void ls_controls_seat(ls_controls *controls, int players)
{
    controls->joined = 0;
    if (players <= 1) {
        return;
    }
    for (int index = 0; index < LS_MAX_DEVICES && controls->joined < players; index++) {
        if (controls->devices[index].plugged && controls->devices[index].is_pad) {
            ls_controls_join(controls, (ls_source)(LS_SOURCE_DEVICE + index));
        }
    }
    for (ls_source part = 0; part < LS_SOURCE_DEVICE && controls->joined < players; part++) {
        ls_controls_join(controls, part);
    }
}

int ls_controls_joined(const ls_controls *controls)
{
    return controls->joined;
}

ls_source ls_controls_source_of(const ls_controls *controls, int player)
{
    return player >= 0 && player < controls->joined ? controls->seats[player] : controls->last_used;
}

ls_scheme ls_controls_scheme_of(const ls_controls *controls, ls_source source)
{
    const ls_device *device = device_at(controls, source);
    if (device != NULL) {
        return device->is_pad ? LS_SCHEME_PAD : LS_SCHEME_JOYSTICK;
    }
    return source == LS_SOURCE_TOUCH ? LS_SCHEME_KEYS_1 : (ls_scheme)source;
}

int ls_controls_touching_player(const ls_controls *controls)
{
    if (controls->joined == 0) {
        return controls->last_used == LS_SOURCE_TOUCH ? 0 : -1;
    }
    return seat_of(controls, LS_SOURCE_TOUCH);
}

int ls_controls_device_of(const ls_controls *controls, int player)
{
    const ls_device *device = device_at(controls, ls_controls_source_of(controls, player));
    return device != NULL && device->plugged ? device->number : -1;
}

bool ls_controls_unplugged(const ls_controls *controls, int player)
{
    const ls_device *device = device_at(controls, ls_controls_source_of(controls, player));
    return device != NULL && !device->plugged;
}
