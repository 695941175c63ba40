/* Decides which rows apply to which stretch of a stage. */
#include "course/dresser.h"

#include "base/maths.h"

#include <stdlib.h>

enum { MOST_PLACES = 16000000 };

typedef struct run_visitor {
    ls_plan *plan;
    ls_dresser dresser;
    void (*visit)(struct run_visitor *visitor, ls_run run);
} run_visitor;

/* A passage with no walls and no ground of its own, to line a fork or a run-out. */
static int open_passage(const ls_theme *theme)
{
    for (int index = 1; index < theme->passage_count; index++) {
        const ls_passage *passage = &theme->passages[index];
        bool open = passage->band_count[LS_LEFT] + passage->band_count[LS_RIGHT] == 0;
        for (const ls_row *row = theme->rows; row < theme->rows + theme->row_count; row++) {
            open &= row->passage != index || row->wall < 0;
        }
        if (open) {
            return index;
        }
    }
    return LS_ALL_ALONG;
}

static void visit_row(run_visitor *visitor, const ls_row *row, int start, int end, bool by_course)
{
    const ls_run run = {row, start + row->from, ls_least(start + row->to + 1, end), by_course};
    if (run.from < run.to && visitor->plan->total_props <= MOST_PLACES) {
        visitor->visit(visitor, run);
    }
}

static void visit_passage(run_visitor *visitor, int passage, int start, int end)
{
    const ls_stage *stage = visitor->dresser.stage;
    for (int segment = start; segment < end && passage != LS_ALL_ALONG; segment++) {
        stage->segments[segment].passage = (uint8_t)passage;
    }
    for (int index = 0; index < stage->theme->row_count; index++) {
        if (stage->theme->rows[index].passage == passage) {
            visit_row(visitor, &stage->theme->rows[index], start, end, false);
        }
    }
}

static void visit_runs(run_visitor *visitor, void (*visit)(run_visitor *visitor, ls_run run))
{
    visitor->visit = visit;
    const ls_stage *stage = visitor->dresser.stage;
    const ls_theme *theme = stage->theme;
    const ls_stage_plan *stage_plan = &visitor->plan->stages[visitor->dresser.stage_index];
    for (int index = 0; index < stage_plan->row_count; index++) {
        const ls_row *rows = (const ls_row *)visitor->plan->rows.data + stage_plan->first_row;
        visit_row(visitor, &rows[index], 0, stage->written_segments, true);
    }
    visit_passage(visitor, LS_ALL_ALONG, 0, stage->segment_count);

    int start = 0;
    for (int turn = 0; theme->passage_count > 1 && start < stage->written_segments; turn++) {
        const int passage = 1 + turn % (theme->passage_count - 1);
        const int end = ls_least(start + theme->passages[passage].length, stage->written_segments);
        visit_passage(visitor, passage, start, end);
        start = end;
    }
    const int open = open_passage(theme);
    while (open != LS_ALL_ALONG && start < stage->segment_count) {
        const int end = ls_least(start + theme->passages[open].length, stage->segment_count);
        visit_passage(visitor, open, start, end);
        start = end;
    }
}

/* Counts the work before any is done, so that too much is refused at once. */
static void count_places(run_visitor *visitor, ls_run run)
{
    const int length = run.to - run.from;
    const int every = run.row->wall >= 0 ? 1 : ls_run_spacing(run);
    const int claiming = run.by_course ? length / 16 : 0;
    visitor->plan->total_props +=
        claiming + (1 + length / every) * (1 + (run.row->sides == LS_ON_BOTH));
}

/* The course's runs come first, so their claims are in place before the theme's walls are. */
static void claim_and_build(run_visitor *visitor, ls_run run)
{
    const ls_stage *stage = visitor->dresser.stage;
    const bool single = run.row->wall < 0 && run.row->every == 0;
    const int end = single ? run.from + 1 : run.to;
    for (int index = run.from; run.by_course && index < end; index++) {
        stage->segments[index].claimed[LS_LEFT] |= ls_row_has_side(run.row, LS_LEFT);
        stage->segments[index].claimed[LS_RIGHT] |= ls_row_has_side(run.row, LS_RIGHT);
    }
    if (run.row->wall >= 0) {
        ls_build_wall(&visitor->dresser, run);
    }
}

static void place_props(run_visitor *visitor, ls_run run)
{
    if (run.row->kind >= 0) {
        ls_place_run(&visitor->dresser, run);
    }
}

/* Turns each segment's count into where its props end. Storing then counts back to the start. */
static uint32_t sum_counts(ls_stage *stage)
{
    uint32_t total = 0;
    for (int index = 0; index <= stage->segment_count; index++) {
        total += stage->segments[index].first_prop;
        stage->segments[index].first_prop = total;
    }
    return total;
}

/* Segments count from each stage's own start, which is easy to forget. */
static void warn_of_stray_rows(const ls_plan *plan, int index)
{
    const ls_stage *stage = &plan->course->stages[index];
    const ls_stage_plan *stage_plan = &plan->stages[index];
    for (int number = 0; number < stage_plan->row_count; number++) {
        const ls_row *row = (const ls_row *)plan->rows.data + stage_plan->first_row + number;
        if (row->from >= stage->written_segments) {
            ls_fail(ls_plan_warning(plan->course), plan->course->file, row->what.line,
                    row->what.column,
                    "from=%d is past the end of \"%s\", so this places nothing; use 0 to %d",
                    row->from, stage->name, stage->written_segments - 1);
        }
    }
}

bool ls_plan_dress(ls_plan *plan, int index, ls_error *error)
{
    ls_stage *stage = &plan->course->stages[index];
    run_visitor visitor = {plan, {stage, index}};
    warn_of_stray_rows(plan, index);
    visit_runs(&visitor, count_places);
    if (plan->total_props > MOST_PLACES) {
        return ls_fail(error, plan->course->file, stage->line, 1,
                       "this stage passes the limit of 16,000,000 pieces of scenery a course; "
                       "raise \"every\", or shorten the course");
    }
    visit_runs(&visitor, claim_and_build);
    ls_measure_walls(stage);

    visit_runs(&visitor, place_props);
    ls_place_signs(&visitor.dresser);
    stage->props = calloc((size_t)sum_counts(stage) + 1, sizeof(ls_prop));
    if (stage->props == NULL) {
        return ls_fail(error, plan->course->file, 0, 0, "out of memory");
    }
    visitor.dresser.storing = true;
    visit_runs(&visitor, place_props);
    ls_place_signs(&visitor.dresser);
    return true;
}
