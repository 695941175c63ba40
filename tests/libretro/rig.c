#include "libretro/rig.h"

#include "embed/content.h"
#include "host/course_file.h"
#include "sdl/library.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MENUS = 6, COUNTDOWN_FRAMES = 240 };

rig_frontend rig;
static void *core;
static ls_game *mirror;
static char save_folder[LS_PATH_SIZE];

void (*rig_function(const char *name))(void)
{
    void *symbol = dlsym(core, name);
    void (*function)(void) = NULL;
    assert_non_null(symbol);
    memcpy(&function, &symbol, sizeof function);
    return function;
}

static bool shake(unsigned port, enum retro_rumble_effect motor, uint16_t strength)
{
    assert_in_range(port, 0, RIG_PORTS - 1);
    if (motor == RETRO_RUMBLE_STRONG) {
        rig.motors[port] = strength;
        rig.hardest_shake = strength > rig.hardest_shake ? strength : rig.hardest_shake;
    }
    return true;
}

static void answer_option(struct retro_variable *option)
{
    option->value = strcmp(option->key, "longshore_resolution") == 0     ? rig.resolution
                    : strcmp(option->key, "longshore_aspect_ratio") == 0 ? rig.aspect_ratio
                    : strcmp(option->key, "longshore_rumble") == 0       ? rig.rumble
                                                                         : NULL;
}

static void count_analogue_ports(const struct retro_controller_info *ports)
{
    for (; ports->types != NULL; ports++) {
        for (unsigned kind = 0; kind < ports->num_types; kind++) {
            rig.analogue_ports += ports->types[kind].id == RETRO_DEVICE_ANALOG;
        }
    }
}

static bool environment(unsigned command, void *data)
{
    switch (command) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        return *(enum retro_pixel_format *)data == RETRO_PIXEL_FORMAT_XRGB8888;
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME:
        rig.needs_no_content = *(bool *)data;
        return true;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
        for (struct retro_input_descriptor *each = data; each->description != NULL; each++) {
            rig.descriptors++;
        }
        return true;
    case RETRO_ENVIRONMENT_SET_CONTROLLER_INFO:
        count_analogue_ports(data);
        return true;
    case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT:
        *(int *)data = rig.tells_purpose ? rig.purpose : *(int *)data;
        return rig.tells_purpose;
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
        rig.geometry = *(struct retro_game_geometry *)data;
        return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        ls_copy_text(rig.message, sizeof rig.message, ((struct retro_message *)data)->msg);
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE:
        answer_option(data);
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = rig.options_changed;
        rig.options_changed = false;
        return true;
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
        *(const char **)data = save_folder[0] != '\0' ? save_folder : NULL;
        return true;
    case RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE:
        ((struct retro_rumble_interface *)data)->set_rumble_state = shake;
        return true;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
        *(int *)data = rig.wants;
        return true;
    default:
        return false;
    }
}

static void show(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    rig.width = width;
    rig.height = height;
    for (unsigned row = 0; row < height && (rig.wants & RIG_VIDEO); row++) {
        const ls_bytes bytes = {(const uint8_t *)pixels + row * pitch, width * sizeof(uint32_t)};
        rig.pictures = ls_hash_bytes(rig.pictures, bytes);
    }
}

static size_t hear(const int16_t *samples, size_t frames)
{
    rig.samples += frames;
    for (size_t index = 0; index < 2 * frames && (rig.wants & RIG_AUDIO); index++) {
        rig.sound = ls_hash_whole(rig.sound, samples[index]);
        rig.loudest = samples[index] > rig.loudest ? samples[index] : rig.loudest;
    }
    return frames;
}

static void poll_pads(void)
{
    rig.polls++;
}

static int16_t read_pad(unsigned port, unsigned device, unsigned index, unsigned id)
{
    if (device == RETRO_DEVICE_JOYPAD) {
        return (int16_t)(rig.buttons[port] >> id & 1);
    }
    if (index == RETRO_DEVICE_INDEX_ANALOG_LEFT && id == RETRO_DEVICE_ID_ANALOG_X) {
        return rig.stick[port];
    }
    const bool is_throttle =
        index == RETRO_DEVICE_INDEX_ANALOG_BUTTON && id == RETRO_DEVICE_ID_JOYPAD_R2;
    return (int16_t)(is_throttle ? rig.right_trigger[port] : 0);
}

bool rig_open(const char *content, const char *saves)
{
    rig = (rig_frontend){.resolution = "240p"};
    ls_copy_text(save_folder, sizeof save_folder, saves != NULL ? scratch_path(saves) : "");
    core = dlopen(LS_BUILD_DIR "/longshore_libretro.so", RTLD_NOW);
    assert_non_null(core);
    CORE(set_environment)(environment);
    CORE(set_video_refresh)(show);
    CORE(set_audio_sample_batch)(hear);
    CORE(set_input_poll)(poll_pads);
    CORE(set_input_state)(read_pad);
    CORE(init)();

    ls_error error;
    mirror = ls_game_create(&(ls_host){.content = embedded_content()}, &error);
    if (content != NULL && !library_start_replay(mirror, content, &error)) {
        ls_course *course = course_file_load(content, &error);
        if (course != NULL) {
            ls_game_add_course(mirror, course, false);
        }
    }
    if (!CORE(load_game)(content != NULL ? &(struct retro_game_info){.path = content} : NULL)) {
        return false;
    }

    /* Once it has shown a frame, the core spares those that are not wanted. */
    rig.wants = RIG_VIDEO;
    rig_run(1);
    rig.wants = rig.polls = 0;
    rig.samples = 0;
    return true;
}

int rig_close(void **state)
{
    (void)state;
    CORE(unload_game)();
    CORE(deinit)();
    ls_game_destroy(mirror);
    return dlclose(core);
}

void rig_run(int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        CORE(run)();
    }
}

void rig_tap(int port, unsigned buttons)
{
    rig.buttons[port] = buttons;
    rig_run(2);
    rig.buttons[port] = 0;
    rig_run(2);
}

void rig_start_run(void)
{
    for (int menu = 0; menu < MOST_MENUS && strcmp(rig_status().screen, "run") != 0; menu++) {
        rig_tap(0, PAD(B));
    }
    assert_string_equal(rig_status().screen, "run");
    rig_run(COUNTDOWN_FRAMES);
}

ls_buffer rig_save(void)
{
    const size_t size = CORE(serialize_size)();
    const ls_buffer state = {malloc(size), size, size};
    assert_true(CORE(serialize)(state.data, size));
    return state;
}

void rig_load(const ls_buffer *state)
{
    assert_true(CORE(unserialize)(state->data, state->size));
}

ls_game *rig_mirror(void)
{
    ls_error error;
    ls_buffer state = rig_save();
    const ls_bytes games_part = {state.data, ls_game_state_size(mirror)};
    assert_true(ls_game_load_state(mirror, games_part, &error));
    ls_buffer_free(&state);
    return mirror;
}

ls_status rig_status(void)
{
    return ls_game_status(rig_mirror());
}
