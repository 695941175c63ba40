/* Choosing a language, and its messages, plurals and figures. */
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_language_that_is_spoken_is_chosen),
        cmocka_unit_test(a_rule_of_plurals_is_worked_out_as_in_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
