/* A computer driver held to a person's limits: keys only, slow to react, and a little unsure. */
#ifndef TEST_SIM_PERSON_H
#define TEST_SIM_PERSON_H

#include "sim/driver.h"

/* Its shortest press, and how many of those make its 250 ms of reaction. */
enum { PERSON_KEY_TICKS = 5, PERSON_MEMORY = 3 };

/* Zero it, and set the first three. */
typedef struct person {
    ls_driver mind;
    bool is_fallible; /* if not, it has only the keys to cope with */
    uint64_t seed;

    ls_input keys;
    double owed_lock; /* that was wanted, and that no key has yet given */
    ls_input pressed[PERSON_MEMORY];
    ls_race seen[PERSON_MEMORY];
    ls_race imagined;
} person;

/* Call it on every tick, from the first. It drives the first player. */
ls_input person_drive(person *driver, const ls_race *race, const ls_course *course);

#endif
