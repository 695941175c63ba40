/* Places and scenery. */
#include "editor/edits.h"

#include "course/segment.h"

#define CLEAR_OF_ROAD 400.0 /* from the road's edge to a sprite's own */
#define ON_THE_ROAD (-700.0)
#define UNITS_A_GAP 150.0 /* of a sprite's width, for each segment that it leaves to the next */

enum { LEAST_GAP = 12 };

bool ls_editor_set_theme(ls_editor *editor, const char *theme, ls_error *error)
{
    const ls_bytes text = ls_editor_text(editor);
    const ls_trace *trace = &editor->layout.traces[editor->cursor.stage];
    const int first_part = editor->layout.parts[trace->first_part].line;
    ls_buffer *draft = ls_editor_draft(editor);
    int line = ls_text_find(text, "look", trace->first_line, ls_editor_part(editor)->line);
    line = line > 0 ? line : ls_text_find(text, "theme", trace->first_line, trace->last_line);
    if (line == 0) {
        line = first_part;
        ls_text_insert(draft, line, line, "theme");
    }
    ls_text_set_value(draft, line, 0, ls_spell_name(theme).text);
    return ls_editor_commit_without(editor, "scenery", error);
}

bool ls_editor_add_look(ls_editor *editor, const char *theme, ls_error *error)
{
    return ls_editor_add_lines(
        editor,
        ls_say(NULL, "look %s\n%s", ls_spell_name(theme).text, ls_editor_road_to_follow(editor))
            .text,
        error);
}

/* Spaced and set back to suit its size. What the place's theme lacks is a cone or a wall. */
static void write_placing(ls_buffer *line, const ls_theme *theme, const char *name, int length)
{
    const int found = ls_theme_find_kind(theme, name);
    if (found >= 0 && theme->kinds[found].overhead) {
        ls_buffer_print(line, " every=0");
    } else if (found >= 0) {
        const double width = theme->kinds[found].width;
        ls_buffer_print(line, " every=%d offset=%.0f",
                        (int)ls_clamp(width / UNITS_A_GAP, LEAST_GAP, ls_most(length, LEAST_GAP)),
                        width / 2 + CLEAR_OF_ROAD);
    } else if (ls_theme_find_wall(theme, name) < 0) {
        ls_buffer_print(line, " offset=%.0f", ON_THE_ROAD);
    }
}

int ls_editor_add_scenery(ls_editor *editor, const char *name, ls_error *error)
{
    const ls_part first = *ls_editor_part(editor);
    const ls_part last = ls_editor_part(editor)[editor->selected - 1];
    const int end = ls_part_end(&last).segment;
    ls_buffer line = {0};
    ls_buffer_print(&line, "scenery %s from=%d to=%d", ls_spell_name(name).text, first.from,
                    end - 1);
    write_placing(&line, ls_theme_at(&editor->course->stages[first.stage], first.from), name,
                  end - first.from);
    ls_text_insert_printed(ls_editor_draft(editor), last.line + 1, last.line, &line);
    if (!ls_editor_commit(editor, error)) {
        return 0;
    }
    ls_editor_go_to(editor, ls_part_start(&first));
    return ls_layout_part_at(&editor->layout, ls_part_start(&last))->line + 1;
}

typedef struct listing {
    const ls_part *part;
    int first_line, part_above; /* the stage's first line, and that of the part before */
    ls_line_handler *handler;
    void *context;
} listing;

static bool goes_with(const listing *list, const ls_line *line)
{
    if (ls_word_is(line->keyword, "scenery")) {
        return ls_word_number(ls_line_find(line, "from"), 0) < ls_part_end(list->part).segment &&
               ls_word_number(ls_line_find(line, "to"), LS_MAX_SEGMENTS) >= list->part->from;
    }
    return (ls_word_is(line->keyword, "checkpoint") || ls_word_is(line->keyword, "look")) &&
           line->number > list->part_above && line->number < list->part->line;
}

static bool offer_line(void *context, const ls_line *read)
{
    const listing *list = context;
    ls_line line = *read;
    line.number += list->first_line - 1;
    return !goes_with(list, &line) || list->handler(list->context, &line);
}

void ls_editor_list_extras(const ls_editor *editor, ls_line_handler *handler, void *context)
{
    const ls_part *part = ls_editor_part(editor);
    const ls_trace *trace = &editor->layout.traces[part->stage];
    listing list = {part, trace->first_line, part->from > 0 ? part[-1].line : 0, handler, context};
    ls_error unused;
    if (!editor->broken) {
        ls_read_lines("",
                      ls_text_lines(ls_editor_text(editor), trace->first_line, trace->last_line),
                      offer_line, &list, &unused);
    }
}
