/* The lines of a course file. */
#include "course/plan.h"

#include <string.h>

enum { COURSE_FORMAT = 1, MOST_SCENERY_LINES = 100000 };

static ls_stage *last_stage(const ls_plan *plan)
{
    return &plan->course->stages[plan->course->stage_count - 1];
}

/* The theme and the surface carry on from the stage above. */
static ls_stage *add_stage(ls_plan *plan, const ls_line *line, bool takes_over)
{
    ls_course *course = plan->course;
    ls_stage stage = {.line = line->number,
                      .traffic = 1,
                      .lorries = 0.15,
                      .look_count = 1,
                      .looks = {{0, LS_NO_THEME}},
                      .themes = course->themes};
    ls_stage_plan stage_plan = {
        .first_piece = (int)(plan->pieces.size / sizeof(ls_piece)),
        .first_row = (int)(plan->rows.size / sizeof(ls_row)),
        .width = {LS_USUAL_LANES, 0},
    };
    if (course->stage_count > 0) {
        stage.looks[0].theme = last_stage(plan)->looks[last_stage(plan)->look_count - 1].theme;
        stage_plan.traits.surface = ls_plan_last(plan)->traits.surface;
        stage_plan.theme_line = takes_over ? ls_plan_last(plan)->theme_line : 0;
    }
    course->stage_count += !takes_over;
    *ls_plan_last(plan) = stage_plan;
    *last_stage(plan) = stage;
    return last_stage(plan);
}

ls_stage *ls_plan_stage(ls_plan *plan, const ls_line *line)
{
    if (plan->course->stage_count == 0) {
        ls_copy_text(add_stage(plan, line, false)->name, LS_NAME_SIZE, "main");
    }
    return last_stage(plan);
}

static bool read_format(void *context, const ls_line *line)
{
    (void)context;
    return ls_read_format(line, COURSE_FORMAT);
}

static bool read_title(void *context, const ls_line *line)
{
    ls_course *course = ((ls_plan *)context)->course;
    return ls_read_fields(line, &(ls_field){"title", LS_PLAIN | LS_NEEDED, .title = course->title},
                          1);
}

static bool read_stage(void *context, const ls_line *line)
{
    ls_plan *plan = context;
    ls_course *course = plan->course;
    if (course->stage_count == LS_MAX_STAGES) {
        return ls_line_fail(line, line->keyword, "this passes the limit of %d stages; remove some",
                            LS_MAX_STAGES);
    }
    /* A "theme" line above the first stage made an empty one, which this takes over. */
    const bool takes_over = course->stage_count == 1 && plan->stages[0].piece_count == 0 &&
                            plan->stages[0].row_count == 0 &&
                            strcmp(course->stages[0].name, "main") == 0;
    ls_stage *stage = add_stage(plan, line, takes_over);
    const ls_field fields[] = {
        {"name", LS_PLAIN | LS_NEEDED, .name = stage->name},
        {"time", .number = &stage->seconds, .least = 1, .most = 36000},
        {"title", .title = stage->title},
        {"traffic", .number = &stage->traffic, .least = 0, .most = 4},
        {"lorries", .number = &stage->lorries, .least = 0, .most = 1},
    };
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    const ls_stage *first = &course->stages[ls_course_find_stage(course, stage->name)];
    return first == stage ||
           ls_line_fail(line, line->values[0], "line %d already has a stage \"%s\"; rename one",
                        first->line, stage->name);
}

bool ls_plan_is_open(ls_plan *plan, const ls_line *line)
{
    const ls_stage *stage = ls_plan_stage(plan, line);
    return !ls_plan_last(plan)->has_exit ||
           ls_line_fail(line, line->keyword,
                        "the stage \"%s\" has already ended; move this up, or start a new stage",
                        stage->name);
}

void ls_plan_needs_modern(ls_plan *plan, int line, const char *feature)
{
    ls_course *course = plan->course;
    if (course->modern_only.line == 0 || line < course->modern_only.line) {
        ls_fail(
            &course->modern_only, course->file, line, 1,
            "Classic mode and Vintage handling cannot drive %s; choose another mode with Modern "
            "handling, as the line \"handling modern\" does",
            feature);
    }
}

