/* What version 1 did, it still does, whatever cars and rivals are added as data.
 * tests/fixtures/sim-1.txt is its own output: a line of arguments, and then what `sim` printed. */
#include "base/pack.h"
#include "embed/content.h"
#include "replay/replay.h"
#include "sim/released.h"
#include "sim/rig.h"

#include <string.h>

enum { MOST_ARGUMENTS = 24 };

static ls_roster roster;
static ls_race race;

static void sim_prints_what_version_1_printed(void **state)
{
    (void)state;
    ls_buffer text = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/sim-1.txt");
    int runs = 0;
    for (char *line = (char *)text.data; *line != '\0'; runs++) {
        char *json = line + strcspn(line, "\n");
        *json++ = '\0';
        const char *arguments[MOST_ARGUMENTS] = {"sim"};
        int count = 1;
        for (const char *word = strtok(line, " "); word; word = strtok(NULL, " ")) {
            arguments[count++] = word;
        }
        const size_t length = strcspn(json, "\n") + 1;
        const char *output = run_longshore_with(arguments).output;
        assert_int_equal(strlen(output), length);
        assert_memory_equal(output, json, length);
        line = json + length;
    }
    assert_int_equal(runs, 37);
    ls_buffer_free(&text);
}

static void the_data_keeps_the_released_cars_and_rivals(void **state)
{
    (void)state;
    ls_error error;
    assert_true(ls_roster_load(&roster, embedded_content(), &error));
    assert_int_equal(roster.rival_count, LS_MAX_RIVALS);
    ls_setup setup = ls_setup_for(LS_MODE_RACE);
    setup.player_count = LS_PLAYER_MODELS;
    for (int model = 0; model < LS_PLAYER_MODELS; model++) {
        assert_string_equal(roster.cars[model].name, ls_model_names[model]);
        setup.players[model].car = roster.cars[model];
    }
    ls_roster_enter_rivals(&roster, &setup);
    assert_true(ls_cast_is_released(&setup, LS_RELEASED_RIVALS));
}

static ls_replay *verified(const char *name, const ls_buffer *file)
{
    ls_error error;
    ls_replay *replay = ls_replay_load(name, ls_buffer_bytes(file), &error);
    if (!replay || !ls_replay_verify(replay, &race, &error)) {
        fail_msg("%s: %s", error.file, error.message);
    }
    return replay;
}

static ls_buffer recorded(const ls_setup *setup, int ticks)
{
    rig *bench = rig_start("tour", setup);
    ls_recorder *recorder = ls_recorder_create(&bench->race);
    ls_recorder_credit(recorder,
                       &(ls_credits){LS_DRIVEN_BY_PLAYER, "Zo\xc3\xab \"Z\" #1", 20270131});
    const ls_driver expert = ls_driver_expert();
    for (int tick = 0; tick < ticks; tick++) {
        ls_input inputs[LS_MAX_PLAYERS];
        for (int player = 0; player < setup->player_count; player++) {
            inputs[player] = ls_drive(&bench->race, bench->course, player, &expert);
        }
        rig_step(bench, inputs);
        ls_recorder_add(recorder, &bench->race, inputs);
    }
    ls_buffer file = {0};
    ls_error error;
    assert_true(ls_recorder_write(recorder, &bench->race, bench->course, &file, &error));
    ls_recorder_destroy(recorder);
    return file;
}

