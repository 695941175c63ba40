/* The radio's dial. Its stations are the built-in songs, then off, then the player's files. */
#ifndef LS_SCREENS_TUNER_H
#define LS_SCREENS_TUNER_H

#include "audio/radio.h"

struct ls_screen_context;

typedef struct ls_tuner {
    int dial;          /* where it was turned to */
    int tuned_at;      /* the clock, when its station was last announced; 0 if never */
    int on_air;        /* the soundscape's station, as of the last tick */
    int played;        /* ticks of that */
    int by_hand;       /* the player has turned it since launch, so courses suggest nothing */
    uint64_t seed;     /* of the shuffled order */
    ls_hash suggested; /* the name of the song that a course last asked for and got */
} ls_tuner;

/* The one that the settings name, or the first while there is none of that name. */
int ls_station(const struct ls_screen_context *context);
const char *ls_station_title(const struct ls_screen_context *context);

void ls_tune_radio(const struct ls_screen_context *context, int step);

/* For the start of a run: names the station, after tuning to the course's song if it has one. It
 * stays on a station that the player has just picked, on Off, and on their own music, unless a
 * course asked for that. */
void ls_suggest_song(const struct ls_screen_context *context, const char *song);

/* For the Radio key: the next station on the dial, or under Shuffle the next song. */
void ls_skip_song(const struct ls_screen_context *context);

/* Call each tick with the soundscape's station. It moves on from a song that has ended. Counting
 * ticks, and not samples, keeps that the same with or without a sound device. */
void ls_tuner_tick(const struct ls_screen_context *context, int on_air, bool held);

#endif
