/* What players think of one another and of tracks: follows, likes and reports. */
#include "server/api/routes.h"
#include "server/api/views.h"
#include "server/names.h"
#include "text/message.h"

#include <string.h>

static bool is_adding(const http_request *request)
{
    return strcmp(request->route->method, "PUT") == 0;
}

static bool check_player(http_request *request)
{
    return db_row(request->db, "SELECT id FROM players WHERE id = $1 AND banned = 0",
                  WITH(db_whole(subject_id(request)))) ||
           refuse(request, HTTP_NOT_FOUND, "there is no such player; they may have left the club");
}

static bool check_track(http_request *request)
{
    return db_row(request->db, "SELECT id FROM tracks WHERE id = $1",
                  WITH(db_whole(subject_id(request)))) ||
           refuse(request, HTTP_NOT_FOUND,
                  LS_MARK("there is no such track; it may have been withdrawn"));
}

void set_follow(http_request *request)
{
    database *db = request->db;
    const db_value *pair = WITH(db_whole(request->player), db_whole(subject_id(request)));
    if (is_adding(request) && !check_player(request)) {
        return;
    }
    db_run(db,
           is_adding(request) ? "INSERT INTO follows VALUES ($1, $2) ON CONFLICT DO NOTHING"
                              : "DELETE FROM follows WHERE player = $1 AND followed = $2",
           pair);
    if (db_number(db, "SELECT COUNT(*) FROM follows WHERE player = $1",
                  WITH(db_whole(request->player))) > MOST_FOLLOWED) {
        refuse(request, HTTP_CONFLICT, "you follow %d players already; drop one first",
               MOST_FOLLOWED);
        return;
    }
    cJSON *answer = db_object(db);
    cJSON_AddBoolToObject(answer, "followed", is_adding(request));
    reply_json(request, HTTP_OK, answer);
}

void set_like(http_request *request)
{
    if (!check_track(request)) {
        return;
    }
    const db_value track = db_whole(subject_id(request));
    const bool changed =
        db_row(request->db,
               is_adding(request)
                   ? "INSERT INTO likes VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING track"
                   : "DELETE FROM likes WHERE track = $1 AND player = $2 RETURNING track",
               WITH(track, db_whole(request->player))) != NULL;
    cJSON *answer =
        db_row(request->db, "UPDATE tracks SET likes = likes + $2 WHERE id = $1 RETURNING likes",
               WITH(track, db_whole(is_adding(request) ? changed : -changed)));
    cJSON_AddBoolToObject(answer, "liked", is_adding(request));
    reply_json(request, HTTP_OK, answer);
}

static bool read_reason(http_request *request, short_text *reason)
{
    cJSON *body = body_json(request);
    const char *text = json_text(body, "reason");
    const bool good =
        body && (!text[0] || name_read(text, MOST_REASON_CHARACTERS, reason) ||
                 refuse(request, HTTP_BAD_REQUEST, "a reason is one line of up to %d characters",
                        MOST_REASON_CHARACTERS));
    cJSON_Delete(body);
    return good;
}

static void report(http_request *request, const char *kind)
{
    database *db = request->db;
    short_text reason = {0};
    if (!read_reason(request, &reason)) {
        return;
    }
    db_run(db,
           "INSERT INTO reports VALUES ($1, $2, $3, $4, $5)"
           " ON CONFLICT (kind, subject, reporter) DO UPDATE SET reason = $4, made = $5",
           WITH(db_text(kind), db_whole(subject_id(request)), db_whole(request->player),
                db_text(reason.text), db_whole(request->now)));
    if (db_number(db, "SELECT COUNT(*) FROM reports WHERE reporter = $1",
                  WITH(db_whole(request->player))) > MOST_REPORTS) {
        refuse(request, HTTP_CONFLICT, "you have %d reports open; wait for the owner to read them",
               MOST_REPORTS);
        return;
    }
    cJSON *answer = db_object(db);
    cJSON_AddTrueToObject(answer, "reported");
    reply_json(request, HTTP_CREATED, answer);
}

void report_player(http_request *request)
{
    if (check_player(request)) {
        report(request, "player");
    }
}

void report_track(http_request *request)
{
    if (check_track(request)) {
        report(request, "track");
    }
}
