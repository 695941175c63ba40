/* What the players of a race hear, for the mixer. It only reads the race. */
#ifndef LS_PRESENT_HEARING_H
#define LS_PRESENT_HEARING_H

#include "audio/mixer.h"
#include "run/views.h"

/* Sets the engines and the road of `scape`, at those gains. `chosen` is as for ls_views_in. */
void ls_hear_race(ls_soundscape *scape, const ls_race *race, const ls_course *course,
                  const ls_views *chosen, double engine_gain, double road_gain);

/* Starts the cue of each event that has one, unless it befell a player who has no view. */
void ls_hear_events(ls_sound_cues *cues, const ls_radio *radio, const ls_race *race,
                    const ls_views *chosen, const ls_events *events);

#endif
