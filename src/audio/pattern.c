/* The lines of a score that define something to be played later: chord, changes, phrase, beat. */
#include "audio/score.h"

#include <string.h>

static const char *const kind_names[] = {"chord", "changes", "phrase", "beat"};

bool ls_notes_add(ls_notes *notes, const ls_written_note *note, const ls_line *line)
{
    if (ls_notes_count(notes) == LS_MAX_NOTES) {
        return ls_line_fail(line, line->keyword, "a song holds at most %d notes; shorten it",
                            LS_MAX_NOTES);
    }
    ls_buffer_add(notes, note, sizeof *note);
    return !notes->failed || ls_line_fail(line, line->keyword, "there is not enough memory");
}

static int index_of(const ls_score *score, const char *name, ls_pattern_kind kind)
{
    int index = 0;
    while (index < score->pattern_count && (score->patterns[index].kind != kind ||
                                            strcmp(score->patterns[index].name, name) != 0)) {
        index++;
    }
    return index;
}

const ls_pattern *ls_find_pattern(const ls_score *score, const ls_line *line, ls_word name,
                                  ls_pattern_kind kind)
{
    char typed[LS_NAME_SIZE];
    if (!ls_read_field(line, name, &(ls_field){kind_names[kind], .name = typed})) {
        return NULL;
    }
    const int found = index_of(score, typed, kind);
    if (found < score->pattern_count) {
        return &score->patterns[found];
    }
    ls_speller speller = {.typed = typed};
    for (int index = 0; index < score->pattern_count; index++) {
        if (score->patterns[index].kind == kind) {
            ls_speller_offer(&speller, score->patterns[index].name);
        }
    }
    ls_line_fail(line, name, "there is no %s \"%s\" above this line; %s", kind_names[kind], typed,
                 speller.known[0] != '\0' ? ls_speller_hint(&speller) : LS_MARK("write it first"));
    return NULL;
}

/* The pattern that the line names, made if this is its first line. */
static ls_pattern *open_pattern(ls_score *score, const ls_line *line, ls_pattern_kind kind,
                                const char *example)
{
    char name[LS_NAME_SIZE];
    if (line->value_count < (kind == LS_CHORD || kind == LS_BEAT ? 3 : 2) || line->pair_count > 0) {
        ls_line_fail(line, line->keyword, "write this line in the form: %s", example);
        return NULL;
    }
    if (!ls_read_field(line, line->values[0], &(ls_field){"name", .name = name})) {
        return NULL;
    }
    const int index = index_of(score, name, kind);
    if (index == LS_MAX_PATTERNS) {
        ls_line_fail(line, line->keyword,
                     "a song holds at most %d chords, changes, phrases and beats; remove some",
                     LS_MAX_PATTERNS);
        return NULL;
    }
    ls_pattern *pattern = &score->patterns[index];
    if (index == score->pattern_count) {
        score->pattern_count++;
        *pattern = (ls_pattern){.kind = kind, .note_ticks = LS_BEAT_TICKS};
        memcpy(pattern->name, name, sizeof name);
    }
    return pattern;
}

/* A bar line, or the end of a line, must come a whole number of bars after the last one. */
static bool check_bar(const ls_line *line, ls_word word, int bar_start, int ticks)
{
    if (ticks % LS_BAR_TICKS != 0) {
        return ls_line_fail(line, word, "the bar that ends here has %.4g steps; make it 16",
                            (double)(ticks - bar_start) / LS_STEP_TICKS);
    }
    return ticks <= LS_MAX_BARS * LS_BAR_TICKS ||
           ls_line_fail(line, word, "a song holds at most %d bars; shorten it", LS_MAX_BARS);
}

bool ls_read_chord(void *score, const ls_line *line)
{
    ls_pattern *chord = open_pattern(score, line, LS_CHORD, "chord am7 a1 g3 c4 e4");
    if (!chord) {
        return false;
    }
    if (chord->notes.size > 0) {
        return ls_line_fail(line, line->values[0], "chord %s is given twice; rename one",
                            chord->name);
    }
    for (int index = 1; index < line->value_count; index++) {
        if (!ls_read_notes(chord, line, line->values[index])) {
            return false;
        }
        if (ls_notes_count(&chord->notes) != index || index > 1 + LS_MAX_VOICING ||
            ls_notes_at(&chord->notes, index - 1)->kind != LS_PITCH_KEY) {
            return ls_line_fail(line, line->values[index],
                                "a chord is a bass note and up to %d more, each such as c4",
                                LS_MAX_VOICING);
        }
    }
    return true;
}

