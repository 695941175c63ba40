/* Runs the examples in the README and docs/: each fenced block marked course, theme or contest is
 * checked, and each `longshore` line of a block marked sh is run, in order, in one folder. */
#include "host/files.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 24 };

static int example_count;

static void assert_succeeds(program_result result, const char *example)
{
    if (result.status != 0 || strstr(result.errors, "warning:") != NULL) {
        fail_msg("%s\n%s", example, result.errors);
    }
    example_count++;
}

static void run_command(char *line)
{
    char *comment = strstr(line, " #");
    *(comment != NULL ? comment : line + strlen(line)) = '\0';
    char typed[LS_PATH_SIZE];
    ls_copy_text(typed, sizeof typed, line);

    const char *words[MOST_WORDS + 3] = {0};
    int count = 0;
    char *rest = NULL;
    strtok_r(line, " ", &rest);
    while (count < MOST_WORDS && (words[count] = strtok_r(NULL, " ", &rest)) != NULL) {
        count++;
    }
    if (count == 0 || strcmp(words[0], "play") == 0 || strcmp(words[0], "edit") == 0) {
        words[0] = count == 0 ? "play" : words[0];
        words[count + (count == 0)] = "--frames=2";
    }
    assert_succeeds(run_longshore_with(words), typed);
}

static void run_block(const char *language, char *text)
{
    if (strcmp(language, "course") == 0) {
        const char *name = strstr(text, "\"First Light\"") != NULL ? "first.course" : "a.course";
        scratch_write_text(name, text);
        assert_succeeds(run_longshore("check", name), text);
    } else if (strcmp(language, "theme") == 0) {
        scratch_write_text("example.theme", text);
        scratch_write_text("a.course", "theme example\nstraight 500\n");
        assert_succeeds(run_longshore("shot", "a.course", "--size=64x36", "-o", "a.png"), text);
    } else if (strcmp(language, "contest") == 0) {
        assert_succeeds(run_longshore("check", scratch_write_text("week.contest", text)), text);
    } else if (strcmp(language, "sh") == 0) {
        char *rest = NULL;
        for (char *line = strtok_r(text, "\n", &rest); line != NULL;
             line = strtok_r(NULL, "\n", &rest)) {
            line += strncmp(line, "build/", strlen("build/")) == 0 ? strlen("build/") : 0;
            if (strncmp(line, "longshore ", strlen("longshore ")) == 0) {
                run_command(line);
            }
        }
    }
}

static void run_page(void *folder, const char *name)
{
    if (!file_has_ending(name, ".md")) {
        return;
    }
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    ls_buffer page = read_whole_file(path);
    for (char *fence = strstr((char *)page.data, "\n```"); fence != NULL;) {
        char *language = fence + strlen("\n```");
        char *text = strchr(language, '\n');
        char *end = text != NULL ? strstr(text, "\n```") : NULL;
        if (end == NULL) {
            fail_msg("%s has a block that is not closed", name);
            break;
        }
        *text = '\0';
        *end = '\0';
        run_block(language, text + 1);
        fence = strstr(end + 1, "\n```");
    }
    ls_buffer_free(&page);
}

static void every_example_works(void **state)
{
    (void)state;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    file_list(LS_SOURCE_DIR "/docs", run_page, LS_SOURCE_DIR "/docs");
    file_list(LS_SOURCE_DIR, run_page, LS_SOURCE_DIR);
    assert_true(example_count >= 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_example_works)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
