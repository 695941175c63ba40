#include "base/colour.h"
#include "base/maths.h"
#include "base/pack.h"
#include "base/random.h"
#include "support/support.h"

#include <string.h>

static void sine_agrees_with_the_c_library(void **state)
{
    (void)state;
    for (int step = -2000; step <= 2000; step++) {
        const double turns = step / 777.0;
        assert_near(ls_sine(turns), sin(2 * LS_PI * turns), 1e-14);
        assert_near(ls_cosine(turns), cos(2 * LS_PI * turns), 1e-14);
    }
    assert_true(ls_ease(-1) == 0 && ls_ease(NAN) == 0 && ls_ease(2) == 1);
    assert_near(ls_ease(0.5), 0.5, 1e-15);
}

static void random_numbers_are_those_of_splitmix64(void **state)
{
    (void)state;
    ls_random random = {0};
    assert_true(ls_random_next(&random) == 0xe220a8397b1dcdafU);
    assert_true(ls_noise(0, 1) == ls_random_between(&random, 0, 1));
}

static void colours_mix_and_multiply_by_channel(void **state)
{
    (void)state;
    assert_int_equal(ls_colour_mix(0xff0000ff, 0xffff0000, 0), 0xff0000ff);
    assert_int_equal(ls_colour_mix(0xff0000ff, 0xffff0000, 7), 0xffff0000);
    assert_int_equal(ls_colour_mix(0xff000040, 0xff800000, 0.5), 0xff400020);
    assert_int_equal(ls_colour_multiply(0xff80ff00, 0xffff8080), 0xff808000);
    assert_int_equal(ls_colour_with_alpha(0xff123456, 0.2), 0x33123456);
}

static void a_pack_gives_back_its_records_and_stops_at_damage(void **state)
{
    (void)state;
    ls_buffer pack = {0};
    ls_pack_add(&pack, "one", ls_bytes_of_text("first\nline"));
    ls_pack_add(&pack, "with space", ls_bytes_of_text("second"));
    ls_bytes found;
    assert_true(ls_pack_find(ls_buffer_bytes(&pack), "with space", &found));
    assert_int_equal(found.size, 6);
    assert_memory_equal(found.data, "second", 6);
    for (size_t size = 0; size < pack.size; size++) {
        assert_false(ls_pack_find((ls_bytes){pack.data, size}, "with space", &found));
    }
    ls_buffer_free(&pack);
}

static void text_is_cut_only_between_characters(void **state)
{
    (void)state;
    char text[4];
    ls_copy_text(text, sizeof text, "abé");
    assert_string_equal(text, "ab");
}

static bool read_title(void *title, const ls_line *line)
{
    return ls_read_fields(line, &(ls_field){"title", LS_PLAIN | LS_NEEDED, .title = title}, 1);
}

static void quoted_text_reads_back_as_it_was(void **state)
{
    (void)state;
    const char *const texts[] = {
        "", "say \"hi\" # no=comment", "\"", "“curly” é", "<b>'x'</b>", "a\ttab"};
    for (int index = 0; index < LS_COUNT(texts); index++) {
        ls_buffer file = {0};
        ls_buffer_print(&file, "title ");
        ls_write_quoted(&file, texts[index]);
        char title[LS_TITLE_SIZE] = "unread";
        ls_error error;
        assert_true(ls_read_lines("file", ls_buffer_bytes(&file), read_title, title, &error));
        assert_string_equal(title, texts[index]);
        ls_buffer_free(&file);
    }
}

static void only_well_formed_utf_8_is_a_character(void **state)
{
    (void)state;
    const struct {
        const char *text;
        int32_t character;
    } cases[] = {
        {"\xc2\x80", 0x80},
        {"\xe0\xa0\x80", 0x800},
        {"\xed\x9f\xbf", 0xd7ff},
        {"\xf4\x8f\xbf\xbf", 0x10ffff},
        {"\x80", LS_NOT_UTF8},
        {"\xc1\xbf", LS_NOT_UTF8},
        {"\xe0\x9f\xbf", LS_NOT_UTF8},
        {"\xe2\x80", LS_NOT_UTF8},
        {"\xed\xa0\x80", LS_NOT_UTF8},
        {"\xf0\x8f\xbf\xbf", LS_NOT_UTF8},
        {"\xf4\x90\x80\x80", LS_NOT_UTF8},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_bytes rest = ls_bytes_of_text(cases[index].text);
        const size_t size = rest.size;
        assert_int_equal(ls_take_character(&rest), cases[index].character);
        assert_int_equal(rest.size, cases[index].character == LS_NOT_UTF8 ? size - 1 : 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_agrees_with_the_c_library),
        cmocka_unit_test(random_numbers_are_those_of_splitmix64),
        cmocka_unit_test(colours_mix_and_multiply_by_channel),
        cmocka_unit_test(a_pack_gives_back_its_records_and_stops_at_damage),
        cmocka_unit_test(text_is_cut_only_between_characters),
        cmocka_unit_test(quoted_text_reads_back_as_it_was),
        cmocka_unit_test(only_well_formed_utf_8_is_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
