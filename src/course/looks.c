/* The themes of a course: which holds where, and which has each piece of scenery. */
#include "course/plan.h"

#include <stdlib.h>
#include <string.h>

static const char default_theme[] = "palm-strand";
static const char structures_theme[] = "structures";

/* NULL if the course has none of that name. */
static ls_theme *copy_theme(const ls_course *course, const char *name)
{
    for (int index = 0; course != NULL && index < course->theme_count; index++) {
        if (strcmp(course->themes[index]->files[0].name, name) == 0) {
            ls_theme *copy = malloc(sizeof *copy);
            return copy != NULL ? memcpy(copy, course->themes[index], sizeof *copy) : NULL;
        }
    }
    return NULL;
}

/* Gives the index of the theme that `word` names, loading it if this is its first use. */
static bool use_theme(ls_plan *plan, const ls_line *line, ls_word word, int *index)
{
    ls_course *course = plan->course;
    char name[LS_NAME_SIZE];
    if (!ls_read_file_name(line, word, ".theme", name)) {
        return false;
    }
    for (int known = 0; known < course->theme_count; known++) {
        if (strcmp(course->themes[known]->files[0].name, name) == 0) {
            *index = known;
            return true;
        }
    }
    if (course->theme_count == LS_MAX_STAGES) {
        return ls_line_fail(line, word, "this passes the limit of %d themes; use fewer",
                            LS_MAX_STAGES);
    }
    ls_theme *theme = copy_theme(plan->rough.before, name);
    theme = theme != NULL ? theme : ls_theme_load(&plan->sources, line, word);
    if (theme != NULL) {
        *index = course->theme_count++;
        course->themes[*index] = theme;
    }
    return theme != NULL;
}

static bool read_theme_name(ls_plan *plan, const ls_line *line, int *index)
{
    ls_word name;
    return ls_read_fields(line, &(ls_field){"name", LS_PLAIN | LS_NEEDED, .word = &name}, 1) &&
           use_theme(plan, line, name, index);
}

bool ls_plan_use_structures(ls_plan *plan, const ls_line *line)
{
    const ls_word name = {structures_theme, sizeof structures_theme - 1, 1};
    return plan->course->structures != LS_NO_THEME ||
           use_theme(plan, line, name, &plan->course->structures);
}

bool ls_read_theme(void *context, const ls_line *line)
{
    ls_plan *plan = context;
    ls_stage *stage = ls_plan_stage(plan, line);
    const int before = stage->looks[0].theme;
    if (!read_theme_name(plan, line, &stage->looks[0].theme)) {
        return false;
    }
    int *theme_line = &ls_plan_last(plan)->theme_line;
    if (*theme_line > 0 && before != stage->looks[0].theme) {
        ls_fail(ls_plan_warning(plan->course), line->file, line->number, line->keyword.column,
                "this sets the theme of all of \"%s\", so line %d does nothing; write \"look\" to "
                "change it from here on, or put this under a new stage",
                stage->name, *theme_line);
    }
    *theme_line = line->number;
    return true;
}

bool ls_read_look(void *context, const ls_line *line)
{
    ls_plan *plan = context;
    ls_stage *stage = ls_plan_stage(plan, line);
    ls_look look = {.from = stage->written_segments};
    if (!ls_plan_is_open(plan, line) || !read_theme_name(plan, line, &look.theme)) {
        return false;
    }
    const bool replaces = stage->looks[stage->look_count - 1].from == look.from;
    if (!replaces && stage->look_count == LS_MAX_LOOKS) {
        return ls_line_fail(line, line->keyword,
                            "this passes the limit of %d looks a stage; start a new stage",
                            LS_MAX_LOOKS);
    }
    stage->look_count += !replaces;
    stage->looks[stage->look_count - 1] = look;
    return true;
}

/* A name is that of the theme where the row starts, or else of one of the structures. */
static bool resolve_row(ls_plan *plan, const ls_stage *stage, ls_row *row, ls_error *error)
{
    const ls_course *course = plan->course;
    row->theme = ls_look_at(stage, row->from)->theme;
    if (ls_theme_resolve_row(course->themes[row->theme], row, course->file, error)) {
        return true;
    }
    ls_error unused;
    const ls_line line = {.file = course->file, .number = row->what.line, .error = &unused};
    if (!ls_plan_use_structures(plan, &line) ||
        !ls_theme_resolve_row(course->themes[course->structures], row, course->file, &unused)) {
        return false;
    }
    row->theme = course->structures;
    if (row->kind >= 0 && course->themes[row->theme]->kinds[row->kind].loose > 0) {
        ls_plan_needs_modern(plan, row->what.line, LS_MARK("cones and signs that scatter"));
    }
    return true;
}

bool ls_plan_settle_looks(ls_plan *plan, int index, ls_error *error)
{
    ls_stage *stage = &plan->course->stages[index];
    const ls_line line = {.file = plan->course->file, .number = stage->line, .error = error};
    const ls_word usual = {default_theme, sizeof default_theme - 1, 1};
    if (stage->looks[0].theme == LS_NO_THEME &&
        !use_theme(plan, &line, usual, &stage->looks[0].theme)) {
        return false;
    }
    /* A look after the last piece has no road here, and holds from the next stage. */
    if (stage->look_count > 1 &&
        stage->looks[stage->look_count - 1].from == stage->written_segments) {
        stage->look_count--;
    }
    stage->theme = stage->themes[stage->looks[0].theme];
    stage->grip = stage->theme->grip;
    if (stage->title[0] == '\0') {
        const bool named_for_theme = strcmp(stage->name, stage->theme->files[0].name) == 0 ||
                                     strcmp(stage->name, "main") == 0;
        const bool borrows = named_for_theme && stage->theme->title[0] != '\0';
        ls_copy_text(stage->title, LS_TITLE_SIZE, borrows ? stage->theme->title : stage->name);
    }
    const ls_stage_plan *stage_plan = &plan->stages[index];
    for (int number = 0; number < stage_plan->row_count; number++) {
        if (!resolve_row(plan, stage, (ls_row *)plan->rows.data + stage_plan->first_row + number,
                         error)) {
            return false;
        }
    }
    return true;
}
