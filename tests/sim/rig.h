/* A race on a test bench: one player, no traffic and no start lights unless a test asks. */
#ifndef TEST_SIM_RIG_H
#define TEST_SIM_RIG_H

#include "sim/driver.h"
#include "support/support.h"

enum { SECOND = LS_TICKS_PER_SECOND };

#define COAST ((ls_input){0})
#define THROTTLE ((ls_input){.throttle = LS_FULL_PEDAL})
#define BRAKE ((ls_input){.brake = LS_FULL_PEDAL})
#define BOOST ((ls_input){.throttle = LS_FULL_PEDAL, .buttons = LS_BUTTON_BOOST})
#define FULL_LEFT ((ls_input){-LS_FULL_LOCK, LS_FULL_PEDAL})
#define FULL_RIGHT ((ls_input){LS_FULL_LOCK, LS_FULL_PEDAL})

typedef struct rig {
    ls_course *course;
    ls_race race;
    ls_car *car; /* the first player's */
    ls_racer *racer;
    int raised[LS_EVENT_KINDS]; /* how many of each kind so far, and the latest */
    ls_event latest[LS_EVENT_KINDS];
} rig;

ls_setup bare_setup(ls_mode mode);

ls_setup bare_modern_setup(ls_mode mode);

/* There is one rig: each of these replaces the last. The text "tour" is the built-in course. */
rig *rig_start(const char *course_text, const ls_setup *setup);
rig *rig_start_bare(const char *course_text, ls_mode mode);

rig *rig_start_modern(const char *course_text);

/* A cmocka group teardown. */
int rig_free(void **state);

/* Every player gets the same input. */
void rig_hold(rig *bench, ls_input input, int ticks);
void rig_step(rig *bench, const ls_input *inputs);

/* The expert drives every player, until the race is over or that many ticks have passed. */
void rig_drive(rig *bench, int ticks);

/* Puts the first player somewhere in its stage, already moving. */
void rig_launch(rig *bench, int segment, double x, double kmh);

/* Adds a saloon, that far ahead of the first player. Under Modern it cruises at 144 km/h. */
ls_car *rig_add_traffic(rig *bench, double ahead, double x, double kmh);

double kmh_of(const ls_car *car);

#endif
