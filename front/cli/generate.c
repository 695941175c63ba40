/* `longshore generate` */
#include "course/generate.h"
#include "cli/commands.h"

#include <stdio.h>

int cli_generate(const cli_options *options)
{
    if (!options->has_seed || options->seed > UINT32_MAX) {
        fprintf(stderr, "longshore: generate needs --seed N, from 0 to %lu\n",
                (unsigned long)UINT32_MAX);
        return CLI_BAD_USAGE;
    }
    ls_buffer text = {0};
    const int stages = cli_given_or(options->stages, LS_TRIP_STAGES);
    (options->generator == 2 ? ls_generate_journey : ls_generate_course)((uint32_t)options->seed,
                                                                         stages, &text);
    const bool made = !text.failed;
    if (made) {
        fputs((const char *)text.data, stdout);
    }
    ls_buffer_free(&text);
    return made ? CLI_DONE : cli_out_of_memory();
}
