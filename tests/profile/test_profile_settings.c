#include "checks.h"

static ls_settings load(void)
{
    ls_settings settings;
    ls_error error;
    assert_true(ls_settings_load(&settings, home_storage(), &error));
    return settings;
}

static void save(const ls_settings *settings, ls_settings *saved)
{
    ls_error error;
    assert_true(ls_settings_save(settings, saved, home_storage(), &error));
}

static void with_no_change_nothing_is_written(void **state)
{
    (void)state;
    const ls_settings standard = ls_settings_standard();
    ls_settings saved = load();
    assert_memory_equal(&saved, &standard, sizeof standard);
    save(&standard, &saved);
    assert_null(home_read("settings.txt"));
}

static void version_1_reads_and_is_written_the_same(void **state)
{
    (void)state;
    install_fixture("settings-1.txt", "settings.txt");
    char fixture[1000];
    ls_copy_text(fixture, sizeof fixture, home_read("settings.txt"));
    const ls_settings settings = load();
    assert_int_equal(settings.run.difficulty, 2);
    assert_true(settings.run.manual_gears && settings.miles && settings.run.no_clock &&
                settings.vsync);
    assert_true(ls_settings_render_scale(&settings) == 0.75);
    assert_string_equal(settings.name, "ZOË");
    assert_string_equal(settings.station, "Glass Horizon");
    assert_int_equal(settings.bindings.slots[LS_SCHEME_KEYS_1][LS_ACTION_THROTTLE][0].code, 225);
    const ls_binding pedal = {LS_BY_AXIS, 2, 100, -100, 0x8badf00d};
    assert_true(ls_same_binding(&settings.bindings.slots[LS_SCHEME_JOYSTICK][LS_ACTION_THROTTLE][1],
                                &pedal));

    home_write("settings.txt", "");
    ls_settings saved = load();
    save(&settings, &saved);
    assert_string_equal(home_read("settings.txt"), fixture);
}

static void the_lines_that_1_1_0_added_read_and_are_written_the_same(void **state)
{
    (void)state;
    install_fixture("release-1.1.0/settings.txt", "settings.txt");
    char fixture[1000];
    ls_copy_text(fixture, sizeof fixture, home_read("settings.txt"));
    const ls_settings settings = load();
    assert_true(settings.run.difficulty == 3 && settings.painter == 2 && settings.colour == 23);
    assert_true(settings.run.steering_assist && settings.run.drift_assist && settings.all_open);
    assert_string_equal(settings.language, "pt-BR");

    home_write("settings.txt", "");
    ls_settings saved = load();
    save(&settings, &saved);
    assert_string_equal(home_read("settings.txt"), fixture);
}

static void every_value_that_the_options_reach_comes_back(void **state)
{
    (void)state;
    enum { MOST_STEPS = 25 };
    ls_settings settings = load();
    ls_settings saved = settings;
    for (int step = -MOST_STEPS; step < MOST_STEPS; step++) {
        for (int index = 0; ls_setting_at(index) != NULL; index++) {
            ls_setting_step(&settings, ls_setting_at(index), step < 0 ? -1 : 1);
        }
        save(&settings, &saved);
        const ls_settings loaded = load();
        assert_memory_equal(&loaded, &settings, sizeof settings);
    }
    assert_int_equal(settings.fog, 200);
}

static void the_options_screen_gets_its_words_from_the_table(void **state)
{
    (void)state;
    ls_settings settings = load();
    ls_setting_step(&settings, ls_setting_at(0), -1);
    assert_string_equal(ls_setting_text(NULL, &settings, ls_setting_at(0)).text, "Easy");
    ls_setting_step(&settings, ls_setting_at(0), -1);
    assert_string_equal(ls_setting_text(NULL, &settings, ls_setting_at(0)).text, "Extreme");
}

