/* Courses, themes and input scripts. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "replay/script.h"

#include <string.h>

enum { MOST_SCRIPT_TICKS = 300 };

/* The folder holds one theme, "own", whose text is in `context`. */
static ls_found read_theme(void *context, const char *name, ls_bytes *bytes, ls_error *error)
{
    (void)error;
    *bytes = *(const ls_bytes *)context;
    return strcmp(name, "own.theme") == 0 ? LS_FOUND : LS_NOT_FOUND;
}

static bool load_and_drive(ls_bytes text, ls_bytes theme, ls_random random, ls_error *error)
{
    const ls_course_desc desc = {"fuzz.course", text, fuzz_content(), {read_theme, &theme}};
    ls_course *course = ls_course_load(&desc, error);
    if (!course) {
        return false;
    }
    fuzz_drive(course, &random);

    /* What a replay keeps of the course must make the same course again. */
    if (ls_random_below(&random, 8) == 0) {
        ls_course *kept = ls_course_load_sources(ls_buffer_bytes(&course->sources), error);
        fuzz_require(kept != NULL && kept->hash == course->hash);
        ls_course_destroy(kept);
    }
    ls_course_destroy(course);
    return true;
}

bool fuzz_course(ls_bytes bytes, ls_error *error)
{
    static const char theme[] = "extend plain\n"
                                "sprite post image=common/chevron width=400 solid=200\n"
                                "sprite arch image=common/goal overhead=yes width=6000 legs=2900\n"
                                "wall fence offset=400 solid=yes\n"
                                "point 0 0\n"
                                "point 0 400 colour=aaaaaa\n";
    return load_and_drive(bytes, ls_bytes_of_text(theme), fuzz_random(bytes), error);
}

bool fuzz_theme(ls_bytes bytes, ls_error *error)
{
    static const char *const courses[] = {
        "theme own\ncurve 120 bend=6 lanes=2\nhill 120 height=3000 lanes=5 median=800\n",
        "theme own\nstraight 1\n",
        "stage a\ntheme own\nstraight 40\nnext b\nstage b\ntheme plain\nstraight 20\ngoal\n",
        "stage a\ntheme own\ncurve 60 bend=-12 rise=-2000\nnext a a\n",
    };
    ls_random random = fuzz_random(bytes);
    const char *course = courses[ls_random_below(&random, LS_COUNT(courses))];
    return load_and_drive(ls_bytes_of_text(course), bytes, random, error);
}

static void play_script(ls_script *script, ls_mode mode)
{
    static ls_course *course;
    static ls_race race;
    ls_error error;
    course = course ? course : ls_course_load_built_in(fuzz_content(), "classic", &error);
    ls_setup setup = ls_setup_for(mode);
    setup.no_countdown = true;
    setup.traffic = 0;
    fuzz_require(ls_race_start(&race, course, &setup, &error));
    for (ls_input input; race.tick < MOST_SCRIPT_TICKS && ls_script_next(script, &input);) {
        ls_race_step(&race, course, &input, NULL);
    }
    fuzz_check_race(&race, course);
}

bool fuzz_script(ls_bytes bytes, ls_error *error)
{
    ls_script script = {0};
    const bool accepted = ls_script_read("fuzz.script", bytes, &script, error);
    if (accepted) {
        play_script(&script, bytes.size % 2 == 0 ? LS_MODE_CLASSIC : LS_MODE_ARCADE);
    }
    ls_script_free(&script);
    return accepted;
}
