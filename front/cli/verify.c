/* `longshore verify` */
#include "cli/commands.h"
#include "cli/trace.h"
#include "host/bundle_file.h"
#include "host/replay_file.h"
#include "modes/report.h"

#include <string.h>

/* A file that does not load has been reported already, and has no trace. */
static int write_trace(const char *path, ls_bytes bytes)
{
    ls_error error;
    ls_replay *replay = ls_replay_load("", bytes, &error);
    if (replay == NULL) {
        return CLI_BAD_INPUT;
    }
    ls_playback *playback = ls_playback_create(replay);
    FILE *trace = trace_open(path, &error);
    while (trace != NULL && playback != NULL && ls_playback_step(playback, NULL)) {
        trace_add(trace, ls_playback_race(playback), replay->course);
    }
    int status = playback != NULL ? CLI_DONE : cli_out_of_memory();
    if (trace == NULL || !trace_finish(trace, path, &error)) {
        status = cli_report(&error, CLI_BAD_INPUT);
    }
    if (trace != NULL) {
        fclose(trace);
    }
    ls_playback_destroy(playback);
    ls_replay_destroy(replay);
    return status;
}

/* Among several, each object begins with its file, and one that cannot be read has an object too.
 */
static int verify(const cli_options *options, const char *name)
{
    const bool among_several = options->subject_count > 1;
    const char *shown = link_kind_named(name) != LS_NO_LINK ? LS_LINK_ORIGIN : name;
    ls_buffer bytes = {0};
    ls_buffer report = {0};
    ls_buffer json = {0};
    ls_error error;
    const bool read = replay_file_read(name, &bytes, &error);
    const bool verified =
        read && ls_report_verification(shown, ls_buffer_bytes(&bytes), &report, &error);
    int status = verified ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
    if (!read && among_several) {
        ls_report_refusal(&error, &report);
    }
    if (among_several && report.size > 0) {
        ls_buffer_print(&json, "{\"file\":");
        ls_report_string(&json, shown);
        ls_buffer_print(&json, ",%s", (const char *)report.data + strlen("{"));
    }
    json.failed |= report.failed;
    if (cli_print(among_several ? &json : &report) != CLI_DONE ||
        (read && options->trace &&
         write_trace(options->trace, ls_buffer_bytes(&bytes)) != CLI_DONE)) {
        status = CLI_BAD_INPUT;
    }
    ls_buffer_free(&bytes);
    ls_buffer_free(&report);
    ls_buffer_free(&json);
    return status;
}

int cli_verify(const cli_options *options)
{
    if (options->trace != NULL && options->subject_count > 1) {
        fprintf(stderr, "longshore: --trace holds one run; give one replay\n");
        return CLI_BAD_USAGE;
    }
    int status = CLI_DONE;
    for (int index = 0; index < options->subject_count; index++) {
        status = verify(options, options->subjects[index]) == CLI_DONE ? status : CLI_BAD_INPUT;
    }
    return status;
}
