/* Decides which rows apply to which stretch of a stage. */
#include "course/dresser.h"

#include "base/maths.h"
#include "course/cones.h"

#include <stdlib.h>

enum { MOST_PLACES = 16000000 };

/* A rough load dresses this many segments on each side of its place, which is a whole short lap. */
enum { ROUGH_REACH = 3000 };

typedef struct run_visitor {
    ls_plan *plan;
    ls_dresser dresser;
    int (*claim_ends)[2]; /* by segment and side: how far the longest claim from there reaches */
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

/* The part of a run that a rough load needs, with each prop still in its place. */
static ls_run in_sight(const run_visitor *visitor, ls_run run)
{
    const ls_rough_load *rough = &visitor->plan->rough;
    const ls_stage *stage = &visitor->plan->course->stages[rough->stage];
    const int index = visitor->dresser.stage_index;
    if (index != rough->stage) {
        const bool follows = stage->exits[LS_LEFT] == index || stage->exits[LS_RIGHT] == index;
        run.to = ls_least(run.to, follows ? LS_MAX_DRAW_SEGMENTS : 0);
        return run;
    }
    const int every = run.row->wall >= 0 ? 1 : ls_most(ls_run_spacing(run), 1);
    run.from += ls_most(rough->segment - ROUGH_REACH - run.from, 0) / every * every;
    run.to = ls_least(run.to, rough->segment + ROUGH_REACH);
    return run;
}

static void visit_row(run_visitor *visitor, ls_run within)
{
    ls_run run = within;
    run.from = within.from + run.row->from;
    run.to = ls_least(within.from + run.row->to + 1, within.to);
    run = visitor->plan->rough.before != NULL ? in_sight(visitor, run) : run;
    if (run.from < run.to && visitor->plan->total_props <= MOST_PLACES) {
        visitor->visit(visitor, run);
    }
}

static void visit_passage(run_visitor *visitor, const ls_look *look, int passage, int start,
                          int end)
{
    const ls_stage *stage = visitor->dresser.stage;
    const ls_theme *theme = stage->themes[look->theme];
    for (int segment = start; segment < end && passage != LS_ALL_ALONG; segment++) {
        stage->segments[segment].passage = (uint8_t)passage;
    }
    for (const ls_row *row = theme->rows; row < theme->rows + theme->row_count; row++) {
        if (row->passage == passage) {
            visit_row(visitor, (ls_run){row, look->theme, start, end, false});
        }
    }
}

static void visit_look(run_visitor *visitor, const ls_look *look)
{
    const ls_stage *stage = visitor->dresser.stage;
    const ls_theme *theme = stage->themes[look->theme];
    const int look_end = ls_look_end(stage, look);
    const int written_end = ls_least(look_end, stage->written_segments);
    visit_passage(visitor, look, LS_ALL_ALONG, look->from, look_end);

    int start = look->from;
    for (int turn = 0; theme->passage_count > 1 && start < written_end; turn++) {
        const int passage = 1 + turn % (theme->passage_count - 1);
        const int end = ls_least(start + theme->passages[passage].length, written_end);
        visit_passage(visitor, look, passage, start, end);
        start = end;
    }
    const int open = open_passage(theme);
    while (open != LS_ALL_ALONG && start < look_end) {
        const int end = ls_least(start + theme->passages[open].length, look_end);
        visit_passage(visitor, look, open, start, end);
        start = end;
    }
}

static void visit_course_runs(run_visitor *visitor, void (*visit)(run_visitor *visitor, ls_run run))
{
    visitor->visit = visit;
    const ls_stage_plan *stage_plan = &visitor->plan->stages[visitor->dresser.stage_index];
    for (int index = 0; index < stage_plan->row_count; index++) {
        const ls_row *row =
            (const ls_row *)visitor->plan->rows.data + stage_plan->first_row + index;
        visit_row(visitor,
                  (ls_run){row, row->theme, 0, visitor->dresser.stage->written_segments, true});
    }
}

static void visit_runs(run_visitor *visitor, void (*visit)(run_visitor *visitor, ls_run run))
{
    const ls_stage *stage = visitor->dresser.stage;
    visit_course_runs(visitor, visit);
    for (int index = 0; index < stage->look_count; index++) {
        visit_look(visitor, &stage->looks[index]);
    }
}

/* Counts the work before any is done, so that too much is refused at once. */
static void count_places(run_visitor *visitor, ls_run run)
{
    const int every = run.row->wall >= 0 ? 1 : ls_run_spacing(run);
    const int64_t places = (run.to - run.from + every - 1) / every;
    visitor->plan->total_props += places * (1 + (run.row->sides == LS_ON_BOTH));
}

static void note_claim(run_visitor *visitor, ls_run run)
{
    const bool single = run.row->wall < 0 && run.row->every == 0;
    /* Cones and signs are added to the theme's scenery, and do not replace it. */
    if (run.theme == visitor->dresser.structures && run.row->wall < 0) {
        return;
    }
    for (ls_side side = LS_LEFT; side <= LS_RIGHT; side++) {
        int *end = &visitor->claim_ends[run.from][side];
        if (ls_row_has_side(run.row, side)) {
            *end = ls_most(*end, single ? run.from + 1 : run.to);
        }
    }
}

/* Marks what the course's own scenery covers, in one sweep however many rows overlap. */
static bool claim_sides(run_visitor *visitor)
{
    const ls_stage *stage = visitor->dresser.stage;
    visitor->claim_ends = calloc((size_t)stage->written_segments, sizeof *visitor->claim_ends);
    if (visitor->claim_ends == NULL) {
        return false;
    }
    visit_course_runs(visitor, note_claim);
    for (int side = LS_LEFT; side <= LS_RIGHT; side++) {
        int end = 0;
        for (int index = 0; index < stage->written_segments; index++) {
            end = ls_most(end, visitor->claim_ends[index][side]);
            stage->segments[index].claimed[side] = index < end;
        }
    }
    free(visitor->claim_ends);
    return true;
}

static void build_walls(run_visitor *visitor, ls_run run)
{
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

static void place_all(run_visitor *visitor)
{
    visit_runs(visitor, place_props);
    ls_place_pylons(&visitor->dresser);
    ls_place_signs(&visitor->dresser);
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
    run_visitor visitor = {plan, {stage, index, plan->course->structures}};
    warn_of_stray_rows(plan, index);
    visit_runs(&visitor, count_places);
    if (plan->total_props > MOST_PLACES) {
        return ls_fail(error, plan->course->file, stage->line, 1,
                       "this stage passes the limit of 16,000,000 pieces of scenery a course; "
                       "raise \"every\", or shorten the course");
    }
    if (!claim_sides(&visitor)) {
        return ls_fail(error, plan->course->file, 0, 0, "out of memory");
    }
    ls_build_structures(&visitor.dresser);
    visit_runs(&visitor, build_walls);
    ls_measure_walls(stage);

    place_all(&visitor);
    stage->props = calloc((size_t)sum_counts(stage) + 1, sizeof(ls_prop));
    if (stage->props == NULL) {
        return ls_fail(error, plan->course->file, 0, 0, "out of memory");
    }
    visitor.dresser.storing = true;
    place_all(&visitor);
    ls_weigh_scenery(stage);
    ls_survey_cones(plan->course, index);
    return true;
}
