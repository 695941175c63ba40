/* A player is a name and some tokens. */
#include "server/api/routes.h"
#include "server/api/tokens.h"
#include "server/api/views.h"
#include "server/names.h"
#include "server/store/keeping.h"
#include "server/store/removal.h"
#include "text/message.h"

enum { MOVE_SECONDS = 10 * 60 };

static bool read_name(http_request *request, const cJSON *body, short_text *name)
{
    return name_read(json_text(body, "name"), MOST_NAME_CHARACTERS, name) ||
           refuse(request, HTTP_BAD_REQUEST,
                  "a name is from 1 to %d printable characters; send it as {\"name\": \"Tern\"}",
                  MOST_NAME_CHARACTERS);
}

static bool use_invitation(http_request *request, const char *code)
{
    return json_flag(view_club(request), "open") ||
           db_row(request->db,
                  "UPDATE invitations SET uses = uses - 1 WHERE hash = $1 AND uses > 0"
                  " AND expires > $2 RETURNING id",
                  WITH(db_text(code_hash(code).text), db_whole(request->now))) ||
           refuse(request, HTTP_FORBIDDEN, "%s",
                  code[0] ? LS_MARK("the invitation is wrong, used up or out of date; ask the "
                                    "club's owner for a link")
                          : LS_MARK("this club is by invitation; ask the club's owner for a link"));
}

static cJSON *enrol(http_request *request, const cJSON *body)
{
    short_text name;
    if (!read_name(request, body, &name) ||
        !use_invitation(request, json_text(body, "invitation"))) {
        return NULL;
    }
    const int64_t id = db_new_id(request->db, "players");
    return db_row(request->db, "INSERT INTO players VALUES ($1, $2, $3, $4, 0) RETURNING id, name",
                  WITH(db_whole(id), db_text(name.text), db_text(name_folded(name.text).text),
                       db_whole(request->now)));
}

static cJSON *take_up(http_request *request, const char *code)
{
    const int64_t id = db_number(
        request->db, "DELETE FROM moves WHERE hash = $1 AND expires > $2 RETURNING player",
        WITH(db_text(code_hash(code).text), db_whole(request->now)));
    cJSON *player =
        db_row(request->db, "SELECT id, name FROM players WHERE id = $1", WITH(db_whole(id)));
    if (!player) {
        refuse(
            request, HTTP_FORBIDDEN,
            LS_MARK("the code is wrong, used or out of date; get a new one on the other device"));
    }
    return player;
}

void post_player(http_request *request)
{
    cJSON *body = body_json(request);
    if (!body) {
        return;
    }
    cJSON *player = json_text(body, "code")[0] ? take_up(request, json_text(body, "code"))
                                               : enrol(request, body);
    if (player) {
        request->player = json_whole(player, "id");
        cJSON_AddStringToObject(player, "token", token_issue(request->db, request->player).text);
        reply_json(request, HTTP_CREATED, player);
    }
    cJSON_Delete(body);
}

cJSON *view_player(http_request *request, int64_t id)
{
    database *db = request->db;
    cJSON *player =
        db_row(db,
               "SELECT id, name, joined, EXISTS (SELECT 1 FROM follows WHERE player = $2"
               " AND followed = $1) AS \"followed?\" FROM players"
               " WHERE id = $1 AND banned = 0",
               WITH(db_whole(id), db_whole(request->player)));
    if (!player) {
        refuse(request, HTTP_NOT_FOUND, "there is no such player; they may have left the club");
        return NULL;
    }
    cJSON *bests =
        db_rows(db, "SELECT board FROM bests WHERE player = $1 ORDER BY run DESC LIMIT $2",
                WITH(db_whole(id), db_whole(USUAL_PAGE_ROWS)));
    JSON_EACH (best, bests) {
        const int64_t board = json_whole(best, "board");
        cJSON_DeleteItemFromObject(best, "board");
        json_lend(best, "board", view_board_numbered(db, board));
        json_lend(best, "entry", view_entry(request, board, id));
    }
    json_lend(player, "bests", bests);
    json_lend(player, "tracks", view_tracks_of_player(request, id));
    return player;
}

void get_player(http_request *request)
{
    reply_view(request, view_player(request, subject_id(request)));
}

void get_me(http_request *request)
{
    cJSON *player = view_player(request, request->player);
    json_lend(player, "following",
              db_rows(request->db,
                      "SELECT id, name FROM follows JOIN players ON id = followed"
                      " WHERE player = $1 AND banned = 0 ORDER BY id",
                      WITH(db_whole(request->player))));
    reply_view(request, player);
}

void put_me(http_request *request)
{
    cJSON *body = body_json(request);
    short_text name;
    if (body && read_name(request, body, &name)) {
        reply_view(request, keep_name(request->db, request->player, name.text));
    }
    cJSON_Delete(body);
}

void delete_me(http_request *request)
{
    cJSON *answer = db_object(request->db);
    cJSON_AddBoolToObject(answer, "deleted", remove_player(request->db, request->player));
    reply_json(request, HTTP_OK, answer);
}

void post_move(http_request *request)
{
    const secret code = code_make();
    cJSON *move = db_row(request->db,
                         "INSERT INTO moves VALUES ($1, $2, $3) ON CONFLICT (player)"
                         " DO UPDATE SET hash = $2, expires = $3 RETURNING expires",
                         WITH(db_whole(request->player), db_text(code_hash(code.text).text),
                              db_whole(request->now + MOVE_SECONDS)));
    cJSON_AddStringToObject(move, "code", code.text);
    reply_json(request, HTTP_CREATED, move);
}
