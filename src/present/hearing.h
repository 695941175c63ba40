/* What the players of a race hear, for the mixer. It only reads the race. */
#ifndef LS_PRESENT_HEARING_H
#define LS_PRESENT_HEARING_H

#include "audio/mixer.h"
#include "sim/race.h"

/* Sets the engines and the road of `scape`, at those gains. */
void ls_hear_race(ls_soundscape *scape, const ls_race *race, const ls_course *course,
                  double engine_gain, double road_gain);

/* Starts the cue of each event that has one. */
void ls_hear_events(ls_sound_cues *cues, const ls_radio *radio, const ls_race *race,
                    const ls_events *events);

#endif
