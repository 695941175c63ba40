/* Bundles: what `pack` puts in one, zips from other systems, and those that are refused. */
#include "host/files.h"
#include "share/parcels.h"
#include "text/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROAD ls_bytes_of_text("straight 300\ngoal\n")
#define JUNK ls_bytes_of_text("\5\26\7 no text")

static ls_bytes course, theme, image;

static int read_fixtures(void **state)
{
    (void)state;
    course = fixture("courses/format-1.course");
    theme = fixture("courses/format-1.theme");
    image = fixture("courses/post.png");
    return 0;
}

/* In the player's folder of the program that a test runs. */
static void write_own(const char *name, ls_bytes bytes)
{
    const ls_phrase inside = ls_say(NULL, "longshore/%s", name);
    assert_true(file_make_folders(scratch_path(inside.text)));
    scratch_write(inside.text, bytes);
}

static void pack_takes_all_that_a_course_uses_and_nothing_else(void **state)
{
    (void)state;
    ls_buffer text = {0};
    ls_buffer_print(&text, "song shanty\n%s", (const char *)course.data);
    scratch_write("Quay.course", ls_buffer_bytes(&text));
    ls_buffer_free(&text);
    scratch_write("format-1.theme", theme);
    scratch_write("POST.png", image);
    scratch_write("unused.png", image);
    scratch_write("unused.song", fixture("music/format-1.song"));
    scratch_write("van.car", fixture("cars/sprint-1.car"));
    write_own("music/shanty.song", fixture("music/format-1.song"));
    write_own("cars/kart.car", fixture("cars/sprint-1.car"));
    write_own("cars/other.car", fixture("cars/sprint-1.car"));
    run_longshore("sim", "Quay.course", "--car", "longshore/cars/kart.car", "--record",
                  "quay.replay");

    const program_result packed = run_longshore("pack", "Quay.course", "-o", "quay.zip");
    assert_string_equal(packed.output, "Quay.course\nformat-1.theme\npost.png\nQuay.replay\n"
                                       "van.car\nshanty.song\nkart.car\n");
    assert_int_equal(hash_of(scratch_path("quay.zip")), FIXTURE_HASH);
    assert_contains(run_longshore("check", "quay.zip").output, "Passed");

    run_longshore("export", "quay.zip", "-o", "out");
    run_longshore("pack", "quay.zip", "-o", "again.zip");
    assert_int_equal(hash_of(scratch_path("out/Quay.course")), FIXTURE_HASH);
    assert_contains(run_longshore("check", "again.zip").output, "kart.car");
    assert_contains(run_longshore("export", "quay.zip", "-o", "out").errors, "there already");
    assert_contains(run_longshore("pack", "tour", "--replay", "quay.replay", "-o", "x.zip").errors,
                    "driven on another layout");
}

static void a_bundle_in_its_first_form_still_opens(void **state)
{
    (void)state;
    const program_result result = run_longshore("check", FIXTURES "sharing/bundle-1.zip");
    assert_int_equal(result.status, 0);
    assert_contains(result.output, "hash 275f2b6b11fa3096");
    assert_contains(result.output, "format-1.replay");
}

static void zips_from_windows_and_macos_open(void **state)
{
    (void)state;
    const char *const zips[] = {
        ZIP_OF("finder.zip", {"Quay/"}, {"Quay/.DS_Store", JUNK}, {"Quay/quay.course", course},
               {"__MACOSX/Quay/._quay.course", JUNK}, {"Quay/format-1.theme", theme},
               {"__MACOSX/Quay/._post.png", JUNK}, {"Quay/post.png", image}),
        ZIP_OF("EXPLORER.ZIP", {"My Road/Thumbs.db", JUNK}, {"My Road/desktop.ini", JUNK},
               {"My Road/QUAY.COURSE.txt", course}, {"My Road/Format-1.Theme.TXT", theme},
               {"My Road/Post.PNG", image}, {"Read me.txt", JUNK}, {"post.png", JUNK}),
        ZIP_OF("powershell.zip", {"a\\b\\quay.course", course}, {"a\\b\\format-1.theme", theme},
               {"a\\b\\post.png", image}),
    };
    for (int index = 0; index < LS_COUNT(zips); index++) {
        assert_int_equal(hash_of(zips[index]), FIXTURE_HASH);
    }

    /* macOS keeps an accent apart from its letter, and Windows may use its old code page. */
    const ls_bytes french = ls_bytes_of_text("theme côte\nstraight 300\ngoal\n");
    const ls_bytes plain = ls_bytes_of_text("extend plain\n");
    assert_int_equal(hash_of(ZIP_OF("a.zip", {"a.course", french}, {"CO\xcc\x82TE.theme", plain})),
                     hash_of(ZIP_OF("b.zip", {"a.course", french}, {"c\x93te.theme", plain})));
}

