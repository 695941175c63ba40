#include "server/api/routes.h"

#include "base/text.h"
#include "server/http/metrics.h"
#include "server/http/reading.h"
#include "server/http/site.h"
#include "server/pages/pages.h"
#include "server/rooms/rooms.h"

#include <string.h>

#define API "/api/v1"

/* The first that fits is taken. */
static const http_route routes[] = {
    {"GET", API "/health", get_health},
    {"GET", API "/openapi.yaml", get_description, NO_DATABASE},
    {"GET", API "/club", get_club},
    {"OPTIONS", API "/**", allow_any_origin, ON_THE_LOOP},

    {"POST", API "/players", post_player, ADDS_PLAYER, MOST_JSON_BYTES},
    {"GET", API "/players/*", get_player},
    {"PUT", API "/players/*/follow", set_follow, FOR_PLAYERS, MOST_JSON_BYTES},
    {"DELETE", API "/players/*/follow", set_follow, FOR_PLAYERS, MOST_JSON_BYTES},
    {"POST", API "/players/*/report", report_player, FOR_PLAYERS, MOST_JSON_BYTES},
    {"GET", API "/me", get_me, FOR_PLAYERS},
    {"PUT", API "/me", put_me, FOR_PLAYERS, MOST_JSON_BYTES},
    {"DELETE", API "/me", delete_me, FOR_PLAYERS | EVEN_IF_BANNED, MOST_JSON_BYTES},
    {"POST", API "/me/move", post_move, FOR_PLAYERS, MOST_JSON_BYTES},

    {"POST", API "/runs", post_run, FOR_PLAYERS | READS_FIRST, MOST_REPLAY_BYTES},
    {"GET", API "/runs/*/replay", get_replay},
    {"GET", API "/boards", get_boards},
    {"GET", API "/boards/*", get_board},
    {"GET", API "/pictures/*", get_picture},
    {"GET", API "/daily", get_daily},

    {"GET", API "/contests", get_contests},
    {"GET", API "/contests/*", get_contest},
    {"GET", API "/contests/*/file", get_contest_file},
    {"GET", API "/seasons/*", get_season},

    {"GET", API "/tracks", get_tracks},
    {"POST", API "/tracks", post_track, FOR_PLAYERS | READS_FIRST, MOST_TRACK_BYTES},
    {"GET", API "/tracks/*", get_track},
    {"DELETE", API "/tracks/*", delete_track, FOR_PLAYERS, MOST_JSON_BYTES},
    {"GET", API "/tracks/*/file", get_track_file},
    {"PUT", API "/tracks/*/like", set_like, FOR_PLAYERS, MOST_JSON_BYTES},
    {"DELETE", API "/tracks/*/like", set_like, FOR_PLAYERS, MOST_JSON_BYTES},
    {"POST", API "/tracks/*/report", report_track, FOR_PLAYERS, MOST_JSON_BYTES},

    {"GET", API "/rooms", get_rooms},

    {"GET", "/metrics", get_metrics, ON_THE_LOOP},
    {"GET", "/club", page_of_club},
    {"GET", "/club/*", get_page_asset, NO_DATABASE},
    {"GET", "/boards", page_of_boards},
    {"GET", "/boards/*", page_of_board},
    {"GET", "/players/*", page_of_player},
    {"GET", "/tracks", page_of_tracks},
    {"GET", "/tracks/*", page_of_track},
    {"GET", "/contests", page_of_contests},
    {"GET", "/contests/*", page_of_contest},
    {"GET", "/seasons/*", page_of_season},
    {"GET", "/", get_site_file, NO_DATABASE},
    {"GET", "/**", get_site_file, NO_DATABASE},
};

const http_route *routes_at(int index)
{
    return index < LS_COUNT(routes) ? &routes[index] : NULL;
}

bool routes_find(http_request *request, const char *method)
{
    const bool has_game = server_options_of(request->server)->site != NULL;
    const char *path = has_game || strcmp(request->path, "/") != 0 ? request->path : "/club";
    const bool in_api = ls_starts_with(path, "/api/");
    for (const http_route *route = routes; route < routes + LS_COUNT(routes); route++) {
        if (strcmp(route->method, method) == 0 && in_api == ls_starts_with(route->pattern, API) &&
            read_path(path, route->pattern, request->subject)) {
            request->route = route;
            return true;
        }
    }
    return refuse(request, HTTP_NOT_FOUND, "there is no %s %s; see " API "/openapi.yaml", method,
                  path);
}
