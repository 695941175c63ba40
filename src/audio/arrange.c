/* The lines of a score that lay its patterns along the song's time: section, play and drums. */
#include "audio/score.h"

#include <math.h>

/* Where and how a pattern is played. */
typedef struct placing {
    int from, to; /* ticks; it repeats to fill them */
    int instrument, octave;
    int transpose; /* of written keys and chords; what follows a chord has it from there */
    float gain;
} placing;

static bool lay(const ls_pattern *pattern, ls_notes *notes, const placing *part,
                const ls_line *line)
{
    for (int start = part->from; start < part->to; start += pattern->ticks) {
        for (int index = 0; index < ls_notes_count(&pattern->notes); index++) {
            ls_written_note note = *ls_notes_at(&pattern->notes, index);
            note.start += start;
            note.length += index >= pattern->last_struck ? pattern->overhang : 0;
            const bool fixed = note.kind == LS_PITCH_KEY || note.kind == LS_PITCH_CHANGE;
            note.shift += 12 * part->octave + (fixed ? part->transpose : 0);
            note.instrument = note.kind == LS_PITCH_DRUM ? note.which : part->instrument;
            note.gain = part->gain;
            note.line = line->number;
            if (note.start < part->to && !ls_notes_add(notes, &note, line)) {
                return false;
            }
        }
    }
    return true;
}

bool ls_read_section(void *context, const ls_line *line)
{
    ls_score *score = context;
    ls_song *song = score->song;
    ls_section section = {0};
    ls_word changes_name = {0};
    int bars = 0;
    bool loops = false;
    score->transpose = 0;
    const ls_field fields[] = {
        {"name", LS_PLAIN | LS_NEEDED, .name = section.name},
        {"changes", .word = &changes_name},
        {"bars", .whole = &bars, .least = 1, .most = LS_MAX_BARS},
        {"transpose", .whole = &score->transpose, .least = -12, .most = 12},
        {"loop", .flag = &loops},
    };
    const ls_pattern *changes = NULL;
    if (!ls_read_fields(line, fields, LS_COUNT(fields))) {
        return false;
    }
    if (changes_name.text) {
        changes = ls_find_pattern(score, line, changes_name, LS_CHANGES);
        if (!changes) {
            return false;
        }
    }
    const int start = score->section_end;
    const int end = start + (bars == 0 && changes ? changes->ticks : bars * LS_BAR_TICKS);
    if (end == start) {
        return ls_line_fail(line, line->keyword, "section has no length; add changes= or bars=");
    }
    if (song->section_count == LS_MAX_SECTIONS || end > LS_MAX_BARS * LS_BAR_TICKS) {
        return ls_line_fail(line, line->keyword,
                            "a song holds at most %d sections and %d bars; shorten it",
                            LS_MAX_SECTIONS, LS_MAX_BARS);
    }
    score->section_start = start;
    score->section_end = end;
    score->loop_start = loops ? start : score->loop_start;
    section.start = ls_score_frame(score, start);
    section.end = ls_score_frame(score, end);
    song->sections[song->section_count++] = section;
    const placing part = {start, end, .transpose = score->transpose};
    return !changes || lay(changes, &score->harmony, &part, line);
}

static bool read_part(ls_score *score, const ls_line *line, ls_pattern_kind kind)
{
    const int bars = (score->section_end - score->section_start) / LS_BAR_TICKS;
    if (bars == 0) {
        return ls_line_fail(line, line->keyword, "this is in no section; put a section line above");
    }
    ls_word instrument = {0};
    ls_word name = {0};
    int from = 1;
    int to = bars;
    placing part = {.transpose = score->transpose};
    double level = 0;
    const ls_field fields[] = {
        {"instrument", LS_PLAIN | LS_NEEDED, .word = &instrument},
        {"octave", .whole = &part.octave, .least = -4, .most = 4},
        {kind == LS_BEAT ? "beat" : "phrase", LS_PLAIN | LS_NEEDED, .word = &name},
        {"from", .whole = &from, .least = 1, .most = bars},
        {"to", .whole = &to, .least = 1, .most = bars},
        {"level", .number = &level, .least = -40, .most = 12},
    };
    const int skipped = kind == LS_BEAT ? 2 : 0; /* a beat has its own instruments, and no pitch */
    if (!ls_read_fields(line, fields + skipped, LS_COUNT(fields) - skipped) ||
        (kind == LS_PHRASE && !ls_find_instrument(score, line, instrument, &part.instrument))) {
        return false;
    }
    if (from > to) {
        return ls_line_fail(line, line->keyword, "from=%d is after to=%d; swap them", from, to);
    }
    part.from = score->section_start + (from - 1) * LS_BAR_TICKS;
    part.to = score->section_start + to * LS_BAR_TICKS;
    part.gain = (float)pow(10, (level + score->level) / 20);
    const ls_pattern *pattern = ls_find_pattern(score, line, name, kind);
    return pattern && lay(pattern, &score->played, &part, line);
}

bool ls_read_play(void *score, const ls_line *line)
{
    return read_part(score, line, LS_PHRASE);
}

bool ls_read_drums(void *score, const ls_line *line)
{
    return read_part(score, line, LS_BEAT);
}
