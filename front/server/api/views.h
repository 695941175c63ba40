/* What the club shows, as the JSON of openapi.yaml. The API sends it and the pages lay it out.
 * Each is the transaction's; or NULL, and the request has been refused. */
#ifndef SERVER_API_VIEWS_H
#define SERVER_API_VIEWS_H

#include "server/http/reading.h"

/* These read the request's query. */
cJSON *view_board(http_request *request, const char *id);
cJSON *view_boards(http_request *request);
cJSON *view_daily(http_request *request);
cJSON *view_tracks(http_request *request);
cJSON *view_contests(http_request *request);
cJSON *view_season(http_request *request, const char *season);

cJSON *view_club(http_request *request);
cJSON *view_player(http_request *request, int64_t id);
cJSON *view_track(http_request *request, int64_t id);
cJSON *view_contest(http_request *request, int64_t id);

/* Parts of those. They refuse nothing. */
cJSON *view_board_numbered(database *db, int64_t number);
cJSON *view_boards_of_course(database *db, const char *digest);
cJSON *view_entry(const http_request *request, int64_t board, int64_t player);
cJSON *view_tracks_of_player(const http_request *request, int64_t player);

/* Takes rows that were asked for with one over the page's limit, and gives {KEY: rows, more}. */
cJSON *view_of_page(database *db, const char *key, cJSON *rows, page_range page);

/* Replies with it, unless it is NULL. */
void reply_view(http_request *request, const cJSON *view);

/* Replies with the file whose hash a row has as `file`. False if there is none. */
bool reply_stored_file(http_request *request, const cJSON *row, const char *ending);

#endif
