/* Playing in a real window, with real key presses. */
#include "screen.h"

#include "host/files.h"
#include "profile/records.h"

#include <string.h>

#define ROAD "course \"First\"\ntheme plain\nstraight 2000\n"

static void start_on_a_straight(bool watched)
{
    home_write("road.course", ROAD);
    window_open_on("road.course", watched);
}

static void the_car_moves_steers_pauses_and_quits(void **state)
{
    (void)state;
    start_on_a_straight(false);
    xdotool("keydown", "Up");
    wait_until(status().speed > 30);
    assert_true(status().distance > 0 && status().x == 0);
    xdotool("keydown", "Right");
    wait_until(status().x > 0.05);
    xdotool("keyup", "Right", "keyup", "Up");

    type("Escape");
    wait_until(is_on("pause"));
    const ls_status paused = status();
    for (int count = 0; count < 10; count++) {
        assert_true(frame("time to pass"));
    }
    assert_true(status().ticks == paused.ticks && status().distance == paused.distance);
    type("p");
    wait_until(status().ticks > paused.ticks);

    type("Escape");
    xdotool("key", "Down", "Down", "Down", "Down", "Down", "Down", "Down", "Return");
    if (ls_game_wishes(desktop_game(app)).run_at_stake) {
        wait_until(is_on("leave"));
        xdotool("key", "Down", "Return");
    }
    while (frame("the game to quit")) {
    }
    assert_true(ls_game_wishes(desktop_game(app)).quit);
}

static void a_hidden_window_pauses(void **state)
{
    (void)state;
    start_on_a_straight(false);
    xdotool_on_window("windowunmap", "--sync");
    wait_until(is_on("pause"));
}

static void the_paused_title_is_in_the_players_language(void **state)
{
    (void)state;
    home_write("settings.txt", "format 1\nlanguage de\n");
    start_on_a_straight(false);
    type("Escape");
    wait_until(is_on("pause"));
    assert_true(frame("the title"));
    assert_string_equal(SDL_GetWindowTitle(the_window()), "Longshore (pausiert)");
}

/* Asks the X server what it shows. */
static void assert_shown_is_drawn(void)
{
    const SDL_Surface *drawn = SDL_GetWindowSurface(the_window());
    char output[LS_PATH_SIZE];
    snprintf(output, sizeof output, "bgra:%s", scratch_path("shown"));
    run_program((const char *const[]){"import", "-silent", "-window", "Longshore", "-depth", "8",
                                      output, NULL});
    ls_buffer shown = read_whole_file(scratch_path("shown"));
    assert_int_equal(shown.size, drawn->h * drawn->pitch);
    int lit = 0;
    for (size_t at = 0; at < shown.size; at += sizeof(uint32_t)) {
        assert_memory_equal(shown.data + at, (const uint8_t *)drawn->pixels + at, 3);
        lit += shown.data[at + 1] > 0;
    }
    assert_true(lit > drawn->w * drawn->h * 9 / 10);
    ls_buffer_free(&shown);
}

static void the_picture_fills_a_resized_window_at_any_render_scale(void **state)
{
    (void)state;
    static const char *const settings[] = {"format 1\nrender-scale 100%\n",
                                           "format 1\nrender-scale 50%\n"};
    for (int index = 0; index < LS_COUNT(settings); index++) {
        home_write("settings.txt", settings[index]);
        start_on_a_straight(false);
        xdotool_on_window("windowsize", "--sync", "633", "181");
        wait_until(SDL_GetWindowSurface(the_window())->h == 181 && status().ticks > 30);
        assert_shown_is_drawn();
        window_close();
    }
}

/* Enter, until that screen. The game is hurried along between frames, with the keys as they are. */
static void go_on_to(const char *screen)
{
    while (!is_on(screen)) {
        if (!is_on("run")) {
            type("Return");
        }
        for (int count = 0; count < 8; count++) {
            ls_game_advance(desktop_game(app), LS_LONGEST_FRAME_SECONDS);
        }
        assert_true(frame(screen));
    }
}

