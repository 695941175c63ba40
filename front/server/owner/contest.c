/* `longshore-server contest`: starts one, from the same file that friends pass round. */
#include "host/bundle_file.h"
#include "host/contest_file.h"
#include "host/zip_file.h"
#include "server/bounds.h"
#include "server/clock.h"
#include "server/examine/facts.h"
#include "server/names.h"
#include "server/owner/commands.h"
#include "server/store/keeping.h"
#include "text/figures.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DAY_SECONDS = 24 * 60 * 60, USUAL_DAYS = 7, MOST_SEASON_CHARACTERS = 40 };

typedef struct contest_plan {
    settled_contest file;
    ls_buffer zip; /* of a course that is not built in */
    int64_t starts, ends;
    short_text season;
} contest_plan;

/* In UTC. A day alone stands for its start, or for its end if `whole_day`. */
static bool read_time(const char *text, bool whole_day, int64_t *seconds, ls_error *error)
{
    static const char *const shapes[] = {"%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M",
                                         "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S"};
    for (int shape = 0; shape < LS_COUNT(shapes); shape++) {
        struct tm calendar = {0};
        const char *rest = strptime(text, shapes[shape], &calendar);
        const int day = calendar.tm_mday;
        *seconds = timegm(&calendar) + (shape == 0 && whole_day ? DAY_SECONDS : 0);
        if (rest && (rest[0] == '\0' || strcmp(rest, "Z") == 0) && calendar.tm_mday == day) {
            return true;
        }
    }
    return ls_fail(error, NULL, 0, 0,
                   "\"%s\" is not a time; write it in UTC, as 2026-01-31 or \"2026-01-31 18:00\"",
                   text);
}

/* An option overrules the file's day. */
static bool choose_time(const char *option, int day, bool whole_day, int64_t *seconds,
                        ls_error *error)
{
    return (!option && day == 0) ||
           read_time(option ? option : ls_figure_date(day).text, whole_day, seconds, error);
}

static bool plan_calendar(contest_plan *plan, const server_options *options, ls_error *error)
{
    plan->starts = clock_seconds();
    if (!choose_time(options->starts, plan->file.contest.opens, false, &plan->starts, error)) {
        return false;
    }
    const int64_t from = plan->starts > clock_seconds() ? plan->starts : clock_seconds();
    plan->ends = from + (int64_t)USUAL_DAYS * DAY_SECONDS;
    if (!choose_time(options->ends, plan->file.contest.closes, true, &plan->ends, error)) {
        return false;
    }
    if (plan->ends <= plan->starts) {
        return ls_fail(error, NULL, 0, 0, "it would end before it starts; give a later --ends");
    }
    return !options->season ||
           (name_read(options->season, MOST_SEASON_CHARACTERS, &plan->season) &&
            !strchr(plan->season.text, '/') && plan->season.text[0] != '.') ||
           ls_fail(error, NULL, 0, 0,
                   "a season's name is up to %d characters, with no slash, nor a dot at its start",
                   MOST_SEASON_CHARACTERS);
}

static bool pack_course(contest_plan *plan, const ls_course *course, ls_error *error)
{
    ls_bundle bundle = {0};
    const bool packed = bundle_file_gather(&bundle, course, error) &&
                        zip_file_pack(ls_buffer_bytes(&bundle.files), &plan->zip, error);
    ls_bundle_free(&bundle);
    return packed && (plan->zip.size <= MOST_TRACK_BYTES ||
                      ls_fail(error, course->file, 0, 0,
                              "its bundle is over %d MiB; take some music or images out of it",
                              MOST_TRACK_BYTES >> 20));
}

static bool plan_road(contest_plan *plan, const owner_call *call)
{
    return contest_file_settle(call->words[0], &plan->file, call->error) &&
           (db_row(call->db, "SELECT digest FROM courses WHERE digest = $1 AND built_in <> ''",
                   WITH(db_text(digest_of_course(plan->file.named).text))) ||
            pack_course(plan, plan->file.named, call->error));
}

/* The stored text leaves nothing to the course, since a replay brings its own copy of that; and has
 * no days, since the club goes by when a run arrives and not by the date that it claims. */
static void write_terms(const contest_plan *plan, ls_buffer *text)
{
    ls_contest contest = plan->file.contest;
    contest.mode = (int)plan->file.terms.setup.mode;
    contest.handling = (int)plan->file.terms.setup.handling;
    contest.hash = plan->file.named->hash;
    contest.opens = 0;
    contest.closes = 0;
    name_clean(contest.title, sizeof contest.title, plan->file.contest.title);
    name_clean(contest.course, sizeof contest.course, plan->file.contest.course);
    ls_contest_write(&contest, text);
}

static void keep_contest(const contest_plan *plan, owner_call *call)
{
    database *db = call->db;
    const ls_setup *setup = &plan->file.terms.setup;
    const int64_t id = db_new_id(db, "contests");
    cJSON *course = facts_of_course(plan->file.driven);
    cJSON *board = facts_of_board(
        &(board_desc){plan->file.driven, course, setup, ls_setup_rules(setup), setup->route, id});
    facts_add_text(board, "title",
                   plan->file.contest.title[0] ? plan->file.contest.title
                                               : plan->file.driven->title);
    ls_buffer terms = {0};
    write_terms(plan, &terms);
    if (!course || terms.failed) {
        db_fail(db, "there is not enough memory");
    }
    keep_course(db, course, false);
    const int64_t number = keep_board(db, board, json_text(course, "digest"), id);
    const hex_digest file =
        plan->zip.size > 0 ? keep_file(db, ls_buffer_bytes(&plan->zip)) : (hex_digest){""};
    db_run(db, "INSERT INTO contests VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
           WITH(db_whole(id), db_whole(number), db_field(board, "title"),
                db_text(plan->season.text), db_whole(plan->starts), db_whole(plan->ends),
                db_text(terms.data ? (const char *)terms.data : ""), db_text(file.text)));
    ls_buffer_print(
        &call->output, "Contest %" PRId64 " runs from %s to %s UTC, at %s/contests/%" PRId64 "\n",
        id, clock_moment(plan->starts).text, clock_moment(plan->ends).text, call->options->url, id);
    ls_buffer_free(&terms);
    cJSON_Delete(board);
    cJSON_Delete(course);
}

int owner_contest(owner_call *call)
{
    contest_plan *plan = calloc(1, sizeof *plan);
    if (!plan) {
        ls_fail(call->error, NULL, 0, 0, "there is not enough memory");
        return OWNER_BAD_INPUT;
    }
    const bool good = plan_road(plan, call) && plan_calendar(plan, call->options, call->error);
    if (good) {
        keep_contest(plan, call);
    }
    settled_contest_free(&plan->file);
    ls_buffer_free(&plan->zip);
    free(plan);
    return good ? OWNER_DONE : OWNER_BAD_INPUT;
}
