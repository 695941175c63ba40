/* What a replay proves, and what becomes of a file that has been cut, damaged or forged. */
#include "base/pack.h"
#include "embed/content.h"
#include "replay/columns.h"
#include "replay/studio.h"

#include <string.h>

static take *short_run(ls_mode mode, int players, int ticks)
{
    ls_setup setup = ls_setup_for(mode);
    setup.seed = UINT64_MAX - 5;
    setup.player_count = players;
    setup.route[0] = 'R';
    take *run = take_begin(course_from(SHORT_COURSE), &setup);
    take_drive(run, ticks);
    return run;
}

static void assert_verifies(const take *run)
{
    ls_buffer file = take_file(run);
    const char *refusal = refusal_of(ls_buffer_bytes(&file));
    assert_string_equal(refusal ? refusal : "verified", "verified");
    ls_buffer_free(&file);
}

static void every_mode_and_length_comes_back_as_it_was_driven(void **state)
{
    (void)state;
    static const int lengths[] = {0, 1, 59, 60, 61, 100 * SECOND};
    for (int index = 0; index < LS_MODE_COUNT * LS_COUNT(lengths); index++) {
        take *run = short_run((ls_mode)(index % LS_MODE_COUNT), 1 + index % 3,
                              lengths[index / LS_MODE_COUNT]);
        assert_verifies(run);
        ls_replay *replay = take_replay(run);
        assert_true(replay->result.state_hash == ls_race_hash(&run->race));
        assert_true(replay->course->hash == run->course->hash);
        assert_int_equal(replay->result.players[0].time, run->race.racers[0].time);
        assert_false(replay->rewound);
        ls_replay_destroy(replay);
        take_end(run);
    }
}

static void five_minutes_on_a_keyboard_is_under_100_kb(void **state)
{
    (void)state;
    ls_error error;
    ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    setup.no_clock = true;
    memcpy(setup.route, "RRRR", 5);
    take *run = take_begin(ls_course_load_built_in(embedded_content(), "tour", &error), &setup);
    take_drive(run, 300 * SECOND);
    assert_true(run->race.tick > 295 * SECOND);
    ls_buffer file = take_file(run);
    assert_in_range(file.size, 1, 100000);
    assert_null(refusal_of(ls_buffer_bytes(&file)));
    ls_buffer_free(&file);
    take_end(run);
}

/* The built-in pack as a later release might have it: the first record of a name is the one used.
 */
static ls_course *classic_with(const char *name, const char *more)
{
    ls_bytes text;
    assert_true(ls_pack_find(embedded_content(), name, &text));
    ls_buffer edited = {0};
    ls_buffer content = {0};
    ls_buffer_add(&edited, text.data, text.size);
    ls_buffer_print(&edited, "\n%s\n", more);
    ls_pack_add(&content, name, ls_buffer_bytes(&edited));
    ls_buffer_add(&content, embedded_content().data, embedded_content().size);
    ls_error error;
    ls_course *course = ls_course_load_built_in(ls_buffer_bytes(&content), "classic", &error);
    assert_non_null(course);
    ls_buffer_free(&edited);
    ls_buffer_free(&content);
    return course;
}

static void a_replay_outlives_edits_to_its_built_in_course_and_theme(void **state)
{
    (void)state;
    static const char *const edits[][2] = {{"courses/classic.course", "curve 50 bend=2"},
                                           {"themes/palm-strand.theme", "grip 0.7"}};
    ls_course *today = classic_with(edits[0][0], "");
    for (int index = 0; index < LS_COUNT(edits); index++) {
        const ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
        take *run = take_begin(classic_with(edits[index][0], edits[index][1]), &setup);
        take_drive(run, 20 * SECOND);
        assert_true(run->course->hash != today->hash);
        assert_verifies(run);
        take_end(run);
    }
    ls_course_destroy(today);
}

/* Writes the replay out again with a good seal, as a forger who had read this code would. */
static const char *refusal_of_forged(ls_replay *replay)
{
    ls_buffer file = {0};
    assert_true(ls_replay_write(replay, replay->course, &file, &(ls_error){0}));
    const char *refusal = refusal_of(ls_buffer_bytes(&file));
    ls_buffer_free(&file);
    ls_replay_destroy(replay);
    return refusal ? refusal : "verified";
}

