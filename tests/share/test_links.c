/* Course links: their length, what mail and chats do to them, and their limits. */
#include "base/random.h"
#include "embed/content.h"
#include "host/course_file.h"
#include "share/link_text.h"
#include "share/parcels.h"
#include "text/message.h"

#include <cjson/cJSON.h>
#include <stdio.h>
#include <string.h>

#define ROAD "course \"Côte\"\nstraight 300\ncurve 200 bend=3\ngoal\n"
#define A_LONG_SITE "https://somebody-with-a-long-name.example.org/games/longshore/#"

static void every_career_tracks_link_is_short_and_gives_the_same_road(void **state)
{
    (void)state;
    cJSON *courses = cJSON_Parse(run_longshore("list", "courses").output);
    const cJSON *entry = NULL;
    size_t longest = 0;
    int tracks = 0;
    cJSON_ArrayForEach(entry, courses)
    {
        const char *name = cJSON_GetObjectItem(entry, "name")->valuestring;
        const bool is_one_track = strcmp(name, "grand-tour") != 0; /* that has fifteen stages */
        if (!is_one_track || !cJSON_IsTrue(cJSON_GetObjectItem(entry, "career"))) {
            continue;
        }
        ls_error error;
        ls_buffer link = {0};
        bool has_ghost = true;
        ls_course *course = course_file_load(name, &error);
        ls_buffer_print(&link, A_LONG_SITE);
        assert_true(ls_link_of_course(course, &link, &has_ghost, &error));
        assert_false(has_ghost);
        assert_in_range(link.size, 100, 1999);
        assert_int_equal(hash_of((const char *)link.data), course->hash);
        longest = link.size > longest ? link.size : longest;
        tracks++;
        ls_buffer_free(&link);
        ls_course_destroy(course);
    }
    cJSON_Delete(courses);
    assert_true(tracks >= 60);
    print_message("the longest of %d has %d characters\n", tracks, (int)longest);
}

static void a_link_is_a_course_wherever_one_is_asked_for(void **state)
{
    (void)state;
    scratch_write_text("red.theme", "extend palm-strand\nfog colour=ff0000\n");
    scratch_write_text("road.course", "theme red\n" ROAD);
    char expected[LS_PATH_SIZE];
    ls_copy_text(expected, sizeof expected, run_longshore("sim", "road.course").output);
    const char *link = link_to("road.course");
    assert_true(ls_starts_with(link, LS_LOCAL_SITE "#course=1"));
    assert_string_equal(run_longshore("sim", link).output, expected);
    assert_int_equal(run_longshore("check", link).status, 0);
    assert_int_equal(run_longshore("map", link, "-o", "map.png").status, 0);
    assert_string_equal(run_longshore("export", link, "-o", "out").output,
                        "out/road.course\nout/red.theme\n");
    assert_true(ls_starts_with(run_longshore("link", link, "--site", "https://a.test/b#c").output,
                               "https://a.test/b#course=1"));
}

static void a_link_survives_a_mail_and_a_sentence(void **state)
{
    (void)state;
    const char *link = link_to("alpine-pass-2");
    const ls_hash hash = hash_of("alpine-pass-2");
    ls_buffer text = {0};
    ls_buffer_print(&text, "Try this (");
    for (size_t at = 0; at < strlen(link); at += 72) {
        ls_buffer_print(&text, "%s%.72s", at > 0 ? "\r\n> " : "", link + at);
    }
    ls_buffer_print(&text, "). It is hard");
    assert_int_equal(hash_of((const char *)text.data), hash);
    assert_int_equal(hash_of(strchr(link, '#')), hash);
    assert_int_equal(hash_of(strchr(link, '#') + 1), hash);
    ls_buffer_free(&text);
}

static void a_cut_or_changed_link_is_refused_with_the_cause(void **state)
{
    (void)state;
    char link[LS_PATH_SIZE];
    ls_copy_text(link, sizeof link, link_to(scratch_write_text("road.course", ROAD)));
    const size_t length = strlen(link);
    char *const letters = strchr(link, '=') + 1;
    for (char *at = letters; *at != '\0'; at++) {
        const char letter = *at;
        *at = '\0';
        assert_contains(refusal_to_load(link), "cut short");
        *at = letter == 'A' ? 'g' : 'A';
        assert_contains(refusal_to_load(link), "copy all of it again");
        *at = letter;
    }
    link[length - 7] = '\0';
    const int left = (int)strlen(letters);
    assert_contains(refusal_to_load(link),
                    ls_say(NULL, "at %d of %d characters", left, left + 7).text);
    letters[0] = '2';
    assert_contains(refusal_to_load(link), "from a newer Longshore");
}

