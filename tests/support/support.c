#include "support/support.h"

#include "embed/content.h"

#include <fcntl.h>
#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KEPT_PATHS = 16, MOST_ARGUMENTS = 32, OPEN_FOLDERS = 8, CANNOT_RUN = 127 };

static ls_course *load(const char *text, ls_error *error)
{
    const ls_course_desc desc = {"test.course", ls_bytes_of_text(text), embedded_content()};
    return ls_course_load(&desc, error);
}

ls_course *course_from(const char *text)
{
    ls_error error;
    ls_course *course = load(text, &error);
    if (course == NULL) {
        fail_msg("%s:%d:%d: %s", error.file, error.line, error.column, error.message);
    }
    return course;
}

const char *course_refusal(const char *text)
{
    static char message[LS_ERROR_TEXT_SIZE];
    ls_error error;
    assert_null(load(text, &error));
    ls_error_text(&error, message);
    return message;
}

void assert_near_at(double actual, double expected, double tolerance, const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance)) {
        fail_msg("%s:%d: %.10g is not within %g of %.10g", file, line, actual, tolerance, expected);
    }
}

void assert_contains_at(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part) == NULL) {
        fail_msg("%s:%d: \"%s\" is not in:\n%s", file, line, part, text);
    }
}

static char scratch[] = "/tmp/longshore-test-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
    static char paths[KEPT_PATHS][LS_PATH_SIZE];
    static int calls;
    if (calls == 0) {
        assert_non_null(mkdtemp(scratch));
        atexit(remove_scratch);
    }
    char *path = paths[calls++ % KEPT_PATHS];
    snprintf(path, LS_PATH_SIZE, "%s/%s", scratch, name);
    return path;
}

const char *scratch_write(const char *name, ls_bytes contents)
{
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(contents.data, 1, contents.size, file), contents.size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_write_text(const char *name, const char *text)
{
    return scratch_write(name, ls_bytes_of_text(text));
}

ls_buffer read_whole_file(const char *path)
{
    ls_buffer contents = {0};
    ls_buffer_print(&contents, "%s", "");
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        fail_msg("cannot read %s", path);
        return contents;
    }
    char block[BUFSIZ];
    while (!feof(file) && !ferror(file)) {
        ls_buffer_add(&contents, block, fread(block, 1, sizeof block, file));
    }
    fclose(file);
    return contents;
}

static _Noreturn void become(const char *program, const char *const *arguments)
{
    char *words[MOST_ARGUMENTS + 2] = {(char *)program};
    for (int index = 0; index < MOST_ARGUMENTS && arguments[index] != NULL; index++) {
        words[index + 1] = (char *)arguments[index];
    }
    if (chdir(scratch) == 0 && setenv("XDG_DATA_HOME", scratch, 1) == 0 &&
        dup2(creat(".output", 0600), STDOUT_FILENO) >= 0 &&
        dup2(creat(".errors", 0600), STDERR_FILENO) >= 0) {
        execv(words[0], words);
    }
    _exit(CANNOT_RUN);
}

program_result run_longshore_with(const char *const *arguments)
{
    return run_program_with(LS_BUILD_DIR "/longshore", arguments);
}

program_result run_program_with(const char *program, const char *const *arguments)
{
    static ls_buffer output;
    static ls_buffer errors;
    const char *output_path = scratch_path(".output");
    const pid_t child = fork();
    if (child == 0) {
        become(program, arguments);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    ls_buffer_free(&output);
    ls_buffer_free(&errors);
    output = read_whole_file(output_path);
    errors = read_whole_file(scratch_path(".errors"));
    if (!WIFEXITED(status) || strstr((const char *)errors.data, "Sanitizer") != NULL ||
        strstr((const char *)errors.data, "runtime error") != NULL) {
        fail_msg("%s crashed:\n%s", program, (const char *)errors.data);
    }
    return (program_result){WEXITSTATUS(status), (const char *)output.data,
                            (const char *)errors.data};
}
