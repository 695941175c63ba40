/* The driving school's lessons: what each asks for, and how a driver is getting on with it. */
#ifndef LS_MODES_LESSONS_H
#define LS_MODES_LESSONS_H

#include "sim/driver.h"

typedef enum ls_lesson {
    LS_LESSON_LINE,
    LS_LESSON_DRIFT,
    LS_LESSON_CHAIN,
    LS_LESSON_SLIPSTREAM,
    LS_LESSON_BOOST,
} ls_lesson;

enum { LS_LESSONS = 5 };

typedef struct ls_lesson_def {
    const char *name; /* its course is data/school/NAME.course */

    /* Marked messages. */
    const char *title, *about;
    const char *counted; /* what the goal is a number of */
    const char *hint;    /* for a driver who has failed */

    int goal;
    int traffic, rivals;
} ls_lesson_def;

const ls_lesson_def *ls_lesson_def_of(ls_lesson lesson);

/* NULL, with an error, only if memory runs out. */
ls_course *ls_lesson_course(ls_lesson lesson, ls_bytes content, ls_error *error);

/* It is the same for everybody, in the first car. */
ls_setup ls_lesson_setup(ls_lesson lesson);

/* The driver of its ghost, who shows the skill and is not too quick to follow. */
ls_driver ls_lesson_tutor(ls_lesson lesson);

/* One try at a lesson. Start it zeroed but for the lesson. */
typedef struct ls_attempt {
    ls_lesson lesson;
    int count; /* toward the goal */
    int spell; /* ticks toward the next of the count */
} ls_attempt;

/* Call after each step of the race. */
void ls_attempt_note(ls_attempt *attempt, const ls_race *race, const ls_course *course);
bool ls_attempt_passes(const ls_attempt *attempt);

#endif
