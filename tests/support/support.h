/* What many tests need. Each of these fails the test if it cannot do its job. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include "course/course.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* A course from text, with the built-in themes. Destroy it when done. */
ls_course *course_from(const char *text);

/* The whole message with which that text is refused, as "test.course:LINE:COLUMN: ...". */
const char *course_refusal(const char *text);

void assert_near_at(double actual, double expected, double tolerance, const char *file, int line);
#define assert_near(actual, expected, tolerance)                                                   \
    assert_near_at(actual, expected, tolerance, __FILE__, __LINE__)

void assert_contains_at(const char *text, const char *part, const char *file, int line);
#define assert_contains(text, part) assert_contains_at(text, part, __FILE__, __LINE__)

/* A folder of this test program's own, removed when it ends. Paths last for 16 more calls. */
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, ls_bytes contents);
const char *scratch_write_text(const char *name, const char *text);
ls_buffer read_whole_file(const char *path);

typedef struct program_result {
    int status;
    const char *output, *errors; /* good until the next run */
} program_result;

program_result run_program_with(const char *program, const char *const *arguments);

/* Runs the real program in the scratch folder, with no shell: run_longshore("sim", "tour"). */
program_result run_longshore_with(const char *const *arguments);
#define run_longshore(...) run_longshore_with((const char *const[]){__VA_ARGS__, NULL})

#endif
