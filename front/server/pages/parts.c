#include "server/pages/parts.h"

#include "base/text.h"
#include "modes/modes.h"
#include "profile/settings.h"
#include "profile/shelf.h"
#include "server/clock.h"

#include <string.h>

static ls_phrase trip_title(const web_page *page, const cJSON *board)
{
    const char *trip = json_text(board, "trip");
    const int day = (int)json_whole(board, "day");
    const char *kind = ls_starts_with(trip, ls_trip_key(LS_JOURNEY)) ? LS_SAY(page, "Journey")
                                                                     : LS_SAY(page, "Road trip");
    return ls_say(NULL, "%s %s", kind,
                  day != 0 ? ls_date_in(page->language, day).text : trip + strcspn(trip, "=") + 1);
}

ls_phrase board_title(const web_page *page, const cJSON *board)
{
    const char *title = json_text(board, "title");
    if (json_text(board, "trip")[0] && json_whole(board, "contest") == 0) {
        return trip_title(page, board);
    }
    return ls_say(NULL, "%s", json_text(board, "built_in")[0] ? LS_CONTENT(page, title) : title);
}

/* Its place among names that end in NULL; or -1. */
static int number_of(const char *name, const char *const *names)
{
    int number = 0;
    while (names[number] && strcmp(names[number], name) != 0) {
        number++;
    }
    return names[number] ? number : -1;
}

ls_phrase board_caption(const web_page *page, const cJSON *board)
{
    const ls_rules *rules = ls_rules_named(json_text(board, "rules"));
    const ls_mode_def *mode = rules ? ls_mode_def_of(rules->mode) : NULL;
    const int difficulty = number_of(json_text(board, "difficulty"), ls_difficulty_names);
    const int car_class = number_of(json_text(board, "class"), ls_class_names);
    const int rivals = (int)json_whole(board, "rivals");
    const char *stage = json_text(board, "stage_title");
    ls_phrase caption = {""};
    ls_caption_add(&caption, mode ? LS_MARKED(page, mode->title) : json_text(board, "mode"));
    ls_caption_add(&caption, json_flag(board, "mirror") ? LS_SAY(page, "Mirrored") : "");
    ls_caption_add(&caption, stage[0] ? LS_CONTENT(page, stage) : json_text(board, "route"));
    if (difficulty >= 0) {
        ls_caption_add(&caption, LS_MARKED(page, ls_difficulty_title((ls_difficulty)difficulty)));
    }
    if (car_class >= 0) {
        ls_caption_add(&caption, LS_MARKED(page, ls_class_title((ls_class)car_class)));
    }
    if (rivals > 0) {
        ls_caption_add(&caption, LS_SAY_COUNT(page, "%d rival", "%d rivals", rivals));
    }
    if (mode && !mode->simple && rules->kind == LS_VINTAGE) {
        ls_caption_add(&caption, LS_MARKED(page, ls_handling_title(LS_VINTAGE)));
    }
    return caption;
}

ls_figure entry_result(const web_page *page, const cJSON *board, const cJSON *entry)
{
    return json_flag(board, "by_score")
               ? ls_score_in(page->language, json_whole(entry, "score"))
               : ls_time_in(page->language, (int)json_whole(entry, "time_ticks"));
}

ls_phrase players_phrase(const web_page *page, const cJSON *counted)
{
    ls_phrase phrase = {""};
    ls_caption_add(&phrase, LS_SAY_COUNT(page, "%d player", "%d players",
                                         (int)json_whole(counted, "players")));
    return phrase;
}

ls_phrase board_summary(const web_page *page, const cJSON *board)
{
    const cJSON *first = cJSON_GetArrayItem(json_at(board, "entries"), 0);
    ls_phrase summary = players_phrase(page, board);
    if (json_whole(first, "rank") == 1) {
        ls_caption_add(&summary, LS_SAY(page, "%s leads with %s", json_text(first, "name"),
                                        entry_result(page, board, first).text));
    }
    return summary;
}

static ls_phrase moment_in(const web_page *page, int64_t seconds)
{
    const clock_text moment = clock_moment(seconds);
    return ls_say(NULL, "%s%s", ls_date_in(page->language, clock_day(seconds)).text,
                  strchr(moment.text, ' '));
}

ls_phrase contest_summary(const web_page *page, const cJSON *contest)
{
    const char *state = json_text(contest, "state");
    const ls_phrase ends = moment_in(page, json_whole(contest, "ends"));
    if (strcmp(state, "coming") == 0) {
        return ls_say(page->language, LS_MARK("Starts %s UTC"),
                      moment_in(page, json_whole(contest, "starts")).text);
    }
    return strcmp(state, "open") == 0 ? ls_say(page->language, LS_MARK("Ends %s UTC"), ends.text)
                                      : ls_say(page->language, LS_MARK("Ended %s UTC"), ends.text);
}

