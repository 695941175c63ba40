/* The cup format, the judging of each kind of event, and the career's file. */
#include "embed/content.h"
#include "profile/logbook.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#define CIRCUIT                                                                                    \
    "handling modern\nstage ring\ntheme plain\nstraight 300\ncurve 160 bend=5\nstraight 200\n"     \
    "curve 160 bend=-5\nstraight 200\ncurve 160 bend=5\nstraight 100\nnext ring\n"

static ls_roster roster;
static ls_course *circuit;
static ls_cup fixture_cup;
static ls_race race;
static ls_buffer career_file;
static bool read_only;

static ls_found read_career(void *context, const char *name, ls_buffer *bytes, ls_error *error)
{
    (void)context;
    (void)name;
    (void)error;
    ls_buffer_add(bytes, career_file.data, career_file.size);
    return LS_FOUND;
}

static bool write_career(void *context, const char *name, ls_bytes bytes, ls_error *error)
{
    (void)context;
    if (read_only) {
        return ls_fail(error, name, 0, 0, "the disk is full");
    }
    ls_buffer_free(&career_file);
    ls_buffer_add(&career_file, bytes.data, bytes.size);
    return true;
}

static const ls_storage storage = {read_career, write_career};

static int set_up(void **state)
{
    (void)state;
    ls_error error;
    ls_buffer text = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/cups/every-line-1.cup");
    circuit = course_from(CIRCUIT);
    assert_true(ls_roster_load(&roster, embedded_content(), &error));
    assert_true(
        ls_cup_read(&fixture_cup, "x/Every-Line-1.cup", ls_buffer_bytes(&text), &roster, &error));
    ls_buffer_free(&text);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    ls_course_destroy(circuit);
    ls_buffer_free(&career_file);
    return 0;
}

static void a_cup_of_format_1_reads_whole(void **state)
{
    (void)state;
    const ls_cup *cup = &fixture_cup;
    assert_string_equal(cup->name, "every-line-1");
    assert_string_equal(cup->title, "Every Line");
    assert_true(cup->car_class == LS_CLASS_SUPER && cup->level == 40 && cup->opens_at == 12);
    assert_int_equal(cup->event_count, LS_DISCIPLINE_COUNT);
    for (int event = 0; event < cup->event_count; event++) {
        assert_int_equal(cup->events[event].discipline, event);
    }
    assert_true(cup->events[0].laps == 2 && cup->events[0].seed == 7);
    assert_string_equal(cup->events[1].course, "high-pass");
    assert_string_equal(roster.rivals[cup->events[1].rival].name, "Puffin");
    assert_true(cup->events[2].mirrored && cup->events[5].traffic == 20);
    assert_string_equal(cup->events[6].course, "my road");
    assert_true(cup->prizes[0].stars == 6 && cup->prizes[0].colour == 9);
    assert_string_equal(cup->prizes[1].car, "turbine");
}

static void a_faulty_cup_is_refused_with_the_mend(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"cup \"Empty\"\n", "has no event"},
        {"format 2\nrace tour\n", "a.cup:1:"},
        {"rase tour\n", "did you mean \"race\"?"},
        {"duel tour rival=pufin\n", "did you mean \"puffin\"?"},
        {"duel tour\n", "rival"},
        {"race tour\nrace Tour.course\n", "line 1 has this event already"},
        {"race tour\nprize 3 car=turbin\n", "did you mean \"turbine\"?"},
    };
    for (int index = 0; index < LS_COUNT(cases); index++) {
        ls_cup cup;
        ls_error error;
        char text[LS_ERROR_TEXT_SIZE];
        assert_false(
            ls_cup_read(&cup, "a.cup", ls_bytes_of_text(cases[index][0]), &roster, &error));
        ls_error_text(&error, text);
        assert_contains(text, cases[index][1]);
    }
}

static ls_heat plan(ls_discipline discipline, int level)
{
    const ls_cup_event event = {discipline, .laps = 4, .traffic = LS_USUAL_TRAFFIC, .seed = 1};
    ls_heat heat;
    ls_error error;
    assert_true(ls_heat_plan(&heat, &event, level, circuit, &roster, &roster.cars[0], &error));
    assert_true(ls_heat_valid(&heat));
    return heat;
}

