/* All that changes as the game is played. None of it holds a pointer, so a saved state is a copy.
 */
#ifndef LS_GAME_STATE_H
#define LS_GAME_STATE_H

#include "audio/mixer.h"
#include "game/stack.h"

/* The game's own part. */
typedef struct ls_state {
    int clock;    /* ticks since launch. Whatever is named "_at" is a reading of it */
    double carry; /* the part of a tick that has passed since */
    ls_controls controls;
    ls_stack stack;
    ls_tuner tuner;
    ls_question question;

    /* The run that is shown, as ls_game_note_cut last saw it: a change in these is a cut. */
    ls_shown shown;
    int starts, jumps;
    int cut_at;

    ls_sound_cues cues;
    ls_mixer mixer; /* for hosts that mix on the game's thread */
} ls_state;

typedef struct ls_saved_state {
    ls_state game;
    ls_settings settings;
    ls_outing_state outing;
    ls_run_state live;
    ls_rewind rewind;
    ls_run_state watched; /* is zeroed unless it is shown */
    ls_trip trip;
    int has_trip;
} ls_saved_state;

/* For one copied from bytes. A new field needs its range in state_check.c. */
bool ls_saved_state_fits(const ls_saved_state *saved);

/* Where it lies in the bytes that a host keeps; and the writing of what goes before it. */
size_t ls_saved_state_offset(void);
void ls_saved_state_seal(uint8_t *bytes);

#endif
