/* Writes the replay corpus into the working folder: every mode, every route, crashes, a time-out,
 * four players and a rewind; and the like under Modern. Run it with tests/replay/record-corpus.sh.
 */
#include "course/generate.h"
#include "embed/content.h"
#include "replay/replay.h"
#include "sim/driver.h"
#include "sim/released.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUTES = 16, FORKS = 4, JOURNEY = 3, MINUTE = 60 * LS_TICKS_PER_SECOND };

typedef enum manner {
    EXPERT,
    THROTTLE_ONLY,
    RECKLESS, /* swerves off the road every few seconds */
    REWINDING,
} manner;

static void stop(const char *name, const char *why)
{
    fprintf(stderr, "%s: %s\n", name, why);
    exit(EXIT_FAILURE);
}

static ls_input input_for(const ls_race *race, const ls_course *course, int player, manner style)
{
    const ls_driver expert = ls_driver_expert();
    const int phase = race->tick / LS_TICKS_PER_SECOND + player;
    if (style == THROTTLE_ONLY) {
        return (ls_input){.throttle = LS_FULL_PEDAL};
    }
    if (style == RECKLESS && phase % 9 >= 6) {
        return (ls_input){phase / 9 % 2 ? LS_FULL_LOCK : -LS_FULL_LOCK, LS_FULL_PEDAL};
    }
    return ls_drive(race, course, player, &expert);
}

static void drive(ls_race *race, const ls_course *course, ls_recorder *recorder, manner style,
                  int last_tick)
{
    while (race->tick < last_tick && !ls_race_over(race)) {
        ls_input inputs[LS_MAX_PLAYERS];
        for (int player = 0; player < race->setup.player_count; player++) {
            inputs[player] = input_for(race, course, player, style);
        }
        ls_race_step(race, course, inputs, NULL);
        ls_recorder_add(recorder, race, inputs);
    }
}

static void save(const char *name, const ls_buffer *bytes)
{
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "%s" LS_REPLAY_EXTENSION, name);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes->data, 1, bytes->size, file) != bytes->size || fclose(file) != 0) {
        stop(path, "cannot write it");
    }
}

/* With no name, a generated journey. */
static ls_course *load(const char *name, ls_error *error)
{
    if (name) {
        return ls_course_load_built_in(embedded_content(), name, error);
    }
    ls_buffer text = {0};
    ls_generate_journey(JOURNEY, 3, &text);
    const ls_course_desc desc = {"journey", ls_buffer_bytes(&text), embedded_content()};
    ls_course *course = ls_course_load(&desc, error);
    ls_buffer_free(&text);
    return course;
}

static void record(const char *name, const char *course_name, const ls_setup *setup, manner style,
                   int ticks)
{
    static ls_race race;
    static ls_race snapshot;
    ls_error error = {.message = "out of memory"};
    ls_course *course = load(course_name, &error);
    ls_recorder *recorder =
        course && ls_race_start(&race, course, setup, &error) ? ls_recorder_create(&race) : NULL;
    if (!recorder) {
        stop(name, error.message);
    }
    if (style == REWINDING) {
        drive(&race, course, recorder, EXPERT, ticks / 2);
        snapshot = race;
        drive(&race, course, recorder, THROTTLE_ONLY, race.tick + 5 * LS_TICKS_PER_SECOND);
        race = snapshot;
        ls_recorder_cut(recorder, &race);
    }
    drive(&race, course, recorder, style, ticks);
    ls_buffer bytes = {0};
    ls_recorder_credit(recorder, &(ls_credits){LS_DRIVEN_BY_COMPUTER, "The corpus", 20261227});
    if (!ls_recorder_write(recorder, &race, course, &bytes, &error)) {
        stop(name, error.message);
    }
    save(name, &bytes);
    ls_buffer_free(&bytes);
    ls_recorder_destroy(recorder);
    ls_course_destroy(course);
}

static void record_routes(void)
{
    for (int route = 0; route < ROUTES; route++) {
        ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
        setup.seed = (uint64_t)route;
        setup.players[0].car = ls_released_car((ls_model)(route % LS_PLAYER_MODELS));
        setup.players[0].manual_gears = route % 2 == 1;
        for (int fork = 0; fork < FORKS; fork++) {
            setup.route[fork] = "LR"[route >> (FORKS - 1 - fork) & 1];
        }
        char name[LS_NAME_SIZE];
        snprintf(name, sizeof name, "route-%.4s", setup.route);
        record(name, "tour", &setup, EXPERT, 10 * MINUTE);
    }
}

static ls_setup modern_setup(const ls_roster *roster, ls_mode mode, int car)
{
    ls_setup setup = ls_setup_for(mode);
    setup.handling = LS_MODERN;
    setup.players[0].car = roster->cars[car];
    ls_roster_enter_rivals(roster, &setup);
    return setup;
}

static void record_modern(void)
{
    static ls_roster roster;
    ls_error error;
    if (!ls_roster_load(&roster, embedded_content(), &error)) {
        stop(error.file, error.message);
    }
    ls_setup setup = modern_setup(&roster, LS_MODE_ARCADE, LS_MODEL_ROADSTER);
    ls_copy_text(setup.route, sizeof setup.route, "RRLR");
    record("modern-arcade", "tour", &setup, EXPERT, 10 * MINUTE);

    setup = modern_setup(&roster, LS_MODE_TRIAL, LS_MODEL_COUPE);
    setup.players[0].manual_gears = true;
    setup.players[0].car.tune.boost = 1.25; /* a car that no file describes */
    setup.laps = 1;
    record("modern-trial", "classic", &setup, EXPERT, 10 * MINUTE);

    setup = modern_setup(&roster, LS_MODE_RACE, LS_MODEL_SPRINT);
    setup.difficulty = LS_EXTREME;
    setup.rival_count = LS_MAX_RIVALS;
    record("modern-race", "high-pass", &setup, EXPERT, 10 * MINUTE);

    /* The generator's roads have what the pass lacks, such as open drops and oncoming lanes. */
    setup = modern_setup(&roster, LS_MODE_ARCADE, LS_MODEL_ROADSTER);
    setup.no_clock = true;
    setup.player_count = LS_MAX_PLAYERS;
    setup.players[1].steering_assist = setup.players[2].drift_assist = true;
    record("modern-crashes", NULL, &setup, RECKLESS, 3 * MINUTE);
}

int main(void)
{
    record_routes();
    record_modern();

    ls_setup setup = ls_setup_for(LS_MODE_CLASSIC);
    record("classic", "classic", &setup, RECKLESS, 3 * MINUTE);

    setup = ls_setup_for(LS_MODE_ARCADE);
    record("time-up", "tour", &setup, THROTTLE_ONLY, 10 * MINUTE);
    setup.difficulty = LS_EASY;
    setup.players[0].auto_throttle = true;
    record("rewound", "classic", &setup, REWINDING, MINUTE / 2);

    setup = ls_setup_for(LS_MODE_ARCADE);
    setup.difficulty = LS_HARD;
    setup.no_clock = true;
    setup.player_count = LS_MAX_LOCAL_PLAYERS;
    setup.start_stage = 7;
    record("crashes", "tour", &setup, RECKLESS, 2 * MINUTE);

    setup = ls_setup_for(LS_MODE_TRIAL);
    setup.laps = 1;
    record("trial", "classic", &setup, EXPERT, 10 * MINUTE);

    setup = ls_setup_for(LS_MODE_RACE);
    setup.start_stage = 9;
    record("race", "tour", &setup, EXPERT, 10 * MINUTE);
    return EXIT_SUCCESS;
}
