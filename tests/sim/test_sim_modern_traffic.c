/* Modern's traffic: it behaves, and it does not depend on what the racers do. */
#include "sim/measure.h"
#include "sim/step.h"
#include "support/support.h"

#define HORIZON (LS_MAX_DRAW_SEGMENTS * LS_SEGMENT_LENGTH)
#define DISTANT (60 * LS_SEGMENT_LENGTH)

enum { SECOND = LS_TICKS_PER_SECOND };

static void assert_apart(const ls_race *race, const ls_car *car)
{
    for (const ls_car *other = car + 1; other < race->cars + race->car_count; other++) {
        ls_offset offset;
        if (other->active && ls_car_offset(measured_tour(), car, other, &offset) &&
            car->errand.lead == 0 && other->errand.lead == 0) {
            assert_false(ls_contact_swept(car, other, offset, offset));
        }
    }
}

static void traffic_keeps_to_the_road_and_never_appears_in_view(void **state)
{
    (void)state;
    static ls_race before;
    const ls_course *tour = measured_tour();
    const ls_driver expert = ls_driver_expert();
    for (int route = 0; route < TOUR_ROUTES; route += 3) {
        const ls_setup setup = modern_setup(LS_MODE_ARCADE, route, route);
        ls_race *race = measure_start(&setup);
        int signals = 0;
        while (!ls_race_over(race)) {
            before = *race;
            ls_drive_until(race, tour, &expert, race->tick + 4);
            for (int index = 1; index < race->car_count; index++) {
                const ls_car *car = &race->cars[index];
                const ls_car *was = &before.cars[index];
                const bool is_new = car->generation != was->generation;
                const double ahead = car->distance - race->cars[0].distance;
                const ls_slice slice = ls_road_at(tour, car->place);
                if (!car->active) {
                    continue;
                }
                assert_true(is_new ? ahead > HORIZON : fabs(car->x - was->x) < 250);
                assert_true(ls_off_road(&slice, car->x) < 0);
                assert_apart(race, car);
                signals += car->indicator != 0 && was->indicator == 0;
            }
        }
        assert_true(race->racers[0].passes > 120 && signals > 30);
    }
}

static const ls_car *twin_of(const ls_race *race, const ls_car *car, int index)
{
    if (car->role != LS_ROLE_TRAFFIC) {
        return &race->cars[index];
    }
    for (const ls_car *other = race->cars + race->racer_count; other < race->cars + race->car_count;
         other++) {
        if (other->active && other->errand.ticket == car->errand.ticket) {
            return other;
        }
    }
    return NULL;
}

/* Returns how many cars it compared: those from `DISTANT` ahead of a racer to the horizon. */
static int assert_same_ahead(const ls_race *first, const ls_race *second, int racer)
{
    int count = 0;
    for (int index = first->setup.player_count; index < first->car_count; index++) {
        const ls_car *car = &first->cars[index];
        const double ahead = car->distance - first->cars[racer].distance;
        if (car->active && ahead > DISTANT && ahead < HORIZON - DISTANT) {
            const ls_car *twin = twin_of(second, car, index);
            assert_true(twin && twin->place.z == car->place.z && twin->x == car->x &&
                        twin->speed == car->speed);
            count++;
        }
    }
    return count;
}

static void thirty_ticks_of_other_input_change_no_distant_car(void **state)
{
    (void)state;
    static ls_race other;
    const ls_course *tour = measured_tour();
    const ls_driver driver = ls_driver_of(LS_DRIVER_NOVICE);
    int compared = 0;
    for (int seed = 0; seed < 8; seed++) {
        ls_setup setup = modern_setup(seed % 2 ? LS_MODE_RACE : LS_MODE_ARCADE, seed, seed);
        setup.start_stage = seed;
        ls_race *race = measure_start(&setup);
        ls_drive_until(race, tour, &driver, (20 + 2 * seed) * SECOND);
        other = *race;
        for (int tick = 0; tick < 30; tick++) {
            ls_race_step(&other, tour, &(ls_input){.brake = LS_FULL_PEDAL}, NULL);
        }

        /* In a race, the rivals who were near soon carry the change up the road themselves. */
        const int last = other.tick + (seed % 2 ? 2 : 20) * SECOND;
        ls_drive_until(race, tour, &driver, last);
        ls_drive_until(&other, tour, &driver, last);
        assert_true(other.cars[0].distance != race->cars[0].distance);
        compared += assert_same_ahead(race, &other, 0);
    }
    assert_true(compared > 30);
}

static void traffic_slows_for_a_racer_who_has_stopped(void **state)
{
    (void)state;
    const ls_setup setup = modern_setup(LS_MODE_ARCADE, LEFTMOST, 1);
    ls_race *race = measure_start(&setup);
    const ls_car *car = &race->cars[1];
    race->cars[0].place.z = car->place.z + 20 * LS_SEGMENT_LENGTH;
    race->cars[0].x = car->x;
    for (int tick = 0; tick < 6 * SECOND; tick++) {
        ls_race_step(race, measured_tour(), &(ls_input){0}, NULL);
    }
    assert_int_equal(race->racers[0].contacts, 0);
    assert_true(car->active && car->speed < 10 * LS_KMH);
}

/* On the Salt Flats, this seed puts a lorry beside the expert and a car in front of it. */
static void the_expert_drops_back_out_of_a_box(void **state)
{
    (void)state;
    ls_setup setup = modern_setup(LS_MODE_ARCADE, RIGHTMOST, 32);
    setup.difficulty = LS_EXTREME;
    assert_int_equal(measure_run(&setup, ls_driver_expert())->racers[0].outcome, LS_GOAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traffic_keeps_to_the_road_and_never_appears_in_view),
        cmocka_unit_test(thirty_ticks_of_other_input_change_no_distant_car),
        cmocka_unit_test(traffic_slows_for_a_racer_who_has_stopped),
        cmocka_unit_test(the_expert_drops_back_out_of_a_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
