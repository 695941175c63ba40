/* The stages as a graph: joins them by their exits, checks the result, and finds ways about it. */
#include "course/plan.h"

#include "base/maths.h"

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
    const int checkpoints = stage->checkpoint_count;
    if (checkpoints > 0 && stage->checkpoints[checkpoints - 1].segment == stage->written_segments) {
        return ls_fail(error, course->file, stage_plan->checkpoint_line, 1,
                       "this checkpoint has no road after it; move it up, or remove it");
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

int ls_course_stage_before(const ls_course *course, int stage)
{
    for (int index = 0; index < course->stage_count; index++) {
        const ls_stage *other = &course->stages[index];
        if (other->exit_count > 0 &&
            (other->exits[LS_LEFT] == stage || other->exits[LS_RIGHT] == stage)) {
            return index;
        }
    }
    return -1;
}

/* Breadth first, left before right, so that no two roads of a pyramid cross. */
ls_stage_grid ls_course_grid(const ls_course *course)
{
    ls_stage_grid grid = {.columns = 1, .rows = 1, .rows_in = {1}};
    int queue[LS_MAX_STAGES] = {0};
    bool seen[LS_MAX_STAGES] = {true};
    int count = 1;
    for (int next = 0; next < count; next++) {
        const ls_stage *stage = &course->stages[queue[next]];
        const int column = grid.column_of[queue[next]] + 1;
        for (const int *exit = stage->exits; exit < stage->exits + stage->exit_count; exit++) {
            if (!seen[*exit]) {
                seen[*exit] = true;
                queue[count++] = *exit;
                grid.column_of[*exit] = column;
                grid.row_of[*exit] = grid.rows_in[column]++;
                grid.columns = column + 1;
                grid.rows = ls_most(grid.rows, grid.rows_in[column]);
            }
        }
    }
    return grid;
}
