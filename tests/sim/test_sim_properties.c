/* What holds for any input on any course, and for any bytes offered as a race. */
#include "course/generate.h"
#include "sim/released.h"
#include "sim/rig.h"
#include "sim/step.h"

#include <string.h>

enum { VINTAGE_RUNS = 36 }; /* later seeds are Modern */

static ls_input random_input(ls_random *random)
{
    const uint64_t bits = ls_random_next(random);
    ls_input input;
    memcpy(&input, &bits, sizeof input);
    input.throttle |= bits >> 40 & 3 ? LS_FULL_PEDAL : 0;
    input.brake &= bits >> 42 & 7 ? 0 : LS_FULL_PEDAL;
    return input;
}

static void hold_random_inputs(rig *bench, ls_random *random, int ticks)
{
    ls_input inputs[LS_MAX_PLAYERS];
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        inputs[player] = random_input(random);
    }
    for (int tick = 0; tick < ticks; tick++) {
        rig_step(bench, inputs);
    }
}

static rig *start_random(ls_random *random, int seed)
{
    ls_setup setup = ls_setup_for((ls_mode)(seed % LS_MODE_COUNT));
    setup.seed = ls_random_next(random);
    const bool modern = seed >= VINTAGE_RUNS && setup.mode != LS_MODE_CLASSIC;
    setup.handling = modern ? LS_MODERN : LS_VINTAGE;
    setup.player_count = 1 + ls_random_below(random, LS_MAX_PLAYERS);
    setup.traffic = ls_random_below(random, 20) - 1;
    setup.no_clock = true;
    for (int player = 0; player < LS_MAX_PLAYERS; player++) {
        setup.players[player].car =
            ls_released_car((ls_model)ls_random_below(random, LS_PLAYER_MODELS));
        setup.players[player].manual_gears = ls_random_below(random, 2) == 1;
    }
    if (seed % 3 == 0) {
        setup.start_stage = ls_random_below(random, 15);
        setup.start_segment = ls_random_below(random, 2700);
        return rig_start("tour", &setup);
    }
    ls_buffer text = {0};
    ls_generate_course((uint32_t)seed, 3, &text);
    rig *bench = rig_start((const char *)text.data, &setup);
    ls_buffer_free(&text);
    return bench;
}

static void assert_sound(const rig *bench)
{
    assert_true(ls_race_valid(&bench->race, bench->course));
    for (int index = 0; index < bench->race.racer_count; index++) {
        const ls_car *car = &bench->race.cars[index];
        const ls_slice slice = ls_road_at(bench->course, car->place);
        assert_true(ls_off_road(&slice, car->x) <= LS_VERGE + 1e-6);
    }
}

/* From wherever the random input left them, the throttle alone gets all the players moving. */
static void assert_nobody_is_stuck(rig *bench)
{
    double before[LS_MAX_PLAYERS] = {0};
    for (int player = 0; player < bench->race.setup.player_count; player++) {
        before[player] = bench->race.cars[player].distance;
    }
    rig_hold(bench, THROTTLE, 6 * SECOND);
    for (int player = 0; player < bench->race.setup.player_count; player++) {
        assert_true(bench->race.racers[player].outcome == LS_GOAL ||
                    bench->race.cars[player].distance > before[player] + 20 * LS_SEGMENT_LENGTH);
    }
}

static void any_input_keeps_the_state_finite_in_bounds_and_never_stuck(void **state)
{
    (void)state;
    for (int seed = 0; seed < 2 * VINTAGE_RUNS; seed++) {
        ls_random random = {(uint64_t)seed};
        rig *bench = start_random(&random, seed);
        for (int burst = 1; burst <= 160; burst++) {
            hold_random_inputs(bench, &random, 1 + ls_random_below(&random, 40));
            assert_sound(bench);
            if (burst % 40 == 0) {
                assert_nobody_is_stuck(bench);
            }
        }
    }
}

static void snapshot_and_resume_equals_a_straight_run(void **state)
{
    (void)state;
    static ls_race snapshot;
    for (int seed = VINTAGE_RUNS - LS_MODE_COUNT; seed < VINTAGE_RUNS + LS_MODE_COUNT; seed++) {
        ls_random random = {(uint64_t)seed};
        rig *bench = start_random(&random, seed);
        rig_drive(bench, 15 * SECOND);
        snapshot = bench->race;
        rig_drive(bench, 15 * SECOND);
        const ls_hash straight = ls_race_hash(&bench->race);

        /* The second time nobody listens to the events, which must change nothing either. */
        const ls_driver expert = ls_driver_expert();
        hold_random_inputs(bench, &random, SECOND);
        bench->race = snapshot;
        assert_true(ls_race_hash(&bench->race) != straight);
        ls_drive_until(&bench->race, bench->course, &expert, 30 * SECOND);
        assert_true(ls_race_hash(&bench->race) == straight);
    }
}

/* If a bit of a car is not in the hash, it must be padding or a name's unused end:
 * changing it can alter nothing. */
static void the_hash_covers_every_byte_that_matters(void **state)
{
    (void)state;
    static ls_race start;
    ls_setup setup = ls_setup_for(LS_MODE_ARCADE);
    setup.handling = LS_MODERN;
    rig *bench = rig_start("tour", &setup);
    rig_drive(bench, 10 * SECOND);
    start = bench->race;
    rig_drive(bench, SECOND);
    const ls_hash expected = ls_race_hash(&bench->race);
    int unseen = 0;
    for (size_t byte = 0; byte < 2 * sizeof(ls_car); byte++) {
        bench->race = start;
        ((uint8_t *)bench->race.cars)[byte] ^= 1;
        if (ls_race_hash(&bench->race) == ls_race_hash(&start)) {
            rig_drive(bench, SECOND);
            assert_true(ls_race_hash(&bench->race) == expected);
            unseen++;
        }
    }
    assert_true(unseen < (int)sizeof(ls_car) / 6 + 2 * LS_CAR_NAME_SIZE);
}

/* Damages the parts of a race that are in use. The sanitizers are the other half of this test. */
static void a_damaged_race_is_refused_or_safe_to_drive(void **state)
{
    (void)state;
    static ls_race start;
    const ls_setup setup = ls_setup_for(LS_MODE_RACE);
    rig *bench = rig_start("tour", &setup);
    rig_drive(bench, 10 * SECOND);
    start = bench->race;
    uint8_t *const parts[] = {(uint8_t *)&bench->race, (uint8_t *)&bench->race.racers[1],
                              (uint8_t *)bench->race.cars, (uint8_t *)&bench->race.cars[7]};
    ls_random random = {1};
    int refused = 0;
    for (int trial = 0; trial < 3000; trial++) {
        bench->race = start;
        parts[trial % 4][ls_random_below(&random, 520)] = (uint8_t)ls_random_next(&random);
        if (ls_race_valid(&bench->race, bench->course)) {
            rig_drive(bench, 15);
            assert_true(isfinite(bench->car->x) && isfinite(bench->car->speed));
        } else {
            refused++;
        }
    }
    assert_in_range(refused, 300, 2700);

    bench = rig_start_bare("straight 100", LS_MODE_RACE);
    assert_false(ls_race_valid(&start, bench->course));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_input_keeps_the_state_finite_in_bounds_and_never_stuck),
        cmocka_unit_test(snapshot_and_resume_equals_a_straight_run),
        cmocka_unit_test(the_hash_covers_every_byte_that_matters),
        cmocka_unit_test(a_damaged_race_is_refused_or_safe_to_drive),
    };
    return cmocka_run_group_tests(tests, NULL, rig_free);
}
