/* `longshore rank` over a contest's inbox, and the links that carry a run. */
#include "embed/content.h"
#include "host/course_file.h"
#include "host/files.h"
#include "host/replay_file.h"
#include "replay/studio.h"
#include "share/link.h"
#include "text/message.h"

#include <cjson/cJSON.h>
#include <stdio.h>
#include <string.h>

#define ROAD                                                                                       \
    "course \"<b>Dash</b>\"\nstage a time=60\nstraight 60\nnext b\nstage b\nstraight 60\ngoal\n"
#define CONTEST                                                                                    \
    "contest \"=1+1\"\ncourse dash\nmode trial\ncar coupe\nseed 7\nopens 2026-03-02\n"             \
    "closes 2026-03-08\n"

enum { ROUNDS = 10, DAY = 20260305, TRAILING_TICKS = 30 };

typedef enum entry_kind {
    HONEST,
    ALSO_HONEST,
    ASSISTED,
    HEAD_START,
    CONTINUED,
    OTHER_CAR,
    TUNED_CAR,
    OTHER_SEED,
    OTHER_MODE,
    OTHER_COURSE,
    REWOUND,
    BY_PROGRAM,
    UNFINISHED,
    EARLY,
    LATE,
    DAMAGED,
    OLD_FORMAT,
    DUPLICATE,
    RESEALED,
    SECOND_BEST,
    KINDS,
} entry_kind;

static const char *const reasons[KINDS] = {
    [HEAD_START] = "Started part of the way along",
    [CONTINUED] = "Continued after time ran out",
    [OTHER_CAR] = "Another car",
    [TUNED_CAR] = "not a built-in one",
    [OTHER_SEED] = "Another seed",
    [OTHER_MODE] = "Another mode",
    [OTHER_COURSE] = "Another course",
    [REWOUND] = "Rewound",
    [BY_PROGRAM] = "Driven by a program",
    [UNFINISHED] = "Not finished",
    [EARLY] = "before the contest opened",
    [LATE] = "after the contest closed",
    [DAMAGED] = "damaged",
    [OLD_FORMAT] = "Another course",
    [DUPLICATE] = "A copy of 00-",
    [RESEALED] = "A copy of 00-",
    [SECOND_BEST] = "Its driver's best is 00-",
};

static const char *const awkward_names[] = {"=1+1", "<b>", "\"; DROP TABLE runs; --", "Zoë \\"};

static ls_setup setup_for(entry_kind kind, const ls_roster *roster)
{
    ls_setup setup = ls_setup_for(kind == OTHER_MODE ? LS_MODE_ARCADE : LS_MODE_TRIAL);
    ls_entrant *player = &setup.players[0];
    player->car = *ls_roster_find_car(roster, kind == OTHER_CAR ? "sprint" : "coupe", NULL);
    player->car.tune.top_speed += kind == TUNED_CAR ? 10 * LS_KMH : 0;
    setup.no_clock = kind == ASSISTED;
    setup.seed = kind == OTHER_SEED ? 8 : 7;
    setup.start_segment = kind == HEAD_START ? 30 : 0;
    setup.start_stage = kind == CONTINUED;
    return setup;
}

/* Each waits that much longer on the line, so the order is known. The assisted are the quickest. */
static int delay_of(entry_kind kind, int round)
{
    static const int places[KINDS] = {
        [HONEST] = 1, [DUPLICATE] = 1, [RESEALED] = 1, [ALSO_HONEST] = 2, [SECOND_BEST] = 3};
    return 2 * (places[kind] * ROUNDS + round);
}

static ls_credits credits_for(entry_kind kind, int round)
{
    ls_credits credits = {kind == BY_PROGRAM ? LS_DRIVEN_BY_SCRIPT : LS_DRIVEN_BY_PLAYER,
                          .date = DAY + 4 * ((kind == LATE) - (kind == EARLY)) + (kind == RESEALED),
                          .continued = kind == CONTINUED};
    const entry_kind signer = kind == SECOND_BEST || kind == DUPLICATE ? HONEST : kind;
    snprintf(credits.name, sizeof credits.name, "Driver %d of %d", round, (int)signer);
    if (signer == HONEST && round < LS_COUNT(awkward_names)) {
        ls_copy_text(credits.name, sizeof credits.name, awkward_names[round]);
    }
    return credits;
}

