/* A real X display of the tests' own, and the game in a real window on it.
 *
 * The game runs in this process, so a test can ask where it is; its keys still come from xdotool
 * through the X server. Nothing waits for a fixed time. */
#ifndef TESTS_WINDOW_SCREEN_H
#define TESTS_WINDOW_SCREEN_H

#include "sdl/desktop.h"
#include "support/scratch_home.h"
#include "support/support.h"

#include <SDL.h>
#include <sys/types.h>

/* For cmocka: the first pair around a group, the second around each test. */
int screen_start(void **state);
int screen_stop(void **state);
int window_remove(void **state);
#define WINDOW_TEST(test) cmocka_unit_test_setup_teardown(test, home_create, window_remove)

/* Starts a program, with no shell. */
pid_t start_program(const char *const *arguments);
void run_program(const char *const *arguments);
#define xdotool(...) run_program((const char *const[]){"xdotool", __VA_ARGS__, NULL})
#define xdotool_on_window(...)                                                                     \
    xdotool("search", "--sync", "--onlyvisible", "--name", "^Longshore", __VA_ARGS__)

extern desktop *app;

/* Opens on the title, in a small window that has the focus. */
void window_open(void);

/* The same, straight into a Classic run with no traffic, on a course file in the user's folder. */
void window_open_on(const char *name, bool watched);
void window_close(void);

SDL_Window *the_window(void);
ls_status status(void);
bool is_on(const char *screen);

/* Runs a frame; false once the game has quit. Fails a test that has gone on for minutes. */
bool frame(const char *awaited);
#define wait_until(condition)                                                                      \
    while (!(condition)) {                                                                         \
        assert_true(frame(#condition));                                                            \
    }

/* Returns once the game has seen the key go down and up. */
void type(const char *key);

#endif