static void what_a_link_cannot_hold_is_sent_to_a_bundle(void **state)
{
    (void)state;
    program_result result = run_longshore("link", FIXTURES "courses/format-1.course");
    assert_int_equal(result.status, 1);
    assert_contains(result.errors, "own images; pack it as a bundle");

    ls_buffer text = {0};
    ls_random random = {1};
    ls_buffer_print(&text, ROAD);
    while (text.size < 2 * LS_MAX_LINK_LETTERS) {
        ls_buffer_print(&text, "# %016llx\n", (unsigned long long)ls_random_next(&random));
    }
    result = run_longshore("link", scratch_write("long.course", ls_buffer_bytes(&text)));
    assert_contains(result.errors, "over 64000 characters; send a file");
    assert_string_equal(result.output, "");
    ls_buffer_free(&text);
}

static void a_released_run_has_a_link_only_if_that_would_open(void **state)
{
    (void)state;
    assert_int_equal(run_longshore("verify", link_to(FIXTURES "replays/trial.replay")).status, 0);
    const program_result result = run_longshore("link", FIXTURES "replays/race.replay");
    assert_contains(result.errors, "send the file instead");
    assert_string_equal(result.output, "");
}

static void no_name_in_a_link_leaves_its_folder(void **state)
{
    (void)state;
    static const char *const names[] = {"../a.course", "/a.course",  "c:a.course", "a\\b.course",
                                        ".a.course",   "nul.course", "b/a.course"};
    for (int index = 0; index < LS_COUNT(names); index++) {
        ls_buffer files = {0};
        ls_buffer pack = {0};
        ls_buffer link = {0};
        ls_pack_add(&files, names[index], ls_bytes_of_text(ROAD));
        ls_pack_add(&pack, "files", ls_buffer_bytes(&files));
        ls_buffer_print(&link, "#course=");
        assert_true(ls_link_text_write(ls_buffer_bytes(&pack), &link));
        assert_true(ls_starts_with(refusal_to_load((const char *)link.data), "link: "));
        ls_buffer_free(&files);
        ls_buffer_free(&pack);
        ls_buffer_free(&link);
    }
    const ls_hash hash = hash_of(scratch_write_text("what?.course", ROAD));
    assert_int_equal(hash_of(link_to("what?.course")), hash);
}

static void read_fixture(const char *name, ls_link *link)
{
    ls_error error;
    if (!ls_link_read(link, fixture(name), embedded_content(), &error)) {
        fail_msg("%s: %s", name, error.message);
    }
}

static void links_in_format_1_still_open(void **state)
{
    (void)state;
    ls_link course = {0};
    ls_link challenge = {0};
    ls_link contest = {0};
    read_fixture("sharing/course-1.link", &course);
    read_fixture("sharing/challenge-1.link", &challenge);
    read_fixture("sharing/contest-1.link", &contest);
    assert_string_equal(course.course->title, "Quay Road");
    assert_int_equal(course.bundle.count, 3);
    assert_true(ls_is_replay(ls_buffer_bytes(&course.course->ghost)));
    assert_int_equal(challenge.course->hash, hash_of("tour"));
    assert_true(ls_is_replay(ls_buffer_bytes(&challenge.replay)));
    assert_string_equal(contest.contest.title, "Week 1");
    assert_true(contest.course->mirrored);
    ls_link_free(&course);
    ls_link_free(&challenge);
    ls_link_free(&contest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_career_tracks_link_is_short_and_gives_the_same_road),
        cmocka_unit_test(a_link_is_a_course_wherever_one_is_asked_for),
        cmocka_unit_test(a_link_survives_a_mail_and_a_sentence),
        cmocka_unit_test(a_cut_or_changed_link_is_refused_with_the_cause),
        cmocka_unit_test(what_a_link_cannot_hold_is_sent_to_a_bundle),
        cmocka_unit_test(a_released_run_has_a_link_only_if_that_would_open),
        cmocka_unit_test(no_name_in_a_link_leaves_its_folder),
        cmocka_unit_test(links_in_format_1_still_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
