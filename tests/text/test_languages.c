/* Choosing a language, and its messages, plurals and figures. */
#include "course/course.h"
#include "embed/content.h"
#include "support/support.h"
#include "text/figures.h"
#include "text/languages.h"
#include "text/phrasebook.h"

static const char *matched(const char *wanted)
{
    static ls_listed_language language;
    ls_language_match(embedded_content(), wanted, &language);
    return language.code;
}

static void the_first_language_that_is_spoken_is_chosen(void **state)
{
    (void)state;
    assert_string_equal(matched("de_AT.UTF-8"), "de");
    assert_string_equal(matched("nl-BE,nl;q=0.9, FR;q=0.8,de"), "fr");
    assert_string_equal(matched("en-US,de"), "en");
    assert_string_equal(matched("pt"), "pt-BR");
    assert_string_equal(matched("zh_Hans_CN"), "zh-CN");
    assert_string_equal(matched("deu"), "en");
    assert_string_equal(matched(",;,"), "en");
    assert_string_equal(matched(NULL), "en");
}

static void a_rule_of_plurals_is_worked_out_as_in_c(void **state)
{
    (void)state;
    const char *polish = "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
    for (int n = 0; n < 300; n++) {
        const bool few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20);
        assert_int_equal(ls_plural_form(polish, n), n == 1 ? 0 : 2 - few);
        assert_int_equal(ls_plural_form("n != 1;", n), n != 1);
        assert_int_equal(ls_plural_form("(n > 1);", n), n > 1);
        assert_int_equal(ls_plural_form("0;", n), 0);
    }
}

static void counts_take_their_forms(void **state)
{
    (void)state;
    static const struct {
        const char *code;
        int count;
        const char *words;
    } cases[] = {{"en", 1, "1 lap"},      {"en", 21, "21 laps"}, {"de", 1, "1 Runde"},
                 {"de", 2, "2 Runden"},   {"ru", 21, "21 круг"}, {"ru", 3, "3 круга"},
                 {"ru", 11, "11 кругов"}, {"ja", 5, "5周"}};
    for (int index = 0; index < LS_COUNT(cases); index++) {
        const ls_language language = ls_language_for(embedded_content(), cases[index].code);
        assert_string_equal(ls_say_count(&language, "%d lap", "%d laps", cases[index].count).text,
                            cases[index].words);
    }
}

static void figures_follow_the_language(void **state)
{
    (void)state;
    const ls_language german = ls_language_for(embedded_content(), "de");
    const ls_language japanese = ls_language_for(embedded_content(), "ja");
    assert_string_equal(ls_score_in(&german, 1204300).text, "1.204.300");
    assert_string_equal(ls_time_in(&german, 3750).text, "1:02,50");
    assert_string_equal(ls_say(&german, "%.1f s ahead", 1.5).text, "1,5 s voraus");
    assert_string_equal(ls_date_in(&german, 20260131).text, "31.01.2026");
    assert_string_equal(ls_date_in(&japanese, 20260131).text, "2026/01/31");
    assert_string_equal(ls_ordinal_ending(&japanese, 2), "位");
    assert_string_equal(ls_ordinal_ending(NULL, 22), "nd");
}

static void a_fault_is_retold_with_its_place_and_the_users_words(void **state)
{
    (void)state;
    const ls_language german = ls_language_for(embedded_content(), "de");
    const ls_course_desc desc = {"coast.course", ls_bytes_of_text("straight 50\ncurv 80 bend=3"),
                                 .content = embedded_content()};
    ls_error error;
    assert_null(ls_course_load(&desc, &error));
    assert_string_equal(
        ls_retell(&german, ls_say(NULL, "coast.course:2: %s", error.message).text).text,
        "coast.course:2: unbekanntes Wort „curv“; meintest du „curve“?");
    assert_string_equal(ls_retell(&german, "Imported 1 record, 2 settings and 0 files").text,
                        "Importiert: 1 Rekord, 2 Einstellungen und 0 Dateien");
    assert_string_equal(ls_retell(&german, "no message of ours").text, "no message of ours");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_language_that_is_spoken_is_chosen),
        cmocka_unit_test(a_rule_of_plurals_is_worked_out_as_in_c),
        cmocka_unit_test(counts_take_their_forms),
        cmocka_unit_test(figures_follow_the_language),
        cmocka_unit_test(a_fault_is_retold_with_its_place_and_the_users_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
