/* The pages that are lists of cards: the club's own, and its boards, tracks and contests. */
#include "server/pages/pages.h"
#include "server/pages/parts.h"

#include <string.h>

#define FEW "limit=6"

void page_of_club(http_request *request)
{
    ls_buffer_free(&request->query);
    ls_buffer_add(&request->query, FEW, sizeof FEW);
    const cJSON *club = view_club(request);
    const cJSON *boards = json_at(view_boards(request), "boards");
    const cJSON *busiest = cJSON_GetArrayItem(boards, 0);
    web_page page;
    page_open(&page, request);
    page_head(&page,
              &(page_billing){json_text(club, "name"),
                              json_flag(club, "open") ? LS_SAY(&page, "An open club")
                                                      : LS_SAY(&page, "A club by invitation"),
                              LS_SAY(&page, "To join from the game, choose Online and give it this "
                                            "page's address."),
                              busiest ? json_text(busiest, "picture") : NULL});
    if (page.has_game) {
        html(&page, "<a class=\"button\" href=\"/\">%s</a>", LS_SAY(&page, "Play"));
    }
    page_body(&page);
    add_cards(&page, LS_SAY(&page, "Contests"), json_at(view_contests(request), "contests"),
              add_contest_card);
    add_cards(&page, LS_SAY(&page, "Today's trip"), json_at(view_daily(request), "boards"),
              add_board_card);
    add_cards(&page, busiest ? LS_SAY(&page, "Boards") : NULL, boards, add_board_card);
    add_cards(&page, LS_SAY(&page, "Tracks"), json_at(view_tracks(request), "tracks"),
              add_track_card);
    page_close(&page);
}

static void finish_list(web_page *page, const cJSON *view, const char *key, card_writer *write)
{
    add_cards(page, NULL, json_at(view, key), write);
    page_turns(page, view);
    page_close(page);
}

void page_of_boards(http_request *request)
{
    const cJSON *view = view_boards(request);
    if (view) {
        web_page page;
        page_open(&page, request);
        page_head(&page, &(page_billing){LS_SAY(&page, "Boards")});
        page_body(&page);
        finish_list(&page, view, "boards", add_board_card);
    }
}

void page_of_contests(http_request *request)
{
    const cJSON *view = view_contests(request);
    if (view) {
        web_page page;
        page_open(&page, request);
        page_head(&page, &(page_billing){LS_SAY(&page, "Contests")});
        page_body(&page);
        finish_list(&page, view, "contests", add_contest_card);
    }
}

static void add_search(web_page *page)
{
    static const struct {
        const char *name, *title;
    } orders[] = {
        {"new", LS_MARK("New")}, {"popular", LS_MARK("Popular")}, {"liked", LS_MARK("Liked")}};
    const char *search = query_text(page->request, "search");
    const char *order = query_text(page->request, "order");
    search = search ? search : "";
    order = order ? order : orders[0].name;
    html(page, "<form role=\"search\">");
    for (int index = 0; index < LS_COUNT(orders); index++) {
        html(page,
             "<a class=\"button\" aria-current=\"%s\" href=\"?order=%s&amp;search=%s\">%s</a>",
             strcmp(order, orders[index].name) == 0 ? "true" : "false", orders[index].name,
             url_part(search).text, LS_MARKED(page, orders[index].title));
    }
    html(
        page,
        "<input type=\"hidden\" name=\"order\" value=\"%s\"><input type=\"search\" name=\"search\" "
        "value=\"%s\" placeholder=\"%s\" aria-label=\"%s\" maxlength=\"60\"></form>\n",
        order, search, LS_SAY(page, "Search"), LS_SAY(page, "Search"));
}

void page_of_tracks(http_request *request)
{
    const cJSON *view = view_tracks(request);
    if (view) {
        web_page page;
        page_open(&page, request);
        page_head(&page, &(page_billing){LS_SAY(&page, "Tracks")});
        page_body(&page);
        add_search(&page);
        finish_list(&page, view, "tracks", add_track_card);
    }
}
