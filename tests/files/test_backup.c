/* `longshore backup` and `longshore restore`. */
#include "host/files.h"
#include "profile/backup.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zip.h>

#define FIXTURES LS_SOURCE_DIR "/tests/fixtures/"
#define RUN(initials, replay)                                                                      \
    "record \"" initials "\" score=10 ticks=20 course=1 " replay "rank=score\n"

static const char *home(const char *name)
{
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "longshore/%s", name);
    return scratch_path(path);
}

static void put(const char *name, const char *text)
{
    ls_error error;
    assert_true(file_write_with_folders(home(name), ls_bytes_of_text(text), &error));
}

static void assert_holds(const char *name, const char *text)
{
    ls_buffer file = read_whole_file(home(name));
    assert_string_equal((const char *)file.data, text);
    ls_buffer_free(&file);
}

static program_result shell(const char *script)
{
    return run_program_with("/bin/sh", (const char *const[]){"-c", script, NULL});
}

static int start_afresh(void **state)
{
    (void)state;
    return shell("rm -rf ./longshore ./before").status;
}

/* Names and texts by turns. It has the label unless the first name is that. */
static void write_zip_of(const char *const *files)
{
    zip_t *zip = zip_open(scratch_path("a.zip"), ZIP_CREATE | ZIP_TRUNCATE, NULL);
    const ls_bytes label = ls_backup_label();
    zip_file_add(zip, LS_BACKUP_LABEL, zip_source_buffer(zip, label.data, label.size, 0), 0);
    for (; *files != NULL; files += 2) {
        zip_source_t *source = zip_source_buffer(zip, files[1], strlen(files[1]), 0);
        assert_true(zip_file_add(zip, files[0], source, ZIP_FL_OVERWRITE) >= 0);
    }
    assert_int_equal(zip_close(zip), 0);
}

#define write_zip(...) write_zip_of((const char *const[]){__VA_ARGS__, NULL})

/* A second time must add nothing. */
static void assert_restores(const char *zip, const char *summary)
{
    const program_result result = run_longshore("restore", zip);
    assert_string_equal(result.errors, "");
    assert_string_equal(result.output, summary);
    assert_string_equal(run_longshore("restore", zip).output, "Nothing in the profile was new\n");
}

static void assert_refused_whole(const char *cause)
{
    const program_result result = run_longshore("restore", "a.zip");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, cause);
    assert_int_not_equal(access(home(""), F_OK), 0);
}

static void a_folder_comes_back_as_it_was(void **state)
{
    (void)state;
    put("settings.txt", "format 1\ngears manual\n");
    put("records.txt", "format 1\n" RUN("ZOË", "replay=\"replays/1.replay\" "));
    put("replays/1.replay", "a run");
    put("courses/côte/a.course", "straight 9");
    put("courses/côte/art/post.png", "a picture");
    put("cars/mine.car", "a car");
    put("music/Vol. 1: Dawn/01.ogg", "");
    assert_string_equal(run_longshore("backup", "-o", "all.zip").output,
                        "Saved 7 files in all.zip\n");
    shell("mv longshore before");
    assert_restores("all.zip", "Imported 1 record, 1 setting and 5 files\n");
    assert_string_equal(shell("diff -r before longshore").output, "");
}

static void careers_are_merged(void **state)
{
    (void)state;
    put("career.txt", "format 1\nmedal course=a won=gold\n");
    write_zip("career.txt", "format 1\nmedal course=b won=silver\nmedal course=a won=gold\n");
    assert_restores("a.zip", "Imported 1 record, 0 settings and 0 files\n");
    assert_holds("career.txt", "format 1\nmedal course=a won=gold\nmedal course=b won=silver\n");
}

static void format_one_is_read(void **state)
{
    (void)state;
    assert_restores(FIXTURES "profile-1.zip", "Imported 3 records, 18 settings and 5 files\n");
    assert_int_equal(run_longshore("verify", home("replays/first.replay")).status, 0);
    assert_int_equal(run_longshore("check", home("music/Côte Sud.ogg")).status, 0);
    assert_int_equal(
        run_longshore("sim", home("courses/essai/format-1.course"), "--ticks", "1").status, 0);
}

