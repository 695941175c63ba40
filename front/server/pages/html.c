#include "server/pages/html.h"

#include "base/text.h"
#include "embed/content.h"
#include "server/assets.h"
#include "server/pages/pages.h"
#include "text/languages.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ASSET_CACHING "public, max-age=86400"

static const char page_headers[] =
    "Content-Security-Policy: default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; "
    "form-action 'self'; base-uri 'none'\r\n"
    "Vary: Accept-Language\r\n";

static void add_escaped(ls_buffer *page, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text)) {
            ls_buffer_print(page, "&#%d;", *text);
        } else {
            ls_buffer_add(page, text, 1);
        }
    }
}

void html(web_page *page, const char *markup, ...)
{
    va_list values;
    va_start(values, markup);
    for (const char *sign; (sign = strchr(markup, '%')); markup = sign + 2) {
        assert(sign[1] == 's');
        ls_buffer_add(&page->text, markup, (size_t)(sign - markup));
        add_escaped(&page->text, va_arg(values, const char *));
    }
    va_end(values);
    ls_buffer_add(&page->text, markup, strlen(markup));
}

ls_figure digits_of(const cJSON *object, const char *key)
{
    ls_figure digits;
    snprintf(digits.text, sizeof digits.text, "%" PRId64, json_whole(object, key));
    return digits;
}

ls_phrase url_part(const char *text)
{
    ls_phrase part = {""};
    for (size_t length = 0; *text && length + sizeof "%ff" < sizeof part.text; text++) {
        const unsigned char letter = (unsigned char)*text;
        length += (size_t)sprintf(part.text + length, isalnum(letter) ? "%c" : "%%%02X", letter);
    }
    return part;
}

void page_open(web_page *page, http_request *request)
{
    *page = (web_page){request, &page->spoken,
                       ls_language_for(embedded_content(), request->headers.languages),
                       server_options_of(request->server)->site != NULL};
}

static void add_chat_card(web_page *page, const page_billing *billing, const char *club)
{
    ls_phrase description = {""};
    ls_caption_add(&description, billing->caption ? billing->caption : "");
    ls_caption_add(&description, billing->summary ? billing->summary : "");
    html(page,
         "<meta name=\"description\" content=\"%s\">\n"
         "<meta property=\"og:description\" content=\"%s\">\n"
         "<meta property=\"og:title\" content=\"%s\">\n"
         "<meta property=\"og:site_name\" content=\"%s\">\n",
         description.text, description.text, billing->title, club);
    if (billing->picture) {
        const char *url = server_options_of(page->request->server)->url;
        html(page,
             "<meta property=\"og:image\" content=\"%s%s%s\">\n"
             "<meta name=\"twitter:card\" content=\"summary_large_image\">\n",
             url[0] ? url : "http://", url[0] ? "" : page->request->headers.host, billing->picture);
    }
}

static void add_menu(web_page *page, const char *club)
{
    html(page,
         "<nav><a class=\"logo\" href=\"/club\"><img src=\"/club/logo.svg\" alt=\"%s\" "
         "width=\"140\" height=\"64\"></a><p><a href=\"/boards\">%s</a><a href=\"/tracks\">%s</a>"
         "<a href=\"/contests\">%s</a></p></nav>\n",
         club, LS_SAY(page, "Boards"), LS_SAY(page, "Tracks"), LS_SAY(page, "Contests"));
}

