/* The club's web pages. They lay out what api/views.h gives, and have no script. */
#ifndef SERVER_PAGES_PAGES_H
#define SERVER_PAGES_PAGES_H

#include "server/http/request.h"

request_handler page_of_club, page_of_boards, page_of_board, page_of_player;
request_handler page_of_tracks, page_of_track;
request_handler page_of_contests, page_of_contest, page_of_season;
request_handler get_page_asset;

/* For a browser, in place of the JSON of a refusal. It needs no database. */
void page_of_failure(http_request *request, reply_status status);

#endif
