/* Runs each file of cases/TARGET/ through that fuzz target. Its name starts with what must become
 * of it: "accept-" or "refuse-". Add any input that the fuzzer finds, cut down. */
#include "fuzz/targets.h"
#include "support/support.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

static void each_case_is_accepted_or_refused_as_its_name_says(void **state)
{
    (void)state;
    glob_t found;
    assert_int_equal(glob(LS_SOURCE_DIR "/tests/fuzz/cases/*/*", 0, NULL, &found), 0);
    for (size_t index = 0; index < found.gl_pathc; index++) {
        const char *path = found.gl_pathv[index];
        char target[LS_NAME_SIZE];
        char verdict[LS_NAME_SIZE];
        const char *inside = path + strlen(LS_SOURCE_DIR "/tests/fuzz/cases/");
        assert_int_equal(sscanf(inside, "%15[^/]/%15[^-]", target, verdict), 2);

        ls_buffer bytes = read_whole_file(path);
        ls_error error;
        const bool accepted = fuzz_run(target, ls_buffer_bytes(&bytes), &error);
        ls_buffer_free(&bytes);
        if (strcmp(verdict, accepted ? "accept" : "refuse") != 0) {
            fail_msg("%s: %s", inside, accepted ? "accepted" : error.message);
        }
    }
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_case_is_accepted_or_refused_as_its_name_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
