/* A replay's way in: it is looked up, examined and then kept, each in its own lane. */
#include "base/pack.h"
#include "server/api/routes.h"
#include "server/api/views.h"
#include "server/examine/examiner.h"
#include "server/store/keeping.h"
#include "server/store/ranks.h"
#include "text/message.h"

#include <inttypes.h>
#include <stdio.h>

static void reply_placing(http_request *request, reply_status status, int64_t run)
{
    cJSON *placings = db_rows(
        request->db,
        "SELECT boards.contest AS id, COALESCE(title, '') AS title,"
        " boards.id AS board, " RANK_OF_BEST
        " AS rank, boards.players, best.run = $1 AS \"best?\" FROM placings"
        " JOIN bests AS best ON best.player = placings.player AND best.board = placings.board"
        " JOIN boards ON number = placings.board LEFT JOIN contests ON contests.id = boards.contest"
        " WHERE placings.run = $1 ORDER BY boards.contest",
        WITH(db_whole(run)));
    cJSON *own = cJSON_DetachItemFromArray(placings, 0);
    cJSON_DeleteItemFromObject(own, "title");
    cJSON_DeleteItemFromObject(own, "id");
    json_put_whole(own, "id", run);
    json_lend(own, "contests", placings);
    reply_json(request, status, own);
    cJSON_Delete(own);
}

static void answer_for_known(http_request *request, const cJSON *run)
{
    if (json_whole(run, "player") != request->player) {
        refuse(request, HTTP_CONFLICT,
               LS_MARK("another player has sent this run; send one of your own"));
    } else if (!json_text(run, "file")[0]) {
        refuse(request, HTTP_UNACCEPTABLE, "the club's owner has removed this run; drive another");
    } else {
        reply_placing(request, HTTP_OK, json_whole(run, "id"));
    }
}

static void place(const http_request *request, int64_t board, int64_t merit, int64_t run)
{
    db_run(request->db, "INSERT INTO placings VALUES ($1, $2, $3, $4)",
           WITH(db_whole(board), db_whole(request->player), db_whole(merit), db_whole(run)));
    ranks_refresh(request->db, board, request->player);
}

static int64_t add_run(const http_request *request, const cJSON *run, db_value course)
{
    database *db = request->db;
    const db_value player = db_whole(request->player);
    db_run(db,
           "UPDATE courses SET players = players + 1 WHERE digest = $2 AND NOT EXISTS"
           " (SELECT 1 FROM runs WHERE player = $1 AND course = $2 AND file <> '')",
           WITH(player, course));
    const hex_digest file = keep_file(db, ls_buffer_bytes(&request->body));
    const int64_t id = db_new_id(db, "runs");
    db_run(db, "INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
           WITH(db_whole(id), player, course, db_field(run, "fingerprint"), db_text(file.text),
                db_field(run, "ticks"), db_field(run, "score"), db_field(run, "car"),
                db_field(run, "assisted"), db_field(run, "whole"), db_whole(request->now)));
    return id;
}

static void keep(http_request *request)
{
    database *db = request->db;
    const cJSON *facts = examiner_facts(request);
    const cJSON *course = json_at(facts, "course");
    const cJSON *board = json_at(facts, "board");
    const cJSON *run = json_at(facts, "run");
    const cJSON *known = db_row(db, "SELECT id, player, file FROM runs WHERE fingerprint = $1",
                                WITH(db_field(run, "fingerprint")));
    if (known) {
        answer_for_known(request, known);
        return;
    }
    keep_course(db, course, false);
    const int64_t id = add_run(request, run, db_field(course, "digest"));
    const int64_t merit = ranks_merit(json_flag(board, "by_score"), json_flag(run, "assisted"),
                                      json_whole(run, "ticks"), json_whole(run, "score"));
    place(request, keep_board(db, board, json_text(course, "digest"), 0), merit, id);
    const cJSON *contests = json_at(facts, "contests");
    JSON_EACH (contest, contests) {
        const int64_t number =
            db_number(db,
                      "SELECT number FROM contests JOIN boards ON number = board"
                      " WHERE contests.id = $1 AND course = $2 AND stage = $3",
                      WITH(db_whole((int64_t)contest->valuedouble), db_field(course, "digest"),
                           db_field(board, "stage")));
        if (number != 0) {
            place(request, number, merit, id);
        }
    }
    reply_placing(request, HTTP_CREATED, id);
}

static void examine(http_request *request)
{
    examiner_ask(request, "run", keep);
}

void post_run(http_request *request)
{
    const hex_digest file = digest_of(ls_buffer_bytes(&request->body));
    const cJSON *known =
        db_row(request->db, "SELECT id, player, file FROM runs WHERE file = $1 LIMIT 1",
               WITH(db_text(file.text)));
    if (known) {
        answer_for_known(request, known);
        return;
    }
    const cJSON *contests =
        db_rows(request->db, "SELECT id, terms FROM contests WHERE starts <= $1 AND $1 < ends",
                WITH(db_whole(request->now)));
    JSON_EACH (contest, contests) {
        char name[LS_NAME_SIZE];
        snprintf(name, sizeof name, "contest/%" PRId64, json_whole(contest, "id"));
        ls_pack_add(&request->notes, name, ls_bytes_of_text(json_text(contest, "terms")));
    }
    request_go_on(request, LANE_EXAMINE, examine);
}

void get_replay(http_request *request)
{
    const cJSON *run = db_row(request->db,
                              "SELECT file FROM runs JOIN players ON players.id = player"
                              " WHERE runs.id = $1 AND banned = 0",
                              WITH(db_whole(subject_id(request))));
    if (!reply_stored_file(request, run, "replay")) {
        refuse(request, HTTP_NOT_FOUND, LS_MARK("there is no such run; it may have been removed"));
    }
}
