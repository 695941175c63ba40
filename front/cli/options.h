/* The command line, parsed. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "sim/race.h"

enum { CLI_DONE = 0, CLI_BAD_INPUT = 1, CLI_BAD_USAGE = 2, CLI_UNSET = -1 };

/* Texts are NULL and numbers CLI_UNSET unless given. */
enum { CLI_ON_CPU, CLI_ON_GPU };

typedef struct cli_options {
    const char *subject;   /* the COURSE or REPLAY after the command */
    char *const *subjects; /* all of them, for a command that takes several */
    int subject_count;
    const char *site, *contest, *name;
    const char *output, *input, *trace, *record, *audio, *replay, *stage, *route, *car, *language;
    int mode, handling, difficulty, driver, rivals;
    int traffic, at, players, frames, ticks, stages, generator, width, height;
    const char *course;
    int camera, follow;
    bool has_seed;
    uint64_t seed;
    bool watch, demo, mirror, manual_gears, no_hud, json, help;
    int start_with;
    bool headless;
    int painter; /* CLI_ON_CPU, CLI_ON_GPU or CLI_UNSET */
} cli_options;

/* `allowed` lists the flags that the command takes, as " mode seed ", and " ... " if it takes
 * several subjects. Those are gathered in `arguments`, after the command. */
bool cli_parse(int count, char **arguments, const char *allowed, cli_options *options,
               ls_error *error);

#endif
