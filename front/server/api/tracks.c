/* Published tracks. A track is its road: the same road again is the same track. */
#include "server/api/routes.h"
#include "server/api/views.h"
#include "server/examine/examiner.h"
#include "server/names.h"
#include "server/store/keeping.h"
#include "server/store/removal.h"
#include "text/message.h"

#include <stdio.h>
#include <string.h>

/* As player $1 sees them. */
#define TRACKS                                                                                     \
    "SELECT tracks.id, tracks.title, about, name AS author, player, course_hash AS course,"        \
    " format, bytes, published, courses.players, tracks.likes, EXISTS (SELECT 1 FROM likes"        \
    " WHERE track = tracks.id AND likes.player = $1) AS \"liked?\","                               \
    " '/api/v1/pictures/' || digest || '.jpg' AS picture, outline, preview"                        \
    " FROM tracks JOIN players ON players.id = player JOIN courses ON digest = tracks.course"      \
    " WHERE banned = 0"

#define SEARCH                                                                                     \
    TRACKS " AND (tracks.folded LIKE $2 ESCAPE '!' OR players.folded LIKE $2 ESCAPE '!')"          \
           " ORDER BY "
#define PAGE " tracks.id DESC LIMIT $3 OFFSET $4"

static void refuse_as_missing(http_request *request)
{
    refuse(request, HTTP_NOT_FOUND, LS_MARK("there is no such track; it may have been withdrawn"));
}

cJSON *view_tracks_of_player(const http_request *request, int64_t player)
{
    return db_rows(request->db, TRACKS " AND player = $2 ORDER BY tracks.id DESC",
                   WITH(db_whole(request->player), db_whole(player)));
}

/* What was typed stands only for itself. */
static void add_pattern(ls_buffer *pattern, const char *typed)
{
    const short_text folded = name_folded(typed ? typed : "");
    ls_buffer_print(pattern, "%%");
    for (const char *letter = folded.text; *letter; letter++) {
        ls_buffer_print(pattern, strchr("%_!", *letter) ? "!%c" : "%c", *letter);
    }
    ls_buffer_print(pattern, "%%");
}

cJSON *view_tracks(http_request *request)
{
    static const char *const orders[] = {"new", "popular", "liked", NULL};
    static const char *const queries[] = {SEARCH PAGE, SEARCH "courses.players DESC," PAGE,
                                          SEARCH "tracks.likes DESC," PAGE};
    int order = 0;
    page_range page;
    if (!query_page(request, &page) || !query_choice(request, "order", orders, &order)) {
        return NULL;
    }
    ls_buffer pattern = {0};
    add_pattern(&pattern, query_text(request, "search"));
    cJSON *tracks = db_rows(request->db, queries[order],
                            WITH(db_whole(request->player),
                                 db_text(pattern.failed ? "" : (const char *)pattern.data),
                                 db_whole(page.limit + 1), db_whole(page.offset)));
    ls_buffer_free(&pattern);
    return view_of_page(request->db, "tracks", tracks, page);
}

void get_tracks(http_request *request)
{
    reply_view(request, view_tracks(request));
}

cJSON *view_track(http_request *request, int64_t id)
{
    database *db = request->db;
    cJSON *track =
        db_row(db, TRACKS " AND tracks.id = $2", WITH(db_whole(request->player), db_whole(id)));
    if (!track) {
        refuse_as_missing(request);
        return NULL;
    }
    const cJSON *road = db_row(db, "SELECT course FROM tracks WHERE id = $1", WITH(db_whole(id)));
    json_lend(track, "boards", view_boards_of_course(db, json_text(road, "course")));
    return track;
}

void get_track(http_request *request)
{
    reply_view(request, view_track(request, subject_id(request)));
}

void get_track_file(http_request *request)
{
    const cJSON *track =
        db_row(request->db,
               "SELECT file, format FROM tracks JOIN players ON players.id = player"
               " WHERE tracks.id = $1 AND banned = 0",
               WITH(db_whole(subject_id(request))));
    if (!reply_stored_file(request, track, json_text(track, "format"))) {
        refuse_as_missing(request);
    }
}