void page_head(web_page *page, const page_billing *billing)
{
    const char *club =
        page->request->db ? json_text(view_club(page->request), "name") : "Longshore";
    const bool is_home = strcmp(club, billing->title) == 0;
    html(page,
         "<!doctype html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
         "<meta name=\"theme-color\" content=\"#14204a\">\n<title>%s%s%s</title>\n"
         "<link rel=\"icon\" href=\"/club/icon.svg\">\n",
         page->spoken.code[0] ? page->spoken.code : "en", billing->title,
         is_home ? "" : " \xc2\xb7 ", is_home ? "" : club);
    add_chat_card(page, billing, club);
    html(page, "<style>\n");
    ls_buffer_add(&page->text, asset_style().data, asset_style().size);
    html(page, "</style>\n</head>\n<body>\n<header>\n");
    add_menu(page, club);
    html(page, "<div class=\"billing\">");
    if (billing->picture) {
        html(page, "<figure><img src=\"%s\" alt=\"\" width=\"640\" height=\"360\">",
             billing->picture);
        if (billing->outline) {
            html(page,
                 "<svg viewBox=\"-8 -8 116 116\" aria-hidden=\"true\"><polyline "
                 "points=\"%s\"/></svg>",
                 billing->outline);
        }
        html(page, "</figure>");
    }
    html(page,
         "<div><p class=\"caption\">%s</p><h1><bdi>%s</bdi></h1><p>%s</p><p class=\"buttons\">",
         billing->caption ? billing->caption : "", billing->title,
         billing->summary ? billing->summary : "");
}

void page_body(web_page *page)
{
    html(page, "</p></div></div>\n</header>\n<main>\n");
}

void page_close(web_page *page)
{
    html(page, "</main>\n<footer>%s</footer>\n</body>\n</html>\n",
         LS_SAY(page, "The club drives every run again to prove its result. It cannot prove that "
                      "a person drove it."));
    *reply_with(page->request, "text/html; charset=utf-8", "no-cache") = page->text;
    ls_buffer_print(&page->request->reply.headers, "%s", page_headers);
    reply_compress(page->request);
}

void page_button(web_page *page, const char *key, const char *value, const char *label)
{
    if (page->has_game) {
        html(page, "<a class=\"button\" href=\"/#%s=%s\">%s</a>", key, value, label);
    }
}

static void add_turn(web_page *page, int64_t offset, const char *relation, const char *label)
{
    const ls_buffer *query = &page->request->query;
    html(page, "<a class=\"button\" rel=\"%s\" href=\"?", relation);
    for (size_t at = 0; at < query->size;) {
        const char *pair = (const char *)query->data + at;
        const size_t key_length = strcspn(pair, "=");
        if (pair[key_length] && !ls_starts_with(pair, "offset=")) {
            html(page, "%s=%s&amp;",
                 url_part(ls_say(NULL, "%.*s", (int)key_length, pair).text).text,
                 url_part(pair + key_length + 1).text);
        }
        at += strlen(pair) + 1;
    }
    html(page, "offset=%s\">%s</a>", ls_say(NULL, "%" PRId64, offset).text, label);
}

void page_turns(web_page *page, const cJSON *view)
{
    page_range range;
    query_page(page->request, &range);
    html(page, "<p class=\"turns\">");
    if (range.offset > 0) {
        add_turn(page, range.offset > range.limit ? range.offset - range.limit : 0, "prev",
                 LS_SAY(page, "Previous"));
    }
    if (json_flag(view, "more")) {
        add_turn(page, range.offset + range.limit, "next", LS_SAY(page, "Next"));
    }
    html(page, "</p>\n");
}

void page_of_failure(http_request *request, reply_status status)
{
    web_page page;
    page_open(&page, request);
    const bool passing = status == HTTP_TOO_MANY || status == HTTP_UNAVAILABLE;
    page_head(&page,
              &(page_billing){
                  passing ? LS_SAY(&page, "The club is busy") : LS_SAY(&page, "Road closed"),
                  ls_say(NULL, "%d", (int)status).text,
                  passing ? LS_SAY(&page, "Try again in a moment.")
                          : LS_SAY(&page, "There is nothing here. It may have been removed.")});
    page_body(&page);
    page_close(&page);
}

void get_page_asset(http_request *request)
{
    const bool is_logo = strcmp(request->subject, "logo.svg") == 0;
    if (!is_logo && strcmp(request->subject, "icon.svg") != 0) {
        refuse(request, HTTP_NOT_FOUND, "there is no such page or file; the club is at /club");
        return;
    }
    const ls_bytes image = is_logo ? asset_logo() : asset_icon();
    ls_buffer_add(reply_with(request, "image/svg+xml", ASSET_CACHING), image.data, image.size);
    reply_compress(request);
}
