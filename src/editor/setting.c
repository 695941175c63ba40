/* Writes the properties. */
#include "editor/properties.h"

#include "editor/edits.h"
#include "editor/headings.h"

#include <string.h>

/* Some figures are ruled out by others, as five lanes are by a median. */
enum { FIGURES_TRIED = 4 };

static void draft_shape(ls_editor *editor, ls_property_id id, double value)
{
    const ls_part *old = ls_editor_part(editor);
    ls_part part = *old;
    if (id == LS_SET_KIND) {
        part = ls_part_as(part, (ls_part_kind)value);
    } else if (id == LS_SET_LENGTH) {
        part.length = ls_round(value);
    } else if (id == LS_SET_TURN) {
        part.angle = value;
    } else if (id == LS_SET_HEIGHT) {
        part.height = ls_round(value);
    }
    if (id == LS_SET_RISE) {
        part.rise = ls_round(value);
    } else {
        part = ls_part_settled(part);
    }
    ls_editor_reshape(editor, old, &part);
}

/* `spelling` is NULL to leave it unsaid. */
static void draft_spelling(ls_editor *editor, ls_property_at setting, const char *spelling)
{
    const ls_property *property = &ls_properties[setting.id];
    ls_buffer *draft = ls_editor_draft(editor);
    if (setting.id >= LS_SET_GOLD && setting.id <= LS_SET_BRONZE) {
        ls_text_set_value(draft,
                          ls_text_find(ls_editor_text(editor), property->key, 1, LS_PAST_THE_END),
                          (int)(setting.id - LS_SET_GOLD), spelling);
    } else if (property->topic == LS_TOPIC_COURSE) {
        ls_set_heading(draft, property->key, spelling);
    } else if (property->topic == LS_TOPIC_STAGE) {
        ls_text_set_key(draft, ls_draft_stage_line(editor, editor->cursor.stage), property->key,
                        spelling);
    } else {
        ls_text_set_key(
            draft, property->topic == LS_TOPIC_PART ? ls_editor_part(editor)->line : setting.line,
            property->key, spelling);
    }
}

static void draft_exit(ls_editor *editor, ls_property_id id, int stage)
{
    const int left = (int)ls_property_value(editor, (ls_property_at){LS_SET_EXIT});
    const int right = (int)ls_property_value(editor, (ls_property_at){LS_SET_FORK});
    ls_editor_draft(editor);
    if (id == LS_SET_FORK) {
        ls_draft_exits(editor, editor->cursor.stage, left, stage);
    } else {
        ls_draft_exits(editor, editor->cursor.stage, stage, stage == LS_NO_EXIT ? stage : right);
    }
}

static bool set_value(ls_editor *editor, ls_property_at setting, double value, ls_error *error)
{
    const ls_property *property = &ls_properties[setting.id];
    const double written = value * ls_unit_size(property->unit);
    const bool whole = property->unit <= LS_IN_WORLD_UNITS;
    char name[LS_NAME_SIZE];
    char title[LS_TITLE_SIZE];
    if (setting.id <= LS_SET_RISE) {
        draft_shape(editor, setting.id, written);
    } else if (property->unit == LS_IN_STAGES) {
        draft_exit(editor, setting.id, (int)value);
    } else if (property->unit == LS_IN_SONGS) {
        draft_spelling(editor, setting,
                       ls_song_at(editor->content, (int)value, name, title) ? name : NULL);
    } else if (value == property->usual && !property->holds) {
        draft_spelling(editor, setting, NULL);
    } else if (property->words) {
        draft_spelling(editor, setting, property->words[(int)value]);
    } else {
        draft_spelling(editor, setting, ls_spell_number(whole ? ls_round(written) : written).text);
    }
    return ls_editor_commit(editor, error);
}

/* How many values there are to go round; 0 for a figure. */
static int choices_of(const ls_editor *editor, const ls_property *property)
{
    char name[LS_NAME_SIZE];
    char title[LS_TITLE_SIZE];
    int count = 0;
    if (property->unit == LS_IN_STAGES) {
        return editor->course->stage_count + 1; /* and the goal */
    }
    while (property->unit == LS_IN_SONGS && ls_song_at(editor->content, count, name, title)) {
        count++;
    }
    while (property->words && property->words[count]) {
        count++;
    }
    return count;
}

static bool step_choice(ls_editor *editor, ls_property_at setting, int step, int count,
                        ls_error *error)
{
    const int first = ls_properties[setting.id].unit == LS_IN_STAGES ? LS_NO_EXIT : 0;
    int index = (int)ls_property_value(editor, setting) - first;
    for (int tried = 1; tried < count; tried++) {
        index = (index + step + 2 * count) % count;
        const bool too_old = setting.id == LS_SET_MODE && index == 0 &&
                             editor->course->modern_only.line > 0; /* Classic cannot drive it */
        if (!too_old && set_value(editor, setting, index + first, error)) {
            return true;
        }
    }
    return false;
}

bool ls_property_step(ls_editor *editor, ls_property_at setting, int step, ls_error *error)
{
    const ls_property *property = &ls_properties[setting.id];
    const int count = choices_of(editor, property);
    if (count > 0) {
        return step_choice(editor, setting, step, count, error);
    }
    const double steps = ls_round(ls_property_value(editor, setting) / property->step);
    for (int tried = 1; tried <= FIGURES_TRIED; tried++) {
        const double wanted = (steps + tried * step) * property->step;
        const double value = ls_clamp(wanted, property->least, property->most);
        if (set_value(editor, setting, value, error)) {
            return true;
        }
    }
    return false;
}

bool ls_property_type(ls_editor *editor, ls_property_at setting, const char *typed, ls_error *error)
{
    const ls_property *property = &ls_properties[setting.id];
    if (property->unit == LS_IN_TEXT) {
        draft_spelling(editor, setting, typed[0] ? ls_spell_quoted(typed).text : NULL);
        return ls_editor_commit(editor, error);
    }

    /* People type the unit too, and many a decimal comma. */
    char figure[LS_NAME_SIZE];
    ls_copy_text(figure, sizeof figure, typed);
    char *comma = strchr(figure, ',');
    if (comma) {
        *comma = '.';
    }
    const ls_word word = {figure, (int)strspn(figure, "+-.0123456789")};
    const double value = ls_word_number(&word, NAN);
    if (!(value >= property->least && value <= property->most)) {
        return ls_fail(error, "", 0, 0, "%s",
                       LS_SAY(editor, "Type a number from %d to %d.", (int)property->least,
                              (int)property->most));
    }
    return set_value(editor, setting, value, error);
}