static bool read_change(const ls_score *score, ls_pattern *changes, const ls_line *line,
                        ls_word word)
{
    ls_written_note change = {changes->ticks, LS_BAR_TICKS, LS_PITCH_CHANGE};
    const ls_pattern *chord = ls_take_length(line, &word, &change.length)
                                  ? ls_find_pattern(score, line, word, LS_CHORD)
                                  : NULL;
    if (!chord) {
        return false;
    }
    change.which = (int)(chord - score->patterns);
    changes->ticks += change.length;
    return ls_notes_add(&changes->notes, &change, line);
}

static bool read_bars(const ls_score *score, ls_pattern *pattern, const ls_line *line)
{
    int bar_start = pattern->ticks;
    for (int index = 1; index < line->value_count; index++) {
        const ls_word word = line->values[index];
        if (ls_word_is(word, "|")) {
            if (!check_bar(line, word, bar_start, pattern->ticks)) {
                return false;
            }
            bar_start = pattern->ticks;
        } else if (pattern->kind == LS_CHANGES ? !read_change(score, pattern, line, word)
                                               : !ls_read_notes(pattern, line, word)) {
            return false;
        }
    }
    return check_bar(line, line->values[line->value_count - 1], bar_start, pattern->ticks) &&
           (pattern->ticks > 0 || ls_line_fail(line, line->keyword, "this is empty; fill a bar"));
}

bool ls_read_changes(void *score, const ls_line *line)
{
    ls_pattern *changes = open_pattern(score, line, LS_CHANGES, "changes verse am7 dm7:8 g7:8");
    return changes && read_bars(score, changes, line);
}

bool ls_read_phrase(void *score, const ls_line *line)
{
    ls_pattern *phrase = open_pattern(score, line, LS_PHRASE, "phrase tune c4:4 e4 g4:8");
    return phrase && read_bars(score, phrase, line);
}

static bool read_strokes(ls_pattern *beat, const ls_line *line, ls_word word, ls_written_note *next)
{
    static const char strokes[] = {'!', 'x', 'X', 'o', 'O', '?'};
    static const float velocities[] = {1, 0.8f, 0.8f, 0.6f, 0.6f, 0.4f};
    for (int index = 0; index < word.length; index++, next->start += LS_STEP_TICKS) {
        const char *stroke = memchr(strokes, word.text[index], sizeof strokes);
        if (stroke) {
            next->velocity = velocities[stroke - strokes];
            if (!ls_notes_add(&beat->notes, next, line)) {
                return false;
            }
        } else if (word.text[index] != '.') {
            word.column += index;
            return ls_line_fail(line, word, "a step is ! x o or ? (loud to soft), or . for a rest");
        }
    }
    return true;
}

bool ls_read_beat(void *score, const ls_line *line)
{
    ls_pattern *beat = open_pattern(score, line, LS_BEAT, "beat rock kick x... .... x.x. ....");
    ls_written_note next = {.length = LS_STEP_TICKS, .kind = LS_PITCH_DRUM};
    if (!beat || !ls_find_instrument(score, line, line->values[1], &next.which)) {
        return false;
    }
    int bar_start = 0;
    for (int index = 2; index < line->value_count; index++) {
        const ls_word word = line->values[index];
        const bool bar_line = ls_word_is(word, "|");
        if (bar_line ? !check_bar(line, word, bar_start, next.start)
                     : !read_strokes(beat, line, word, &next)) {
            return false;
        }
        bar_start = bar_line ? next.start : bar_start;
    }
    if (!check_bar(line, line->values[line->value_count - 1], bar_start, next.start)) {
        return false;
    }
    if (next.start == 0 || (beat->ticks > 0 && next.start != beat->ticks)) {
        return ls_line_fail(
            line, line->values[1], "this line has %d bars; give it %d, as the beat has",
            next.start / LS_BAR_TICKS, beat->ticks > 0 ? beat->ticks / LS_BAR_TICKS : 1);
    }
    beat->ticks = next.start;
    return true;
}