static ls_setup setup_for(const ls_heat *heat, int players)
{
    const ls_entrant cars[] = {{roster.cars[0]}, {roster.cars[0], 1}};
    return ls_heat_setup(heat, circuit, &roster, cars, players);
}

static void the_expert_takes_every_star_of_each_kind_and_the_novice_does_not(void **state)
{
    (void)state;
    for (ls_discipline discipline = 0; discipline <= LS_CUP_PASSENGER; discipline++) {
        const ls_heat heat = plan(discipline, LS_HIGHEST_LEVEL);
        const ls_setup setup = setup_for(&heat, 1);
        int ticks;
        assert_int_equal(ls_heat_rehearse(&heat, circuit, &setup, LS_DRIVER_EXPERT, &ticks).stars,
                         LS_STARS);
        assert_in_range(ls_heat_rehearse(&heat, circuit, &setup, LS_DRIVER_NOVICE, &ticks).stars, 0,
                        LS_STARS - 1);
    }
}

static void a_higher_level_asks_for_more(void **state)
{
    (void)state;
    const ls_heat easy = plan(LS_CUP_TIME_ATTACK, 0);
    const ls_heat hard = plan(LS_CUP_TIME_ATTACK, LS_HIGHEST_LEVEL);
    for (int star = 0; star < LS_STARS; star++) {
        assert_true(hard.targets[star] < easy.targets[star]);
        assert_int_equal(ls_heat_stars(&hard, hard.targets[star]), star + 1);
        assert_int_equal(ls_heat_stars(&hard, hard.targets[star] + 1), star);
    }
}

static void whoever_stands_still_is_cut_first_and_a_friend_drives_on(void **state)
{
    (void)state;
    ls_heat heat = plan(LS_CUP_ELIMINATION, 0);
    const ls_setup setup = setup_for(&heat, 2);
    const ls_driver expert = ls_driver_expert();
    ls_error error;
    assert_true(ls_race_start(&race, circuit, &setup, &error));
    while (!ls_heat_over(&heat, &race)) {
        const ls_input inputs[] = {{0}, ls_drive(&race, circuit, 1, &expert)};
        ls_events events;
        ls_race_step(&race, circuit, inputs, &events);
        ls_heat_note(&heat, &race, circuit, &events);
        assert_int_equal(heat.tallies[0].out_in, race.racers[0].time >= heat.cut_ticks ? 8 : 0);
    }
    assert_int_equal(ls_heat_showing(&heat, &race).figure, ls_heat_figure(&heat, &race, 1));
    assert_in_range(ls_heat_figure(&heat, &race, 1), 1, 7);
}

static void a_spoiled_drift_pays_nothing_and_a_knock_lets_the_passenger_down(void **state)
{
    (void)state;
    ls_heat heat = {{LS_CUP_DRIFT, .traffic = LS_USUAL_TRAFFIC}};
    const ls_setup setup = setup_for(&heat, 1);
    ls_error error;
    assert_true(ls_race_start(&race, circuit, &setup, &error));
    race.racers[0].time = 1;
    heat.tallies[0].drift = 100;
    ls_heat_note(&heat, &race, circuit,
                 &(ls_events){1, {{LS_EVENT_DRIFT_END, .value = LS_DRIFT_SPOILED}}});
    assert_true(heat.tallies[0].points == 0 && heat.tallies[0].drift == 0);
    heat.tallies[0].drift = 100;
    race.cars[0].chain = 3;
    ls_heat_note(&heat, &race, circuit,
                 &(ls_events){1, {{LS_EVENT_DRIFT_END, .value = LS_DRIFT_CLEAN}}});
    assert_int_equal(heat.tallies[0].points, 150);

    ls_passenger passenger = {0};
    ls_passenger_note(&passenger, &race, circuit, 0, &(ls_events){0});
    assert_int_equal(passenger.request, LS_ASK_CLEAN);
    ls_passenger_note(&passenger, &race, circuit, 0, &(ls_events){1, {{LS_EVENT_WALL}}});
    assert_true(passenger.mood == LS_LET_DOWN && passenger.met == 0);
}

