/* Fair clocks and medals, from the times of the computer's drivers. */
#include "editor/edits.h"

#include "editor/headings.h"
#include "sim/driver.h"

#include <stdlib.h>

#define SPARE_SECONDS 6.0
#define STANDING_START_SECONDS 1.5 /* which only the first stage really has */

/* The novice's seconds from a stage's start to each checkpoint, and then to its end. */
static bool time_stage(ls_race *race, const ls_course *course, int index,
                       double splits[LS_MAX_CHECKPOINTS + 1], ls_error *error)
{
    const ls_stage *stage = &course->stages[index];
    const ls_racer *racer = &race->racers[0];
    const ls_driver driver = ls_driver_of(LS_DRIVER_NOVICE);
    ls_setup setup = ls_proving_setup(course);
    setup.start_stage = index;
    setup.no_clock = setup.no_countdown = true;
    if (!ls_race_start(race, course, &setup, error)) {
        return false;
    }
    int passed = 0;
    while (racer->visit_count == 1 && racer->outcome == LS_RUNNING) {
        const int segment = ls_place_segment(race->cars[0].place);
        if (race->tick > ls_most_ticks_for(stage)) {
            return ls_fail_as_stuck(course, stage, segment, error);
        }
        if (passed < stage->checkpoint_count && segment >= stage->checkpoints[passed].segment) {
            splits[passed++] = race->tick * LS_TICK_SECONDS;
        }
        const ls_input input = ls_drive(race, course, 0, &driver);
        ls_race_step(race, course, &input, NULL);
    }
    while (passed <= stage->checkpoint_count) {
        splits[passed++] = race->tick * LS_TICK_SECONDS;
    }
    return true;
}

static ls_spelling clock_for(double seconds)
{
    return ls_spell_number(ls_max(ceil(seconds), 1));
}

/* From the bottom up, as the stage may have to be given a line. */
static void write_clocks(ls_editor *editor, int index, const double *splits)
{
    const ls_trace *trace = &editor->layout.traces[index];
    int line = trace->last_line + 1;
    for (int point = editor->course->stages[index].checkpoint_count; point > 0; point--) {
        line = ls_text_find(ls_editor_text(editor), "checkpoint", trace->first_line, line - 1);
        ls_text_set_key(&editor->draft, line, "time",
                        clock_for(splits[point] - splits[point - 1]).text);
    }
    const double extra = index == 0 ? SPARE_SECONDS : -STANDING_START_SECONDS;
    ls_text_set_key(&editor->draft, ls_draft_stage_line(editor, index), "time",
                    clock_for(splits[0] + extra).text);
}

/* A road with no end has no medals to set. */
static void write_medals(ls_editor *editor)
{
    const ls_course *course = editor->course;
    const ls_setup setup = ls_setup_for_course(
        course, LS_MODE_TRIAL, (int)ls_proving_setup(course).handling, LS_MODE_TRIAL);
    ls_medals medals;
    if (ls_medals_for(course, &setup, &medals)) {
        const int ticks[] = {medals.gold, medals.silver, medals.bronze};
        const int line = ls_set_heading(&editor->draft, "medals", "1");
        for (int medal = 0; medal < LS_COUNT(ticks); medal++) {
            ls_text_set_value(&editor->draft, line, medal,
                              ls_spell_number(ls_max(ticks[medal] * LS_TICK_SECONDS, 1)).text);
        }
    }
}

bool ls_editor_set_fair_times(ls_editor *editor, ls_error *error)
{
    ls_race *race = malloc(sizeof *race);
    if (!race) {
        return ls_fail(error, editor->path, 0, 0, "out of memory");
    }
    bool timed = true;
    ls_editor_draft(editor);
    for (int index = editor->course->stage_count - 1; timed && index >= 0; index--) {
        double splits[LS_MAX_CHECKPOINTS + 1] = {0};
        timed = time_stage(race, editor->course, index, splits, error);
        write_clocks(editor, index, splits);
    }
    free(race);
    if (timed) {
        write_medals(editor);
    }
    return timed && ls_editor_commit(editor, error);
}