static ls_buffer record(entry_kind kind, int round, const ls_roster *roster)
{
    const ls_setup setup = setup_for(kind, roster);
    const ls_credits credits = credits_for(kind, round);
    take *run =
        take_begin(course_from(kind == OTHER_COURSE ? "straight 99\ngoal\n" : ROAD), &setup);
    const int start = ls_setup_countdown(&setup, run->race.rules) + delay_of(kind, round);
    const int last_tick = kind == UNFINISHED ? start + SECOND : 60 * SECOND;
    for (int spare = kind == RESEALED ? TRAILING_TICKS : 0;
         spare >= 0 && run->race.tick < last_tick; spare -= ls_race_over(&run->race)) {
        const ls_input input = {.throttle = run->race.tick < start ? 0 : LS_FULL_PEDAL};
        ls_race_step(&run->race, run->course, &input, NULL);
        ls_recorder_add(run->recorder, &run->race, &input);
    }
    if (kind == REWOUND) {
        ls_recorder_cut(run->recorder, &run->race);
    }
    ls_recorder_credit(run->recorder, &credits);
    ls_buffer file = take_file(run);
    file.data[file.size / 2] ^= kind == DAMAGED;
    take_end(run);
    return file;
}

static int fill_inbox(void **state)
{
    (void)state;
    static ls_roster roster;
    ls_error error;
    assert_true(ls_roster_load(&roster, embedded_content(), &error));
    assert_true(file_make_folders(scratch_path("inbox/")));
    scratch_write_text("dash.course", ROAD);
    scratch_write_text("week.contest", CONTEST);
    for (entry_kind kind = 0; kind < KINDS; kind++) {
        for (int round = 0; round < ROUNDS; round++) {
            ls_buffer file =
                kind == OLD_FORMAT
                    ? read_whole_file(LS_SOURCE_DIR "/tests/fixtures/replays/rewound.replay")
                    : record(kind, round, &roster);
            scratch_write(ls_say(NULL, "inbox/%02d-%d.replay", (int)kind, round).text,
                          ls_buffer_bytes(&file));
            ls_buffer_free(&file);
        }
    }
    return 0;
}

static const char *text_of(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
}

static void two_hundred_mixed_replays_give_the_right_table_and_reasons(void **state)
{
    (void)state;
    cJSON *table =
        cJSON_Parse(run_longshore("rank", "inbox", "--contest", "week.contest", "--json").output);
    const cJSON *entries = cJSON_GetObjectItem(table, "entries");
    const cJSON *left_out = cJSON_GetObjectItem(table, "left_out");
    assert_string_equal(text_of(table, "contest"), "=1+1");
    assert_string_equal(text_of(table, "course"), "<b>Dash</b>");
    assert_int_equal(KINDS * ROUNDS, 200);
    assert_int_equal(cJSON_GetArraySize(entries), HEAD_START * ROUNDS);
    assert_int_equal(cJSON_GetArraySize(left_out), (KINDS - HEAD_START) * ROUNDS);
    for (int index = 0; index < KINDS * ROUNDS; index++) {
        const entry_kind kind = (entry_kind)(index / ROUNDS);
        const cJSON *row = kind < HEAD_START
                               ? cJSON_GetArrayItem(entries, index)
                               : cJSON_GetArrayItem(left_out, index - HEAD_START * ROUNDS);
        assert_string_equal(text_of(row, "file"),
                            ls_say(NULL, "%02d-%d.replay", (int)kind, index % ROUNDS).text);
        if (kind < HEAD_START) {
            assert_int_equal(cJSON_GetObjectItem(row, "rank")->valueint, index + 1);
            assert_string_equal(text_of(row, "name"), credits_for(kind, index % ROUNDS).name);
        } else {
            assert_contains(text_of(row, "why_not"), reasons[kind]);
        }
    }
    cJSON_Delete(table);
}

static void names_stay_text_in_the_table(void **state)
{
    (void)state;
    ls_buffer file = read_whole_file(scratch_path("inbox/00-0.replay"));
    assert_true(file_make_folders(scratch_path("odd/")));
    scratch_write("odd/\033[2J\n.replay", ls_buffer_bytes(&file));
    scratch_write_text("odd/notes.doc", "");
    ls_buffer_free(&file);
    const char *table = run_longshore("rank", "odd").output;
    assert_contains(table, "\n   1  =1+1                      ");
    assert_contains(table, "2026-03-05  ?[2J?.replay\n");
    assert_contains(table, "notes.doc: its name does not end in .replay");
}

