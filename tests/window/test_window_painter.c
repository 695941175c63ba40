/* The GL painter in a real window, on Mesa's imitation of a card. */
#include "screen.h"

#include "host/files.h"

#include <stdlib.h>
#include <string.h>

static bool paints_with_gl(void)
{
    return SDL_GL_GetCurrentContext() != NULL;
}

static ls_buffer shown_pixels(void)
{
    char output[LS_PATH_SIZE];
    snprintf(output, sizeof output, "rgb:%s", scratch_path("shown"));
    run_program((const char *const[]){"import", "-silent", "-window", "Longshore", "-depth", "8",
                                      output, NULL});
    return read_whole_file(scratch_path("shown"));
}

/* Asks the X server what it shows, and paints the same moment on the processor. */
static void assert_shown_is_right(void)
{
    ls_canvas canvas = {0};
    SDL_GetWindowSize(the_window(), &canvas.width, &canvas.height);
    const size_t count = (size_t)canvas.width * (size_t)canvas.height;
    canvas.stride = canvas.width;
    canvas.pixels = calloc(count, sizeof *canvas.pixels);
    ls_game_draw(desktop_game(app), &canvas);
    ls_buffer shown = shown_pixels();
    assert_int_equal(shown.size, 3 * count);
    double apart = 0;
    for (size_t at = 0; at < shown.size; at++) {
        apart += abs(shown.data[at] - (uint8_t)(canvas.pixels[at / 3] >> (16 - at % 3 * 8)));
    }
    assert_near(apart / (double)shown.size, 0, 2);
    ls_buffer_free(&shown);
    free(canvas.pixels);
}

static void drive_on(int ticks)
{
    const int until = status().ticks + ticks;
    wait_until(status().ticks >= until);
}

static void start_on_the_card(void)
{
    home_write("settings.txt", "format 1\npainter gpu\nrender-scale 100%\n");
    home_write("road.course", "theme plain\nstraight 2000\n");
    window_open_on("road.course", false);
    drive_on(40);
    assert_true(paints_with_gl());
}

static void an_imitation_is_not_used_unasked(void **state)
{
    (void)state;
    unsetenv("SDL_RENDER_DRIVER");
    window_open();
    assert_false(paints_with_gl());
}

static void a_card_that_fails_is_started_again_in_mid_run(void **state)
{
    (void)state;
    start_on_the_card();
    assert_shown_is_right();

    /* Spoils the context, and leaves an error there as a reset does. */
    void (*use_program)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glUseProgram");
    memcpy(&use_program, &address, sizeof address);
    use_program(0);
    use_program(UINT16_MAX);
    assert_true(frame("the card to fail"));
    drive_on(5);
    assert_true(paints_with_gl() && is_on("run"));
    assert_shown_is_right();
}

static void the_painter_changes_with_its_setting(void **state)
{
    (void)state;
    start_on_the_card();
    for (int change = 1; change <= 2; change++) {
        home_write("settings.txt",
                   change == 1 ? "format 1\npainter cpu\n" : "format 1\npainter gpu\n");
        ls_game_reload_profile(desktop_game(app));
        assert_true(frame("the change") && frame("a picture"));
        assert_int_equal(paints_with_gl(), change == 2);
    }
}

static void with_no_driver_the_game_still_starts(void **state)
{
    (void)state;
    setenv("SDL_VIDEO_GL_DRIVER", "/no/such/libGL.so", true);
    setenv("SDL_OPENGL_LIBRARY", "/no/such/libGL.so", true);
    home_write("settings.txt", "format 1\npainter gpu\n");
    window_open();
    unsetenv("SDL_VIDEO_GL_DRIVER");
    unsetenv("SDL_OPENGL_LIBRARY");
    assert_true(frame("a picture"));
    assert_false(paints_with_gl());
    ls_buffer text = {0};
    ls_game_describe(desktop_game(app), &text);
    assert_non_null(strstr((const char *)text.data, "The graphics card cannot be used"));
    ls_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(an_imitation_is_not_used_unasked),
        WINDOW_TEST(a_card_that_fails_is_started_again_in_mid_run),
        WINDOW_TEST(the_painter_changes_with_its_setting),
        WINDOW_TEST(with_no_driver_the_game_still_starts),
    };
    return cmocka_run_group_tests(tests, screen_start, screen_stop);
}
