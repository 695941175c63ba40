#include "sdl/devices.h"

#include "base/hash.h"
#include "base/maths.h"

static void send(const devices *all, ls_device_event event)
{
    all->receive(all->context, &event);
}

/* SDL's axes reach one further to the left than to the right. */
static void send_axis(const devices *all, SDL_JoystickID number, int axis, int position)
{
    const double value = ls_max((double)position / SDL_JOYSTICK_AXIS_MAX, -1);
    send(all, (ls_device_event){LS_DEVICE_AXIS, number, .code = axis, .value = value});
}

static void send_button(const devices *all, SDL_JoystickID number, int button, bool down)
{
    send(all, (ls_device_event){LS_DEVICE_BUTTON, number, .code = button, .value = down});
}

static void send_hat(const devices *all, SDL_JoystickID number, int position)
{
    static const int ways[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    for (int way = 0; way < LS_COUNT(ways); way++) {
        send_button(all, number, LS_HAT_UP + way, (position & ways[way]) != 0);
    }
}

/* The place of an open device, or -1. An empty place has the number -1. */
static int find(const devices *all, SDL_JoystickID number)
{
    for (int index = 0; index < LS_MAX_DEVICES; index++) {
        SDL_Joystick *joystick = all->open[index].joystick;
        if ((joystick != NULL ? SDL_JoystickInstanceID(joystick) : -1) == number) {
            return index;
        }
    }
    return -1;
}

/* A pad's movements arrive twice, raw and mapped. */
static bool is_raw(const devices *all, SDL_JoystickID number)
{
    const int index = find(all, number);
    return index >= 0 && all->open[index].pad == NULL;
}

static void announce(const devices *all, const open_device *device)
{
    const SDL_JoystickID number = SDL_JoystickInstanceID(device->joystick);
    const SDL_JoystickGUID make = SDL_JoystickGetGUID(device->joystick);
    const ls_hash model = ls_hash_bytes(LS_HASH_START, (ls_bytes){make.data, sizeof make.data});
    send(all, (ls_device_event){device->pad != NULL ? LS_DEVICE_PAD : LS_DEVICE_JOYSTICK, number,
                                (uint32_t)model});

    SDL_JoystickUpdate();
    if (device->pad != NULL) {
        for (SDL_GameControllerAxis axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
            send_axis(all, number, axis, SDL_GameControllerGetAxis(device->pad, axis));
        }
        return;
    }
    /* An axis that has not reported yet will send where it rests along with its first move. */
    for (int axis = 0; axis < SDL_JoystickNumAxes(device->joystick); axis++) {
        Sint16 position = 0;
        if (SDL_JoystickGetAxisInitialState(device->joystick, axis, &position)) {
            send_axis(all, number, axis, position);
        }
    }
}

/* SDL has pad layouts for some wheels, but they lose the pedals' travel. */
static void plug(devices *all, int sdl_index)
{
    const int place = find(all, -1);
    if (place < 0 || find(all, SDL_JoystickGetDeviceInstanceID(sdl_index)) >= 0) {
        return;
    }
    open_device *device = &all->open[place];
    device->joystick = SDL_JoystickOpen(sdl_index);
    if (device->joystick == NULL) {
        return;
    }
    if (SDL_IsGameController(sdl_index) &&
        SDL_JoystickGetType(device->joystick) != SDL_JOYSTICK_TYPE_WHEEL) {
        device->pad = SDL_GameControllerOpen(sdl_index);
    }
    announce(all, device);
}

static void close_device(open_device *device)
{
    if (device->pad != NULL) {
        SDL_GameControllerClose(device->pad);
    }
    if (device->joystick != NULL) {
        SDL_JoystickClose(device->joystick);
    }
    *device = (open_device){0};
}

static void unplug(devices *all, SDL_JoystickID number)
{
    const int index = find(all, number);
    if (index >= 0) {
        close_device(&all->open[index]);
        send(all, (ls_device_event){LS_DEVICE_UNPLUG, number});
    }
}

/* SDL also reports each finger as a mouse. */
static void send_mouse(const devices *all, Uint32 window_id, Uint32 mouse, int x, int y, bool down)
{
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    if (window != NULL && mouse != SDL_TOUCH_MOUSEID) {
        int width = 1;
        int height = 1;
        SDL_GetWindowSize(window, &width, &height);
        send(all, (ls_device_event){LS_DEVICE_MOUSE, .value = down, .x = (double)x / width,
                                    .y = (double)y / height});
    }
}

static void handle_mouse(const devices *all, const SDL_Event *event)
{
    const SDL_MouseMotionEvent *motion = &event->motion;
    const SDL_MouseButtonEvent *button = &event->button;
    if (event->type == SDL_MOUSEMOTION) {
        send_mouse(all, motion->windowID, motion->which, motion->x, motion->y,
                   (motion->state & SDL_BUTTON_LMASK) != 0);
    } else if (event->type == SDL_MOUSEWHEEL) {
        send(all, (ls_device_event){LS_DEVICE_WHEEL, .value = -event->wheel.y});
    } else if (button->button == SDL_BUTTON_LEFT) {
        send_mouse(all, button->windowID, button->which, button->x, button->y,
                   button->state == SDL_PRESSED);
    }
}

/* A laptop's touchpad reports fingers too, but they are not on the picture. */
static void send_touch(const devices *all, const SDL_TouchFingerEvent *touch)
{
    if (SDL_GetTouchDeviceType(touch->touchId) == SDL_TOUCH_DEVICE_DIRECT) {
        send(all,
             (ls_device_event){LS_DEVICE_TOUCH, (int)touch->fingerId,
                               .value = touch->type != SDL_FINGERUP, .x = touch->x, .y = touch->y});
    }
}

static void handle_joystick(devices *all, const SDL_Event *event)
{
    if (event->type == SDL_JOYDEVICEADDED) {
        plug(all, event->jdevice.which);
    } else if (event->type == SDL_JOYDEVICEREMOVED) {
        unplug(all, event->jdevice.which);
    } else if (event->type == SDL_JOYAXISMOTION && is_raw(all, event->jaxis.which)) {
        send_axis(all, event->jaxis.which, event->jaxis.axis, event->jaxis.value);
    } else if (event->type == SDL_JOYHATMOTION && is_raw(all, event->jhat.which)) {
        send_hat(all, event->jhat.which, event->jhat.value);
    } else if ((event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP) &&
               is_raw(all, event->jbutton.which) && event->jbutton.button < LS_HAT_UP) {
        send_button(all, event->jbutton.which, event->jbutton.button,
                    event->jbutton.state == SDL_PRESSED);
    }
}

void devices_handle(devices *all, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat) {
            send(all, (ls_device_event){LS_DEVICE_KEY, .code = (int)event->key.keysym.scancode,
                                        .value = event->type == SDL_KEYDOWN});
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        send_axis(all, event->caxis.which, event->caxis.axis, event->caxis.value);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        send_button(all, event->cbutton.which, event->cbutton.button,
                    event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
        handle_mouse(all, event);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        send_touch(all, &event->tfinger);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED ||
            event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            send(all, (ls_device_event){LS_DEVICE_FOCUS, .value = event->window.event ==
                                                                  SDL_WINDOWEVENT_FOCUS_GAINED});
        }
        break;
    default:
        handle_joystick(all, event);
    }
}

static Uint16 motor(double strength)
{
    return (Uint16)(ls_clamp(strength, 0, 1) * UINT16_MAX);
}

void devices_rumble(const devices *all, int device, double heavy, double light, double seconds)
{
    const int index = device >= 0 ? find(all, device) : -1;
    if (index >= 0) {
        /* To SDL, no time at all means for ever. */
        const Uint32 milliseconds = (Uint32)ls_clamp(seconds * 1000, 1, UINT16_MAX);
        SDL_JoystickRumble(all->open[index].joystick, motor(heavy), motor(light), milliseconds);
    }
}

void devices_close(devices *all)
{
    for (int index = 0; index < LS_MAX_DEVICES; index++) {
        close_device(&all->open[index]);
    }
}

/* Only the keys that print something differ between layouts. */
const char *devices_key_label(void *unused, int key)
{
    (void)unused;
    const SDL_Keycode printed = SDL_GetKeyFromScancode((SDL_Scancode)key);
    const bool prints =
        printed > ' ' && printed != SDLK_DELETE && (printed & SDLK_SCANCODE_MASK) == 0;
    return prints ? SDL_GetKeyName(printed) : NULL;
}
