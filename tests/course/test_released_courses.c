/* The courses of 1.1.0, and the lines that it added, keep their hashes and their meaning. */
#include "embed/content.h"
#include "host/course_file.h"
#include "profile/file.h"
#include "support/support.h"

#include <stdio.h>

#define FIXTURES LS_SOURCE_DIR "/tests/fixtures/release-1.1.0/"

static bool check_hash(void *count, const ls_line *line)
{
    char name[LS_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", LS_WORD(line->values[0]));
    ls_hash released = 0;
    assert_true(ls_read_hex(line, "hash", &released));
    ls_course *course = ls_course_load_built_in(embedded_content(), name, line->error);
    if (course == NULL || course->hash != released) {
        fail_msg("%s is not as it was released; give the changed road a new name", name);
    }
    ls_course_destroy(course);
    ++*(int *)count;
    return true;
}

static void each_built_in_course_keeps_its_hash(void **state)
{
    (void)state;
    ls_buffer list = read_whole_file(FIXTURES "hashes.txt");
    ls_error error;
    int count = 0;
    assert_true(ls_read_lines("hashes.txt", ls_buffer_bytes(&list), check_hash, &count, &error));
    assert_int_equal(count, 65);
    ls_buffer_free(&list);
}

static void every_newer_line_keeps_its_meaning(void **state)
{
    (void)state;
    ls_error error;
    ls_course *course = course_file_load(FIXTURES "every-line.course", &error);
    assert_non_null(course);
    assert_int_equal(course->hash, 0x038f60fe93ff1eceU);
    const ls_billing *billing = &course->billing;
    assert_string_equal(billing->author, "Zoë");
    assert_string_equal(billing->about, "One of each.");
    assert_string_equal(billing->song, "switchback");
    assert_string_equal(billing->mode, "trial");
    assert_true(billing->modern && billing->laps == 2 && billing->medals[1] == 70);
    ls_course_destroy(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_built_in_course_keeps_its_hash),
        cmocka_unit_test(every_newer_line_keeps_its_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
