/* What several pages show: a board's name and its table, and cards. */
#ifndef SERVER_PAGES_PARTS_H
#define SERVER_PAGES_PARTS_H

#include "server/pages/html.h"

ls_phrase board_title(const web_page *page, const cJSON *board);

/* "Time trial · LRRL · Sport" */
ls_phrase board_caption(const web_page *page, const cJSON *board);

/* Its time or its score, whichever the board ranks by. */
ls_figure entry_result(const web_page *page, const cJSON *board, const cJSON *entry);

/* Of a page of a board: who leads, and among how many. */
ls_phrase board_summary(const web_page *page, const cJSON *board);

/* When it starts, ends or ended. */
ls_phrase contest_summary(const web_page *page, const cJSON *contest);

ls_phrase players_phrase(const web_page *page, const cJSON *counted);

/* Starts a row of a list of places, down to its name's link. */
void add_place(web_page *page, const cJSON *entry, const char *path, const char *name);
void add_entries(web_page *page, const cJSON *board);

typedef void card_writer(web_page *page, const cJSON *item);
card_writer add_board_card, add_track_card, add_contest_card;

/* Under a heading, which is left out with them if there are none. Without one, it says so. */
void add_cards(web_page *page, const char *heading, const cJSON *items, card_writer *write);

#endif
