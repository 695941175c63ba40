#include "sim/person.h"

#include "base/maths.h"

/* How wrong it may be about where it is, and about how the car will answer. */
#define MOST_X_ERROR 250.0
#define MOST_SPEED_ERROR 0.04
#define MOST_GRIP_ERROR 0.2
#define MOST_WEIGHT_ERROR 0.25

enum { GLANCE_TICKS = 30 }; /* how long an error lasts */

static double misjudged(const person *driver, int tick, int what, double most)
{
    return most * (2 * ls_noise(driver->seed + (uint64_t)what, tick / GLANCE_TICKS) - 1);
}

/* It sees the race as it was, and guesses what the keys that it has pressed since have done. */
static void imagine(person *driver, int tick, const ls_course *course)
{
    ls_race *imagined = &driver->imagined;
    *imagined = driver->seen[tick / PERSON_KEY_TICKS % PERSON_MEMORY];
    ls_tune *tune = &imagined->setup.players[0].car.tune;
    imagined->cars[0].x += misjudged(driver, tick, 0, MOST_X_ERROR);
    imagined->cars[0].speed *= 1 + misjudged(driver, tick, 1, MOST_SPEED_ERROR);
    tune->grip *= 1 + misjudged(driver, tick, 2, MOST_GRIP_ERROR);
    tune->weight *= 1 + misjudged(driver, tick, 3, MOST_WEIGHT_ERROR);
    while (imagined->tick < tick) {
        const ls_input *keys = &driver->pressed[imagined->tick / PERSON_KEY_TICKS % PERSON_MEMORY];
        ls_race_step(imagined, course, keys, NULL);
    }
}

static void press_keys(person *driver, ls_input wanted)
{
    driver->owed_lock += wanted.steer / (double)LS_FULL_LOCK;
    const int key = ls_round(ls_clamp(driver->owed_lock, -1, 1));
    driver->owed_lock -= key;
    driver->keys = (ls_input){(int8_t)(key * LS_FULL_LOCK), wanted.throttle ? LS_FULL_PEDAL : 0,
                              wanted.brake ? LS_FULL_PEDAL : 0, wanted.buttons};
}

ls_input person_drive(person *driver, const ls_race *race, const ls_course *course)
{
    if (race->tick % PERSON_KEY_TICKS == 0) {
        const int slot = race->tick / PERSON_KEY_TICKS % PERSON_MEMORY;
        const bool is_late = driver->is_fallible && race->tick >= PERSON_MEMORY * PERSON_KEY_TICKS;
        if (is_late) {
            imagine(driver, race->tick, course);
        }
        press_keys(driver, ls_drive(is_late ? &driver->imagined : race, course, 0, &driver->mind));
        driver->seen[slot] = *race;
        driver->pressed[slot] = driver->keys;
    }
    return driver->keys;
}
