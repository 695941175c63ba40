/* The player's run as a lesson of the driving school. */
#include "run/outing.h"

ls_ghost *ls_lesson_ghost(ls_lesson lesson, const ls_course *course)
{
    const ls_setup setup = ls_lesson_setup(lesson);
    const ls_driver tutor = ls_lesson_tutor(lesson);
    return ls_ghost_driven(course, &setup, &tutor);
}

bool ls_outing_learn(ls_outing *outing, ls_lesson lesson)
{
    ls_profile *profile = outing->profile;
    ls_error error;
    ls_course *course = ls_lesson_course(lesson, profile->shelf.content, &error);
    if (!course) {
        ls_notices_report(profile->notices, &error);
        return false;
    }

    /* The player's gears and throttle are theirs, but no assist does the lesson for them. */
    ls_setup setup = ls_lesson_setup(lesson);
    setup.players[0].colour = ls_first_car(profile).colour;
    setup.players[0].manual_gears = profile->settings.run.manual_gears;
    setup.players[0].auto_throttle = profile->settings.run.auto_throttle;
    ls_outing_visit(outing, course, &setup, LS_TO_LEARN, LS_SEAT_LOCAL);
    outing->state.attempt = (ls_attempt){lesson};
    ls_run_add_ghost(&outing->run, &(ls_ghost_label){.kind = LS_GHOST_TUTOR},
                     ls_lesson_ghost(lesson, course));
    return true;
}

const ls_attempt *ls_outing_attempt(const ls_outing *outing)
{
    return outing->state.purpose == LS_TO_LEARN ? &outing->state.attempt : NULL;
}

void ls_outing_note_lesson(ls_outing *outing)
{
    ls_attempt *attempt = &outing->state.attempt;
    ls_attempt_note(attempt, &outing->run.state.race, outing->run.course);
    if (ls_attempt_passes(attempt)) {
        outing->profile->settings.lessons_passed[attempt->lesson] = true;
    }
    outing->state.closed = ls_race_over(&outing->run.state.race);
}
