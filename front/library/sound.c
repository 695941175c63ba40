/* The public header's sound. */
#include "embed/content.h"
#include "library/handles.h"
#include "present/hearing.h"

#include <stdio.h>
#include <stdlib.h>

enum { LEAST_RATE = 8000, MOST_RATE = 192000 };

struct longshore_mixer {
    int rate, station;
    int heard_tick; /* the last whose events were started */
    ls_radio *radio;
    ls_sound_cues cues;
    ls_mixer mixer;
};

static bool tune_to(longshore_mixer *mixer, const char *song, ls_error *error)
{
    char path[LS_PATH_SIZE];
    snprintf(path, sizeof path, "songs/%s.song", song);
    for (mixer->station = 0; mixer->station < mixer->radio->off; mixer->station++) {
        if (mixer->radio->stations[mixer->station].path == ls_hash_text(LS_HASH_START, path)) {
            return true;
        }
    }
    return ls_fail(error, "", 0, 0, "there is no song \"%.60s\"; see longshore list songs", song);
}

longshore_mixer *longshore_mixer_create(int rate, const char *song, longshore_error *error)
{
    ls_error cause;
    if (rate < LEAST_RATE || rate > MOST_RATE) {
        ls_fail(&cause, "", 0, 0, "the rate is %d; give %d to %d", rate, LEAST_RATE, MOST_RATE);
        return library_fail(error, &cause);
    }
    longshore_mixer *mixer = calloc(1, sizeof *mixer);
    if (mixer == NULL) {
        return library_out_of_memory(error);
    }
    mixer->rate = rate;
    mixer->station = LS_NO_MUSIC;
    mixer->radio = ls_radio_create(embedded_content(), &cause);
    if (mixer->radio == NULL || (song != NULL && !tune_to(mixer, song, &cause))) {
        longshore_mixer_free(mixer);
        return library_fail(error, &cause);
    }
    return mixer;
}

void longshore_mixer_free(longshore_mixer *mixer)
{
    if (mixer != NULL) {
        ls_radio_destroy(mixer->radio);
        free(mixer);
    }
}

void longshore_mix(longshore_mixer *mixer, const longshore_race *race, float *samples, int frames)
{
    if (race->race.tick != mixer->heard_tick) {
        mixer->heard_tick = race->race.tick;
        ls_hear_events(&mixer->cues, mixer->radio, &race->race, NULL, &race->events);
    }
    ls_soundscape scape = {mixer->station, .music_gain = 1, .cue_gain = 1, .cues = mixer->cues};
    ls_hear_race(&scape, &race->race, race->course, NULL, 1, 1);
    ls_mixer_play(&mixer->mixer, mixer->radio, &scape, mixer->rate, samples, ls_most(frames, 0));
}
