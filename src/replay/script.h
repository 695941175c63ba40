/* A run's input written by hand: lines of `TICKS [CONTROL...] [steer=V]`. */
#ifndef LS_REPLAY_SCRIPT_H
#define LS_REPLAY_SCRIPT_H

#include "base/error.h"
#include "sim/input.h"

/* Starts zeroed. Free it whether or not it was read. */
typedef struct ls_script {
    ls_buffer holds;
    size_t next; /* the hold being played */
    int played;  /* ticks of that hold */
} ls_script;

bool ls_script_read(const char *file, ls_bytes text, ls_script *script, ls_error *error);

/* Gives the input for one tick. False at the end. */
bool ls_script_next(ls_script *script, ls_input *input);
void ls_script_free(ls_script *script);

#endif
