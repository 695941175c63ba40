/* What a course file may look like, and what is said when it is wrong. */
#include "course/segment.h"
#include "support/support.h"

#include <string.h>

static ls_hash hash_of(const char *text)
{
    ls_course *course = course_from(text);
    const ls_hash hash = course->hash;
    ls_course_destroy(course);
    return hash;
}

static void every_spelling_reads_like_the_clean_file(void **state)
{
    (void)state;
    const ls_hash clean = hash_of("stage été time=30\ntheme red-mesa\ncurve 90 bend=-2.5 rise=100\n"
                                  "next b\nstage b\nstraight 50\ngoal\n");
    const char *const spellings[] = {
        "stage été time=30\r\ntheme red-mesa\r\ncurve 90 bend=-2.5 rise=100\r\nnext b\r\n"
        "stage b\r\nstraight 50\r\ngoal\r\n",
        "\xef\xbb\xbfstage été time=30\rtheme red-mesa\rcurve 90 bend=-2.5 rise=100\rnext b\r"
        "stage b\rstraight 50\rgoal",
        "\n\n\tstage\tété\ttime=30\n \n\ttheme red-mesa # dry\n\tcurve 90\tbend=-2.5 rise=100#up\n"
        "next b  \nstage b\nstraight 50\ngoal\n\n",
        "STAGE ÉTÉ Time=30\nTheme Red-Mesa\nCURVE 90 BEND=-2.5 Rise=100\nNext B\nStage b\n"
        "Straight 50\nGOAL\n",
        "stage été time = 30\ntheme red-mesa\ncurve +90 bend =-2.50 rise= +100.0\nnext b\n"
        "stage b\nstraight 50.0\ngoal\n",
        "format 1\ncourse “Curly”\nstage \"été\" time=30\ntheme red-mesa.theme\n"
        "curve\xc2\xa0"
        "90 rise=100 bend=−2.5\nnext b\nstage b\nstraight 50\ngoal\n",
        "course „Meine Straße“\n\u3000stage\u3000été\u3000time=30\u3000\ntheme\u202fred-mesa\n"
        "curve\u200b 90\u2009bend=-2.5\u3000rise=100\u3000# up\nnext b\nstage b\nstraight "
        "50\ngoal\n",
        "theme red-mesa\nstage été time=30\ncurve 90 bend=-2.5 rise=100\nnext b\nstage b\n"
        "straight 50\ngoal # caf\xe9, in a comment that is not UTF-8\n",
    };
    for (int index = 0; index < LS_COUNT(spellings); index++) {
        assert_true(hash_of(spellings[index]) == clean);
    }
}

static void a_title_keeps_what_is_inside_it(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"course „Meine Straße“\nstraight 9", "Meine Straße"},
        {"course „Pętla”\nstraight 9", "Pętla"},
        {"course „Open\nstraight 9", "„Open"},
        {"course 海岸\u3000\u3000道路\u3000\nstraight 9", "海岸\u3000\u3000道路"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_course *course = course_from(cases[index][0]);
        assert_string_equal(course->title, cases[index][1]);
        ls_course_destroy(course);
    }
}

static void the_hash_follows_what_affects_play(void **state)
{
    (void)state;
    const ls_hash plain = hash_of("theme plain\ncurve 90 bend=2\n");
    assert_true(hash_of("course \"Named\"\nstage other\ntheme plain\ncurve 90 bend=2\n") == plain);
    assert_true(hash_of("theme roadside\ncurve 90 bend=2\n") == plain);
    assert_true(hash_of("theme plain\ncurve 90 bend=2.01\n") != plain);
    assert_true(hash_of("stage a time=9\ntheme plain\ncurve 90 bend=2\n") != plain);
    assert_true(hash_of("theme roadside\ncurve 90 bend=2\nscenery rail\n") != plain);
}

