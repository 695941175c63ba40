#include "sdl/desktop.h"

#include "base/maths.h"
#include "coach/car_file.h"
#include "embed/content.h"
#include "host/course_file.h"
#include "host/system.h"
#include "host/today.h"
#include "host/user_folder.h"
#include "host/workers.h"
#include "network/network.h"
#include "sdl/devices.h"
#include "sdl/edited_files.h"
#include "sdl/frames.h"
#include "sdl/library.h"
#include "sdl/locales.h"
#include "sdl/post.h"
#include "sdl/speaker.h"
#include "sdl/watch.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SCAN_SECONDS 1.0

struct desktop {
    char locales[LOCALES_SIZE];
    ls_game *game;
    ls_jobs jobs;
    ls_network network;
    user_folder folder;
    char course_folder[LS_PATH_SIZE];
    display screen;
    devices input;
    speaker sound;
    library shelf;
    watch watcher;
    frame_loop frames;
    ls_painter_choice painter;
    ls_painter_choice painter_setting; /* as it was last seen */
    bool misses_card;
    double next_scan, next_poll;
    bool closed;
};

static int today(void *unused)
{
    (void)unused;
    return today_date();
}

static void rumble(void *app, int device, double heavy, double light, double seconds)
{
    devices_rumble(&((desktop *)app)->input, device, heavy, light, seconds);
}

static void print_message(void *unused, const char *message)
{
    (void)unused;
    fprintf(stderr, "%s\n", message);
}

static void receive(void *game, const ls_device_event *event)
{
    ls_game_handle(game, event);
}

static ls_course *load_course(void *unused, const char *path, ls_error *error)
{
    (void)unused;
    return course_file_load(path, error);
}

static void run_errand(void *app, ls_errand_kind errand, const char *detail)
{
    library_ask(&((desktop *)app)->shelf, errand, detail);
}

static void warn(void *game, const char *message)
{
    ls_game_warn(game, message);
}

static void warn_of(desktop *app, const ls_error *error)
{
    char message[LS_ERROR_TEXT_SIZE];
    ls_error_text(error, message);
    ls_game_warn(app->game, message);
}

desktop *desktop_create(ls_error *error)
{
    desktop *app = calloc(1, sizeof *app);
    if (app == NULL) {
        ls_fail(error, NULL, 0, 0, "there is not enough memory to start");
        return NULL;
    }
    system_give_back_large_blocks();
    app->jobs = workers_start(0);
    app->network = network_start();
    const ls_storage storage = user_folder_open(&app->folder);
    const ls_host host = {
        .content = embedded_content(),
        .storage = storage,
        .course_files = edited_files_open(app->folder.path, app->course_folder),
        .jobs = app->jobs,
        .network = app->network,
        .courier = post_courier(),
        .keys = {devices_key_label},
        .locales = locales_preferred(app->locales),
        .sample_rate = SPEAKER_RATE,
        .seed = (uint64_t)time(NULL) ^ SDL_GetPerformanceCounter(),
        .can_quit = true,
        .has_window = true,
        .context = app,
        .today = today,
        .rumble = rumble,
        .log = print_message,
        .load_course = load_course,
        .errands = LIBRARY_ERRANDS,
        .run_errand = run_errand,
    };
    app->game = ls_game_create(&host, error);
    if (app->game == NULL) {
        desktop_destroy(app);
        return NULL;
    }
    app->painter = app->painter_setting = ls_game_wishes(app->game).painter;
    app->input = (devices){receive, app->game};
    app->sound = (speaker){ls_game_radio(app->game), warn, app->game};
    return app;
}

void desktop_destroy(desktop *app)
{
    speaker_close(&app->sound);
    ls_game_destroy(app->game);
    network_stop(&app->network);
    watch_stop(&app->watcher);
    library_stop(&app->shelf);
    devices_close(&app->input);
    display_close(&app->screen);
    workers_stop(&app->jobs);
    SDL_Quit();
    free(app);
}

ls_game *desktop_game(desktop *app)
{
    return app->game;
}

static bool is_full_screen_key(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN || event->key.repeat) {
        return false;
    }
    const SDL_Keysym key = event->key.keysym;
    return key.scancode == SDL_SCANCODE_F11 ||
           (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0);
}

/* Keys come as places on the keyboard, but pasting goes by the letter that is printed there. A
 * layout with no Latin letters has it in the usual place. */
static bool is_paste_key(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN) {
        return false;
    }
    const SDL_Keysym key = event->key.keysym;
    const bool is_v = key.sym == SDLK_v || (key.sym > '~' && key.scancode == SDL_SCANCODE_V);
    return (is_v && (key.mod & KMOD_CTRL) != 0) ||
           (key.sym == SDLK_INSERT && (key.mod & KMOD_SHIFT) != 0);
}

/* What is pasted or dropped is a link, unless a screen wants text. This frees it. */
static void take_text(desktop *app, char *text)
{
    const ls_wishes wishes = ls_game_wishes(app->game);
    ls_error error;
    if (wishes.typing) {
        ls_game_type(app->game, text);
    } else if (!wishes.driving || ls_link_kind_of(ls_bytes_of_text(text)) != LS_NO_LINK) {
        if (!ls_game_open(app->game, "", ls_bytes_of_text(text), &error)) {
            warn_of(app, &error);
        }
    }
    SDL_free(text);
}