/* `before` is the track that already has that road, if any does. */
static bool may_publish(http_request *request, const cJSON *course, const cJSON *before)
{
    database *db = request->db;
    const db_value player = db_whole(request->player);
    const db_value digest = db_field(course, "digest");
    if (json_text(course, "trip")[0] ||
        db_row(db,
               "SELECT digest FROM courses WHERE digest = $1 AND (built_in <> '' OR trip <> '')",
               WITH(digest))) {
        return refuse(request, HTTP_CONFLICT,
                      LS_MARK("the game has this road already; change it first"));
    }
    if (before && json_whole(before, "player") != request->player) {
        return refuse(request, HTTP_CONFLICT,
                      LS_MARK("another player has published this road; make your own"));
    }
    if (!before && db_number(db, "SELECT COUNT(*) FROM tracks WHERE player = $1", WITH(player)) >=
                       MOST_TRACKS) {
        return refuse(request, HTTP_CONFLICT,
                      LS_MARK("you have %d tracks already; withdraw one first"), MOST_TRACKS);
    }
    return db_row(db, "SELECT id FROM runs WHERE player = $1 AND course = $2 AND whole = 1 LIMIT 1",
                  WITH(player, digest)) ||
           refuse(request, HTTP_UNACCEPTABLE,
                  "you have not finished this track; drive it to the end, send that run, and "
                  "publish it again");
}

static void keep(http_request *request)
{
    database *db = request->db;
    const cJSON *facts = examiner_facts(request);
    const cJSON *course = json_at(facts, "course");
    const cJSON *track = json_at(facts, "track");
    const db_value digest = db_field(course, "digest");
    const cJSON *before =
        db_row(db, "SELECT id, player, file FROM tracks WHERE course = $1", WITH(digest));
    if (!may_publish(request, course, before)) {
        return;
    }
    keep_course(db, course, true);
    keep_picture(db, json_text(course, "digest"), examiner_picture(request));
    short_text words;
    snprintf(words.text, sizeof words.text, "%s\n%s", json_text(course, "title"),
             json_text(track, "about"));
    const hex_digest file = keep_file(db, ls_buffer_bytes(&request->body));
    const int64_t id = before ? json_whole(before, "id") : db_new_id(db, "tracks");
    db_run(db,
           "INSERT INTO tracks VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0)"
           " ON CONFLICT (id) DO UPDATE"
           " SET title = $4, about = $5, folded = $6, format = $8, file = $9, bytes = $10",
           WITH(db_whole(id), digest, db_whole(request->player), db_field(course, "title"),
                db_field(track, "about"), db_text(name_folded(words.text).text),
                db_field(track, "course_hash"), db_field(track, "format"), db_text(file.text),
                db_whole((int64_t)request->body.size), db_whole(request->now)));
    release_file(db, json_text(before, "file"));
    reply_json(request, before ? HTTP_OK : HTTP_CREATED, view_track(request, id));
}

static void examine(http_request *request)
{
    examiner_ask(request, "track", keep);
}

/* All that is asked here is that the token is good. */
void post_track(http_request *request)
{
    request_go_on(request, LANE_EXAMINE, examine);
}

void delete_track(http_request *request)
{
    const int64_t author = db_number(request->db, "SELECT player FROM tracks WHERE id = $1",
                                     WITH(db_whole(subject_id(request))));
    if (author == 0) {
        refuse_as_missing(request);
    } else if (author != request->player) {
        refuse(request, HTTP_FORBIDDEN, "this track is not yours; you can report it");
    } else {
        cJSON *answer = db_object(request->db);
        cJSON_AddBoolToObject(answer, "deleted", remove_track(request->db, subject_id(request)));
        reply_json(request, HTTP_OK, answer);
    }
}
