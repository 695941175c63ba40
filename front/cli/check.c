/* `longshore check`: says whether a file is sound. A course is proved by driving it. */
#include "career/cup.h"
#include "cli/career.h"
#include "cli/check_shared.h"
#include "cli/commands.h"
#include "coach/car_file.h"
#include "editor/proof.h"
#include "embed/content.h"
#include "host/bundle_file.h"
#include "host/car_file.h"
#include "host/contest_file.h"
#include "host/system.h"
#include "music/music_file.h"
#include "sim/proving.h"

#include <stdio.h>
#include <string.h>

static void report_finding(void *unused, const ls_finding *finding)
{
    (void)unused;
    const ls_error *error = &finding->error;
    const bool fails = finding->flaw == LS_FLAW_TIME_UP || finding->flaw == LS_FLAW_STUCK;
    fprintf(stderr, "%s:%d:%d: %s%s\n", error->file, error->line, error->column,
            fails ? "" : "warning: ", error->message);
}

static void report_stage(void *course, const ls_stage_verdict *verdict)
{
    const ls_stage *stage = &((const ls_course *)course)->stages[verdict->stage];
    printf("  %-24s %7d segments  ", stage->name, stage->written_segments);
    if (verdict->failed || !verdict->reached) {
        printf("%s\n", verdict->failed ? "FAILED" : "not reached");
    } else if (!verdict->timed) {
        printf("no clock\n");
    } else {
        printf("at least %.1f s to spare\n", verdict->least_clock * LS_TICK_SECONDS);
    }
}

static int prove(ls_course *course)
{
    ls_error error;
    ls_proof *proof =
        ls_proof_create(&(ls_proof_desc){course, report_finding, report_stage, course}, &error);
    if (proof == NULL) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    printf("%s\nhash %016llx\n", course->title, (unsigned long long)course->hash);
    while (ls_proof_work(proof, INT32_MAX)) {
    }
    const bool passed = ls_proof_passed(proof);
    if (passed) {
        printf("Passed: the computer drove %s.\n",
               ls_proof_drove_every_route(proof) ? "every route"
                                                 : "every stage and exit, by the tightest routes");
    }
    ls_proof_destroy(proof);
    return passed ? CLI_DONE : CLI_BAD_INPUT;
}

static int check_music(const char *path)
{
    music_facts facts;
    ls_error error;
    const int hush = system_hush();
    const bool plays = music_file_check(path, &facts, &error);
    system_end_hush(hush);
    if (!plays) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    printf("%s\n%s, %.1f s\nPassed: it plays to its end.\n", facts.title, facts.format,
           facts.seconds);
    return CLI_DONE;
}

static int check_car(const char *path)
{
    ls_car_spec car;
    ls_buffer text = {0};
    ls_error error;
    ls_car_figures figures;
    const bool sound = car_file_load(path, &car, &text, &error) &&
                       ls_prove_car(embedded_content(), &car, LS_MODERN, &figures, &error);
    ls_buffer_free(&text);
    if (!sound) {
        return cli_report(&error, CLI_BAD_INPUT);
    }
    ls_buffer lines = {0};
    ls_write_spec_lines(&car, &lines);
    printf("%s\n%.*s", car.name, (int)lines.size, (const char *)lines.data);
    printf("Under Modern: %.0f km/h, 0 to %d in %.1f s, and %.0f km/h through a hard bend.\n"
           "Passed: it can be drawn and driven.\n",
           figures.top_kmh, LS_SPRINT_KMH, figures.sprint_seconds, figures.bend_kmh);
    ls_buffer_free(&lines);
    return CLI_DONE;
}

int cli_check(const cli_options *options)
{
    if (strcmp(options->subject, "career") == 0) {
        return cli_check_career();
    }
    if (ls_is_cup_name(options->subject)) {
        return cli_check_cup(options->subject);
    }
    if (ls_is_car_file_name(options->subject)) {
        return check_car(options->subject);
    }
    if (music_file_is_named(options->subject)) {
        return cli_passes_as_instruments(options->subject) ? CLI_DONE
                                                           : check_music(options->subject);
    }
    if (ls_file_kind_of(options->subject) == LS_THEME_FILE) {
        return cli_check_theme(options->subject);
    }
    if (contest_is_named(options->subject)) {
        return cli_check_contest(options->subject);
    }
    if (bundle_is_named(options->subject) && cli_check_bundle(options->subject) != CLI_DONE) {
        return CLI_BAD_INPUT;
    }
    ls_course *course = cli_load_course(options->subject);
    const int status = course != NULL ? prove(course) : CLI_BAD_INPUT;
    ls_course_destroy(course);
    return status;
}
