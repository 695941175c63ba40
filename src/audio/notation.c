/* One word of a phrase: marks, pitches joined by +, a length, and more marks, as in ~c5+e5:3! */
#include "audio/score.h"

#include <string.h>

#define USUAL_VELOCITY 0.8f
#define ACCENT_VELOCITY 1.0f
#define GHOST_VELOCITY 0.45f

enum { OCTAVE = 12, LONGEST_NOTE_STEPS = 256, FURTHEST_FROM_ROOT = 36, HIGHEST_VOICE = 9 };

static ls_word part_of(ls_word word, int from, int to)
{
    return (ls_word){word.text + from, to - from, word.column + from};
}

/* The word's length if it has no such character. */
static int place_of(ls_word word, char character)
{
    const char *found = memchr(word.text, character, (size_t)word.length);
    return found ? (int)(found - word.text) : word.length;
}

static bool take_first(ls_word *word, char lower)
{
    if (word->length == 0 || !ls_word_is(part_of(*word, 0, 1), (const char[]){lower, '\0'})) {
        return false;
    }
    *word = part_of(*word, 1, word->length);
    return true;
}

static bool take_last(ls_word *word, char character)
{
    const bool found = word->length > 0 && word->text[word->length - 1] == character;
    word->length -= found;
    return found;
}

static bool read_whole(const ls_line *line, ls_word word, const char *what, int least, int most,
                       int *value)
{
    return ls_read_field(line, word,
                         &(ls_field){what, .whole = value, .least = least, .most = most});
}

bool ls_take_length(const ls_line *line, ls_word *word, int *ticks)
{
    const int colon = place_of(*word, ':');
    if (colon == word->length) {
        return true;
    }
    const ls_word length = part_of(*word, colon + 1, word->length);
    const int slash = place_of(length, '/');
    int steps = 1;
    int parts = 1;
    if (!read_whole(line, part_of(length, 0, slash), "length", 1, LONGEST_NOTE_STEPS, &steps) ||
        (slash < length.length &&
         !read_whole(line, part_of(length, slash + 1, length.length), "divisor", 1, 4, &parts))) {
        return false;
    }
    word->length = colon;
    *ticks = steps * LS_STEP_TICKS / parts;
    return true;
}

static void take_marks(ls_word *word, ls_written_note *note)
{
    for (int before = -1; word->length != before;) {
        before = word->length;
        note->ahead |= take_first(word, '>');
        note->marks |= take_first(word, '~') ? LS_MARK_SLIDE : 0;
        note->marks |= take_first(word, '/') ? LS_MARK_SCOOP : 0;
        note->marks |= take_last(word, '\\') ? LS_MARK_FALL : 0;
        note->clipped |= take_last(word, '.');
        note->velocity = take_last(word, '!') ? ACCENT_VELOCITY : note->velocity;
        note->velocity = take_last(word, '?') ? GHOST_VELOCITY : note->velocity;
    }
}

/* A letter, s or b for sharp or flat, and an octave. */
static bool parse_key(ls_word word, int *key)
{
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    for (int letter = 0; letter < LS_COUNT(semitones); letter++) {
        if (take_first(&word, (char)('a' + letter))) {
            const int accidental = take_first(&word, 's') ? 1 : -take_first(&word, 'b');
            if (word.length != 1 || word.text[0] < '0' || word.text[0] > '8') {
                return false;
            }
            *key = (word.text[0] - '0' + 1) * OCTAVE + semitones[letter] + accidental;
            return true;
        }
    }
    return false;
}

static bool refuse_pitch(const ls_line *line, ls_word word)
{
    const uint8_t *after = (const uint8_t *)word.text + word.length;
    if (after < line->text.data + line->text.size && *after == '#') {
        return ls_line_fail(line, word, "# starts a comment; write a sharp as s, as in fs4");
    }
    return ls_line_fail(line, word,
                        "\"%.*s\" is not a note; write a letter and an octave, as in c4, fs4 or "
                        "bb3, or r for a rest",
                        LS_WORD(word));
}

static bool read_pitch(const ls_line *line, ls_word word, ls_written_note *note)
{
    int octaves = 0;
    for (int before = -1; word.length != before;) {
        before = word.length;
        octaves += take_last(&word, '\'');
        octaves -= take_last(&word, ',');
    }
    bool good = true;
    if (ls_word_is(word, "x")) {
        note->kind = LS_PITCH_CHORD;
    } else if (take_first(&word, 'o')) {
        note->kind = LS_PITCH_ROOT;
        good = word.length == 0 || read_whole(line, word, "interval", -FURTHEST_FROM_ROOT,
                                              FURTHEST_FROM_ROOT, &note->shift);
    } else if (word.length > 0 && word.text[0] >= '0' && word.text[0] <= '9') {
        note->kind = LS_PITCH_VOICE;
        good = read_whole(line, word, "voice", 1, HIGHEST_VOICE, &note->which);
    } else {
        note->kind = LS_PITCH_KEY;
        good = parse_key(word, &note->shift) || refuse_pitch(line, word);
    }
    note->shift += octaves * OCTAVE;
    return good;
}

static void tie(ls_pattern *phrase)
{
    if (phrase->ticks == phrase->overhang) {
        phrase->overhang += phrase->note_ticks;
    }
    for (int index = phrase->last_struck; index < ls_notes_count(&phrase->notes); index++) {
        ls_notes_at(&phrase->notes, index)->length += phrase->note_ticks;
    }
}

static bool strike(ls_pattern *phrase, const ls_line *line, ls_word pitches, ls_written_note note)
{
    const int count = ls_notes_count(&phrase->notes);
    for (int index = phrase->last_struck; index < count; index++) {
        ls_notes_at(&phrase->notes, index)->tied_on = (note.marks & LS_MARK_SLIDE) != 0;
    }
    phrase->last_struck = count;
    note.start = phrase->ticks;
    note.length = phrase->note_ticks;
    for (;;) {
        const int plus = place_of(pitches, '+');
        ls_written_note one = note;
        if (!read_pitch(line, part_of(pitches, 0, plus), &one) ||
            !ls_notes_add(&phrase->notes, &one, line)) {
            return false;
        }
        if (plus == pitches.length) {
            return true;
        }
        pitches = part_of(pitches, plus + 1, pitches.length);
    }
}

bool ls_read_notes(ls_pattern *phrase, const ls_line *line, ls_word word)
{
    ls_written_note note = {.velocity = USUAL_VELOCITY};
    take_marks(&word, &note);
    if (!ls_take_length(line, &word, &phrase->note_ticks)) {
        return false;
    }
    if (ls_word_is(word, "r")) {
        phrase->last_struck = ls_notes_count(&phrase->notes);
    } else if (ls_word_is(word, "_")) {
        tie(phrase);
    } else if (!strike(phrase, line, word, note)) {
        return false;
    }
    phrase->ticks += phrase->note_ticks;
    return true;
}
