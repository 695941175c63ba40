/* Records the mixer, and measures what it made. Times are seconds into the take. */
#ifndef TEST_AUDIO_EARS_H
#define TEST_AUDIO_EARS_H

#include "audio/mixer.h"
#include "music/music_file.h"
#include "support/support.h"

enum { LEFT, RIGHT };

typedef struct take {
    ls_radio *radio;
    music_deck deck;
    ls_mixer mixer;
    ls_soundscape scape; /* starts with no music, and the music and cues at their usual gain */
    int rate;
    ls_buffer samples;
} take;

take *take_open(int rate);
void take_close(take *sound);
void take_record(take *sound, double seconds);
double take_length(const take *sound);

/* Each puts a score, or a file on the disk, on the radio and tunes to the last station. */
void take_tune(take *sound, const char *name, ls_bytes file);
void take_tune_file(take *sound, const char *path);

double take_rms(const take *sound, int side, double from, double to);
double take_mean(const take *sound, int side);
double take_peak(const take *sound);

/* The amplitude of one frequency. */
double take_level(const take *sound, int side, double from, double to, double hertz);

/* The strongest frequency from `lowest` to `highest`, to a quarter of a per cent. */
double take_pitch(const take *sound, int side, double from, double to, double lowest,
                  double highest);

/* The largest second difference: tiny for a smooth wave, and as large as any jump in it. */
double take_click(const take *sound, double from, double to);

/* Roughly as ITU-R BS.1770 weighs it, in dB. */
double take_loudness(const take *sound, double from, double to);

ls_buffer music_fixture(const char *name);

#endif
