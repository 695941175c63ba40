/* The properties' values, and the words for them. */
#include "editor/properties.h"

#include "base/pack.h"
#include "course/segment.h"
#include "text/figures.h"

#include <string.h>

#define SONG_FOLDER "songs/"

static bool read_song_title(void *title, const ls_line *line)
{
    const bool found = ls_word_is(line->keyword, "song") && line->value_count > 0;
    if (found) {
        ls_read_field(line, line->values[0], &(ls_field){"title", .title = title});
    }
    return !found;
}

bool ls_song_at(ls_bytes content, int number, char name[LS_NAME_SIZE], char title[LS_TITLE_SIZE])
{
    for (ls_record record; ls_pack_next(&content, &record);) {
        if (ls_starts_with(record.name, SONG_FOLDER) && ls_has_ending(record.name, ".song") &&
            !strchr(record.name + strlen(SONG_FOLDER), '/') && number-- == 0) {
            ls_error unused;
            ls_copy_stem(name, LS_NAME_SIZE, record.name);
            ls_copy_text(title, LS_TITLE_SIZE, name);
            ls_read_lines(record.name, record.bytes, read_song_title, title, &unused);
            return true;
        }
    }
    return false;
}

/* -1 for one that is not built in, whose title is then its name. */
static int song_of(const ls_editor *editor, char title[LS_TITLE_SIZE])
{
    char name[LS_NAME_SIZE];
    for (int number = 0; ls_song_at(editor->content, number, name, title); number++) {
        if (strcmp(name, editor->course->billing.song) == 0) {
            return number;
        }
    }
    ls_copy_text(title, LS_TITLE_SIZE, editor->course->billing.song);
    return -1;
}

static const ls_stage *stage_of(const ls_editor *editor)
{
    return &editor->course->stages[editor->cursor.stage];
}

/* The part's last segment, by whose far edge every taper is over. */
static const ls_segment *segment_of(const ls_editor *editor)
{
    return &stage_of(editor)->segments[ls_part_end(ls_editor_part(editor)).segment - 1];
}

static int lanes_at(const ls_segment *edge)
{
    return ls_round(edge->half_width * (edge->spread > 0 ? 4 : 2) / LS_LANE_WIDTH);
}

static int word_number(const ls_property *property, ls_word word)
{
    for (int index = 0; property->words[index]; index++) {
        if (ls_word_is(word, property->words[index])) {
            return index;
        }
    }
    return -1;
}

/* In the file's units, as the course has it. NAN where only the line can say. */
static double loaded_value(const ls_editor *editor, ls_property_id id)
{
    const ls_billing *billing = &editor->course->billing;
    const ls_stage *stage = stage_of(editor);
    const ls_part *part = ls_editor_part(editor);
    const ls_segment *edge = segment_of(editor) + 1;
    const ls_traits *traits = &segment_of(editor)->traits;
    const ls_word mode = {billing->mode, (int)strlen(billing->mode)};
    char title[LS_TITLE_SIZE];
    switch (id) { /* clang-format off */
    case LS_SET_KIND: return part->kind;
    case LS_SET_LENGTH: return part->length;
    case LS_SET_TURN: return part->angle;
    case LS_SET_HEIGHT: return part->height;
    case LS_SET_RISE: return part->rise;
    case LS_SET_LANES: return lanes_at(edge);
    case LS_SET_SURFACE: return traits->surface;
    case LS_SET_DROP: return traits->drop[LS_LEFT] + 2 * traits->drop[LS_RIGHT];
    case LS_SET_RAIL: return !traits->unfenced;
    case LS_SET_BELOW: return traits->over_sea;
    case LS_SET_CLIFF: return traits->cliff[LS_LEFT] + 2 * traits->cliff[LS_RIGHT];
    case LS_SET_OPEN: return traits->cliff[LS_LEFT] ? LS_RIGHT : LS_LEFT;
    case LS_SET_ONCOMING: return traits->oncoming;
    case LS_SET_MEDIAN: return edge->spread > 0 ? 2 * (edge->spread - edge->half_width) : 0;
    case LS_SET_TRAFFIC: return stage->traffic;
    case LS_SET_LORRIES: return stage->lorries;
    case LS_SET_CLOCK: return stage->seconds;
    case LS_SET_EXIT: return stage->exit_count > 0 ? stage->exits[LS_LEFT] : -1;
    case LS_SET_FORK: return stage->exit_count > 1 ? stage->exits[LS_RIGHT] : -1;
    case LS_SET_MODE: return word_number(&ls_properties[id], mode);
    case LS_SET_HANDLING: return billing->modern;
    case LS_SET_LAPS: return billing->laps;
    case LS_SET_SONG: return song_of(editor, title);
    case LS_SET_GOLD: case LS_SET_SILVER: case LS_SET_BRONZE: return billing->medals[id - LS_SET_GOLD];
    default: return NAN;
    } /* clang-format on */
}

