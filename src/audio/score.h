/* A score while it is being read, shared by the files that read it.
 *
 * Chords, changes, phrases and beats are defined first. Sections then lay them along the song's
 * time, and last of all each note that names a part of the harmony is given its pitch. */
#ifndef LS_AUDIO_SCORE_H
#define LS_AUDIO_SCORE_H

#include "audio/song.h"

/* A step is a sixteenth note. Twelve ticks to the step give triplets and thirty-seconds. */
enum { LS_STEP_TICKS = 12, LS_BEAT_TICKS = 4 * LS_STEP_TICKS, LS_BAR_TICKS = 4 * LS_BEAT_TICKS };
enum { LS_MAX_BARS = 1000, LS_MAX_NOTES = 100000, LS_MAX_PATTERNS = 400, LS_MAX_VOICING = 6 };

typedef enum ls_pitch_kind {
    LS_PITCH_KEY,   /* `shift` is the key itself */
    LS_PITCH_ROOT,  /* the bass note of the chord of the moment */
    LS_PITCH_VOICE, /* its voice number `which` */
    LS_PITCH_CHORD, /* all of its voices */
    LS_PITCH_DRUM,  /* none: instrument `which` is struck */
    LS_PITCH_CHANGE /* not a note: the chord that is pattern `which` begins */
} ls_pitch_kind;

typedef struct ls_written_note {
    int start, length; /* ticks */
    ls_pitch_kind kind;
    int which, shift; /* `shift` is in semitones */
    int marks;
    bool ahead; /* it takes its pitch from the next chord */
    bool clipped, tied_on;
    float velocity, gain;
    int instrument, line; /* once it is played */
} ls_written_note;

/* A list of ls_written_note. */
typedef ls_buffer ls_notes;

static inline ls_written_note *ls_notes_at(const ls_notes *notes, int index)
{
    return (ls_written_note *)notes->data + index;
}

static inline int ls_notes_count(const ls_notes *notes)
{
    return (int)(notes->size / sizeof(ls_written_note));
}

/* Fails at the line if there are too many. */
bool ls_notes_add(ls_notes *notes, const ls_written_note *note, const ls_line *line);

typedef enum ls_pattern_kind { LS_CHORD, LS_CHANGES, LS_PHRASE, LS_BEAT } ls_pattern_kind;

/* Anything that a score gives a name to, other than an instrument. */
typedef struct ls_pattern {
    char name[LS_NAME_SIZE];
    ls_pattern_kind kind;
    ls_notes notes; /* a chord's are its bass note and then its voices */
    int ticks;
    int last_struck; /* where in `notes` the latest word's begin */
    int note_ticks;  /* the latest length, which holds until another is written */
    int overhang;    /* ticks for which a phrase's last note is tied over into its first bar */
} ls_pattern;

typedef struct ls_score {
    ls_song *song;
    bool names_instruments, has_format;
    double swing, level;
    int pattern_count;
    ls_pattern patterns[LS_MAX_PATTERNS];

    int section_start, section_end, loop_start; /* ticks */
    int transpose;                              /* of the latest section */
    ls_notes harmony, played;
} ls_score;

/* instrument.c */
bool ls_read_instrument(void *score, const ls_line *line);
bool ls_find_instrument(const ls_score *score, const ls_line *line, ls_word name, int *instrument);

/* pattern.c */
bool ls_read_chord(void *score, const ls_line *line);
bool ls_read_changes(void *score, const ls_line *line);
bool ls_read_phrase(void *score, const ls_line *line);
bool ls_read_beat(void *score, const ls_line *line);
const ls_pattern *ls_find_pattern(const ls_score *score, const ls_line *line, ls_word name,
                                  ls_pattern_kind kind);

/* notation.c: adds one word of a phrase, such as "~c5+e5:3!", to its end. */
bool ls_read_notes(ls_pattern *phrase, const ls_line *line, ls_word word);

/* Cuts ":LENGTH" off the word, if it has one, and sets `ticks` by it. */
bool ls_take_length(const ls_line *line, ls_word *word, int *ticks);

/* arrange.c */
bool ls_read_section(void *score, const ls_line *line);
bool ls_read_play(void *score, const ls_line *line);
bool ls_read_drums(void *score, const ls_line *line);

/* perform.c */
uint32_t ls_score_frame(const ls_score *score, double tick);

/* Fills in the song's notes, once the whole score has been read. */
bool ls_perform(const ls_score *score, const char *file, ls_error *error);

#endif