static void a_car_and_a_rival_come_from_data_alone(void **state)
{
    (void)state;
    ls_buffer pack = {0};
    ls_pack_add(&pack, "cars/bus.car", ls_bytes_of_text("car width=250\n"));
    ls_pack_add(&pack, "cars/dart.car",
                ls_bytes_of_text("section z=14\ntitle \"The Dart\"\nclass super\nvoice v12\n"
                                 "tune top-speed=333.3333 grip=1.21\nfootprint width=700\n"));
    ls_pack_add(&pack, "more.roster",
                ls_bytes_of_text("rival Wren skill=0.8 temper=0.3 car=dart\n"));
    ls_error error;
    assert_true(ls_roster_load(&roster, ls_buffer_bytes(&pack), &error));
    assert_int_equal(roster.car_count, LS_PLAYER_MODELS + 1);

    ls_setup setup = ls_setup_for(LS_MODE_RACE);
    setup.players[0].car = *ls_roster_find_car(&roster, "Dart", &error);
    ls_roster_enter_rivals(&roster, &setup);
    ls_buffer file = recorded(&setup, 25 * SECOND);
    ls_replay *replay = verified("dart.replay", &file);
    assert_int_equal(race.racer_count, 2);
    assert_string_equal(race.cars[1].model, "dart");
    assert_string_equal(race.setup.rivals[0].name, "Wren");
    assert_string_equal(race.setup.players[0].car.title, "The Dart");
    assert_near(race.cars[0].width, 700, 0);
    assert_true(kmh_of(&race.cars[0]) > 315);
    assert_string_equal(replay->credits.name, "Zo\xc3\xab \"Z\" #1");
    assert_int_equal(replay->credits.date, 20270131);
    ls_replay_destroy(replay);
    ls_buffer_free(&file);
    ls_buffer_free(&pack);

    file = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/replays/race.replay");
    replay = verified("race.replay", &file);
    assert_int_equal(replay->credits.driver, LS_DRIVEN_BY_UNKNOWN);
    ls_replay_destroy(replay);
    ls_buffer_free(&file);
}

static void twenty_race_and_no_rival_shares_a_colour(void **state)
{
    (void)state;
    ls_error error;
    assert_true(ls_roster_load(&roster, embedded_content(), &error));
    for (int players = 1; players <= LS_MAX_PLAYERS; players++) {
        ls_setup setup = ls_setup_for(LS_MODE_RACE);
        setup.player_count = players;
        setup.rival_count = LS_MAX_RACERS - players;
        ls_roster_enter_rivals(&roster, &setup);
        ls_buffer file = recorded(&setup, 5 * SECOND);
        ls_replay *replay = verified("twenty.replay", &file);
        assert_int_equal(race.racer_count, LS_MAX_RACERS);
        assert_true(ls_race_valid(&race, replay->course));
        unsigned colours = 0;
        for (int index = 0; index < race.racer_count; index++) {
            assert_false(colours & 1U << race.cars[index].colour);
            colours |= 1U << race.cars[index].colour;
        }
        setup.rival_count++;
        assert_false(ls_setup_check(&setup, replay->course, &error));
        assert_contains(error.message, "the number of rivals must be from 0 to");
        ls_replay_destroy(replay);
        ls_buffer_free(&file);
    }
}

static void a_bad_line_is_refused_with_its_place(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"cars/a.car", "\ntune grip=9\n", "cars/a.car:2:11: grip"},
        {"cars/a.car", "class fast\n", "touring"},
        {"cars/a b.car", "tune\n", "cannot name a car"},
        {"a.roster", "rival Wren skill=1 temper=1 car=cope\n", "did you mean \"coupe\""},
        {"a.roster", "format 2\n", "newer"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_buffer pack = {0};
        ls_pack_add(&pack, cases[index][0], ls_bytes_of_text(cases[index][1]));
        ls_error error;
        char message[LS_ERROR_TEXT_SIZE];
        assert_false(ls_roster_load(&roster, ls_buffer_bytes(&pack), &error));
        ls_error_text(&error, message);
        assert_contains(message, cases[index][2]);
        ls_buffer_free(&pack);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sim_prints_what_version_1_printed),
        cmocka_unit_test(the_data_keeps_the_released_cars_and_rivals),
        cmocka_unit_test(a_car_and_a_rival_come_from_data_alone),
        cmocka_unit_test(twenty_race_and_no_rival_shares_a_colour),
        cmocka_unit_test(a_bad_line_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, rig_free);
}
