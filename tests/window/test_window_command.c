/* The real program: its exit status and what it says. */
#include "screen.h"

#include "host/files.h"

#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static int count_lines(const char *text)
{
    int lines = 0;
    for (const char *end = strchr(text, '\n'); end != NULL; end = strchr(end + 1, '\n')) {
        lines++;
    }
    return lines;
}

static void assert_one_message(program_result result, int status, const char *part)
{
    assert_contains(result.errors, part);
    assert_int_equal(count_lines(result.errors), 1);
    assert_int_equal(result.status, status);
}

static void it_plays_some_frames_and_says_nothing(void **state)
{
    (void)state;
    const program_result result = run_longshore("play", "classic", "--demo", "--frames", "3");
    assert_string_equal(result.errors, "");
    assert_int_equal(result.status, 0);
}

static void it_plays_through_a_texture_too(void **state)
{
    (void)state;
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1); /* Mesa is unloaded without freeing its own */
    setenv("SDL_RENDER_DRIVER", "opengl", 1);
    const program_result result = run_longshore("play", "--players", "2", "--frames", "3");
    setenv("SDL_RENDER_DRIVER", "software", 1);
    unsetenv("LSAN_OPTIONS");
    assert_int_equal(result.status, 0);
}

static void with_no_audio_device_it_runs_and_warns_once(void **state)
{
    (void)state;
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    const program_result result = run_longshore("play", "--frames", "3");
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_one_message(result, 0, "without sound");
}

static void with_no_display_it_gives_one_message(void **state)
{
    (void)state;
    if (access("/dev/dri", F_OK) == 0) {
        skip(); /* SDL could take over the console */
    }
    char display[16];
    ls_copy_text(display, sizeof display, getenv("DISPLAY"));
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("XDG_RUNTIME_DIR", scratch_path(""), 1);
    const program_result result = run_longshore("play", "classic", "--frames", "1");
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    assert_one_message(result, 1, "cannot open a display");
}

static void bad_input_gives_one_message(void **state)
{
    (void)state;
    assert_one_message(run_longshore("play", "missing.course"), 1, "missing.course");
    assert_one_message(run_longshore("play", "--replay", "missing.replay"), 1, "missing.replay");
    assert_one_message(run_longshore("play", "tour", "--replay", "a.replay"), 2, "--replay");
    assert_one_message(run_longshore("play", "tour", "--watch"), 2, "--watch needs a course file");
    assert_one_message(run_longshore("play", "https://club.test/"), 1, "not a link to");
    assert_one_message(run_longshore("play", "https://club.test/#room=A", "--demo"), 2, "alone");
}

/* The club is only a socket, which hears the first line that the game sends. */
static void assert_link_asks_for(const char *fragment, const char *request)
{
    enum { PATIENCE_MS = 120000 };
    struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int club = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(club, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(club, 1), 0);
    assert_int_equal(getsockname(club, (struct sockaddr *)&address, &size), 0);
    char link[LS_TITLE_SIZE];
    snprintf(link, sizeof link, "http://127.0.0.1:%d/#%s", ntohs(address.sin_port), fragment);
    const pid_t game =
        start_program((const char *const[]){LS_BUILD_DIR "/longshore", "play", link, NULL});
    char heard[LS_TITLE_SIZE] = "";
    if (poll(&(struct pollfd){club, POLLIN}, 1, PATIENCE_MS) == 1) {
        const int line = accept(club, NULL, NULL);
        recv(line, heard, strlen(request), MSG_WAITALL);
        close(line);
    }
    kill(game, SIGKILL);
    waitpid(game, NULL, 0);
    close(club);
    assert_string_equal(heard, request);
}

static void a_link_to_a_room_or_a_track_leads_to_its_club(void **state)
{
    (void)state;
    assert_link_asks_for("room=FRIDAY", "GET /api/v1/live ");
    assert_link_asks_for("track=7", "GET /api/v1/tracks/7 ");
}

static bool escape_pauses(void)
{
    xdotool_on_window("windowfocus", "--sync");
    xdotool("key", "Escape");
    const pid_t search = start_program((const char *const[]){"timeout", "20", "xdotool", "search",
                                                             "--sync", "--name", "paused", NULL});
    int result = -1;
    waitpid(search, &result, 0);
    return result == 0;
}

static void it_pauses_and_quits_on_real_keys(void **state)
{
    (void)state;
    const pid_t game =
        start_program((const char *const[]){LS_BUILD_DIR "/longshore", "play", "classic", NULL});

    /* A key may be lost while the window is still being set up. */
    for (int tries = 0; !escape_pauses(); tries++) {
        assert_true(tries < 5);
    }
    xdotool("key", "Down", "Down", "Down", "Down", "Down", "Down", "Down", "Return", "Down",
            "Return");
    int result = -1;
    waitpid(game, &result, 0);
    assert_int_equal(result, 0);
}

static void asked_to_end_it_ends_cleanly(void **state)
{
    (void)state;
    const pid_t game = start_program((const char *const[]){LS_BUILD_DIR "/longshore", NULL});
    xdotool_on_window("windowfocus", "--sync");
    kill(game, SIGTERM);
    int result = -1;
    waitpid(game, &result, 0);
    assert_int_equal(result, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(it_plays_some_frames_and_says_nothing),
        WINDOW_TEST(it_plays_through_a_texture_too),
        WINDOW_TEST(with_no_audio_device_it_runs_and_warns_once),
        WINDOW_TEST(with_no_display_it_gives_one_message),
        WINDOW_TEST(bad_input_gives_one_message),
        WINDOW_TEST(a_link_to_a_room_or_a_track_leads_to_its_club),
        WINDOW_TEST(it_pauses_and_quits_on_real_keys),
        WINDOW_TEST(asked_to_end_it_ends_cleanly),
    };
    return cmocka_run_group_tests(tests, screen_start, screen_stop);
}
