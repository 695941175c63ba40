/* Joins the stages by their exits, and checks that the result can be driven. */
#include "course/plan.h"

static bool join_exit(ls_course *course, const ls_mention *exit, int *stage, ls_error *error)
{
    *stage = ls_course_find_stage(course, exit->name);
    if (*stage >= 0) {
        return true;
    }
    ls_speller speller;
    return ls_fail(error, course->file, exit->line, exit->column, "unknown stage \"%s\"; %s",
                   exit->name, ls_course_stage_hint(course, exit->name, &speller));
}

static bool join_stage(ls_plan *plan, int index, ls_error *error)
{
    ls_course *course = plan->course;
    ls_stage *stage = &course->stages[index];
    const ls_stage_plan *stage_plan = &plan->stages[index];
    if (stage_plan->piece_count == 0) {
        return ls_fail(error, course->file, stage->line, 1,
                       "the stage \"%s\" has no road; add a line such as \"straight 200\"",
                       stage->name);
    }
    if (!stage_plan->has_exit) {
        stage->exit_count = 1;
        return course->stage_count == 1 ||
               ls_fail(error, course->file, stage->line, 1,
                       "the stage \"%s\" has no exit; end it with \"next NAME\" or \"goal\"",
                       stage->name);
    }
    for (int exit = 0; exit < stage->exit_count; exit++) {
        if (!join_exit(course, &stage_plan->exits[exit], &stage->exits[exit], error)) {
            return false;
        }
    }
    if (stage->exit_count == 1) {
        stage->exits[LS_RIGHT] = stage->exits[LS_LEFT];
    }
    return true;
}

static void mark_reached(const ls_course *course, int index, bool reached[])
{
    if (reached[index]) {
        return;
    }
    reached[index] = true;
    for (int exit = 0; exit < course->stages[index].exit_count; exit++) {
        mark_reached(course, course->stages[index].exits[exit], reached);
    }
}

bool ls_plan_check_graph(ls_plan *plan, ls_error *error)
{
    const ls_course *course = plan->course;
    for (int index = 0; index < course->stage_count; index++) {
        if (!join_stage(plan, index, error)) {
            return false;
        }
    }
    bool reached[LS_MAX_STAGES] = {false};
    mark_reached(course, 0, reached);
    for (int index = 0; index < course->stage_count; index++) {
        if (!reached[index]) {
            return ls_fail(error, course->file, course->stages[index].line, 1,
                           "the stage \"%s\" is unreachable; name it in a \"next\" line, or "
                           "remove it",
                           course->stages[index].name);
        }
    }
    return true;
}