static void a_record_set_from_the_title_is_there_after_a_restart(void **state)
{
    (void)state;
    window_open();
    assert_true(is_on("title"));
    for (int press = 0; press < 3; press++) {
        type("Return");
    }
    assert_true(is_on("run"));
    xdotool("keydown", "Up");
    wait_until(status().speed > 0);
    while (is_on("run")) {
        ls_game_advance(desktop_game(app), LS_LONGEST_FRAME_SECONDS);
    }
    xdotool("keyup", "Up");
    go_on_to("initials");
    type("j");
    type("o");
    type("y");
    go_on_to("records");
    window_close();

    ls_records records = {0};
    ls_error error;
    assert_true(ls_records_load(&records, home_storage(), &error));
    assert_int_equal(records.count, 1);
    const ls_entry entry = records.entries[0];
    ls_records_free(&records);
    assert_string_equal(entry.initials, "joy");
    assert_true(entry.score > 0);
    assert_non_null(home_read(entry.replay));

    window_open();
    type("Return");
    type("Up");
    type("Up");
    type("Up");
    type("Return");
    type("Return");
    assert_string_equal(status().screen, "records");
    SDL_Event drop = {SDL_DROPFILE};
    SDL_asprintf(&drop.drop.file, "%s", home_path(entry.replay));
    SDL_PushEvent(&drop);
    wait_until(is_on("replay"));
}

static void a_watched_course_reloads_with_the_car_in_place(void **state)
{
    (void)state;
    start_on_a_straight(true);
    xdotool("keydown", "Up");
    wait_until(status().speed > 30);

    home_write("road.course", "course \"Broken\"\nstriaght 2000\n");
    const int broken_at = status().ticks;
    wait_until(status().ticks > broken_at + 20);
    assert_string_equal(status().course, "First");

    const ls_status before = status();
    ls_error error;
    const ls_bytes second = ls_bytes_of_text("course \"Second\"\ntheme plain\nstraight 3000\n");
    assert_true(file_write(home_path("road.course"), second, &error));
    wait_until(strcmp(status().course, "Second") == 0);
    assert_true(is_on("run") && status().speed >= before.speed &&
                status().distance >= before.distance);
}

static void tap(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    frame("a button");
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    frame("a button");
}

static SDL_Joystick *plug_pad(void)
{
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    frame("a pad");
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

static void a_pad_alone_starts_drives_and_quits(void **state)
{
    (void)state;
    window_open();
    SDL_Joystick *pad = plug_pad();
    for (int press = 0; press < 3; press++) {
        tap(pad, SDL_CONTROLLER_BUTTON_A);
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    frame("the trigger");
    for (int count = 0; count < 20; count++) {
        ls_game_advance(desktop_game(app), LS_LONGEST_FRAME_SECONDS);
    }
    assert_true(is_on("run") && status().speed > 20);

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    wait_until(is_on("pause"));
    pad = plug_pad();
    for (int count = 0; count < 4; count++) {
        ls_game_advance(desktop_game(app), LS_LONGEST_FRAME_SECONDS);
    }
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_true(is_on("leave"));
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_false(frame("the game to quit"));
}

static void paste(const char *fixture)
{
    ls_buffer link = read_whole_file(fixture);
    assert_int_equal(SDL_SetClipboardText((const char *)link.data), 0);
    ls_buffer_free(&link);
    xdotool("key", "ctrl+v");
}

static void a_pasted_link_opens(void **state)
{
    (void)state;
    window_open();
    paste(LS_SOURCE_DIR "/tests/fixtures/sharing/course-1.link");
    wait_until(is_on("garage"));
    assert_contains(home_read("courses/quay/quay.course"), "Quay Road");
    paste(LS_SOURCE_DIR "/tests/fixtures/sharing/challenge-1.link");
    wait_until(is_on("run"));
    assert_string_equal(status().course, "The Tour");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_car_moves_steers_pauses_and_quits),
        WINDOW_TEST(a_hidden_window_pauses),
        WINDOW_TEST(the_paused_title_is_in_the_players_language),
        WINDOW_TEST(the_picture_fills_a_resized_window_at_any_render_scale),
        WINDOW_TEST(a_record_set_from_the_title_is_there_after_a_restart),
        WINDOW_TEST(a_watched_course_reloads_with_the_car_in_place),
        WINDOW_TEST(a_pasted_link_opens),
        WINDOW_TEST(a_pad_alone_starts_drives_and_quits),
    };
    return cmocka_run_group_tests(tests, screen_start, screen_stop);
}
