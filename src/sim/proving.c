#include "sim/proving.h"

#include "base/maths.h"
#include "sim/driver.h"

enum { BEND_FROM = 1350, BEND_TO = 1600 }; /* segments: where the bend below is at its hardest */
enum { LONGEST_TICKS = 120 * LS_TICKS_PER_SECOND };

static const char proving_ground[] = "theme plain\nstraight 1200\ncurve 600 bend=6\n"
                                     "straight 300\ncurve 600 bend=-6\n";

static ls_car_figures drive(ls_race *race, const ls_course *course)
{
    ls_driver driver = ls_driver_expert();
    driver.never_boosts = true;
    ls_car_figures figures = {0};
    const ls_car *car = &race->cars[0];
    int bend_ticks = 0;
    while (ls_place_segment(car->place) < BEND_TO && race->tick < LONGEST_TICKS &&
           !ls_race_over(race)) {
        ls_drive_until(race, course, &driver, race->tick + 1);
        const double kmh = car->speed / LS_KMH;
        figures.top_kmh = ls_max(figures.top_kmh, kmh);
        figures.sprint_seconds += figures.top_kmh < LS_SPRINT_KMH ? LS_TICK_SECONDS : 0;
        if (ls_place_segment(car->place) >= BEND_FROM) {
            figures.bend_kmh += (kmh - figures.bend_kmh) / ++bend_ticks;
        }
    }
    return figures;
}

bool ls_prove_car(ls_bytes content, const ls_car_spec *car, ls_handling_kind handling,
                  ls_car_figures *figures, ls_error *error)
{
    const ls_course_desc desc = {
        .file = "the proving ground", .text = ls_bytes_of_text(proving_ground), .content = content};
    ls_course *course = ls_course_load(&desc, error);
    ls_setup setup = ls_setup_for(LS_MODE_TRIAL);
    setup.handling = handling;
    setup.no_countdown = true;
    setup.players[0].car = *car;
    ls_race race;
    const bool started = course != NULL && ls_race_start(&race, course, &setup, error);
    if (started) {
        *figures = drive(&race, course);
    }
    ls_course_destroy(course);
    return started;
}