static void a_changed_input_is_caught_in_its_second_even_if_it_changed_nothing(void **state)
{
    (void)state;
    take *run = short_run(LS_MODE_ARCADE, 2, 10 * SECOND + 30);
    assert_string_equal(refusal_of_forged(take_replay(run)), "verified");

    ls_replay *replay = take_replay(run);
    replay->tape->inputs[2 * (7 * SECOND + 10)].brake ^= 0x80;
    assert_contains(refusal_of_forged(replay), "diverges at second 8:");

    replay = take_replay(run);
    replay->tape->inputs[2 * 5 + 1].steer ^= 1; /* the second player's, during the countdown */
    assert_contains(refusal_of_forged(replay), "diverges at second 1:");

    replay = take_replay(run);
    replay->tape->inputs[2 * (10 * SECOND + 29)].buttons = 0x40;
    assert_contains(refusal_of_forged(replay), "diverges at second 11:");
    take_end(run);
}

static void a_changed_result_setup_or_track_never_verifies(void **state)
{
    (void)state;
    take *run = short_run(LS_MODE_ARCADE, 1, 100 * SECOND);
    ls_replay *replay = take_replay(run);
    replay->result.players[0].score++;
    assert_contains(refusal_of_forged(replay), "the score claimed for player 1");
    replay = take_replay(run);
    replay->result.players[0].time--;
    assert_contains(refusal_of_forged(replay), "the time claimed");
    replay = take_replay(run);
    replay->result.players[0].outcome = LS_TIME_UP;
    assert_contains(refusal_of_forged(replay), "the outcome claimed");
    replay = take_replay(run);
    replay->result.players[0].contacts++;
    assert_contains(refusal_of_forged(replay), "contacts claimed");
    replay = take_replay(run);
    replay->result.state_hash++;
    assert_contains(refusal_of_forged(replay), "diverges");
    replay = take_replay(run);
    replay->rewound = true;
    assert_contains(refusal_of_forged(replay), "diverges");
    replay = take_replay(run);
    replay->setup.difficulty = LS_HARD;
    assert_contains(refusal_of_forged(replay), "diverges at second 0");
    replay = take_replay(run);
    replay->tape->marks[55].x += 100;
    assert_contains(refusal_of_forged(replay), "diverges at second 6");
    replay = take_replay(run);
    replay->tape->marks[55].stage = 3;
    assert_contains(refusal_of_forged(replay), "its track leaves the course");
    replay = take_replay(run);
    replay->setup.start_stage = 3;
    assert_contains(refusal_of_forged(replay), "the start stage must be from 0 to 2");
    replay = take_replay(run);
    replay->course->hash++;
    assert_contains(refusal_of_forged(replay), "not the one that was driven");
    take_end(run);
}

static void a_file_cut_or_damaged_anywhere_says_so(void **state)
{
    (void)state;
    take *run = short_run(LS_MODE_ARCADE, 1, 5 * SECOND);
    ls_buffer file = take_file(run);
    for (size_t at = 1; at < file.size; at++) {
        assert_contains(refusal_of((ls_bytes){file.data, at}), "cut short");
        file.data[at] ^= 0x10;
        assert_contains(refusal_of(ls_buffer_bytes(&file)),
                        at < 17 ? "not a Longshore" : "damaged");
        file.data[at] ^= 0x10;
    }
    assert_contains(refusal_of((ls_bytes){0}), "the file is empty");
    assert_contains(refusal_of(ls_bytes_of_text("longshore replay 1\r\n")), "copied as text");
    assert_false(ls_is_replay(ls_bytes_of_text("straight 100\n")));
    ls_buffer_free(&file);
    take_end(run);
}