static void records_are_merged_and_follow_their_replays(void **state)
{
    (void)state;
    put("records.txt", "format 1\n# mine\n" RUN("ANN", "replay=replays/1.replay ") RUN("TWO", ""));
    put("replays/1.replay", "Ann's");
    put("replays/2.replay", "not Cy's");
    write_zip("replays/1.replay", "Bob's", "records.txt",
              "format 1\r\n" RUN("BOB", "replay=replays/1.replay ") RUN("TWO", "") RUN("TWO", "")
                  RUN("CY", "replay=replays/2.replay "));
    assert_restores("a.zip", "Imported 3 records, 0 settings and 1 file "
                             "(1 renamed, so as not to replace yours)\n");
    assert_holds("records.txt",
                 "format 1\n# mine\n" RUN("ANN", "replay=replays/1.replay ") RUN("TWO", "")
                     RUN("BOB", "replay=\"replays/1-2.replay\" ") RUN("TWO", "") RUN("CY", ""));
    assert_holds("replays/1.replay", "Ann's");
    assert_holds("replays/1-2.replay", "Bob's");
}

static void a_run_that_was_signed_since_is_not_added_again(void **state)
{
    (void)state;
    put("records.txt", "format 1\n" RUN("ANN", "id=a1 "));
    write_zip("records.txt", "format 1\n" RUN("YOU", "id=a1 ") RUN("ANN", "id=b2 "));
    assert_restores("a.zip", "Imported 1 record, 0 settings and 0 files\n");
    assert_holds("records.txt", "format 1\n" RUN("ANN", "id=a1 ") RUN("ANN", "id=b2 "));
}

static void settings_made_here_win(void **state)
{
    (void)state;
    put("settings.txt", "format 1\nVolume 10\nbind pad brake 2 button=1");
    write_zip("settings.txt", "format 1\nvolume 90\ngears manual\nbind pad throttle 1 button=1\n"
                              "bind keys-2 rewind 1 key=z\n");
    assert_restores("a.zip", "Imported 0 records, 2 settings and 0 files\n");
    assert_holds("settings.txt", "format 1\nVolume 10\nbind pad brake 2 button=1\n"
                                 "gears manual\nbind keys-2 rewind 1 key=z\n");
}

static void a_course_stays_with_its_own_theme(void **state)
{
    (void)state;
    put("courses/sky.theme", "mine");
    put("courses/alps/a.course", "mine");
    put("courses/bay/sky.theme", "mine");
    write_zip("courses/a.course", "1", "courses/sky.theme", "2", "courses/art/post.png", "3",
              "courses/alps/a.course", "4", "courses/bay/b.course", "5", "courses/bay/sky.theme",
              "6");
    assert_restores("a.zip", "Imported 0 records, 0 settings and 6 files "
                             "(6 renamed, so as not to replace yours)\n");
    assert_string_equal(shell("cd longshore/courses; grep -r . . | LC_ALL=C sort").output,
                        "./alps/a-2.course:4\n./alps/a.course:mine\n"
                        "./bay-2/b.course:5\n./bay-2/sky.theme:6\n./bay/sky.theme:mine\n"
                        "./imported-2/a.course:1\n./imported-2/art/post.png:3\n"
                        "./imported-2/sky.theme:2\n./sky.theme:mine\n");
}

static void records_that_cannot_be_merged_are_kept_beside(void **state)
{
    (void)state;
    put("records.txt", "format 1\n" RUN("ANN", ""));
    write_zip("records.txt", "format 99\n", "music/a.song", "tempo 90");
    const program_result result = run_longshore("restore", "a.zip");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "kept as imported-records.txt, and not merged: format 99");
    assert_holds("records.txt", "format 1\n" RUN("ANN", ""));
    assert_holds("imported-records.txt", "format 99\n");
    assert_holds("music/a.song", "tempo 90");
}

static void no_name_leaves_the_folder(void **state)
{
    (void)state;
    const char *const names[] = {"../out.txt", "music/../../out.txt", "music\\..\\..\\out.txt",
                                 scratch_path("out.txt")};
    for (int index = 0; index < LS_COUNT(names); index++) {
        write_zip("music/a.ogg", "fine", names[index], "not");
        assert_refused_whole("leads out of your folder");
    }
    write_zip(".lock", "1", "__MACOSX/a.txt", "2", "music/.DS_Store", "3", "run.sh", "4",
              "music/..", "5", "music//a", "6", "music/a\nb", "7");
    assert_restores("a.zip", "Nothing in the profile was new\n");
}

