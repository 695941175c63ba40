/* Every route, and its handler. openapi.yaml describes those under /api. */
#ifndef SERVER_API_ROUTES_H
#define SERVER_API_ROUTES_H

#include "server/http/request.h"

/* Sets the request's route and subject, or refuses it. */
bool routes_find(http_request *request, const char *method);

/* One by one; NULL past the last. */
const http_route *routes_at(int index);

request_handler get_health, get_club, get_description, get_picture, allow_any_origin; /* club.c */
request_handler post_player, get_player, get_me, put_me, delete_me, post_move;   /* players.c */
request_handler set_follow, set_like, report_player, report_track;               /* opinions.c */
request_handler post_run, get_replay;                                            /* runs.c */
request_handler get_boards, get_board, get_daily;                                /* boards.c */
request_handler get_contests, get_contest, get_contest_file, get_season;         /* contests.c */
request_handler get_tracks, get_track, get_track_file, post_track, delete_track; /* tracks.c */

#endif