void add_place(web_page *page, const cJSON *entry, const char *path, const char *name)
{
    const ls_figure rank = digits_of(entry, "rank");
    html(page, "<li data-rank=\"%s\"><b>%s</b><span><a href=\"%s\"><bdi>%s</bdi></a>", rank.text,
         rank.text, path, name);
}

/* A car's name is its title in lower case, with hyphens. */
static ls_phrase car_words(const char *name)
{
    ls_phrase words = ls_say(NULL, "%s", name);
    for (char *hyphen; (hyphen = strchr(words.text, '-'));) {
        *hyphen = ' ';
    }
    return words;
}

static void add_entry(web_page *page, const cJSON *board, const cJSON *entry)
{
    const ls_figure run = digits_of(entry, "run");
    ls_phrase details = car_words(json_text(entry, "car"));
    ls_caption_add(&details, ls_date_in(page->language, clock_day(json_whole(entry, "sent"))).text);
    ls_caption_add(&details, json_flag(entry, "assisted") ? LS_SAY(page, "Assisted") : "");
    add_place(page, entry, ls_say(NULL, "/players/%s", digits_of(entry, "player").text).text,
              json_text(entry, "name"));
    html(page, "<small>%s</small></span><span class=\"result\">%s<small>", details.text,
         entry_result(page, board, entry).text);
    if (page->has_game) {
        html(page, "<a href=\"/#run=%s\">%s</a><a href=\"/#ghost=%s\">%s</a>", run.text,
             LS_SAY(page, "Watch"), run.text, LS_SAY(page, "Race"));
    } else {
        html(page, "<a href=\"/api/v1/runs/%s/replay\">%s</a>", run.text, LS_SAY(page, "Download"));
    }
    html(page, "</small></span></li>\n");
}

void add_entries(web_page *page, const cJSON *board)
{
    const cJSON *entries = json_at(board, "entries");
    if (cJSON_GetArraySize(entries) == 0) {
        html(page, "<p class=\"empty\">%s</p>\n", LS_SAY(page, "Nothing here yet."));
    }
    html(page, "<ol class=\"places\">\n");
    JSON_EACH (entry, entries) {
        add_entry(page, board, entry);
    }
    html(page, "</ol>\n");
    page_turns(page, board);
}

static void add_card(web_page *page, const char *path, const char *picture, const char *title,
                     const char *caption, const char *figures)
{
    html(
        page,
        "<li><a href=\"%s\"><img src=\"%s\" alt=\"\" width=\"640\" height=\"360\" loading=\"lazy\">"
        "<strong><bdi>%s</bdi></strong><span>%s</span><small>%s</small></a></li>\n",
        path, picture, title, caption, figures);
}

void add_board_card(web_page *page, const cJSON *board)
{
    ls_phrase figures = players_phrase(page, board);
    ls_caption_add(&figures, json_text(board, "leader"));
    add_card(page, ls_say(NULL, "/boards/%s", json_text(board, "id")).text,
             json_text(board, "picture"), board_title(page, board).text,
             board_caption(page, board).text, figures.text);
}

void add_track_card(web_page *page, const cJSON *track)
{
    ls_phrase figures = players_phrase(page, track);
    ls_caption_add(
        &figures, ls_say(NULL, "\xe2\x99\xa5\xef\xb8\x8e %s", digits_of(track, "likes").text).text);
    add_card(page, ls_say(NULL, "/tracks/%s", digits_of(track, "id").text).text,
             json_text(track, "picture"), json_text(track, "title"), json_text(track, "author"),
             figures.text);
}

void add_contest_card(web_page *page, const cJSON *contest)
{
    const cJSON *board = json_at(contest, "board");
    add_card(page, ls_say(NULL, "/contests/%s", digits_of(contest, "id").text).text,
             json_text(board, "picture"), json_text(contest, "title"),
             contest_summary(page, contest).text, players_phrase(page, board).text);
}

void add_cards(web_page *page, const char *heading, const cJSON *items, card_writer *write)
{
    if (cJSON_GetArraySize(items) == 0) {
        if (!heading) {
            html(page, "<p class=\"empty\">%s</p>\n", LS_SAY(page, "Nothing here yet."));
        }
        return;
    }
    if (heading) {
        html(page, "<h2>%s</h2>\n", heading);
    }
    html(page, "<ul class=\"cards\">\n");
    JSON_EACH (item, items) {
        write(page, item);
    }
    html(page, "</ul>\n");
}