static void each_mistake_has_its_place_and_its_mend(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"straight 9\n  cruve 20 bend=1", ":2:3: unknown word \"cruve\"; did you mean \"curve\"?"},
        {"banana 3", ":1:1: unknown word \"banana\"; use one of: course, stage,"},
        {"curve 20 bnd=1", ":1:10: curve has no key \"bnd\"; did you mean \"bend\"?"},
        {"straight", ":1:1: straight is missing its length; add it after straight"},
        {"curve 20", ":1:1: curve is missing its bend; add bend=..."},
        {"curve 20 bend=", ":1:10: \"bend\" has no value; put one after the ="},
        {"curve 20 bend= rise=3", ":1:10: \"bend\" has no value"},
        {"curve 20 bend 3", ":1:10: bend needs an = and a value"},
        {"curve 20 bend: 3", ":1:10: bend needs an = and a value"},
        {"curve 20 bend=#fff", ":1:15: bend \"#fff\" is not a number"},
        {"curve 20 bend=1 bend=2", ":1:17: bend is given twice; keep one"},
        {"curve 20 4", ":1:10: \"4\" needs its key; write bend=4"},
        {"hill 20 -400", ":1:9: \"-400\" needs its key; write height=-400"},
        {"theme plain\nstraight 9\nscenery palm", "choose another theme"},
        {"stage \xed\xa0\x80", ":1:7: this is not UTF-8 text"},
        {"curve 20 bend=nan", ":1:15: bend \"nan\" is not a number; write digits"},
        {"curve 20 bend=2,5", ":1:15: bend \"2,5\" is not a number; write no comma"},
        {"course \"é\" x", ":1:12: course does not take \"x\" here; put quotes"},
        {"course \"open", ":1:8: this quote is never closed"},
        {"course \"caf\xe9\"", ":1:12: this is not UTF-8 text; save the file as UTF-8"},
        {"\xff\xfes", ":1:1: the file is UTF-16; save it as UTF-8"},
        {"straight 2.5", ":1:10: length 2.5 is not a whole number; round it"},
        {"straight -5", ":1:10: length -5 is out of range; use 1 to 1000000"},
        {"straight 5 lanes=7", ":1:18: lanes 7 is out of range; use 1 to 6"},
        {"straight 5 median=900", ":1:1: a median cannot divide 3 lanes"},
        {"# nothing\n", ":1:1: the course has no road"},
        {"format 2\nstraight 5", ":1:8: format 2 is from a newer Longshore"},
        {"theme red-messa\nstraight 5", ":1:7: no theme \"red-messa\" is built in or beside the "
                                        "course; did you mean \"red-mesa\"?"},
        {"theme ../secret\nstraight 5", ":1:7: \"../secret\" leaves the course's folder"},
        {"theme /etc/passwd\nstraight 5", ":1:7: \"/etc/passwd\" leaves the course's folder"},
        {"theme roadside\nstraight 5\nscenery chevorn", ":3:9: the theme roadside has no sprite or "
                                                        "wall \"chevorn\"; did you mean"},
        {"straight 5\nscenery rail side=up", ":2:19: side cannot be \"up\"; use one of: left,"},
        {"straight 5\nscenery rail from=9 to=2", ":2:19: from is past to; swap them"},
        {"stage a\nstraight 5\nnext dnues\nstage dunes\nstraight 5\ngoal",
         ":3:6: unknown stage \"dnues\"; did you mean \"dunes\"?"},
        {"stage a\nstraight 5\ngoal\nstage b\nstraight 5\ngoal",
         ":4:1: the stage \"b\" is unreach"},
        {"stage a\nstraight 5\nstage b\nstraight 5\ngoal", ":1:1: the stage \"a\" has no exit"},
        {"stage a\nstraight 5\nnext b\nstage b\ngoal", ":4:1: the stage \"b\" has no road"},
        {"stage a\nstraight 5\nnext a\nstage A", ":4:7: line 1 already has a stage \"a\""},
        {"straight 5\ngoal\nstraight 5", ":3:1: the stage \"main\" has already ended"},
        {"straight 5\nnext a b c", ":2:10: next does not take \"c\" here"},
        {"straight 600000\nstraight 400001", ":2:10: this passes the limit of 1,000,000 segments"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        const char *message = course_refusal(cases[index][0]);
        assert_memory_equal(message, "test.course:", strlen("test.course:"));
        assert_contains(message, cases[index][1]);
    }
}