static void released_replays_rank_with_no_contest_or_under_one(void **state)
{
    (void)state;
    static const char *const names[] = {"race", "route-LLLL", "route-LLLR", "route-LLRL"};
    assert_true(file_make_folders(scratch_path("old/")));
    for (int index = 0; index < LS_COUNT(names); index++) {
        ls_buffer file = read_whole_file(
            ls_say(NULL, LS_SOURCE_DIR "/tests/fixtures/replays/%s.replay", names[index]).text);
        scratch_write(ls_say(NULL, "old/%s.replay", names[index]).text, ls_buffer_bytes(&file));
        ls_buffer_free(&file);
    }
    const char *table = run_longshore("rank", "old").output;
    assert_contains(table, "The Tour, arcade, vintage");
    assert_contains(table, "\n   3  ");
    assert_contains(table, "Left out:\n  race.replay: Another mode\n");

    static ls_roster roster;
    static ls_race race;
    ls_error error;
    ls_replay *replay = replay_file_verify(scratch_path("old/route-LLLL.replay"), &race, &error);
    assert_true(replay != NULL && ls_roster_load(&roster, embedded_content(), &error));
    ls_terms terms = ls_terms_of_run(replay, &race, &roster);
    terms.open_field = false;
    terms.opens = terms.closes = DAY;
    assert_null(ls_terms_breach(&terms, replay, &race, &roster));
    ls_replay_destroy(replay);
}

static void verify_takes_several_and_traces_one(void **state)
{
    (void)state;
    const program_result result =
        run_longshore("verify", "inbox/04-0.replay", "none", "inbox/00-1.replay");
    assert_int_equal(result.status, 1);
    assert_contains(result.output, "\"continued\":true,\"eligible\":false,\"why_not\":\"Continued");
    assert_contains(result.output, "}\n{\"file\":\"none\",\"verified\":false,");
    assert_contains(result.output,
                    "\"driver\":\"player\",\"name\":\"<b>\",\"date\":\"2026-03-05\"");

    run_longshore("sim", "dash.course", "--record=a.replay", "--trace=a.csv", "--name=Zoë");
    assert_contains(run_longshore("verify", "a.replay", "--trace=b.csv").output,
                    "\"driver\":\"computer\",\"name\":\"Zoë\",\"date\":\"2");
    ls_buffer driven = read_whole_file(scratch_path("a.csv"));
    ls_buffer verified = read_whole_file(scratch_path("b.csv"));
    assert_string_equal(driven.data, verified.data);
    ls_buffer_free(&driven);
    ls_buffer_free(&verified);
    assert_int_equal(run_longshore("verify", "a.replay", "a.replay", "--trace=b.csv").status, 2);
}

/* The keys may change fifteen times a second, which is busier than any hand. */
static size_t length_of_challenge(const char *track, ls_mode mode, int rivals)
{
    static ls_roster roster;
    ls_error error;
    ls_course *course = course_file_load(track, &error);
    ls_setup setup = ls_setup_for_course(course, (int)mode, -1, mode);
    assert_true(ls_roster_load(&roster, embedded_content(), &error));
    setup.rival_count = rivals;
    setup.no_clock = true;
    ls_roster_enter_rivals(&roster, &setup);
    take *run = take_begin(course, &setup);
    take_drive(run, 63 * SECOND);
    assert_int_equal(run->race.tick, 63 * SECOND);

    ls_buffer file = take_file(run);
    ls_replay *replay = take_replay(run);
    ls_buffer link = {0};
    ls_buffer again = {0};
    ls_buffer_print(&link, LS_LOCAL_SITE "#");
    assert_true(ls_link_of_run(replay, embedded_content(), &link, &error));
    assert_true(replay_file_read((const char *)link.data, &again, &error));
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);
    const size_t length = link.size;
    print_message("%s, %s: %d characters\n", ls_file_name(track), ls_mode_names[mode], (int)length);
    ls_buffer_free(&file);
    ls_buffer_free(&link);
    ls_buffer_free(&again);
    ls_replay_destroy(replay);
    take_end(run);
    return length;
}

static void a_minute_on_keys_fits_a_short_link_and_gives_the_same_file(void **state)
{
    (void)state;
    ls_buffer text = read_whole_file(LS_SOURCE_DIR "/data/courses/alpine-pass-2.course");
    const char *own = scratch_write("own.course", ls_buffer_bytes(&text));
    ls_buffer_free(&text);
    assert_in_range(length_of_challenge("tour", LS_MODE_ARCADE, LS_USUAL_RIVALS), 1, 3999);
    assert_in_range(length_of_challenge("alpine-pass-2", LS_MODE_TRIAL, LS_USUAL_RIVALS), 1, 3999);
    assert_in_range(length_of_challenge(own, LS_MODE_RACE, LS_MAX_RIVALS), 1, 3999);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hundred_mixed_replays_give_the_right_table_and_reasons),
        cmocka_unit_test(names_stay_text_in_the_table),
        cmocka_unit_test(released_replays_rank_with_no_contest_or_under_one),
        cmocka_unit_test(verify_takes_several_and_traces_one),
        cmocka_unit_test(a_minute_on_keys_fits_a_short_link_and_gives_the_same_file),
    };
    return cmocka_run_group_tests(tests, fill_inbox, NULL);
}
