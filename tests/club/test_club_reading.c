/* What the club's client reads: addresses, answers, cards and its own file. */
#include "club/club.h"
#include "embed/content.h"
#include "profile/backup.h"
#include "profile/preview_text.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static void addresses_read_as_people_type_them(void **state)
{
    (void)state;
    static const struct {
        const char *typed, *address;
        ls_club_link_kind kind;
        const char *code;
    } cases[] = {
        {"club.example", "https://club.example"},
        {"  HTTPS://Club.Example:443/  ", "https://club.example"},
        {"192.168.1.5:8470", "http://192.168.1.5:8470"},
        {"[::1]:8470/", "http://[::1]:8470"},
        {"http://club.example:80/index.html", "http://club.example"},
        {"http://192.168.1.5:8470/club", "http://192.168.1.5:8470"},
        {"club.example/boards?mode=race", "https://club.example"},
        {"club.example/players/5", "https://club.example"},
        {"example.org/club/seasons/Winter%202026", "https://example.org/club"},
        {"https://example.org/games/club/?from=chat", "https://example.org/games/club"},
        {"<https://club.example/#invite=Ab-9>", "https://club.example", LS_LINK_TO_INVITE, "Ab-9"},
        {"https://club.example/#invite=Ab9.", "https://club.example", LS_LINK_TO_INVITE, "Ab9"},
        {"club.example/#contest=1AOp", "https://club.example"},
        {"club.example/#ghost=12", "https://club.example", LS_LINK_TO_GHOST, "12"},
        {"https://example.org/club/boards/0f3a", "https://example.org/club", LS_LINK_TO_BOARD,
         "0f3a"},
        {"https://club.example/tracks/7?x=1", "https://club.example", LS_LINK_TO_TRACK, "7"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_club_link link;
        assert_true(ls_club_link_read(&link, cases[index].typed));
        assert_string_equal(link.address, cases[index].address);
        assert_int_equal(link.kind, cases[index].kind);
        assert_string_equal(link.code, cases[index].code ? cases[index].code : "");
    }
}

static void what_is_no_address_is_refused(void **state)
{
    (void)state;
    static const char *const texts[] = {"",
                                        "my club",
                                        "ftp://club.example",
                                        "club.example:0",
                                        "club.example:65536",
                                        "+/run/sock",
                                        "me@club.example",
                                        "https://",
                                        "[::1",
                                        "a\r\nHost: b"};
    for (int index = 0; index < LS_COUNT(texts); index++) {
        ls_club_link link;
        if (ls_club_link_read(&link, texts[index])) {
            fail_msg("\"%s\" read as %s", texts[index], link.address);
        }
    }
}

static void an_answer_gives_only_what_is_printable_and_in_range(void **state)
{
    (void)state;
    ls_json_document *document = ls_json_parse(ls_bytes_of_text(
        "{\"inner\":{\"rank\":9,\"list\":[{\"rank\":8}]},\"rank\":3,\"run\":-4,\"score\":1e99,"
        "\"time_ticks\":99999999999,\"player\":\"7\",\"followed\":\"true\",\"assisted\":true,"
        "\"name\":\"\\u00e9\\ud83d\\ude97\\u0000\\n\\ud800\xff\\\"\",\"car\":12}"));
    ls_ranking line;
    ls_ranking_read(&line, (ls_json){document});
    assert_int_equal(line.rank, 3);
    assert_int_equal(line.ticks, 1000000000);
    assert_true(line.run == 0 && line.score == 0 && line.player == 0);
    assert_true(line.assisted && !line.followed);
    assert_string_equal(line.name, "\xc3\xa9\xf0\x9f\x9a\x97\"");
    assert_string_equal(line.car, "");

    char cut[6];
    ls_json_text((ls_json){document}, "name", cut, sizeof cut);
    assert_string_equal(cut, "\xc3\xa9");
    ls_json_destroy(document);
    assert_null(ls_json_parse(ls_bytes_of_text("{\"name\":\"cut")));
    assert_null(ls_json_parse(ls_bytes_of_text("[1]")));
}

static void a_name_stays_text_in_a_request(void **state)
{
    (void)state;
    ls_buffer text = {0};
    ls_json_add_field(&text, "name", "\",\"code\":\"\\");
    ls_url_add(&text, "a&b=\xc3\xa9 #");
    assert_string_equal(text.data, "\"name\":\"\\u0022,\\u0022code\\u0022:\\u0022\\u005c\""
                                   "a%26b%3D%C3%A9%20%23");
    ls_buffer_free(&text);
}

static void a_card_comes_back_from_its_text(void **state)
{
    (void)state;
    ls_error error;
    ls_course *course = ls_course_load_built_in(embedded_content(), "tour", &error);
    ls_preview sent;
    ls_preview read;
    ls_buffer text = {0};
    ls_preview_of(&sent, course);
    ls_preview_write(&sent, &text);
    assert_true(ls_preview_read(&read, (const char *)text.data));
    assert_memory_equal(read.vista.sky, sent.vista.sky, sizeof sent.vista.sky);
    assert_string_equal(read.vista.skyline.names[0], sent.vista.skyline.names[0]);
    assert_near(read.outline[40][1], sent.outline[40][1], 0.005);
    text.data[100] = '\0';
    assert_false(ls_preview_read(&read, (const char *)text.data));
    ls_buffer_free(&text);
    ls_course_destroy(course);
}

static ls_found read_file(void *file, const char *name, ls_buffer *bytes, ls_error *error)
{
    (void)name;
    (void)error;
    ls_buffer_add(bytes, ((ls_buffer *)file)->data, ((ls_buffer *)file)->size);
    return LS_FOUND;
}

static bool write_file(void *file, const char *name, ls_bytes bytes, ls_error *error)
{
    (void)name;
    (void)error;
    ls_buffer_free(file);
    ls_buffer_add(file, bytes.data, bytes.size);
    return true;
}

static void format_1_opens_whole_and_stays_out_of_backups(void **state)
{
    (void)state;
    static ls_papers papers;
    ls_buffer fixture = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/clubs-1.private");
    ls_buffer file = {0};
    ls_buffer_add(&file, fixture.data, fixture.size);
    const ls_storage storage = {.read = read_file, .write = write_file, .context = &file};
    ls_error error;
    assert_true(ls_papers_amend(&papers, &storage, &(ls_papers_change){0}, &error));
    assert_string_equal(file.data, fixture.data);
    assert_string_equal(ls_papers_member(&papers, NULL)->name, "Robin");
    assert_true(ls_papers_member(&papers, "http://192.168.1.5:8470")->keeps_runs);
    assert_int_equal(papers.parcel_count, 2);
    assert_true(papers.parcels[1].course == 0x00c0ffee00c0ffeeU);
    assert_false(ls_backup_holds(LS_PAPERS_FILE));

    memcpy(strstr((char *)file.data, "format 1"), "format 2", strlen("format 2"));
    assert_false(ls_papers_amend(&papers, &storage, &(ls_papers_change){0}, &error));
    assert_contains((const char *)file.data, "format 2");
    ls_buffer_free(&file);
    ls_buffer_free(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_read_as_people_type_them),
        cmocka_unit_test(what_is_no_address_is_refused),
        cmocka_unit_test(an_answer_gives_only_what_is_printable_and_in_range),
        cmocka_unit_test(a_name_stays_text_in_a_request),
        cmocka_unit_test(a_card_comes_back_from_its_text),
        cmocka_unit_test(format_1_opens_whole_and_stays_out_of_backups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
