/* The command line, parsed. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "sim/race.h"

enum { CLI_DONE = 0, CLI_BAD_INPUT = 1, CLI_BAD_USAGE = 2, CLI_UNSET = -1 };

/* Texts are NULL and numbers CLI_UNSET unless given. */
enum { CLI_ON_CPU, CLI_ON_GPU };

typedef struct cli_options {
    const char *subject; /* the COURSE or REPLAY after the command */
    const char *output, *input, *trace, *record, *audio, *replay, *stage, *route, *car;
    int mode, handling, difficulty, driver, rivals;
    int traffic, at, players, frames, ticks, stages, generator, width, height;
    bool has_seed;
    uint64_t seed;
    bool watch, demo, mirror, manual_gears, no_hud, help;
    int painter; /* CLI_ON_CPU, CLI_ON_GPU or CLI_UNSET */
} cli_options;

/* `allowed` lists the flags that the command takes, as " mode seed ". */
bool cli_parse(int count, char **arguments, const char *allowed, cli_options *options,
               ls_error *error);

#endif
