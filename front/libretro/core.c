/* Longshore as a libretro core. A frame is one tick, and is decided by the state and the pads
 * alone: that is what a frontend's rewind, run-ahead and netplay rest on. */
#include "base/maths.h"
#include "embed/content.h"
#include "host/course_file.h"
#include "host/files.h"
#include "libretro/choices.h"
#include "libretro/moment.h"
#include "libretro/pads.h"
#include "libretro/saves.h"
#include "replay/replay.h"

#include <stdlib.h>
#include <string.h>

enum {
    SAMPLE_RATE = 48000,
    SAMPLES_A_FRAME = SAMPLE_RATE / LS_TICKS_PER_SECOND,
    LARGEST_REPLAY_BYTES = 64 << 20,
};

static struct {
    ls_game *game;
    ls_host host;
    char *content_path; /* or NULL */
    moment start;
    choices chosen;
    uint32_t *pixels; /* enough for the largest picture */
    bool has_display;
} core;

unsigned retro_api_version(void)
{
    return RETRO_API_VERSION;
}

void retro_get_system_info(struct retro_system_info *info)
{
    /* A course needs its path, to find the themes and images beside it. */
    *info =
        (struct retro_system_info){"Longshore", LS_VERSION, "course|replay", .need_fullpath = true};
}

void retro_set_environment(retro_environment_t environment)
{
    frontend.environment = environment;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
    choices_offer();
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    *info = (struct retro_system_av_info){core.chosen.geometry, {LS_TICKS_PER_SECOND, SAMPLE_RATE}};
}

static int today(void *context)
{
    (void)context;
    return (int)core.start.date;
}

static void rumble(void *context, int port, double heavy, double light, double seconds)
{
    (void)context;
    if (core.chosen.rumble && (frontend_wants() & FRONTEND_SHOWS)) {
        pads_shake(port, heavy, light, seconds);
    }
}

static void log_warning(void *context, const char *message)
{
    (void)context;
    frontend_log(RETRO_LOG_WARN, message);
}

static bool open_content(ls_game *game, const char *path, ls_error *error)
{
    if (file_has_ending(path, LS_REPLAY_EXTENSION)) {
        ls_buffer file = {0};
        const bool started = file_read(path, LARGEST_REPLAY_BYTES, &file, error) == LS_FOUND &&
                             ls_game_start_replay(game, path, ls_buffer_bytes(&file), error);
        ls_buffer_free(&file);
        return started;
    }
    ls_course *course = course_file_load(path, error);
    if (course != NULL) {
        ls_game_add_course(game, course, true);
    }
    return course != NULL;
}

static ls_game *start_game(void)
{
    ls_error error;
    core.start.seed = ls_hash_whole(core.start.seed, core.start.date);
    core.host.seed = core.start.seed;
    ls_game *game = ls_game_create(&core.host, &error);
    if (game == NULL ||
        (core.content_path != NULL && !open_content(game, core.content_path, &error))) {
        frontend_report(&error);
        ls_game_destroy(game);
        return NULL;
    }
    return game;
}

bool retro_load_game(const struct retro_game_info *content)
{
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    if (!frontend.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format)) {
        frontend_log(RETRO_LOG_ERROR, "this frontend cannot show XRGB8888 pixels");
        return false;
    }
    uint64_t quirks =
        RETRO_SERIALIZATION_QUIRK_ENDIAN_DEPENDENT | RETRO_SERIALIZATION_QUIRK_PLATFORM_DEPENDENT;
    frontend.environment(RETRO_ENVIRONMENT_SET_SERIALIZATION_QUIRKS, &quirks);
    pads_start();

    const bool has_path = content != NULL && content->path != NULL && content->path[0] != '\0';
    core.content_path = has_path ? strdup(content->path) : NULL;
    core.start = moment_now();
    core.chosen = choices_read();
    core.host = (ls_host){.content = embedded_content(),
                          .storage = saves_open(),
                          .locales = frontend_language(),
                          .sample_rate = SAMPLE_RATE,
                          .only_pads = true,
                          .whole_frames = true,
                          .today = today,
                          .rumble = rumble,
                          .log = log_warning};
    core.pixels = calloc((size_t)MOST_WIDTH * MOST_HEIGHT, sizeof *core.pixels);
    core.game = core.pixels != NULL ? start_game() : NULL;
    if (core.game == NULL) {
        retro_unload_game();
    }
    return core.game != NULL;
}