/* An input method would swallow the driving keys, so it is on only while text is wanted. */
static void follow_typing(const desktop *app)
{
    const bool typing = ls_game_wishes(app->game).typing;
    if (typing && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!typing && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

static void take_events(desktop *app)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        frames_handle(&app->frames, &event);
        if (event.type == SDL_QUIT) {
            app->closed = true;
        } else if (event.type == SDL_DROPFILE) {
            library_open_dropped(&app->shelf, event.drop.file);
            SDL_free(event.drop.file);
        } else if (event.type == SDL_DROPTEXT) {
            take_text(app, event.drop.file);
        } else if (event.type == SDL_TEXTINPUT) {
            ls_game_type(app->game, event.text.text);
        } else if (event.type == SDL_TEXTEDITING) {
            ls_game_propose(app->game, event.edit.text);
        } else if (is_paste_key(&event) && !ls_game_wishes(app->game).own_paste) {
            take_text(app, SDL_GetClipboardText());
        } else if (is_full_screen_key(&event)) {
            ls_game_set_full_screen(app->game, !ls_game_wishes(app->game).full_screen);
        } else {
            display_handle(&app->screen, &event);
            devices_handle(&app->input, &event);
            speaker_handle(&app->sound, &event);
        }
    }
    follow_typing(app);
}

bool desktop_open_window(desktop *app, ls_error *error)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Longshore");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_ACCELEROMETER_AS_JOYSTICK, "0");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    ls_wishes wishes = ls_game_wishes(app->game);
    wishes.painter = app->painter;
    if (!display_open(&app->screen, embedded_content(), &wishes, error)) {
        return false;
    }
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        ls_game_warn(app->game, LS_MARK("Playing without pads: they could not be started"));
    }
    library_start(&app->shelf, app->game, &app->sound, app->folder.path);
    speaker_open(&app->sound);
    take_events(app);
    return true;
}

void desktop_choose_painter(desktop *app, ls_painter_choice choice)
{
    app->painter = choice;
}

void desktop_watch(desktop *app, const char *path)
{
    watch_start(&app->watcher, path);
}

static void reload_watched(desktop *app)
{
    ls_error error;
    if (!ls_is_car_file_name(app->watcher.path)) {
        ls_course *course = watch_load(&app->watcher, &error);
        ls_game_reload_course(app->game, course, course == NULL ? &error : NULL);
    } else if (!library_add_car(app->game, app->watcher.path, true, &error)) {
        warn_of(app, &error);
    }
}

static void look_at_files(desktop *app)
{
    if (app->watcher.path[0] != '\0' && app->frames.start >= app->next_poll) {
        app->next_poll = app->frames.start + WATCH_SECONDS;
        if (watch_poll(&app->watcher)) {
            reload_watched(app);
        }
    }
    if (!ls_game_wishes(app->game).driving && app->frames.start >= app->next_scan) {
        app->next_scan = app->frames.start + SCAN_SECONDS;
        library_scan(&app->shelf);
    }
    library_work(&app->shelf);
}

/* False if the window has gone. */
static bool follow_painter(desktop *app, ls_painter_choice setting)
{
    if (setting != app->painter_setting) {
        app->painter = app->painter_setting = setting;
    }
    if (!display_set_painter(&app->screen, app->painter)) {
        fprintf(stderr, "longshore: cannot open a window: %s\n", SDL_GetError());
        return false;
    }
    const bool misses_card = app->painter == LS_PAINT_ON_GPU && app->screen.gpu == NULL;
    if (misses_card && !app->misses_card) {
        ls_game_warn(app->game,
                     LS_MARK("The graphics card cannot be used, so the processor draws."));
    }
    app->misses_card = misses_card;
    return true;
}

static void follow_wishes(desktop *app, const ls_wishes *wishes)
{
    const bool paused = strcmp(ls_game_status(app->game).screen, "pause") == 0;
    const char *title = paused
                            ? ls_translate(ls_game_speech(app->game), LS_MARK("Longshore (paused)"))
                            : "Longshore";
    display_set_title(&app->screen, title);
    display_set_modes(&app->screen, wishes->full_screen, wishes->vsync);
    SDL_ShowCursor(wishes->driving ? SDL_DISABLE : SDL_ENABLE);
}

bool desktop_frame(desktop *app)
{
    const double step = frames_begin(&app->frames, &app->screen);
    take_events(app);
    look_at_files(app);
    ls_game_advance(app->game, step);
    const ls_soundscape scape = ls_game_soundscape(app->game);
    speaker_play(&app->sound, &scape);

    const ls_wishes wishes = ls_game_wishes(app->game);
    if (app->closed || wishes.quit || !follow_painter(app, wishes.painter)) {
        return false;
    }
    follow_wishes(app, &wishes);
    frames_end(&app->frames, &app->screen, app->game);
    return true;
}

void desktop_run(desktop *app, int most_frames)
{
    while (most_frames != 0 && desktop_frame(app)) {
        if (most_frames > 0) {
            most_frames--;
        }
    }
}
