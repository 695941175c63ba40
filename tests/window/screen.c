#include "screen.h"

#include "host/course_file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 240000 };

desktop *app;
static pid_t server;
static Uint64 opened_at;
static int keys_released;

pid_t start_program(const char *const *arguments)
{
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execvp(arguments[0], (char *const *)arguments);
        perror(arguments[0]);
        _exit(127);
    }
    return child;
}

void run_program(const char *const *arguments)
{
    int result = -1;
    waitpid(start_program(arguments), &result, 0);
    assert_int_equal(result, 0);
}

/* Xvfb picks a free display, and writes its number once it is ready. */
int screen_start(void **state)
{
    (void)state;
    int ready[2];
    char descriptor[16];
    char display[16] = ":";
    assert_int_equal(pipe(ready), 0);
    snprintf(descriptor, sizeof descriptor, "%d", ready[1]);
    server =
        start_program((const char *const[]){"Xvfb", "-displayfd", descriptor, "-nolisten", "tcp",
                                            "-noreset", "-screen", "0", "640x360x24", NULL});
    close(ready[1]);
    FILE *answer = fdopen(ready[0], "r");
    assert_non_null(fgets(display + 1, sizeof display - 1, answer));
    fclose(answer);
    display[strcspn(display, "\n")] = '\0';

    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_JOYSTICK_HIDAPI", "0", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    return 0;
}

int screen_stop(void **state)
{
    (void)state;
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    return 0;
}

static int count_keys(void *unused, SDL_Event *event)
{
    (void)unused;
    keys_released += event->type == SDL_KEYUP;
    return 0;
}

void window_open(void)
{
    ls_error error;
    app = desktop_create(&error);
    assert_non_null(app);
    assert_true(desktop_open_window(app, &error));
    SDL_AddEventWatch(count_keys, NULL);
    opened_at = SDL_GetTicks64();
    xdotool_on_window("windowfocus", "--sync");
    wait_until(the_window() != NULL);
}

void window_open_on(const char *name, bool watched)
{
    window_open();
    ls_error error;
    ls_setup setup = ls_setup_for(LS_MODE_CLASSIC);
    setup.traffic = 0;
    setup.no_countdown = true;
    const ls_run_desc run = {course_file_load(home_path(name), &error), &setup, .editing = watched};
    assert_non_null(run.course);
    assert_true(ls_game_start_run(desktop_game(app), &run, &error));
    if (watched) {
        desktop_watch(app, home_path(name));
    }
}

void window_close(void)
{
    if (app != NULL) {
        desktop_destroy(app);
        app = NULL;
    }
}

int window_remove(void **state)
{
    window_close();
    xdotool("keyup", "Up", "keyup", "Right");
    return home_remove(state);
}

SDL_Window *the_window(void)
{
    return SDL_GetKeyboardFocus();
}

ls_status status(void)
{
    return ls_game_status(desktop_game(app));
}

bool is_on(const char *screen)
{
    return strcmp(status().screen, screen) == 0;
}

bool frame(const char *awaited)
{
    if (SDL_GetTicks64() - opened_at > PATIENCE_MILLISECONDS) {
        fail_msg("still on \"%s\", waiting for %s", status().screen, awaited);
    }
    return desktop_frame(app);
}

void type(const char *key)
{
    const int before = keys_released;
    xdotool("key", "--delay", "0", key);
    while (frame(key) && keys_released == before) {
    }
}
