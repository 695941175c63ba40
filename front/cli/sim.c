/* `longshore sim`: a run with no window. */
#include "cli/commands.h"
#include "cli/soundtrack.h"
#include "cli/trace.h"
#include "host/files.h"
#include "host/today.h"
#include "modes/report.h"
#include "replay/script.h"
#include "sim/driver.h"

#include <stdlib.h>
#include <string.h>

/* Zeroed, it holds nothing; close_run frees whatever it has come to hold. */
typedef struct run {
    const cli_options *options;
    ls_course *course;
    ls_race race;
    ls_script script;
    ls_recorder *recorder;
    FILE *trace;
    soundtrack *sound;
} run;

static int read_script(run *state, const char *path)
{
    ls_buffer text = {0};
    ls_error error;
    const bool good = file_read(path, LS_MAX_TEXT_BYTES, &text, &error) == LS_FOUND &&
                      ls_script_read(path, ls_buffer_bytes(&text), &state->script, &error);
    ls_buffer_free(&text);
    return good ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

/* The computer signs with its level, unless it is given a name. */
static ls_credits credits_of(const cli_options *options)
{
    const char *unnamed = options->input ? "" : ls_driver_names[cli_driver_level(options)];
    ls_credits credits = {options->input ? LS_DRIVEN_BY_SCRIPT : LS_DRIVEN_BY_COMPUTER,
                          .date = today_date()};
    ls_copy_text(credits.name, sizeof credits.name, options->name ? options->name : unnamed);
    return credits;
}

static int open_run(run *state)
{
    const cli_options *options = state->options;
    state->course = cli_load_run_course(options, options->subject);
    ls_setup setup;
    int status = state->course ? cli_make_setup(options, state->course, &setup) : CLI_BAD_INPUT;
    if (status == CLI_DONE && options->input) {
        status = read_script(state, options->input);
    }
    if (status != CLI_DONE) {
        return status;
    }
    ls_error error;
    setup.players[0].manual_gears = options->manual_gears;
    setup.no_countdown = true; /* nobody is there to see the lights */
    if (!ls_race_start(&state->race, state->course, &setup, &error)) {
        return cli_report(&error, error.line > 0 ? CLI_BAD_INPUT : CLI_BAD_USAGE);
    }
    state->recorder = options->record ? ls_recorder_create(&state->race) : NULL;
    if (options->record && !state->recorder) {
        return cli_out_of_memory();
    }
    if (state->recorder) {
        const ls_credits credits = credits_of(options);
        ls_recorder_credit(state->recorder, &credits);
    }
    if (options->trace) {
        state->trace = trace_open(options->trace, &error);
        if (!state->trace) {
            return cli_report(&error, CLI_BAD_INPUT);
        }
    }
    state->sound = options->audio ? soundtrack_open(options->audio, &error) : NULL;
    return options->audio && !state->sound ? cli_report(&error, CLI_BAD_INPUT) : CLI_DONE;
}

/* False when the run is to stop. */
static bool next_input(run *state, ls_input *input)
{
    const cli_options *options = state->options;
    const ls_race *race = &state->race;
    if (ls_race_over(race) || race->tick == options->ticks || race->tick == INT32_MAX - 1) {
        return false;
    }
    if (options->input) {
        return ls_script_next(&state->script, input);
    }
    if (options->ticks == CLI_UNSET && race->laps == 0 && race->racers[0].laps > 0) {
        fprintf(stderr, "longshore: the circuit has no end, so the run stopped after a lap; "
                        "give --ticks N for more\n");
        return false;
    }
    const ls_driver driver = cli_driver(options);
    *input = ls_drive(race, state->course, 0, &driver);
    return true;
}

static void drive(run *state)
{
    ls_input input;
    ls_events events;
    while (next_input(state, &input)) {
        ls_race_step(&state->race, state->course, &input, &events);
        if (state->recorder) {
            ls_recorder_add(state->recorder, &state->race, &input);
        }
        if (state->trace) {
            trace_add(state->trace, &state->race, state->course);
        }
        if (state->sound) {
            soundtrack_add(state->sound, &state->race, state->course, &events);
        }
    }
}

static int save_replay(const run *state, const char *path)
{
    ls_buffer file = {0};
    ls_error error;
    const bool saved =
        ls_recorder_write(state->recorder, &state->race, state->course, &file, &error) &&
        file_write(path, ls_buffer_bytes(&file), &error);
    ls_buffer_free(&file);
    if (saved && state->race.tick > LS_MAX_REPLAY_TICKS) {
        fprintf(stderr, "%s: warning: a replay holds an hour, so it has the first %d ticks only\n",
                path, LS_MAX_REPLAY_TICKS);
    }
    return saved ? CLI_DONE : cli_report(&error, CLI_BAD_INPUT);
}

static int report_run(const run *state)
{
    ls_error error;
    if (state->trace && !trace_finish(state->trace, state->options->trace, &error)) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    if (state->recorder && save_replay(state, state->options->record) != CLI_DONE) {
        return CLI_BAD_INPUT;
    }
    if (state->sound && !soundtrack_finish(state->sound, &state->race, &error)) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    ls_buffer json = {0};
    ls_report_race(&state->race, state->course, &json);
    const int status = cli_print(&json);
    ls_buffer_free(&json);
    return status;
}

static void close_run(run *state)
{
    if (state->trace) {
        fclose(state->trace);
    }
    soundtrack_close(state->sound);
    ls_recorder_destroy(state->recorder);
    ls_script_free(&state->script);
    ls_course_destroy(state->course);
    free(state);
}

int cli_sim(const cli_options *options)
{
    run *state = calloc(1, sizeof *state);
    if (!state) {
        return cli_out_of_memory();
    }
    state->options = options;
    int status = open_run(state);
    if (status == CLI_DONE) {
        drive(state);
        status = report_run(state);
    }
    close_run(state);
    return status;
}
