/* Accents, capitals and glyphs. */
#include "art/font.h"
#include "base/text.h"
#include "embed/content.h"
#include "share/names.h"
#include "support/support.h"
#include "text/field.h"
#include "text/letters.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static const int32_t alphabets[][2] = {
    {0xc0, 0x24f}, {0x386, 0x4ff}, {0x1e00, 0x1eff}, {0x3041, 0x30ff}, {0xac00, 0xd7a3}};

static void accents_are_joined_as_unicode_says(void **state)
{
    (void)state;
    for (int alphabet = 0; alphabet < LS_COUNT(alphabets); alphabet++) {
        for (int32_t code = alphabets[alphabet][0]; code <= alphabets[alphabet][1]; code++) {
            char *apart = (char *)utf8proc_NFD((const uint8_t *)ls_letter_of(code).text);
            char *whole = (char *)utf8proc_NFC((const uint8_t *)apart);
            assert_true(ls_same_text(apart, whole));
            ls_compose_text(apart);
            assert_string_equal(apart, whole);
            free(apart);
            free(whole);
        }
    }
    assert_true(ls_same_text("Viê\xcc\xa3t", "Việt")); /* as Windows types it */
    assert_false(ls_same_text("Viêt", "Việt"));
    assert_false(ls_same_text("Việt", "Việt Nam"));
}

static void a_name_is_one_name_in_any_case_and_form(void **state)
{
    (void)state;
    assert_true(ls_names_match("Zoe\xcc\x88", "ZOË") && ls_names_match("Иван", "иван"));
    assert_false(ls_names_match("Zoe", "Zoë") || ls_names_match("a\xfe", "a\xff"));
}

static void capitals_are_those_of_unicode(void **state)
{
    (void)state;
    for (int alphabet = 0; alphabet < LS_COUNT(alphabets); alphabet++) {
        for (int32_t code = alphabets[alphabet][0]; code <= alphabets[alphabet][1]; code++) {
            const bool stressed = strstr("ΆΈΉΊΌΎΏάέήίόύώΐΰ", ls_letter_of(code).text);
            if (!stressed && utf8proc_toupper(code) < 0x1f00) {
                assert_int_equal(ls_capital_of(code), utf8proc_toupper(code));
            }
        }
    }
    assert_string_equal(ls_letter_of(ls_capital_of(0x3ac)).text, "Α");
}

static void an_accent_that_is_typed_by_itself_joins_its_letter(void **state)
{
    (void)state;
    ls_text_field field;
    ls_text_field_begin(&field, "", 3);
    assert_true(ls_text_field_insert(&field, "Zoe"));
    assert_true(ls_text_field_insert(&field, "\xcc\x88"));
    assert_string_equal(field.text, "Zoë");
}

/* Texels for each pixel, of the most blurred glyph. */
static double sharpness(const ls_draw_list *list)
{
    double least = HUGE_VAL;
    for (const ls_item *item = list->items; item < list->items + list->item_count; item++) {
        least = fmin(least, (double)ls_image_width(item->sprite.image) / item->sprite.width);
    }
    return least;
}

static void names_in_many_scripts_are_drawn_whole_and_sharp(void **state)
{
    (void)state;
    static const char *const names[] = {"富士山ドライブ", "Řeka Žďár",   "Невский проспект",
                                        "서울 야경 똠",   "Đèo Hải Vân", "Ακρόπολη",
                                        "张家界 臺灣 髙"};
    ls_font *font = ls_font_create(embedded_content());
    ls_draw_list *list = malloc(sizeof *list);
    for (int index = 0; index < LS_COUNT(names); index++) {
        const ls_text_style style = {.size = 140, .colour = LS_WHITE, .capitals = index % 2};
        assert_true(ls_font_has(font, &style, names[index]));
        ls_draw_begin(list, 4000, 400);
        ls_font_draw(font, list, &style, 0, 200, names[index]);
        assert_true(list->item_count >= 5 && sharpness(list) >= 1);

        char *apart = (char *)utf8proc_NFD((const uint8_t *)names[index]);
        assert_true(ls_font_width(font, &style, apart) ==
                    ls_font_width(font, &style, names[index]));
        free(apart);
    }
    assert_false(ls_font_has(font, &(ls_text_style){0}, "القاهرة"));
    free(list);
    ls_font_destroy(font);
}

static bool breaks(const char *pair)
{
    ls_bytes rest = ls_bytes_of_text(pair);
    const int32_t before = ls_take_character(&rest);
    return ls_may_break(before, ls_take_character(&rest));
}

static void lines_break_where_the_script_allows(void **state)
{
    (void)state;
    assert_true(breaks(" a") && breaks("-b") && breaks("海岸") && breaks("。次"));
    assert_false(breaks("ab") || breaks("\xc2\xa0!") || breaks("す。") || breaks("「海"));
    assert_false(breaks("レー") || breaks("서울") || breaks("-5"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(accents_are_joined_as_unicode_says),
        cmocka_unit_test(a_name_is_one_name_in_any_case_and_form),
        cmocka_unit_test(capitals_are_those_of_unicode),
        cmocka_unit_test(an_accent_that_is_typed_by_itself_joins_its_letter),
        cmocka_unit_test(names_in_many_scripts_are_drawn_whole_and_sharp),
        cmocka_unit_test(lines_break_where_the_script_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