static ls_logbook *launch(void)
{
    ls_logbook *logbook = calloc(1, sizeof *logbook);
    ls_error error;
    assert_true(ls_logbook_load(logbook, &storage, &error));
    return logbook;
}

static void quit(ls_logbook *logbook)
{
    ls_logbook_free(logbook);
    free(logbook);
}

static void a_career_of_format_1_keeps_the_best_of_each(void **state)
{
    (void)state;
    ls_buffer_free(&career_file);
    career_file = read_whole_file(LS_SOURCE_DIR "/tests/fixtures/career-1.txt");
    ls_logbook *logbook = launch();
    assert_int_equal(ls_cup_stars(&logbook->career, &fixture_cup), 6);
    assert_int_equal(ls_career_medal(&logbook->career, "high-pass"), LS_SILVER);

    const ls_standings table = ls_cup_standings(&logbook->career, &fixture_cup);
    assert_true(table.place == 2 && table.trophy == LS_SILVER);
    assert_true(table.rows[0].rival == 2 && table.rows[0].points == 25);
    assert_true(table.rows[2].rival == 1 && table.rows[2].points == 16);
    quit(logbook);
}

static void two_copies_and_a_full_disk_lose_nothing(void **state)
{
    (void)state;
    const ls_cup *cup = &fixture_cup;
    ls_error error;
    ls_buffer_free(&career_file);
    ls_logbook *first = launch();
    ls_logbook *second = launch();
    const ls_showing good = {true, 1, 3};
    assert_true(ls_logbook_add(first, cup->name, &cup->events[0], &good, &storage, &error));
    const size_t size = career_file.size;
    assert_true(ls_logbook_add(first, cup->name, &cup->events[0], &good, &storage, &error));
    assert_int_equal(career_file.size, size);

    read_only = true;
    assert_false(ls_logbook_add(second, cup->name, &cup->events[6], &good, &storage, &error));
    read_only = false;
    assert_true(ls_logbook_add(second, cup->name, &cup->events[0], &(ls_showing){true, 9, 1},
                               &storage, &error));
    ls_logbook *third = launch();
    assert_int_equal(ls_cup_stars(&second->career, cup), 6);
    assert_int_equal(ls_cup_stars(&third->career, cup), 6);
    quit(first);
    quit(second);
    quit(third);
}

static void check_drives_a_cup_on_the_courses_beside_it(void **state)
{
    (void)state;
    scratch_write_text("My Road.course", CIRCUIT);
    scratch_write_text("own.cup", "drift \"My Road\" laps=1 mirror=yes\n");
    scratch_write_text("lost.cup", "\nrace nowhere\n");
    const program_result own = run_longshore("check", "own.cup");
    assert_int_equal(own.status, 0);
    assert_contains(own.output, "expert 3");
    const program_result lost = run_longshore("check", "lost.cup");
    assert_int_equal(lost.status, 1);
    assert_contains(lost.errors, "lost.cup:2:1: no course \"nowhere\"");
}

static void the_career_uses_sixty_tracks_that_are_built_in(void **state)
{
    (void)state;
    int used = 0;
    for (const char *rest = run_longshore("list", "courses").output;
         (rest = strstr(rest, "\"career\":true")) != NULL; rest++) {
        used++;
    }
    assert_int_equal(used, 60 + 2); /* and the High Pass and the Grand Tour */
    assert_contains(run_longshore("list", "cups").output, "{\"name\":\"first-light\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cup_of_format_1_reads_whole),
        cmocka_unit_test(a_faulty_cup_is_refused_with_the_mend),
        cmocka_unit_test(the_expert_takes_every_star_of_each_kind_and_the_novice_does_not),
        cmocka_unit_test(a_higher_level_asks_for_more),
        cmocka_unit_test(whoever_stands_still_is_cut_first_and_a_friend_drives_on),
        cmocka_unit_test(a_spoiled_drift_pays_nothing_and_a_knock_lets_the_passenger_down),
        cmocka_unit_test(a_career_of_format_1_keeps_the_best_of_each),
        cmocka_unit_test(two_copies_and_a_full_disk_lose_nothing),
        cmocka_unit_test(check_drives_a_cup_on_the_courses_beside_it),
        cmocka_unit_test(the_career_uses_sixty_tracks_that_are_built_in),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
