#include "rig.h"

#include "base/maths.h"

enum { WHEEL_AXES = 4, WHEEL_BUTTONS = 12, VENDOR = 0x1209 };

test_rig rig;

static void receive(void *unused, const ls_device_event *event)
{
    (void)unused;
    ls_controls_handle(&rig.controls, &rig.bindings, event);
}

static void pump(void)
{
    SDL_Event event;
    SDL_PumpEvents();
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        const bool is_real =
            event.type == SDL_JOYDEVICEADDED && !SDL_JoystickIsVirtual(event.jdevice.which);
        if (!is_real) {
            devices_handle(&rig.input, &event);
        }
    }
}

int rig_start(void **state)
{
    (void)state;
    rig = (test_rig){.bindings = ls_settings_standard().bindings, .input = {receive}};
    SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    return SDL_Init(SDL_INIT_GAMECONTROLLER);
}

int rig_stop(void **state)
{
    (void)state;
    devices_close(&rig.input);
    SDL_Quit();
    return 0;
}

void send_event(SDL_Event event)
{
    devices_handle(&rig.input, &event);
}

void set_key(SDL_Scancode key, bool down)
{
    send_event((SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key}}});
}

void tap_key(SDL_Scancode key)
{
    set_key(key, true);
    set_key(key, false);
}

static int note_rumble(void *unused, Uint16 heavy, Uint16 light)
{
    (void)unused;
    rig.heavy_motor = heavy;
    rig.light_motor = light;
    return 0;
}

static SDL_Joystick *attach(SDL_VirtualJoystickDesc desc, int make)
{
    desc.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    desc.vendor_id = VENDOR;
    desc.product_id = (Uint16)make;
    desc.Rumble = note_rumble;
    SDL_Joystick *device = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc));
    assert_non_null(device);
    return device;
}

SDL_Joystick *plug_pad(int make)
{
    SDL_Joystick *pad =
        attach((SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                         .naxes = SDL_CONTROLLER_AXIS_MAX,
                                         .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1},
               make);
    pump();
    return pad;
}

static Sint16 position_of(double value)
{
    return (Sint16)ls_round(value * (value < 0 ? -SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX));
}

SDL_Joystick *plug_wheel(int make, double rest)
{
    SDL_Joystick *wheel = attach((SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_WHEEL,
                                                           .naxes = WHEEL_AXES,
                                                           .nbuttons = WHEEL_BUTTONS,
                                                           .nhats = 1},
                                 make);
    for (int axis = 1; axis < WHEEL_AXES; axis++) {
        SDL_JoystickSetVirtualAxis(wheel, axis, position_of(rest));
    }
    /* SDL takes the axes' first positions as it opens a device. */
    SDL_JoystickClose(wheel);
    SDL_FlushEvent(SDL_JOYAXISMOTION);
    wheel = SDL_JoystickOpen(SDL_NumJoysticks() - 1);
    pump();
    return wheel;
}

void unplug(SDL_Joystick *device)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(device)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(device);
    pump();
}

void set_axis(SDL_Joystick *device, int axis, double value)
{
    SDL_JoystickSetVirtualAxis(device, axis, position_of(value));
    pump();
}

void set_button(SDL_Joystick *device, int button, bool down)
{
    SDL_JoystickSetVirtualButton(device, button, down);
    pump();
}

void tap_button(SDL_Joystick *device, int button)
{
    set_button(device, button, true);
    set_button(device, button, false);
}

void set_hat(SDL_Joystick *device, int position)
{
    SDL_JoystickSetVirtualHat(device, 0, (Uint8)position);
    pump();
}

ls_input drive(int player)
{
    return ls_controls_drive(&rig.controls, &rig.bindings, player);
}

ls_press only_press(void)
{
    ls_press press = {.action = LS_ACTION_NONE};
    ls_press second;
    ls_controls_take_press(&rig.controls, &press);
    assert_false(ls_controls_take_press(&rig.controls, &second));
    return press;
}

void drop_presses(void)
{
    ls_press press;
    while (ls_controls_take_press(&rig.controls, &press)) {
    }
    ls_controls_forget_taps(&rig.controls);
}
