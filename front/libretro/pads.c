#include "libretro/pads.h"

#include "base/maths.h"
#include "libretro/frontend.h"

#define JOYPAD(name) RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_##name
#define LEFT_STICK(name)                                                                           \
    RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_##name
#define FULL_TRAVEL 32767.0

enum { PORTS = LS_MAX_LOCAL_PLAYERS, RETROPAD_MODEL = 1 };

typedef struct control {
    unsigned device, index, id;
    ls_device_event_kind kind;
    int code;
    const char *label; /* what it does until it is rebound in the game */
} control;

/* A RetroPad's B is at the bottom, and its A on the right. */
static const control controls[] = {
    {JOYPAD(B), LS_DEVICE_BUTTON, LS_PAD_SOUTH, "Accelerate / Choose"},
    {JOYPAD(A), LS_DEVICE_BUTTON, LS_PAD_EAST, "Boost / Back"},
    {JOYPAD(Y), LS_DEVICE_BUTTON, LS_PAD_WEST, "Brake"},
    {JOYPAD(X), LS_DEVICE_BUTTON, LS_PAD_NORTH, "Rewind"},
    {JOYPAD(SELECT), LS_DEVICE_BUTTON, LS_PAD_SELECT, "Retry"},
    {JOYPAD(START), LS_DEVICE_BUTTON, LS_PAD_START, "Pause"},
    {JOYPAD(L3), LS_DEVICE_BUTTON, LS_PAD_LEFT_STICK, "Spare"},
    {JOYPAD(R3), LS_DEVICE_BUTTON, LS_PAD_RIGHT_STICK, "Radio"},
    {JOYPAD(L), LS_DEVICE_BUTTON, LS_PAD_LEFT_SHOULDER, "Gear down"},
    {JOYPAD(R), LS_DEVICE_BUTTON, LS_PAD_RIGHT_SHOULDER, "Gear up"},
    {JOYPAD(UP), LS_DEVICE_BUTTON, LS_PAD_UP, "Up"},
    {JOYPAD(DOWN), LS_DEVICE_BUTTON, LS_PAD_DOWN, "Down"},
    {JOYPAD(LEFT), LS_DEVICE_BUTTON, LS_PAD_LEFT, "Steer left"},
    {JOYPAD(RIGHT), LS_DEVICE_BUTTON, LS_PAD_RIGHT, "Steer right"},
    {JOYPAD(L2), LS_DEVICE_AXIS, LS_PAD_LEFT_TRIGGER, "Brake (analogue)"},
    {JOYPAD(R2), LS_DEVICE_AXIS, LS_PAD_RIGHT_TRIGGER, "Accelerate (analogue)"},
    {LEFT_STICK(X), LS_DEVICE_AXIS, LS_PAD_LEFT_X, "Steer"},
    {LEFT_STICK(Y), LS_DEVICE_AXIS, LS_PAD_LEFT_Y, "Up / Down"},
};

static struct {
    bool unplugged, analogue;
    int shaking_frames;
} pads[PORTS];

static struct retro_rumble_interface motors;
static bool in_netplay;

void retro_set_controller_port_device(unsigned port, unsigned device)
{
    if (port < PORTS) {
        pads[port].unplugged = device == RETRO_DEVICE_NONE;
        pads[port].analogue = (device & RETRO_DEVICE_MASK) == RETRO_DEVICE_ANALOG;
    }
}

void pads_start(void)
{
    static const struct retro_controller_description kinds[] = {
        {"RetroPad", RETRO_DEVICE_JOYPAD}, {"RetroPad with analogue stick", RETRO_DEVICE_ANALOG}};
    static struct retro_controller_info ports[PORTS + 1];
    static struct retro_input_descriptor descriptors[PORTS * LS_COUNT(controls) + 1];
    struct retro_input_descriptor *next = descriptors;
    for (unsigned port = 0; port < PORTS; port++) {
        ports[port] = (struct retro_controller_info){kinds, LS_COUNT(kinds)};
        for (const control *each = controls; each < controls + LS_COUNT(controls); each++) {
            *next++ = (struct retro_input_descriptor){port, each->device, each->index, each->id,
                                                      each->label};
        }
    }
    frontend.environment(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, ports);
    frontend.environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors);
    in_netplay = false;
    motors.set_rumble_state = NULL;
    frontend.environment(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, &motors);
}

void pads_keep_to_netplay(void)
{
    in_netplay = true;
}

/* Netplay carries the sticks of an analogue device, and no trigger's travel. Asked for more,
 * RetroArch may answer with another port's stick, or with what is no input at all. */
static double read_control(unsigned port, const control *which)
{
    const bool is_stick = which->device == RETRO_DEVICE_ANALOG;
    if (is_stick && in_netplay && !pads[port].analogue) {
        return 0;
    }
    const int value = frontend.input(port, which->device, which->index, which->id);
    if (is_stick) {
        return value / FULL_TRAVEL;
    }

    /* A trigger that reports no travel is a plain button. */
    const int travel =
        which->kind == LS_DEVICE_AXIS && !in_netplay
            ? frontend.input(port, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_BUTTON, which->id)
            : 0;
    return travel != 0 ? travel / FULL_TRAVEL : value != 0;
}

/* Which pads are plugged in is part of a saved state, so it too is said again on each frame. */
void pads_read(ls_game *game)
{
    frontend.poll();
    for (int port = 0; port < PORTS; port++) {
        const ls_device_event_kind kind = pads[port].unplugged ? LS_DEVICE_UNPLUG : LS_DEVICE_PAD;
        ls_game_handle(game, &(ls_device_event){kind, port, RETROPAD_MODEL});
        for (const control *each = controls; each < controls + LS_COUNT(controls); each++) {
            ls_game_handle(game, &(ls_device_event){each->kind, port, RETROPAD_MODEL, each->code,
                                                    read_control((unsigned)port, each)});
        }
    }
}

void pads_shake(int port, double heavy, double light, double seconds)
{
    if (motors.set_rumble_state != NULL && port >= 0 && port < PORTS) {
        pads[port].shaking_frames = ls_round(seconds * LS_TICKS_PER_SECOND);
        motors.set_rumble_state((unsigned)port, RETRO_RUMBLE_STRONG,
                                (uint16_t)(heavy * UINT16_MAX));
        motors.set_rumble_state((unsigned)port, RETRO_RUMBLE_WEAK, (uint16_t)(light * UINT16_MAX));
    }
}

void pads_run_down(void)
{
    for (int port = 0; port < PORTS; port++) {
        if (pads[port].shaking_frames > 0 && --pads[port].shaking_frames == 0) {
            pads_shake(port, 0, 0, 0);
        }
    }
}

void pads_stop_shaking(void)
{
    for (int port = 0; port < PORTS; port++) {
        if (pads[port].shaking_frames > 0) {
            pads_shake(port, 0, 0, 0);
        }
    }
}
