/* The lines of a course file. */
#include "course/plan.h"

#include <stdlib.h>
#include <string.h>

enum { COURSE_FORMAT = 1, MOST_SCENERY_LINES = 100000 };

#define SHARPEST_BEND 12.0
#define GREATEST_HEIGHT 1e6

static const char default_theme[] = "palm-strand";

static ls_stage *last_stage(const ls_plan *plan)
{
    return &plan->course->stages[plan->course->stage_count - 1];
}

static ls_stage_plan *last_plan(ls_plan *plan)
{
    return &plan->stages[plan->course->stage_count - 1];
}

static ls_stage *add_stage(ls_plan *plan, const ls_line *line)
{
    plan->course->stage_count++;
    *last_stage(plan) = (ls_stage){.line = line->number, .traffic = 1, .lorries = 0.15};
    *last_plan(plan) = (ls_stage_plan){
        .first_piece = (int)(plan->pieces.size / sizeof(ls_piece)),
        .first_row = (int)(plan->rows.size / sizeof(ls_row)),
        .width = {LS_USUAL_LANES, 0},
    };
    return last_stage(plan);
}

/* A one-stage file needs no "stage" line. */
static ls_stage *current_stage(ls_plan *plan, const ls_line *line)
{
    if (plan->course->stage_count == 0) {
        ls_copy_text(add_stage(plan, line)->name, LS_NAME_SIZE, "main");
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
    const ls_theme *theme = course->stage_count > 0 ? last_stage(plan)->theme : NULL;
    if (course->stage_count == 1 && plan->stages[0].piece_count == 0 &&
        plan->stages[0].row_count == 0 && strcmp(course->stages[0].name, "main") == 0) {
        course->stage_count = 0;
    }
    ls_stage *stage = add_stage(plan, line);
    stage->theme = theme;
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

static const ls_theme *use_theme(ls_plan *plan, const ls_line *line, ls_word word)
{
    ls_course *course = plan->course;
    char name[LS_NAME_SIZE];
    if (!ls_read_file_name(line, word, ".theme", name)) {
        return NULL;
    }
    for (int index = 0; index < course->theme_count; index++) {
        if (strcmp(course->themes[index]->files[0].name, name) == 0) {
            return course->themes[index];
        }
    }
    if (course->theme_count == LS_MAX_STAGES) {
        ls_line_fail(line, word, "this passes the limit of %d themes; use fewer", LS_MAX_STAGES);
        return NULL;
    }
    ls_theme *theme = ls_theme_load(&plan->sources, line, word);
    if (theme != NULL) {
        course->themes[course->theme_count++] = theme;
    }
    return theme;
}

static bool read_theme(void *context, const ls_line *line)
{
    ls_stage *stage = current_stage(context, line);
    ls_word name;
    if (!ls_read_fields(line, &(ls_field){"name", LS_PLAIN | LS_NEEDED, .word = &name}, 1)) {
        return false;
    }
    stage->theme = use_theme(context, line, name);
    return stage->theme != NULL;
}

static bool refuse_after_exit(const ls_line *line, const ls_stage *stage)
{
    return ls_line_fail(line, line->keyword,
                        "the stage \"%s\" has already ended; move this up, or start a new stage",
                        stage->name);
}

static bool add_piece(ls_plan *plan, const ls_line *line, const ls_piece *piece)
{
    if (piece->width.median > 0 && piece->width.lanes % 2 != 0) {
        return ls_line_fail(line, line->keyword,
                            "a median cannot divide %d lanes; use lanes=2, 4 or 6, or median=0",
                            piece->width.lanes);
    }
    plan->total_segments += piece->length;
    if (plan->total_segments > LS_MAX_SEGMENTS) {
        return ls_line_fail(line, line->values[0],
                            "this passes the limit of 1,000,000 segments; shorten the course");
    }
    last_stage(plan)->written_segments += piece->length;
    last_plan(plan)->piece_count++;
    last_plan(plan)->width = piece->width;
    ls_buffer_add(&plan->pieces, piece, sizeof *piece);
    return true;
}

/* Each shape takes the fields of the one before it, and one more. */
typedef enum piece_shape { STRAIGHT, CURVE, HILL } piece_shape;

static bool read_piece(ls_plan *plan, const ls_line *line, piece_shape shape)
{
    const ls_stage *stage = current_stage(plan, line);
    if (last_plan(plan)->has_exit) {
        return refuse_after_exit(line, stage);
    }
    ls_piece piece = {.width = last_plan(plan)->width};
    const ls_field fields[] = {
        {"length", LS_PLAIN | LS_NEEDED, .whole = &piece.length, .least = 1,
         .most = LS_MAX_SEGMENTS},
        {"rise", .number = &piece.rise, .least = -GREATEST_HEIGHT, .most = GREATEST_HEIGHT},
        {"lanes", .whole = &piece.width.lanes, .least = 2, .most = 6},
        {"median", .number = &piece.width.median, .least = 0, .most = 4000},
        {"bend", shape == CURVE ? LS_NEEDED : LS_OPTIONAL, .number = &piece.bend,
         .least = -SHARPEST_BEND, .most = SHARPEST_BEND},
        {"height", LS_NEEDED, .number = &piece.hump, .least = -GREATEST_HEIGHT,
         .most = GREATEST_HEIGHT},
    };
    const int count = LS_COUNT(fields) - (int)(HILL - shape);
    return ls_read_fields(line, fields, count) && add_piece(plan, line, &piece);
}

static bool read_straight(void *context, const ls_line *line)
{
    return read_piece(context, line, STRAIGHT);
}

static bool read_curve(void *context, const ls_line *line)
{
    return read_piece(context, line, CURVE);
}

static bool read_hill(void *context, const ls_line *line)
{
    return read_piece(context, line, HILL);
}

static bool read_scenery(void *context, const ls_line *line)
{
    ls_plan *plan = context;
    current_stage(plan, line);
    if (plan->rows.size / sizeof(ls_row) == MOST_SCENERY_LINES) {
        return ls_line_fail(line, line->keyword,
                            "this passes the limit of 100,000 scenery lines; remove some");
    }
    ls_row row;
    if (!ls_read_row(line, &row)) {
        return false;
    }
    last_plan(plan)->row_count++;
    ls_buffer_add(&plan->rows, &row, sizeof row);
    return true;
}

static bool read_exit(void *context, const ls_line *line)
{
    ls_plan *plan = context;
    ls_stage *stage = current_stage(plan, line);
    ls_stage_plan *stage_plan = last_plan(plan);
    if (stage_plan->has_exit) {
        return refuse_after_exit(line, stage);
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
        {"course", read_title},
        {"stage", read_stage},
        {"theme", read_theme},
        {"straight", read_straight},
        {"curve", read_curve},
        {"hill", read_hill},
        {"scenery", read_scenery},
        {"next", read_exit},
        {"goal", read_exit},
        {"format", read_format},
        {"handling", ls_read_handling},
        {"author", ls_read_author},
        {"about", ls_read_about},
        {"song", ls_read_song},
        {"laps", ls_read_laps},
        {"mode", ls_read_mode},
        {"medals", ls_read_medals},
    };
    return ls_read_keyword(context, line, keywords, LS_COUNT(keywords));
}

static bool settle_theme(ls_plan *plan, int index, ls_error *error)
{
    ls_stage *stage = &plan->course->stages[index];
    if (stage->theme == NULL) {
        const ls_line line = {.file = plan->course->file, .number = stage->line, .error = error};
        stage->theme =
            use_theme(plan, &line, (ls_word){default_theme, sizeof default_theme - 1, 1});
        if (stage->theme == NULL) {
            return false;
        }
    }
    stage->grip = stage->theme->grip;
    if (stage->title[0] == '\0') {
        const bool named_for_theme = strcmp(stage->name, stage->theme->files[0].name) == 0 ||
                                     strcmp(stage->name, "main") == 0;
        const bool borrows = named_for_theme && stage->theme->title[0] != '\0';
        ls_copy_text(stage->title, LS_TITLE_SIZE, borrows ? stage->theme->title : stage->name);
    }
    const ls_stage_plan *stage_plan = &plan->stages[index];
    for (int number = 0; number < stage_plan->row_count; number++) {
        ls_row *row = (ls_row *)plan->rows.data + stage_plan->first_row + number;
        if (!ls_theme_resolve_row(stage->theme, row, plan->course->file, error)) {
            return false;
        }
    }
    return true;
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
        if (!settle_theme(plan, index, error)) {
            return false;
        }
    }
    return true;
}
