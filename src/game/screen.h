/* The game is a table of screens. Each says what its menu holds, what a press does and how it is
 * drawn; moving the cursor, and turning taps into presses, is done once for all in screen.c. */
#ifndef LS_GAME_SCREEN_H
#define LS_GAME_SCREEN_H

#include "game/inside.h"

/* Only `name` and `draw` are needed. */
typedef struct ls_screen {
    const char *name;
    void (*enter)(ls_game *game);
    bool (*press)(ls_game *game, const ls_press *press); /* has first look; true if it is used up */
    void (*rows)(const ls_game *game, ls_menu *menu);
    void (*choose)(ls_game *game, int id, int step); /* step is -1 or 1, or 0 for accept */
    void (*back)(ls_game *game);
    void (*tick)(ls_game *game);
    void (*draw)(ls_game *game, const ls_ui *ui); /* changes only the game's `spots` */
    bool (*shows_hud)(const ls_game *game);
    bool curtain; /* its menu runs down a curtain at the left; otherwise it is a row of buttons */
    bool retries; /* the retry button works */
} ls_screen;

extern const ls_screen ls_title_screen, ls_modes_screen, ls_garage_screen, ls_seed_screen,
    ls_join_screen, ls_run_screen, ls_pause_screen, ls_finish_screen, ls_ending_screen,
    ls_map_screen, ls_results_screen, ls_standings_screen, ls_initials_screen, ls_records_screen,
    ls_replays_screen, ls_viewer_screen, ls_viewer_menu_screen, ls_options_screen,
    ls_settings_screen, ls_bindings_screen;

const ls_screen *ls_screen_now(const ls_game *game);
double ls_screen_age(const ls_game *game);
void ls_screen_menu(const ls_game *game, ls_menu *menu);
void ls_screen_press(ls_game *game, ls_press press);

/* The id of the row under the cursor, or LS_NO_ROW. */
int ls_screen_chosen(const ls_game *game);

/* With the cursor on the first row, or on a given one, or where it last was. */
void ls_show(ls_game *game, ls_screen_id screen);
void ls_show_row(ls_game *game, ls_screen_id screen, int row);
void ls_show_again(ls_game *game, ls_screen_id screen);

/* Ways from one screen into another. */

void ls_modes_show(ls_game *game);
void ls_modes_show_course(ls_game *game, int slot);
void ls_garage_show(ls_game *game, int slot, ls_mode mode, bool mode_is_fixed);
void ls_records_show(ls_game *game, const ls_table *table); /* NULL for the one last added to */
void ls_viewer_open(ls_game *game, const char *file); /* from a screen that it will go back to */

/* Takes over the replay and a playback of it. */
void ls_viewer_take(ls_game *game, ls_replay *replay, ls_playback *playback);

/* Goes on from the screen that is showing to the next that this run's end calls for. */
void ls_finish_go_on(ls_game *game);

/* What several screens share. */

const char *ls_mode_title(ls_mode mode);
void ls_draw_radio(const ls_game *game, const ls_ui *ui);

typedef struct ls_caption {
    char text[LS_TEXT_BYTES];
} ls_caption;

/* A table of records is named by any one of its entries. */
ls_caption ls_table_name(const ls_game *game, const ls_entry *entry);
void ls_draw_table(ls_game *game, const ls_ui *sheet, const ls_entry *first, int lit_row);

/* What the closed run means for the records, such as "New record". It may be empty. */
ls_caption ls_verdict_caption(const ls_game *game);

/* What a player is told on the start line: a row for each thing to do, and how. */
void ls_start_hints(const ls_game *game, int player, ls_menu *hints);
void ls_draw_start_hints(const ls_game *game, const ls_ui *ui);

bool ls_always(const ls_game *game);
bool ls_any_press(const ls_press *press);

/* chrome.c: the frames that screens are drawn in. */

void ls_curtain_draw(const ls_game *game, const ls_ui *whole);

/* How many pixels at the left it hides from top to bottom. */
int ls_curtain_cover(const ls_game *game, const ls_ui *whole);

enum { LS_PANE_WIDTH = 820, LS_SHEET_WIDTH = 1440 };

/* Draws the heading (or for NULL, the logo) and the menu on the curtain. Returns a pane beside it,
 * up to LS_PANE_WIDTH wide. */
ls_ui ls_draw_page(ls_game *game, const ls_ui *ui, const char *heading);

/* Says more about the chosen row, in the pane. `title` may be empty. */
void ls_draw_note(const ls_game *game, const ls_ui *pane, const char *title, const char *text);

/* The same, with the help of the chosen row. False if it has none. */
bool ls_draw_help(const ls_game *game, const ls_ui *pane);

/* Covers the middle of the road, and draws the heading and the buttons. Returns an area of
 * LS_SHEET_WIDTH by 1080. */
ls_ui ls_draw_sheet(ls_game *game, const ls_ui *ui, const char *heading, const char *detail);

/* Names the control for accept or back on the device in use, and takes a tap. Returns its width. */
double ls_draw_prompt(ls_game *game, const ls_ui *ui, double x, double y, ls_menu_action action,
                      const char *text);

/* Lets a tap anywhere stand for accept. */
void ls_accept_anywhere(ls_game *game, const ls_ui *ui);

#endif
