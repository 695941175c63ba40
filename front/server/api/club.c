/* The club itself, and its pictures. */
#include "base/pack.h"
#include "server/api/routes.h"
#include "server/api/views.h"
#include "server/assets.h"
#include "server/examine/examiner.h"
#include "server/store/keeping.h"
#include "server/store/schema.h"

#include <string.h>

#define PICTURE_CACHING "public, max-age=3600"

void get_health(http_request *request)
{
    if (schema_version_of(request->db) != schema_version()) {
        db_fail(request->db, "a newer server has changed the database; update this one");
    }
    ls_buffer_print(reply_with(request, "application/json", NULL), "{\"status\":\"ready\"}");
}

cJSON *view_club(http_request *request)
{
    database *db = request->db;
    cJSON *club = db_object(db);
    cJSON_AddStringToObject(club, "name", setting_of(db, "name", "Longshore"));
    cJSON_AddBoolToObject(club, "open", strcmp(setting_of(db, "entry", "open"), "open") == 0);
    cJSON_AddBoolToObject(club, "site", server_options_of(request->server)->site != NULL);
    cJSON_AddStringToObject(club, "version", LS_VERSION);
    json_put_whole(club, "time", request->now);
    json_put_whole(club, "most_replay_bytes", MOST_REPLAY_BYTES);
    json_put_whole(club, "most_track_bytes", MOST_TRACK_BYTES);
    return club;
}

void get_club(http_request *request)
{
    reply_view(request, view_club(request));
}

void get_description(http_request *request)
{
    const ls_bytes text = asset_description();
    ls_buffer_add(reply_with(request, "application/yaml", NULL), text.data, text.size);
    reply_compress(request);
}

void allow_any_origin(http_request *request)
{
    reply_with(request, "text/plain", NULL);
    ls_buffer_print(&request->reply.headers,
                    "Access-Control-Allow-Methods: GET, POST, PUT, DELETE\r\n"
                    "Access-Control-Allow-Headers: Authorization, Content-Type\r\n"
                    "Access-Control-Max-Age: 86400\r\n");
}

static hex_digest pictured_course(const http_request *request)
{
    hex_digest course;
    ls_copy_text(course.text, sizeof course.text, request->subject);
    return course;
}

static void keep_drawing(http_request *request)
{
    const ls_bytes picture = examiner_picture(request);
    keep_picture(request->db, pictured_course(request).text, picture);
    ls_buffer_add(reply_with(request, "image/jpeg", PICTURE_CACHING), picture.data, picture.size);
}

static void draw(http_request *request)
{
    examiner_ask(request, "picture", keep_drawing);
}

/* A track has its picture from the start. Any other is drawn when it is first asked for, from the
 * game's own course if it has one, or else from a contest's file or a replay. */
static bool note_source(http_request *request, const db_value *digest)
{
    database *db = request->db;
    const cJSON *course =
        db_row(db, "SELECT built_in, trip FROM courses WHERE digest = $1", digest);
    if (json_text(course, "built_in")[0] || json_text(course, "trip")[0]) {
        ls_pack_add(&request->notes, "built-in", ls_bytes_of_text(json_text(course, "built_in")));
        ls_pack_add(&request->notes, "trip", ls_bytes_of_text(json_text(course, "trip")));
        return true;
    }
    ls_buffer file = {0};
    const bool found =
        db_bytes(db,
                 "SELECT content FROM boards JOIN contests ON contests.board = number"
                 " JOIN files ON hash = file WHERE course = $1 LIMIT 1",
                 digest, &file) ||
        db_bytes(
            db,
            "SELECT content FROM boards JOIN bests ON board = number JOIN runs ON runs.id = run"
            " JOIN files ON hash = file WHERE boards.course = $1 LIMIT 1",
            digest, &file);
    ls_pack_add(&request->notes, "file", ls_buffer_bytes(&file));
    ls_buffer_free(&file);
    return found;
}

void get_picture(http_request *request)
{
    const hex_digest course = pictured_course(request);
    const db_value *digest = WITH(db_text(course.text));
    if (db_bytes(request->db, "SELECT content FROM pictures WHERE course = $1", digest,
                 reply_with(request, "image/jpeg", PICTURE_CACHING))) {
        return;
    }
    if (note_source(request, digest)) {
        request_go_on(request, LANE_EXAMINE, draw);
    } else {
        refuse(request, HTTP_NOT_FOUND, "there is no such picture; take its path from a board");
    }
}