static void a_name_that_leaves_the_folder_refuses_the_zip(void **state)
{
    (void)state;
    static const char *const names[] = {"../x.png", "/x.png", "a/../../x.txt", "..\\x.png",
                                        "C:\\x.png"};
    for (int index = 0; index < LS_COUNT(names); index++) {
        assert_contains(refusal_to_load(ZIP_OF("a.zip", {"a.course", ROAD}, {names[index], JUNK})),
                        "leads out of its folder");
    }
    static const char *const odd[] = {"con.png",  "COM1.theme",  "x:y.png",  "a\nb.png",
                                      "a /b.png", "a/b/c/d.png", "a//b.png", "aux /b.png"};
    for (int index = 0; index < LS_COUNT(odd); index++) {
        assert_contains(refusal_to_load(ZIP_OF("a.zip", {"r/a.course", ROAD},
                                               {ls_say(NULL, "r/%s", odd[index]).text, JUNK})),
                        "give it a plain one");
    }
}

static void a_bundle_past_a_limit_is_refused_with_it(void **state)
{
    (void)state;
    const ls_bytes zeros = {calloc(LS_MAX_BUNDLE_BYTES / 2, 1), LS_MAX_BUNDLE_BYTES / 2};
    assert_contains(
        refusal_to_load(ZIP_OF("a.zip", {"a.course", ROAD}, {"a.wav", zeros}, {"b.wav", zeros})),
        "too large: a bundle may unpack to 64 MiB");
    free((void *)zeros.data);

    static char names[LS_MAX_BUNDLE_FILES][LS_NAME_SIZE];
    static parcel_file files[LS_MAX_BUNDLE_FILES + 2];
    files[0] = (parcel_file){"a.course", ROAD};
    for (int index = 0; index < LS_MAX_BUNDLE_FILES; index++) {
        snprintf(names[index], LS_NAME_SIZE, "%d.png", index);
        files[index + 1].name = names[index];
    }
    assert_contains(refusal_to_load(zip_of("a.zip", files)), "may hold 1000 files");
    files[LS_MAX_BUNDLE_FILES].name = NULL;
    assert_int_not_equal(hash_of(zip_of("a.zip", files)), 0);
}

static void other_faults_are_named(void **state)
{
    (void)state;
    const ls_bytes whole = fixture("sharing/bundle-1.zip");
    assert_contains(refusal_to_load(scratch_write("a.zip", (ls_bytes){whole.data, whole.size / 2})),
                    "damaged or cut short");
    assert_contains(refusal_to_load(FIXTURES "profile-1.zip"), "a backup of a profile");
    assert_contains(refusal_to_load(ZIP_OF("b.zip", {"photo.png", image})), "holds no .course");
    assert_contains(refusal_to_load(ZIP_OF("b.zip", {"a.course", ROAD}, {"x/b.course", ROAD})),
                    "more than one course");
    assert_contains(
        refusal_to_load(ZIP_OF("b.zip", {"a.course", course}, {"format-1.theme", theme})),
        "b.zip/format-1.theme:12:7: the image post.png is missing");
    ZIP_OF("b.zip", {"a.course", ROAD}, {"x.car", ls_bytes_of_text("format 1\nwhel 3\n")});
    assert_contains(run_longshore("check", "b.zip").errors, "b.zip/x.car:2:1:");
}

static void whatever_is_exported_passes_its_check(void **state)
{
    (void)state;
    static const char *const files[][2] = {
        {"harbour-waltz", "own/harbour-waltz.song"},
        {"instruments", "own/instruments.song"},
        {"salt-flats-late", "own/salt-flats-late.theme"},
        {"micro", "own/micro.car"},
    };
    for (int index = 0; index < LS_COUNT(files); index++) {
        assert_contains(run_longshore("export", files[index][0], "-o", "own").output,
                        files[index][1]);
        assert_contains(run_longshore("check", files[index][1]).output, "Passed");
    }
    scratch_write_text("bad.theme", "extend plain\nsprite hut image=hut width=900\n");
    assert_contains(run_longshore("check", "bad.theme").errors,
                    "bad.theme:2:18: the image hut.png");
    scratch_write_text("bad.song", "format 1\ninstrument horn wave=sore\n");
    assert_contains(run_longshore("check", "bad.song").errors, "bad.song:2:");
    scratch_write_text("empty.song", "format 1\n");
    assert_int_equal(run_longshore("check", "empty.song").status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pack_takes_all_that_a_course_uses_and_nothing_else),
        cmocka_unit_test(a_bundle_in_its_first_form_still_opens),
        cmocka_unit_test(zips_from_windows_and_macos_open),
        cmocka_unit_test(a_name_that_leaves_the_folder_refuses_the_zip),
        cmocka_unit_test(a_bundle_past_a_limit_is_refused_with_it),
        cmocka_unit_test(other_faults_are_named),
        cmocka_unit_test(whatever_is_exported_passes_its_check),
    };
    return cmocka_run_group_tests(tests, read_fixtures, NULL);
}
