/* The player's run as a lesson of the driving school. */
#include "run/outing.h"

#include <stdlib.h>

enum { LONGEST_LESSON_TICKS = 60 * LS_TICKS_PER_SECOND };

static bool record_tutor(ls_lesson lesson, const ls_course *course, ls_race *race, ls_buffer *file)
{
    const ls_setup setup = ls_lesson_setup(lesson);
    const ls_driver tutor = ls_lesson_tutor(lesson);
    ls_error unused;
    ls_recorder *recorder =
        ls_race_start(race, course, &setup, &unused) ? ls_recorder_create(race) : NULL;
    if (!recorder) {
        return false;
    }
    while (!ls_race_over(race) && race->tick < LONGEST_LESSON_TICKS) {
        const ls_input input = ls_drive(race, course, 0, &tutor);
        ls_race_step(race, course, &input, NULL);
        ls_recorder_add(recorder, race, &input);
    }
    const bool written = ls_recorder_write(recorder, race, course, file, &unused);
    ls_recorder_destroy(recorder);
    return written;
}

ls_replay *ls_lesson_ghost(ls_lesson lesson, const ls_course *course)
{
    ls_race *race = malloc(sizeof *race);
    ls_buffer file = {0};
    ls_error unused;
    ls_replay *ghost = race && record_tutor(lesson, course, race, &file)
                           ? ls_replay_load("", ls_buffer_bytes(&file), &unused)
                           : NULL;
    ls_buffer_free(&file);
    free(race);
    return ghost;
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
    ls_run_set_ghost(&outing->run, ls_lesson_ghost(lesson, course));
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
