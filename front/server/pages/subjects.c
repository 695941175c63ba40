/* The pages about one thing: a board, a player, a track, a contest or a season. */
#include "server/clock.h"
#include "server/pages/pages.h"
#include "server/pages/parts.h"

#include <string.h>

void page_of_board(http_request *request)
{
    const cJSON *board = view_board(request, request->subject);
    if (!board) {
        return;
    }
    web_page page;
    page_open(&page, request);
    page_head(&page,
              &(page_billing){board_title(&page, board).text, board_caption(&page, board).text,
                              board_summary(&page, board).text, json_text(board, "picture")});
    page_button(&page, "board", json_text(board, "id"), LS_SAY(&page, "Play"));
    if (json_whole(board, "track") != 0) {
        html(&page, "<a class=\"button\" href=\"/tracks/%s\">%s</a>",
             digits_of(board, "track").text, LS_SAY(&page, "Track"));
    }
    page_body(&page);
    add_entries(&page, board);
    page_close(&page);
}

static void add_best(web_page *page, const cJSON *board, const cJSON *entry)
{
    add_place(page, entry, ls_say(NULL, "/boards/%s", json_text(board, "id")).text,
              board_title(page, board).text);
    html(page, "<small>%s</small></span><span class=\"result\">%s<small>%s</small></span></li>\n",
         board_caption(page, board).text, entry_result(page, board, entry).text,
         players_phrase(page, board).text);
}

void page_of_player(http_request *request)
{
    const cJSON *player = view_player(request, subject_id(request));
    if (!player) {
        return;
    }
    const cJSON *bests = json_at(player, "bests");
    const cJSON *latest = json_at(cJSON_GetArrayItem(bests, 0), "board");
    web_page page;
    page_open(&page, request);
    const ls_figure joined = ls_date_in(page.language, clock_day(json_whole(player, "joined")));
    page_head(&page, &(page_billing){json_text(player, "name"), LS_SAY(&page, "Player"),
                                     LS_SAY(&page, "Joined %s", joined.text),
                                     latest ? json_text(latest, "picture") : NULL});
    page_body(&page);
    if (!latest) {
        add_cards(&page, NULL, NULL, NULL);
    }
    html(&page, "<ol class=\"places\">\n");
    JSON_EACH (best, bests) {
        add_best(&page, json_at(best, "board"), json_at(best, "entry"));
    }
    html(&page, "</ol>\n");
    add_cards(&page, LS_SAY(&page, "Tracks"), json_at(player, "tracks"), add_track_card);
    page_close(&page);
}

void page_of_track(http_request *request)
{
    const cJSON *track = view_track(request, subject_id(request));
    const cJSON *boards = json_at(track, "boards");
    const cJSON *busiest = cJSON_GetArrayItem(boards, 0);
    const cJSON *board = busiest ? view_board(request, json_text(busiest, "id")) : NULL;
    if (!track || (busiest && !board)) {
        return;
    }
    web_page page;
    page_open(&page, request);
    ls_phrase caption = ls_say(page.language, LS_MARK("By %s"), json_text(track, "author"));
    ls_caption_add(&caption, players_phrase(&page, track).text);
    page_head(&page,
              &(page_billing){json_text(track, "title"), caption.text, json_text(track, "about"),
                              json_text(track, "picture"), json_text(track, "outline")});
    const ls_figure id = digits_of(track, "id");
    page_button(&page, "track", id.text, LS_SAY(&page, "Play"));
    html(&page,
         "<a class=\"button\" href=\"/api/v1/tracks/%s/file\">%s</a>"
         "<a class=\"button\" href=\"/players/%s\"><bdi>%s</bdi></a>",
         id.text, LS_SAY(&page, "Download"), digits_of(track, "player").text,
         json_text(track, "author"));
    page_body(&page);
    if (board) {
        html(&page, "<h2>%s</h2>\n", board_caption(&page, board).text);
        add_entries(&page, board);
    }
    if (cJSON_GetArraySize(boards) > 1) {
        add_cards(&page, LS_SAY(&page, "Boards"), boards, add_board_card);
    }
    page_close(&page);
}

void page_of_contest(http_request *request)
{
    const cJSON *contest = view_contest(request, subject_id(request));
    const cJSON *board =
        contest ? view_board(request, json_text(json_at(contest, "board"), "id")) : NULL;
    if (!board) {
        return;
    }
    web_page page;
    page_open(&page, request);
    ls_phrase summary = contest_summary(&page, contest);
    ls_caption_add(&summary, board_summary(&page, board).text);
    page_head(&page, &(page_billing){json_text(contest, "title"), board_caption(&page, board).text,
                                     summary.text, json_text(board, "picture")});
    if (strcmp(json_text(contest, "state"), "open") == 0) {
        page_button(&page, "contest", digits_of(contest, "id").text, LS_SAY(&page, "Play"));
    }
    const char *season = json_text(contest, "season");
    if (season[0]) {
        html(&page, "<a class=\"button\" href=\"/seasons/%s\">%s</a>", url_part(season).text,
             season);
    }
    page_body(&page);
    add_entries(&page, board);
    page_close(&page);
}

void page_of_season(http_request *request)
{
    const cJSON *season = view_season(request, request->subject);
    if (!season) {
        return;
    }
    const cJSON *contests = json_at(season, "contests");
    const cJSON *entries = json_at(season, "entries");
    web_page page;
    page_open(&page, request);
    page_head(&page, &(page_billing){
                         json_text(season, "season"), LS_SAY(&page, "Season"),
                         players_phrase(&page, season).text,
                         json_text(json_at(cJSON_GetArrayItem(contests, 0), "board"), "picture")});
    page_body(&page);
    html(&page, "<ol class=\"places\">\n");
    JSON_EACH (entry, entries) {
        add_place(&page, entry, ls_say(NULL, "/players/%s", digits_of(entry, "player").text).text,
                  json_text(entry, "name"));
        html(&page, "<small>%s</small></span><span class=\"result\">%s</span></li>\n",
             LS_SAY_COUNT(&page, "%d win", "%d wins", (int)json_whole(entry, "wins")),
             digits_of(entry, "points").text);
    }
    html(&page, "</ol>\n");
    page_turns(&page, season);
    add_cards(&page, LS_SAY(&page, "Contests"), contests, add_contest_card);
    page_close(&page);
}
