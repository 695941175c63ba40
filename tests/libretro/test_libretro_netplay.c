/* Two peers, one after the other: the second is given the first one's state, as in netplay. */
#include "libretro/rig.h"

#include "host/files.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* These are 26 hours apart, so their dates always differ. */
#define HOST_ZONE "<+14>-14"
#define GUEST_ZONE "<-12>12"

enum { LONGEST_RUN = 3000 };

static void open_in(const char *zone, const char *content, const char *saves)
{
    setenv("TZ", zone, 1);
    tzset();
    assert_true(rig_open(content, saves));
}

static void say_purpose(int purpose)
{
    rig.tells_purpose = true;
    rig.purpose = purpose;
}

static void keep_name(void *kept, const char *name)
{
    ls_copy_text(kept, LS_TITLE_SIZE, name);
}

/* A replay's name starts with the date. */
static long date_of_a_run(const char *replays)
{
    char name[LS_TITLE_SIZE] = "";
    rig_start_run();
    rig.buttons[0] = PAD(R2);
    for (int frames = 0; frames < LONGEST_RUN && name[0] == '\0'; frames += LS_TICKS_PER_SECOND) {
        rig_run(LS_TICKS_PER_SECOND);
        file_list(scratch_path(replays), keep_name, name);
    }
    assert_string_not_equal(name, "");
    return strtol(name, NULL, 10);
}

static void a_guest_has_the_hosts_date_but_an_old_state_brings_none(void **state)
{
    (void)state;
    char course[LS_PATH_SIZE];
    ls_copy_text(course, sizeof course, scratch_write_text("dash.course", "straight 60\ngoal\n"));
    open_in(HOST_ZONE, course, "host");
    ls_buffer start = rig_save();
    const long hosts_date = date_of_a_run("host/longshore/replays");
    rig_close(NULL);

    open_in(GUEST_ZONE, course, "guest");
    rig_load(&start);
    assert_int_equal(date_of_a_run("guest/longshore/replays"), hosts_date);
    rig_close(NULL);

    open_in(GUEST_ZONE, course, "resumed");
    say_purpose(RETRO_SAVESTATE_CONTEXT_NORMAL);
    rig_load(&start);
    assert_true(date_of_a_run("resumed/longshore/replays") < hosts_date);
    ls_buffer_free(&start);
}

static ls_buffer state_after_a_reset(void)
{
    CORE(reset)();
    rig_start_run();
    return rig_save();
}

static void a_reset_is_the_same_on_both_peers_whatever_their_clocks(void **state)
{
    (void)state;
    open_in(HOST_ZONE, NULL, NULL);
    ls_buffer start = rig_save();
    ls_buffer on_host = state_after_a_reset();
    ls_buffer again = state_after_a_reset();
    assert_memory_not_equal(again.data, on_host.data, on_host.size);
    rig_close(NULL);

    for (const time_t before = time(NULL); time(NULL) == before;) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    open_in(GUEST_ZONE, NULL, NULL);
    rig_load(&start);
    ls_buffer on_guest = state_after_a_reset();
    assert_memory_equal(on_guest.data, on_host.data, on_host.size);
    ls_buffer_free(&start);
    ls_buffer_free(&on_host);
    ls_buffer_free(&again);
    ls_buffer_free(&on_guest);
}

static void only_what_netplay_carries_is_read(void **state)
{
    (void)state;
    assert_true(rig_open(NULL, NULL));
    assert_int_equal(rig.analogue_ports, RIG_PORTS);
    say_purpose(RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY);
    rig_start_run();
    rig.right_trigger[0] = INT16_MAX;
    rig_run(LS_TICKS_PER_SECOND);
    assert_true(rig_status().speed == 0);

    const double middle = rig_status().x;
    rig.buttons[0] = PAD(R2);
    rig.stick[0] = INT16_MAX;
    rig_run(LS_TICKS_PER_SECOND);
    assert_true(rig_status().speed > 10);
    assert_near(rig_status().x, middle, 0.01);

    CORE(set_controller_port_device)(0, RETRO_DEVICE_ANALOG);
    rig_run(LS_TICKS_PER_SECOND);
    assert_true(rig_status().x > middle + 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_guest_has_the_hosts_date_but_an_old_state_brings_none,
                                  rig_close),
        cmocka_unit_test_teardown(a_reset_is_the_same_on_both_peers_whatever_their_clocks,
                                  rig_close),
        cmocka_unit_test_teardown(only_what_netplay_carries_is_read, rig_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