void retro_unload_game(void)
{
    pads_stop_shaking();
    ls_game_destroy(core.game);
    free(core.pixels);
    free(core.content_path);
    memset(&core, 0, sizeof core);
}

/* The old game goes first, so that the new one reads what it saved. */
void retro_reset(void)
{
    pads_stop_shaking();
    ls_game_destroy(core.game);
    core.game = start_game();
    if (core.game == NULL && core.content_path != NULL) {
        free(core.content_path);
        core.content_path = NULL;
        core.game = start_game();
    }
    if (core.game == NULL) {
        frontend.environment(RETRO_ENVIRONMENT_SHUTDOWN, NULL);
    }
}

static void follow_choices(void)
{
    bool changed = false;
    if (frontend.environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) && changed) {
        core.chosen = choices_read();
        frontend.environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &core.chosen.geometry);
    }
}

/* The mixer is part of the state, so it runs even when nobody listens. */
static void play_sound(void)
{
    float mixed[2 * SAMPLES_A_FRAME];
    int16_t samples[2 * SAMPLES_A_FRAME];
    ls_game_mix(core.game, mixed, SAMPLES_A_FRAME);
    for (int index = 0; index < LS_COUNT(samples); index++) {
        samples[index] = (int16_t)(ls_clamp(mixed[index], -1, 1) * INT16_MAX);
    }
    frontend.audio(samples, SAMPLES_A_FRAME);
}

void retro_run(void)
{
    if (core.game == NULL) {
        return;
    }
    const int wants = frontend_wants();
    if (wants & FRONTEND_NEVER_HEARS) {
        saves_leave_to_other_copy();
    }
    follow_choices();
    pads_read(core.game);
    ls_game_advance(core.game, LS_TICK_SECONDS);

    const unsigned width = core.chosen.geometry.base_width;
    const unsigned height = core.chosen.geometry.base_height;

    /* RetroArch with no display wants no frame, yet takes its screenshots from them. */
    core.has_display |= (wants & FRONTEND_SHOWS) != 0;
    if ((wants & FRONTEND_SHOWS) || !core.has_display) {
        ls_game_draw(core.game, &(ls_canvas){core.pixels, (int)width, (int)height, (int)width});
        pads_run_down();
    }
    frontend.video(core.pixels, width, height, width * sizeof *core.pixels);
    play_sound();
}

/* A state is the game's own, and then the moment. */
size_t retro_serialize_size(void)
{
    return core.game != NULL ? ls_game_state_size(core.game) + MOMENT_BYTES : 0;
}

/* Only while it saves or loads a state does a frontend tell that netplay is on. */
static int notice_purpose(void)
{
    const int purpose = frontend_state_purpose();
    if (purpose == RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY) {
        pads_keep_to_netplay();
    }
    return purpose;
}

bool retro_serialize(void *data, size_t size)
{
    if (core.game == NULL || size < retro_serialize_size()) {
        return false;
    }
    notice_purpose();
    const size_t game_bytes = ls_game_state_size(core.game);
    moment_write(&core.start, (uint8_t *)data + game_bytes);
    return ls_game_save_state(core.game, data, game_bytes);
}

static bool load_state(ls_bytes state, ls_error *error)
{
    if (core.game == NULL) {
        return ls_fail(error, NULL, 0, 0, "no game is running");
    }
    const size_t game_bytes = ls_game_state_size(core.game);
    moment loaded;
    if (state.size < retro_serialize_size() || !moment_read(state.data + game_bytes, &loaded)) {
        return ls_fail(error, NULL, 0, 0,
                       "the saved state is damaged, or is from another version of Longshore");
    }
    if (!ls_game_load_state(core.game, (ls_bytes){state.data, game_bytes}, error)) {
        return false;
    }
    /* Whoever resumes last week's state from the disk still plays today. */
    if (notice_purpose() == RETRO_SAVESTATE_CONTEXT_NORMAL) {
        loaded.date = core.start.date;
    }
    core.start = loaded;
    return true;
}

bool retro_unserialize(const void *data, size_t size)
{
    ls_error error;
    if (!load_state((ls_bytes){data, size}, &error)) {
        frontend_report(&error);
        return false;
    }
    return true;
}
