/* A song: instruments, and every note in the order it is played. It is read from a text score
 * (see docs/sound.md), never changes afterwards, and holds no reference to that text. */
#ifndef LS_AUDIO_SONG_H
#define LS_AUDIO_SONG_H

#include "base/fields.h"

enum { LS_MAX_INSTRUMENTS = 96, LS_MAX_SECTIONS = 128 };

typedef enum ls_wave { LS_WAVE_SAW, LS_WAVE_PULSE, LS_WAVE_FM, LS_WAVE_DRUM } ls_wave;

/* Times are in seconds; all but `attack` and `swell` are how long a fall to a third takes. */
typedef struct ls_instrument {
    char name[LS_NAME_SIZE];
    ls_wave wave;
    float level; /* dB */
    float pan, spread, reverb, chorus, echo;
    float attack, decay, sustain, release;

    /* Brightness rises for `swell`, then sinks toward `keep`. It works the filter and FM alike. */
    float swell, fall, keep;
    float cutoff, resonance; /* Hz at middle C, and Q */
    float sweep;             /* octaves that full brightness adds to the cutoff */

    float detune, vibrato; /* cents */
    float glide, width, sub, noise, drive;

    float ratio, index;  /* FM: the first carrier's modulator */
    float partial, ring; /* FM and drums: a second tone's ratio and level */
    float tine, bite;    /* FM: the second carrier's modulator, and its index */

    float hertz, drop;       /* a drum's pitch, and the octaves above it that it starts at */
    float body, metal, hiss; /* the levels of its tone and clang, and the decay of its noise */
    float claps;             /* strikes before the last */
} ls_instrument;

enum { LS_MARK_SLIDE = 1, LS_MARK_SCOOP = 2, LS_MARK_FALL = 4 };
enum { LS_UNPITCHED = 0, LS_HIGHEST_KEY = 127 };

typedef struct ls_note {
    uint32_t start, length; /* frames at LS_MIX_RATE */
    float velocity;         /* how hard it is struck, up to 1; it brightens the tone too */
    float gain;
    uint8_t instrument;
    uint8_t key; /* middle C is 60 */
    uint8_t marks;
} ls_note;

typedef struct ls_section {
    char name[LS_NAME_SIZE];
    uint32_t start, end; /* frames */
} ls_section;

typedef struct ls_song {
    char title[LS_TITLE_SIZE];
    double tempo;       /* beats a minute */
    uint32_t loop, end; /* frames: from `end` it goes back to `loop` */
    int instrument_count, section_count;
    ls_instrument instruments[LS_MAX_INSTRUMENTS];
    ls_section sections[LS_MAX_SECTIONS];
    uint32_t note_count;
    ls_note *notes;
} ls_song;

/* The score may use the instruments in `content`, the built-in pack. `file` is for messages.
 * NULL, with `error`, on failure. */
ls_song *ls_song_load(const char *file, ls_bytes text, ls_bytes content, ls_error *error);
void ls_song_destroy(ls_song *song);

/* True if the text is a score with no fault but that it has instruments and no section. */
bool ls_is_instrument_list(ls_bytes text, ls_bytes content);

/* The first section of that name, or NULL. */
const ls_section *ls_song_section(const ls_song *song, const char *name);

#endif
