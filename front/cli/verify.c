/* `longshore verify` */
#include "cli/commands.h"
#include "host/files.h"
#include "modes/report.h"

#include <stdio.h>

int cli_verify(const cli_options *options)
{
    ls_buffer bytes = {0};
    ls_buffer json = {0};
    ls_error error;
    const bool verified =
        file_read(options->subject, LS_MAX_REPLAY_BYTES, &bytes, &error) == LS_FOUND &&
        ls_report_verification(options->subject, ls_buffer_bytes(&bytes), &json, &error);
    int status = verified ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
    if (json.failed) {
        status = cli_out_of_memory();
    } else if (json.size > 0) {
        fputs((const char *)json.data, stdout);
    }
    ls_buffer_free(&bytes);
    ls_buffer_free(&json);
    return status;
}