static void what_is_no_backup_of_this_version_is_refused(void **state)
{
    (void)state;
    write_zip(LS_BACKUP_LABEL, "format 2", "music/a.ogg", "sound");
    assert_refused_whole("format 2 is from a newer Longshore");
    write_zip(LS_BACKUP_LABEL, "hello", "music/a.ogg", "sound");
    assert_refused_whole("this is no Longshore profile");
    scratch_write_text("a.zip", "some words");
    assert_refused_whole("cannot open it as a zip");
}

/* Changes one number in the directory's entry for the last file. */
static void alter_last_entry(size_t place, uint32_t value)
{
    static const char mark[] = "PK\1\2";
    ls_buffer zip = read_whole_file(scratch_path("a.zip"));
    size_t at = zip.size - strlen(mark);
    while (memcmp(zip.data + at, mark, strlen(mark)) != 0) {
        at--;
    }
    for (size_t index = 0; index < sizeof value; index++) {
        zip.data[at + place + index] = (uint8_t)(value >> 8 * index);
    }
    scratch_write("a.zip", ls_buffer_bytes(&zip));
    ls_buffer_free(&zip);
}

static void sizes_and_sums_are_held_to(void **state)
{
    (void)state;
    enum { CHECKSUM_AT = 16, SIZE_AT = 24 };
    const char *text = "la la la la la la la la la la la la la la la la la la la la la la la";
    write_zip("music/a.ogg", text);
    alter_last_entry(SIZE_AT, LS_MAX_BACKUP_FILE_BYTES + 1);
    assert_refused_whole("passes the limit of 20000 files, 256 MiB a file or 2048 MiB in all");

    const size_t places[] = {SIZE_AT, CHECKSUM_AT};
    for (int index = 0; index < LS_COUNT(places); index++) {
        write_zip("music/a.ogg", text);
        alter_last_entry(places[index], 1);
        assert_contains(run_longshore("restore", "a.zip").errors, "a.ogg cannot be unpacked");
        assert_int_not_equal(access(home("music/a.ogg"), F_OK), 0);
    }
}

static void describe_large_file(void *context, int index, const char **name, uint64_t *size)
{
    (void)context;
    (void)index;
    *name = "music/long.wav";
    *size = LS_MAX_BACKUP_FILE_BYTES;
}

static void too_many_files_or_bytes_are_refused_unread(void **state)
{
    (void)state;
    const int counts[] = {LS_MAX_BACKUP_FILES + 1, 9};
    for (int index = 0; index < LS_COUNT(counts); index++) {
        const ls_archive archive = {counts[index], describe_large_file};
        ls_import_tally tally;
        ls_error error;
        assert_false(ls_backup_import(&archive, &(ls_storage){0}, &tally, &error));
        assert_contains(error.message, "passes the limit");
    }
}

static void a_file_that_an_import_would_refuse_is_left_out_and_counted(void **state)
{
    (void)state;
    put("music/a.song", "tempo 90");
    put("music/long.wav", "");
    assert_int_equal(truncate(home("music/long.wav"), LS_MAX_BACKUP_FILE_BYTES + 1), 0);
    assert_string_equal(run_longshore("backup", "-o", "all.zip").output,
                        "Saved 1 file, leaving out 1 that a backup cannot hold, in all.zip\n");
    assert_contains(run_longshore("backup", "-o", "no/all.zip").errors, "cannot save it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_folder_comes_back_as_it_was, start_afresh),
        cmocka_unit_test_setup(format_one_is_read, start_afresh),
        cmocka_unit_test_setup(careers_are_merged, start_afresh),
        cmocka_unit_test_setup(records_are_merged_and_follow_their_replays, start_afresh),
        cmocka_unit_test_setup(a_run_that_was_signed_since_is_not_added_again, start_afresh),
        cmocka_unit_test_setup(settings_made_here_win, start_afresh),
        cmocka_unit_test_setup(a_course_stays_with_its_own_theme, start_afresh),
        cmocka_unit_test_setup(records_that_cannot_be_merged_are_kept_beside, start_afresh),
        cmocka_unit_test_setup(no_name_leaves_the_folder, start_afresh),
        cmocka_unit_test_setup(what_is_no_backup_of_this_version_is_refused, start_afresh),
        cmocka_unit_test_setup(sizes_and_sums_are_held_to, start_afresh),
        cmocka_unit_test(too_many_files_or_bytes_are_refused_unread),
        cmocka_unit_test_setup(a_file_that_an_import_would_refuse_is_left_out_and_counted,
                               start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
