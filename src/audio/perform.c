/* Turns what a score has laid out into the song's notes, with their pitches and exact times. */
#include "audio/score.h"

#include "audio/signal.h"
#include "base/random.h"

#include <stdlib.h>

/* The shares of its written length for which a note is held. */
#define USUAL_HOLD 0.9
#define CLIPPED_HOLD 0.45
#define LONGEST_GAP_TICKS 6.0

#define UNEVENNESS 0.08 /* of velocity: no player strikes twice alike */

/* A swung pair of steps gives `swing` per cent of its time to the first. */
uint32_t ls_score_frame(const ls_score *score, double tick)
{
    const double pairs = tick / (2 * LS_STEP_TICKS);
    const double within = ls_fraction(pairs);
    const double swung =
        floor(pairs) + within + (score->swing / 50 - 1) * ls_min(within, 1 - within);
    return (uint32_t)(swung / 2 * 60 / score->song->tempo * LS_MIX_RATE + 0.5);
}

/* The change that is sounding at a tick, or -1. */
static int change_at(const ls_notes *harmony, int tick)
{
    int low = 0;
    int high = ls_notes_count(harmony);
    while (low < high) {
        const int middle = (low + high) / 2;
        if (ls_notes_at(harmony, middle)->start <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low - 1;
}

/* Returns how many keys a written note stands for; none if it needs a chord and there is none. */
static int keys_of(const ls_score *score, const ls_written_note *note, int keys[LS_MAX_VOICING])
{
    if (note->kind == LS_PITCH_KEY || note->kind == LS_PITCH_DRUM) {
        keys[0] = note->kind == LS_PITCH_KEY ? note->shift : LS_UNPITCHED;
        return 1;
    }
    int at = change_at(&score->harmony, note->start);
    if (at >= 0 && note->ahead) {
        const bool last = at + 1 == ls_notes_count(&score->harmony);
        at = last ? change_at(&score->harmony, score->loop_start) : at + 1;
    }
    if (at < 0) {
        return 0;
    }
    const ls_written_note *change = ls_notes_at(&score->harmony, at);
    const ls_notes *chord = &score->patterns[change->which].notes;
    const int voices = ls_notes_count(chord) - 1;
    const int count = note->kind == LS_PITCH_CHORD ? voices : 1;
    for (int index = 0; index < count; index++) {
        /* A voice past the top of the chord is a lower one, an octave up. */
        const int voice = note->kind == LS_PITCH_VOICE ? note->which - 1 : index;
        const int key = note->kind == LS_PITCH_ROOT
                            ? ls_notes_at(chord, 0)->shift
                            : ls_notes_at(chord, 1 + voice % voices)->shift + voice / voices * 12;
        keys[index] = key + change->shift + note->shift;
    }
    return count;
}

static ls_note performed(const ls_score *score, const ls_written_note *note, int key)
{
    const double gap = ls_min(note->length * (1 - USUAL_HOLD), LONGEST_GAP_TICKS);
    const double hold = note->clipped ? note->length * CLIPPED_HOLD : note->length - gap;
    const uint32_t start = ls_score_frame(score, note->start);
    const uint32_t end =
        ls_score_frame(score, note->start + (note->tied_on ? note->length + 1 : hold));
    const double touch = 1 - UNEVENNESS * ls_noise((uint64_t)note->instrument, note->start);
    return (ls_note){start,
                     end - start,
                     note->velocity * (float)touch,
                     note->gain,
                     (uint8_t)note->instrument,
                     (uint8_t)key,
                     (uint8_t)note->marks};
}

/* Ties are broken, so that every C library sorts alike. */
static int by_start(const void *first, const void *second)
{
    const ls_note *one = first;
    const ls_note *other = second;
    if (one->start != other->start) {
        return one->start < other->start ? -1 : 1;
    }
    return one->instrument != other->instrument ? one->instrument - other->instrument
                                                : one->key - other->key;
}

static bool add_notes(const ls_score *score, const ls_written_note *note, ls_buffer *notes,
                      const char *file, ls_error *error)
{
    int keys[LS_MAX_VOICING];
    const int count = keys_of(score, note, keys);
    if (count == 0) {
        return ls_fail(error, file, note->line, 1,
                       "this phrase follows the chords, but there are none; "
                       "add changes= to its section");
    }
    for (int index = 0; index < count; index++) {
        if (note->kind != LS_PITCH_DRUM && (keys[index] < 1 || keys[index] > LS_HIGHEST_KEY)) {
            return ls_fail(error, file, note->line, 1,
                           "a note of this phrase is out of hearing; change its octave");
        }
        const ls_note one = performed(score, note, keys[index]);
        ls_buffer_add(notes, &one, sizeof one);
    }
    return !notes->failed || ls_fail(error, file, 0, 0, "there is not enough memory to read it");
}

bool ls_perform(const ls_score *score, const char *file, ls_error *error)
{
    ls_buffer notes = {0};
    bool good = true;
    for (int index = 0; good && index < ls_notes_count(&score->played); index++) {
        good = add_notes(score, ls_notes_at(&score->played, index), &notes, file, error);
    }
    ls_song *song = score->song;
    song->notes = (ls_note *)notes.data;
    song->note_count = (uint32_t)(notes.size / sizeof *song->notes);
    song->loop = ls_score_frame(score, score->loop_start);
    song->end = ls_score_frame(score, score->section_end);
    if (!good) {
        return false;
    }
    if (!song->notes) {
        return ls_fail(error, file, 0, 0, "nothing is played; add a section with a play line");
    }
    qsort(song->notes, song->note_count, sizeof *song->notes, by_start);
    return true;
}
