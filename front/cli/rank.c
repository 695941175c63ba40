/* `longshore rank`: verifies a folder of replays, and ranks those that may be compared. */
#include "cli/commands.h"
#include "cli/rank_table.h"
#include "embed/content.h"
#include "host/bundle_file.h"
#include "host/contest_file.h"
#include "host/files.h"
#include "host/replay_file.h"
#include "host/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* With no contest, each record table that the folder has runs for. */
typedef struct candidate {
    ls_terms terms;
    char course[LS_TITLE_SIZE];
    int runs;
} candidate;

typedef struct tally tally;

/* `replay` is NULL, and `fault` says why, if the file does not verify. */
typedef void run_handler(tally *work, const char *file, const ls_replay *replay, const char *fault);

struct tally {
    const char *folder;
    run_handler *handle;
    ls_roster roster;
    ls_race race; /* of the replay in hand */
    ls_buffer candidates;
    ls_ranking ranking;
    settled_contest settled;
};

static void visit_file(void *context, const char *file)
{
    tally *work = context;
    char path[2 * LS_PATH_SIZE];
    file_facts facts;
    ls_error error = {.message = "it is not an ordinary file"};
    snprintf(path, sizeof path, "%s/%s", work->folder, file);
    if (ls_file_kind_of(file) == LS_REPLAY_FILE) {
        const bool is_plain = system_facts(path, &facts) && facts.is_file;
        ls_replay *replay = is_plain ? replay_file_verify(path, &work->race, &error) : NULL;
        work->handle(work, file, replay, error.message);
        ls_replay_destroy(replay);
    } else if (ls_file_kind_of(file) == LS_OTHER_FILE && !bundle_is_named(file)) {
        work->handle(work, file, NULL, "its name does not end in .replay");
    }
}

static void visit_folder(tally *work, run_handler *handle)
{
    work->handle = handle;
    file_list(work->folder, visit_file, work);
}

static int count_candidates(const tally *work)
{
    return (int)(work->candidates.size / sizeof(candidate));
}

static void count_run(tally *work, const char *file, const ls_replay *replay, const char *fault)
{
    (void)file;
    (void)fault;
    if (replay == NULL) {
        return;
    }
    candidate *known = (candidate *)work->candidates.data;
    for (int index = 0; index < count_candidates(work); index++) {
        if (!ls_terms_breach(&known[index].terms, replay, &work->race, &work->roster)) {
            known[index].runs++;
            return;
        }
    }
    candidate own = {ls_terms_of_run(replay, &work->race, &work->roster), .runs = 1};
    ls_copy_text(own.course, sizeof own.course, replay->course->title);
    if (!ls_terms_breach(&own.terms, replay, &work->race, &work->roster)) {
        ls_buffer_add(&work->candidates, &own, sizeof own);
    }
}

static void choose_commonest(tally *work, rank_table *table)
{
    visit_folder(work, count_run);
    const candidate *known = (const candidate *)work->candidates.data;
    int most = 0;
    for (int index = 0; index < count_candidates(work); index++) {
        if (known[index].runs > most) {
            most = known[index].runs;
            table->terms = &known[index].terms;
            table->course = known[index].course;
        }
    }
}

static void enter_run(tally *work, const char *file, const ls_replay *replay, const char *fault)
{
    if (replay != NULL) {
        ls_ranking_add(&work->ranking, file, replay, &work->race);
    } else {
        ls_ranking_refuse(&work->ranking, file, fault);
    }
}

static bool prepare(tally *work, const char *contest, rank_table *table, ls_error *error)
{
    file_facts facts;
    if (!system_facts(work->folder, &facts)) {
        return ls_fail(error, work->folder, 0, 0, "cannot read the folder: %s", strerror(errno));
    }
    if (!facts.is_folder) {
        return ls_fail(error, work->folder, 0, 0, "this is a file; give the folder of the replays");
    }
    if (!ls_roster_load(&work->roster, embedded_content(), error)) {
        return false;
    }
    if (contest == NULL) {
        choose_commonest(work, table);
        return true;
    }
    const settled_contest *settled = &work->settled;
    if (!contest_file_settle(contest, &work->settled, error)) {
        return false;
    }
    *table = (rank_table){settled->contest.title, settled->named->title, &settled->terms};
    return true;
}

static int print_table(tally *work, rank_table *table, bool as_json)
{
    ls_buffer text = {0};
    work->ranking = (ls_ranking){table->terms, &work->roster};
    visit_folder(work, enter_run);
    table->placings = ls_ranking_settle(&work->ranking, &table->count);
    if (as_json) {
        rank_table_as_json(table, &text);
    } else {
        rank_table_as_text(table, &text);
    }
    text.failed |= work->ranking.placings.failed || work->candidates.failed;
    const int status = cli_print(&text);
    ls_buffer_free(&text);
    return status;
}

int cli_rank(const cli_options *options)
{
    tally *work = calloc(1, sizeof *work);
    if (work == NULL) {
        return cli_out_of_memory();
    }
    rank_table table = {"", ""};
    ls_error error;
    work->folder = options->subject;
    const int status = prepare(work, options->contest, &table, &error)
                           ? print_table(work, &table, options->json)
                           : cli_report(&error, CLI_BAD_INPUT);
    settled_contest_free(&work->settled);
    ls_ranking_free(&work->ranking);
    ls_buffer_free(&work->candidates);
    free(work);
    return status;
}