static void unknown_lines_keys_and_comments_survive(void **state)
{
    (void)state;
    home_write("settings.txt", "\xef\xbb\xbf"
                               "format 1\r\n"
                               "hover-mode on height=3\r\n"
                               "  VOLUME\t+30 curve=log # né quiet\r\n"
                               "initials \"A\"\"B\" # me\r\n"
                               "bind pad horn 1 button=3\r\n"
                               "bind pad brake 2 button = 3 feel=\"soft\" model=0 # mine\r\n"
                               "fog 50");
    ls_settings saved = load();
    ls_settings settings = saved;
    assert_int_equal(settings.volume, 30);
    settings.volume = 35;
    settings.shake = 0;
    ls_copy_text(settings.name, sizeof settings.name, "#=");
    ls_bind(&settings.bindings, LS_SCHEME_PAD, LS_ACTION_BRAKE, (ls_binding){LS_BY_BUTTON, 5});
    save(&settings, &saved);
    assert_string_equal(home_read("settings.txt"),
                        "\xef\xbb\xbf"
                        "format 1\r\n"
                        "hover-mode on height=3\r\n"
                        "  volume 35 curve=log # né quiet\r\n"
                        "initials \"#=\" # me\r\n"
                        "bind pad horn 1 button=3\r\n"
                        "bind pad brake 2 button=5 feel=\"soft\" # mine\r\n"
                        "fog 50\n"
                        "shake off\n");
}

static void two_running_copies_keep_each_others_changes(void **state)
{
    (void)state;
    ls_settings first = load();
    ls_settings second = first;
    ls_settings first_saved = first;
    ls_settings second_saved = first;
    first.volume = 10;
    save(&first, &first_saved);
    second.miles = 1;
    save(&second, &second_saved);
    first.fog = 0;
    save(&first, &first_saved);
    const ls_settings merged = load();
    assert_true(merged.volume == 10 && merged.miles == 1 && merged.fog == 0);
}

static void a_damaged_or_newer_file_is_reported_and_never_overwritten(void **state)
{
    (void)state;
    static const struct {
        const char *text, *message;
        int line;
    } faults[] = {
        {"format 2\nvolume 30\n", "newer", 1},
        {"volume 30\n", "format 1", 1},
        {"format 1\nvolume loud\n", "not a number", 2},
        {"format 1\nvolume 30\nfog", "missing", 3},
        {"format 1\n\x01\x02\xff", "text file", 2},
        {"format 1\nbind keys-1 left 1 key=spase\n", "did you mean \"space\"", 2},
        {"format 1\nbind pad left 1 axis=99\n", "out of range", 2},
        {"format 1\nbind pad left 1 axis=0 rest=5 full=5\n", "the same", 2},
    };
    for (int index = 0; index < LS_COUNT(faults); index++) {
        home_write("settings.txt", faults[index].text);
        ls_settings saved;
        ls_error error;
        assert_false(ls_settings_load(&saved, home_storage(), &error));
        assert_string_equal(error.file, home_path("settings.txt"));
        assert_int_equal(error.line, faults[index].line);
        assert_non_null(strstr(error.message, faults[index].message));

        ls_settings settings = saved;
        settings.miles = 1;
        assert_false(ls_settings_save(&settings, &saved, home_storage(), &error));
        assert_string_equal(home_read("settings.txt"), faults[index].text);
    }
}

static void values_may_be_typed_as_the_screen_or_a_theme_has_them(void **state)
{
    (void)state;
    home_write("settings.txt", "format 1\nvolume 35%\nfield-of-view 90°\nvsync No\nrewind true\n");
    ls_settings settings = load();
    assert_true(settings.volume == 35 && settings.field_of_view == 90);
    assert_true(!settings.vsync && settings.rewind);

    ls_settings saved = settings;
    settings.volume = 40;
    save(&settings, &saved);
    assert_string_equal(home_read("settings.txt"),
                        "format 1\nvolume 40\nfield-of-view 90°\nvsync No\nrewind true\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOME_TEST(with_no_change_nothing_is_written),
        HOME_TEST(version_1_reads_and_is_written_the_same),
        HOME_TEST(the_lines_that_1_1_0_added_read_and_are_written_the_same),
        HOME_TEST(every_value_that_the_options_reach_comes_back),
        HOME_TEST(the_options_screen_gets_its_words_from_the_table),
        HOME_TEST(unknown_lines_keys_and_comments_survive),
        HOME_TEST(two_running_copies_keep_each_others_changes),
        HOME_TEST(a_damaged_or_newer_file_is_reported_and_never_overwritten),
        HOME_TEST(values_may_be_typed_as_the_screen_or_a_theme_has_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
