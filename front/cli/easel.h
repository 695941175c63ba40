/* What `shot` and `film` paint with. */
#ifndef CLI_EASEL_H
#define CLI_EASEL_H

#include "cli/options.h"
#include "present/painter.h"

typedef struct cli_easel {
    ls_painter *painter;
    ls_canvas canvas;
} cli_easel;

/* Follows --size, --language and a --car file, or prints why not. Returns the exit status. Start
 * it zeroed, and clear it either way. */
int cli_set_easel(const cli_options *options, cli_easel *easel);
void cli_clear_easel(cli_easel *easel);

#endif
