/* Writing a page. Nothing reaches it but through html(), which escapes all that it is given. */
#ifndef SERVER_PAGES_HTML_H
#define SERVER_PAGES_HTML_H

#include "server/api/views.h"
#include "text/figures.h"

typedef struct web_page {
    http_request *request;
    const ls_language *language;
    ls_language spoken;
    bool has_game; /* so that a link can open it */
    ls_buffer text;
} web_page;

/* What heads a page, and what a chat shows of a link to it. All but the title may be NULL. */
typedef struct page_billing {
    const char *title;
    const char *caption; /* above the title */
    const char *summary; /* below it */
    const char *picture; /* a path */
    const char *outline;
} page_billing;

void page_open(web_page *page, http_request *request);

/* Writes all down to the heading's last line, which stays open for buttons until page_body. */
void page_head(web_page *page, const page_billing *billing);
void page_body(web_page *page);

/* Replies with it. */
void page_close(web_page *page);

/* `markup` is ours, and its only placeholder is %s. */
void html(web_page *page, const char *markup, ...) LS_PRINTF(2, 3);

/* A member of an object, as digits. */
ls_figure digits_of(const cJSON *object, const char *key);

/* For a part of a URL. */
ls_phrase url_part(const char *text);

/* A link into the game, such as "/#track=7", if the club serves it. */
void page_button(web_page *page, const char *key, const char *value, const char *label);

/* Links to the pages before and after a view that has `offset` and `more`. */
void page_turns(web_page *page, const cJSON *view);

#endif
