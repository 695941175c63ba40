/* Cups: whatever is accepted makes races that can be started. */
#include "fuzz/harness.h"
#include "fuzz/targets.h"

#include "career/career.h"

bool fuzz_cup(ls_bytes bytes, ls_error *error)
{
    static ls_roster roster;
    static ls_course *course;
    if (!course) {
        course = ls_course_load_built_in(fuzz_content(), "classic", error);
        fuzz_require(course && ls_roster_load(&roster, fuzz_content(), error));
    }
    ls_cup cup;
    if (!ls_cup_read(&cup, "fuzz.cup", bytes, &roster, error)) {
        return false;
    }
    for (const ls_cup_event *event = cup.events; event < cup.events + cup.event_count; event++) {
        const ls_heat heat = {*event, cup.level, .cut_ticks = 1};
        const ls_entrant player = {roster.cars[0]};
        const ls_setup setup = ls_heat_setup(&heat, course, &roster, &player, 1);
        fuzz_require(ls_heat_valid(&heat) && ls_setup_check(&setup, course, error));
    }
    return true;
}