double ls_property_value(const ls_editor *editor, ls_property_at setting)
{
    const ls_property *property = &ls_properties[setting.id];
    const double size = ls_unit_size(property->unit);
    const double loaded = loaded_value(editor, setting.id);
    if (!isnan(loaded)) {
        return loaded / size;
    }
    ls_line line;
    const int number =
        property->topic == LS_TOPIC_PART ? ls_editor_part(editor)->line : setting.line;
    const ls_word *word = ls_text_words(ls_editor_text(editor), number, &line)
                              ? ls_line_find(&line, property->key)
                              : NULL;
    if (!word) {
        return setting.id == LS_SET_TO ? stage_of(editor)->written_segments / size
                                       : property->usual;
    }
    return property->words ? word_number(property, *word) : ls_word_number(word, 0) / size;
}

static bool has_goal(const ls_course *course)
{
    for (int index = 0; index < course->stage_count; index++) {
        if (course->stages[index].exit_count == 0) {
            return true;
        }
    }
    return false;
}

bool ls_property_applies(const ls_editor *editor, ls_property_at setting)
{
    const ls_course *course = editor->course;
    const ls_part_kind kind = ls_editor_part(editor)->kind;
    const ls_traits *traits = &segment_of(editor)->traits;
    const bool drops = traits->drop[LS_LEFT] || traits->drop[LS_RIGHT];
    switch (setting.id) { /* clang-format off */
    case LS_SET_TURN: return kind != LS_PART_RAMP;
    case LS_SET_HEIGHT: return kind <= LS_PART_HILL || kind == LS_PART_RAMP;
    case LS_SET_BANK: case LS_SET_DROP: case LS_SET_CLIFF: return kind < LS_PART_TUNNEL;
    case LS_SET_RAIL: return drops && kind < LS_PART_TUNNEL;
    case LS_SET_BELOW: return drops;
    case LS_SET_OPEN: return kind == LS_PART_GALLERY;
    case LS_SET_MEDIAN: return lanes_at(segment_of(editor) + 1) % 2 == 0;
    case LS_SET_FORK: return course->stage_count > 1 && stage_of(editor)->exit_count > 0;
    case LS_SET_HANDLING: return course->modern_only.line == 0;
    case LS_SET_LAPS: return course->billing.laps > 0 || !has_goal(course);
    case LS_SET_GOLD: case LS_SET_SILVER: case LS_SET_BRONZE: return course->billing.medals[0] > 0;
    default: return true;
    } /* clang-format on */
}

static const char *text_of(const ls_editor *editor, ls_property_id id)
{
    const ls_course *course = editor->course;
    if (id == LS_SET_STAGE_TITLE || id == LS_SET_TITLE) {
        return id == LS_SET_TITLE ? course->title : stage_of(editor)->title;
    }
    return id == LS_SET_AUTHOR ? course->billing.author : course->billing.about;
}

static ls_phrase plain(const char *text)
{
    ls_phrase phrase;
    ls_copy_text(phrase.text, sizeof phrase.text, text);
    return phrase;
}

static ls_phrase exit_text(const ls_editor *editor, ls_property_id id, int stage)
{
    if (stage < 0) {
        return plain(id == LS_SET_EXIT ? LS_SAY(editor, "Finish") : LS_SAY(editor, "None"));
    }
    return plain(stage == editor->cursor.stage
                     ? LS_SAY(editor, "Its own start")
                     : LS_CONTENT(editor, editor->course->stages[stage].title));
}

static ls_phrase turn_text(const ls_editor *editor, int degrees)
{
    if (degrees == 0) {
        return plain(LS_SAY(editor, "None"));
    }
    return plain(degrees < 0 ? LS_SAY(editor, "%d° left", -degrees)
                             : LS_SAY(editor, "%d° right", degrees));
}

static ls_phrase seconds_text(const ls_editor *editor, double seconds)
{
    ls_spelling figure = ls_spell_number(seconds);
    ls_set_decimal_mark(editor->language, figure.text);
    return plain(LS_SAY(editor, "%s s", figure.text));
}

ls_phrase ls_property_text(const ls_editor *editor, ls_property_at setting)
{
    const ls_property *property = &ls_properties[setting.id];
    if (property->unit == LS_IN_TEXT) {
        return plain(text_of(editor, setting.id));
    }
    const double value = ls_property_value(editor, setting);
    const int whole = ls_round(value);
    char title[LS_TITLE_SIZE];
    switch (property->unit) {
    case LS_IN_SEGMENTS:
    case LS_IN_WORLD_UNITS:
        return plain(LS_SAY(editor, "%d m", whole));
    case LS_IN_DEGREES:
        return setting.id == LS_SET_TURN ? turn_text(editor, whole)
                                         : plain(LS_SAY(editor, "%d°", whole));
    case LS_IN_SECONDS:
        return value > 0 ? seconds_text(editor, value) : plain(LS_DASH);
    case LS_IN_SHARES:
        return plain(LS_SAY(editor, "%d%%", whole));
    case LS_IN_WORDS:
        return plain(whole < 0 ? LS_DASH : LS_MARKED(editor, property->names[whole]));
    case LS_IN_STAGES:
        return exit_text(editor, setting.id, whole);
    case LS_IN_SONGS:
        song_of(editor, title);
        return plain(title[0] ? LS_CONTENT(editor, title) : LS_DASH);
    default:
        return plain(setting.id == LS_SET_LAPS && whole == 0 ? LS_DASH
                                                             : ls_spell_number(whole).text);
    }
}