static void assert_refused_when_repeated(const char *start, const char *line, int times,
                                         const char *limit)
{
    ls_buffer text = {0};
    ls_buffer_print(&text, "%s", start);
    for (int index = 0; index < times; index++) {
        ls_buffer_print(&text, "%s%d\n", line, index + 1);
    }
    assert_contains(course_refusal((const char *)text.data), limit);
    ls_buffer_free(&text);
}

static void each_limit_is_stated(void **state)
{
    (void)state;
    assert_refused_when_repeated("", "stage s", 257, ":257:1: this passes the limit of 256 stages");
    assert_refused_when_repeated("", "# a comment that makes the file longer ", 110000, "4 MiB");
    assert_refused_when_repeated("theme roadside\nstraight 900000\n",
                                 "scenery chevron every=1 offset=", 20,
                                 "limit of 16,000,000 pieces of scenery");
}

static void a_circuit_that_does_not_meet_is_closed_with_a_warning(void **state)
{
    (void)state;
    ls_course *course = course_from("straight 100 rise=700\nstraight 100\n");
    assert_int_equal(course->warning_count, 1);
    assert_contains(course->warnings[0].message, "ends 700 above its start");
    assert_contains(course->warnings[0].message, "rise=-700");
    ls_course_destroy(course);
}

static void titles_fall_back_to_the_file_and_the_theme(void **state)
{
    (void)state;
    ls_course *course = course_from("stage red-mesa\ntheme red-mesa\nstraight 5\nnext b\n"
                                    "stage b\nstraight 5\ngoal");
    assert_string_equal(course->title, "test");
    assert_string_equal(course->stages[0].title, "Red Mesa");
    assert_string_equal(course->stages[1].title, "b");
    ls_course_destroy(course);
}

static void scenery_past_the_end_of_its_stage_gets_a_warning(void **state)
{
    (void)state;
    ls_course *course = course_from("straight 100\nscenery palm from=99\nscenery palm from=100");
    assert_int_equal(course->warning_count, 1);
    assert_int_equal(course->warnings[0].line, 3);
    assert_contains(course->warnings[0].message, "places nothing; use 0 to 99");
    ls_course_destroy(course);
}

static void a_few_sprites_on_a_long_stage_are_not_too_many(void **state)
{
    (void)state;
    ls_buffer text = {0};
    ls_buffer_print(&text, "theme roadside\nstraight 900000\n");
    for (int row = 0; row < 600; row++) {
        ls_buffer_print(&text, "scenery chevron side=right from=%d every=%d\n", 10 * row,
                        row % 2 * 500000);
    }
    ls_course *course = course_from((const char *)text.data);
    const ls_stage *stage = course->stages;
    assert_int_equal(stage->segments[stage->segment_count].first_prop, 300 + 2 * 300 + 1);
    ls_course_destroy(course);
    ls_buffer_free(&text);
}

static void a_second_theme_in_a_stage_wins_with_a_warning(void **state)
{
    (void)state;
    ls_course *course = course_from("theme red-mesa\nstraight 90\ntheme plain\nstraight 90");
    assert_int_equal(course->hash, hash_of("theme plain\nstraight 180"));
    assert_int_equal(course->warning_count, 1);
    assert_int_equal(course->warnings[0].line, 3);
    assert_contains(course->warnings[0].message, "line 1 does nothing; write \"look\"");
    ls_course_destroy(course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_reads_like_the_clean_file),
        cmocka_unit_test(a_title_keeps_what_is_inside_it),
        cmocka_unit_test(the_hash_follows_what_affects_play),
        cmocka_unit_test(each_mistake_has_its_place_and_its_mend),
        cmocka_unit_test(each_limit_is_stated),
        cmocka_unit_test(a_circuit_that_does_not_meet_is_closed_with_a_warning),
        cmocka_unit_test(titles_fall_back_to_the_file_and_the_theme),
        cmocka_unit_test(scenery_past_the_end_of_its_stage_gets_a_warning),
        cmocka_unit_test(a_few_sprites_on_a_long_stage_are_not_too_many),
        cmocka_unit_test(a_second_theme_in_a_stage_wins_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