static bool read_scenery(void *context, const ls_line *line)
{
    ls_plan *plan = context;
    ls_plan_stage(plan, line);
    if (plan->rows.size / sizeof(ls_row) == MOST_SCENERY_LINES) {
        return ls_line_fail(line, line->keyword,
                            "this passes the limit of 100,000 scenery lines; remove some");
    }
    ls_row row;
    if (!ls_read_row(line, &row)) {
        return false;
    }
    ls_plan_last(plan)->row_count++;
    ls_buffer_add(&plan->rows, &row, sizeof row);
    return true;
}

static bool read_checkpoint(void *context, const ls_line *line)
{
    ls_stage *stage = ls_plan_stage(context, line);
    ls_checkpoint checkpoint = {.segment = stage->written_segments};
    const ls_field time = {"time", LS_NEEDED, .number = &checkpoint.seconds, .least = 1,
                           .most = 36000};
    if (!ls_plan_is_open(context, line) || !ls_read_fields(line, &time, 1)) {
        return false;
    }
    const int count = stage->checkpoint_count;
    if (checkpoint.segment == (count > 0 ? stage->checkpoints[count - 1].segment : 0)) {
        return ls_line_fail(line, line->keyword,
                            "there is no road since the last checkpoint or the stage's start; put "
                            "some first, or add these seconds to that time=");
    }
    if (count == LS_MAX_CHECKPOINTS) {
        return ls_line_fail(line, line->keyword,
                            "this passes the limit of %d checkpoints a stage; start a new stage",
                            LS_MAX_CHECKPOINTS);
    }
    stage->checkpoints[stage->checkpoint_count++] = checkpoint;
    ls_plan_last(context)->checkpoint_line = line->number;
    ls_plan_needs_modern(context, line->number, LS_MARK("a checkpoint within a stage"));
    return true;
}

static bool read_exit(void *context, const ls_line *line)
{
    ls_plan *plan = context;
    ls_stage *stage = ls_plan_stage(plan, line);
    ls_stage_plan *stage_plan = ls_plan_last(plan);
    if (!ls_plan_is_open(plan, line)) {
        return false;
    }
    const ls_field fields[] = {
        {"stage", LS_PLAIN | LS_NEEDED, .name = stage_plan->exits[LS_LEFT].name},
        {"stage", LS_PLAIN, .name = stage_plan->exits[LS_RIGHT].name},
    };
    if (!ls_read_fields(line, fields, ls_word_is(line->keyword, "goal") ? 0 : LS_COUNT(fields))) {
        return false;
    }
    stage_plan->has_exit = true;
    stage->exit_count = line->value_count;
    for (int exit = 0; exit < stage->exit_count; exit++) {
        stage_plan->exits[exit].line = line->number;
        stage_plan->exits[exit].column = line->values[exit].column;
    }
    return true;
}

static bool read_line(void *context, const ls_line *line)
{
    static const ls_keyword keywords[] = {
        {"course", read_title},       {"stage", read_stage},
        {"theme", ls_read_theme},     {"straight", ls_read_straight},
        {"curve", ls_read_curve},     {"hill", ls_read_hill},
        {"scenery", read_scenery},    {"next", read_exit},
        {"goal", read_exit},          {"format", read_format},
        {"hairpin", ls_read_hairpin}, {"ramp", ls_read_ramp},
        {"tunnel", ls_read_tunnel},   {"gallery", ls_read_gallery},
        {"bridge", ls_read_bridge},   {"checkpoint", read_checkpoint},
        {"look", ls_read_look},       {"handling", ls_read_handling},
        {"author", ls_read_author},   {"about", ls_read_about},
        {"song", ls_read_song},       {"laps", ls_read_laps},
        {"mode", ls_read_mode},       {"medals", ls_read_medals},
    };
    return ls_read_keyword(context, line, keywords, LS_COUNT(keywords));
}

bool ls_plan_parse(ls_plan *plan, ls_bytes text, ls_error *error)
{
    const ls_course *course = plan->course;
    if (!ls_read_lines(course->file, text, read_line, plan, error)) {
        return false;
    }
    if (plan->pieces.failed || plan->rows.failed) {
        return ls_fail(error, course->file, 0, 0, "out of memory");
    }
    if (plan->total_segments == 0) {
        return ls_fail(error, course->file, 1, 1,
                       "the course has no road; add a line such as \"straight 200\"");
    }
    for (int index = 0; index < course->stage_count; index++) {
        if (!ls_plan_settle_looks(plan, index, error)) {
            return false;
        }
    }
    return true;
}