/* Changes the bytes under the seal and seals them again, so that the readers behind it see them. */
static const char *refusal_of_resealed(const ls_buffer *file, size_t at, const void *bytes,
                                       size_t size)
{
    ls_buffer copy = {0};
    ls_buffer_add(&copy, file->data, file->size - strlen("8 seal\n") - LS_HASH_BYTES);
    memcpy(copy.data + at, bytes, size);
    const ls_hash seal = ls_hash_bytes(LS_HASH_START, ls_buffer_bytes(&copy));
    ls_buffer_print(&copy, "8 seal\n");
    ls_add_whole(&copy, seal, LS_HASH_BYTES);
    const char *refusal = refusal_of(ls_buffer_bytes(&copy));
    ls_buffer_free(&copy);
    return refusal;
}

static void a_newer_format_or_newer_rules_ask_for_an_update(void **state)
{
    (void)state;
    take *run = short_run(LS_MODE_ARCADE, 1, SECOND);
    ls_buffer file = take_file(run);
    const char *text = (const char *)file.data;
    assert_contains(refusal_of_resealed(&file, strlen("longshore replay "), "3", 1),
                    "format 3, from a newer Longshore");
    assert_contains(
        refusal_of_resealed(&file, (size_t)(strstr(text, "arcade-1") - text), "arcade-9", 8),
        "the rules \"arcade-9\", which need a newer Longshore");
    ls_buffer_free(&file);
    take_end(run);
}

static void damage_under_a_good_seal_is_refused_too(void **state)
{
    (void)state;
    take *run = short_run(LS_MODE_ARCADE, 1, 4 * SECOND);
    ls_buffer file = take_file(run);
    int refused = 0;
    int tried = 0;
    for (size_t at = 19; at < file.size - 15; at += at < 400 || at > file.size - 600 ? 1 : 37) {
        refused += refusal_of_resealed(&file, at, &(uint8_t){file.data[at] ^ 2}, 1) != NULL;
        tried++;
    }

    /* A few bytes mean nothing: a comment in a theme, or the checksum that ends a zlib stream. */
    assert_true(refused > tried * 8 / 10);
    ls_buffer_free(&file);
    take_end(run);
}

static void a_rewound_run_verifies_and_is_marked(void **state)
{
    (void)state;
    static ls_race snapshot;
    take *run = short_run(LS_MODE_ARCADE, 1, 6 * SECOND + 7);
    snapshot = run->race;
    for (int tick = 0; tick < 5 * SECOND; tick++) {
        const ls_input swerve = {LS_FULL_LOCK, LS_FULL_PEDAL};
        ls_race_step(&run->race, run->course, &swerve, NULL);
        ls_recorder_add(run->recorder, &run->race, &swerve);
    }
    run->race = snapshot;
    ls_recorder_cut(run->recorder, &run->race);
    assert_verifies(run);
    take_drive(run, 9 * SECOND);
    assert_verifies(run);
    ls_replay *replay = take_replay(run);
    assert_true(replay->rewound);
    assert_int_equal(replay->result.ticks, 9 * SECOND);
    ls_replay_destroy(replay);
    take_end(run);
}

static void a_run_of_over_an_hour_keeps_its_first_hour(void **state)
{
    (void)state;
    ls_setup setup = ls_setup_for(LS_MODE_CLASSIC);
    setup.traffic = 0;
    take *run = take_begin(course_from("straight 500"), &setup);
    take_drive(run, LS_MAX_REPLAY_TICKS + 100);
    assert_verifies(run);
    ls_replay *replay = take_replay(run);
    assert_int_equal(replay->result.ticks, LS_MAX_REPLAY_TICKS);
    ls_replay_destroy(replay);
    take_end(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_and_length_comes_back_as_it_was_driven),
        cmocka_unit_test(five_minutes_on_a_keyboard_is_under_100_kb),
        cmocka_unit_test(a_replay_outlives_edits_to_its_built_in_course_and_theme),
        cmocka_unit_test(a_changed_input_is_caught_in_its_second_even_if_it_changed_nothing),
        cmocka_unit_test(a_changed_result_setup_or_track_never_verifies),
        cmocka_unit_test(a_file_cut_or_damaged_anywhere_says_so),
        cmocka_unit_test(a_newer_format_or_newer_rules_ask_for_an_update),
        cmocka_unit_test(damage_under_a_good_seal_is_refused_too),
        cmocka_unit_test(a_rewound_run_verifies_and_is_marked),
        cmocka_unit_test(a_run_of_over_an_hour_keeps_its_first_hour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
