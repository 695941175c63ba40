/* The record tables. They hold only what was driven here. */
#include "game/run.h"
#include "game/screen.h"
#include "game/sound.h"

#include <stdio.h>
#include <string.h>

#define ROW_PITCH 72.0
#define EMPTY_ROW 0x0afff4dcU

void ls_records_show(ls_game *game, const ls_table *table)
{
    const ls_records *records = &game->records;
    const ls_entry *first;
    game->state.table = 0;
    for (int index = 0; (first = ls_records_table_at(records, index)) != NULL; index++) {
        const ls_table *wanted = table ? table : &records->entries[records->count - 1].table;
        game->state.table = ls_same_table(&first->table, wanted) ? index : game->state.table;
    }
    ls_show(game, LS_SCREEN_RECORDS);
    const int row = table && game->state.verdict.row > 0 ? game->state.verdict.row : 0;
    game->state.cursor = (ls_cursor){.row = row, .from = row};
}

ls_caption ls_table_name(const ls_game *game, const ls_entry *entry)
{
    const ls_table *table = &entry->table;
    const char *mode = table->mode;
    bool outdated = false;
    for (int known = 0; known < LS_MODE_COUNT; known++) {
        if (strcmp(table->mode, ls_mode_names[known]) == 0) {
            mode = ls_mode_title((ls_mode)known);
            outdated =
                strcmp(table->rules, ls_rules_row(ls_rules_newest((ls_mode)known))->name) != 0;
        }
    }
    const char *route = table->route;
    bool present = false;
    bool namesake = false;
    for (int slot = 0; slot < LS_SLOT_COUNT; slot++) {
        const ls_course *course = game->courses[slot];
        if (course && course->hash == table->course) {
            const int stage = ls_course_find_stage(course, table->route);
            route = stage >= 0 ? course->stages[stage].title : route;
            present = true;
        }
        namesake = namesake || (course && strcmp(course->title, entry->title) == 0);
    }
    ls_caption name;
    snprintf(name.text, sizeof name.text, "%.20s" LS_DOT "%.80s%s%.60s%s%.20s%s", mode,
             entry->title, route[0] ? LS_DOT : "", route, table->difficulty[0] ? LS_DOT : "",
             table->difficulty, outdated || (namesake && !present) ? " (old)" : "");
    return name;
}

static void draw_entry(const ls_ui *ui, const ls_entry *entry, int place, bool lit)
{
    const double y = (ROW_PITCH - 8) / 2;
    const ls_colour plain = lit ? LS_NAVY : LS_CREAM;
    const ls_colour bright = lit ? LS_NAVY : LS_YELLOW;
    const ls_colour quiet = lit ? LS_NAVY : LS_MIST;
    const ls_colour unlit = entry ? LS_ROW : EMPTY_ROW;
    ls_ui_panel(ui, (ls_box){0, 0, 1240, ROW_PITCH - 8}, lit ? LS_YELLOW : unlit);
    ls_ui_text(ui, 70, y,
               (ls_type){LS_TEXT_BODY, entry ? bright : LS_FAINT, .align = LS_ALIGN_RIGHT}, "%d",
               place);
    if (!entry) {
        return;
    }
    const ls_figure time = ls_figure_time(entry->ticks);
    const ls_figure score = ls_figure_score(entry->score);
    const bool by_time = entry->table.by_time;
    ls_ui_text(ui, 104, y, (ls_type){32, plain, .width = 130}, "%s", entry->initials);
    ls_ui_text(ui, 510, y, (ls_type){32, bright, LS_ALIGN_RIGHT, .width = 260}, "%s",
               by_time ? time.text : score.text);
    if (by_time) {
        ls_ui_text(ui, 570, y, (ls_type){LS_TEXT_SMALL, plain, .width = 170}, "%s", entry->car);
    } else {
        ls_ui_text(ui, 560, y, (ls_type){LS_TEXT_SMALL + 2, plain, .width = 140}, "%s", time.text);
        ls_ui_image(ui, "ui/flag", 726, y, 38, entry->finished ? plain : 0);
    }
    ls_ui_text(ui, 776, y, (ls_type){LS_TEXT_SMALL, quiet, .width = 230}, "%s%s",
               entry->assisted ? "Assisted " : "", entry->driven);
    ls_ui_text(ui, 1214, y, (ls_type){LS_TEXT_SMALL, quiet, .align = LS_ALIGN_RIGHT}, "%s",
               ls_figure_date(entry->date).text);
}

void ls_draw_table(ls_game *game, const ls_ui *sheet, const ls_entry *first, int lit_row)
{
    const ls_entry *entries[LS_TABLE_ROWS];
    const int count = ls_records_top(&game->records, &first->table, entries);
    for (int row = 0; row < LS_TABLE_ROWS; row++) {
        ls_ui line = ls_ui_moved(sheet, 100, 202 + row * ROW_PITCH);
        if (row < count) {
            ls_spots_add(&game->spots, &line, (ls_box){0, 0, 1240, ROW_PITCH}, row, LS_MENU_NONE);
        }
        line = ls_ui_arriving(&line, ls_arrival(ls_screen_age(game), row * 0.03), 100, 0);
        draw_entry(&line, row < count ? entries[row] : NULL, row + 1,
                   row == lit_row && row < count);
    }
}

static bool press(ls_game *game, const ls_press *pressed)
{
    ls_state *state = &game->state;
    const ls_entry *first = ls_records_table_at(&game->records, state->table);
    const ls_entry *entries[LS_TABLE_ROWS];
    const int count = first ? ls_records_top(&game->records, &first->table, entries) : 0;
    const bool after_run = state->run.kind == LS_RUN_PLAYED;
    if (pressed->menu == LS_MENU_ACCEPT && (count == 0 || after_run)) {
        ls_modes_show(game);
    } else if (pressed->menu == LS_MENU_ACCEPT && state->cursor.row < count) {
        ls_viewer_open(game, entries[state->cursor.row]->replay);
    } else if (count > 0 && (pressed->menu == LS_MENU_LEFT || pressed->menu == LS_MENU_RIGHT)) {
        state->table = ls_cycled(state->table, pressed->menu == LS_MENU_LEFT ? -1 : 1,
                                 game->records.table_count);
        ls_show(game, LS_SCREEN_RECORDS);
    } else if (count > 0 && (pressed->menu == LS_MENU_UP || pressed->menu == LS_MENU_DOWN)) {
        state->cursor.row =
            ls_cycled(state->cursor.row, pressed->menu == LS_MENU_UP ? -1 : 1, count);
    } else if (pressed->action == LS_ACTION_RETRY && after_run) {
        ls_run_retry(game);
    } else {
        return false;
    }
    ls_sound_menu(game, pressed->menu);
    return true;
}

static void draw_turner(ls_game *game, const ls_ui *ui, int count)
{
    ls_ui_text(ui, 0, 0, (ls_type){LS_TEXT_BODY - 2, .align = LS_ALIGN_CENTRE}, "Table %d of %d",
               game->state.table + 1, count);
    ls_ui_arrow(ui, -190, 0, 20, LS_LEFTWARD, LS_YELLOW);
    ls_ui_arrow(ui, 190, 0, 20, LS_RIGHTWARD, LS_YELLOW);
    ls_spots_add(&game->spots, ui, (ls_box){-260, -50, 260, 120}, LS_NO_ROW, LS_MENU_LEFT);
    ls_spots_add(&game->spots, ui, (ls_box){0, -50, 260, 120}, LS_NO_ROW, LS_MENU_RIGHT);
}

static void draw(ls_game *game, const ls_ui *ui)
{
    const ls_entry *first = ls_records_table_at(&game->records, game->state.table);
    const ls_caption name = first ? ls_table_name(game, first) : (ls_caption){""};
    const ls_ui sheet = ls_draw_sheet(game, ui, "Records", name.text);
    const double taken = ls_draw_prompt(game, &sheet, 90, 990, LS_MENU_BACK, "Back");
    if (!first) {
        ls_ui_image(&sheet, "ui/medal", LS_SHEET_WIDTH / 2.0, 440, 190, LS_FAINT);
        ls_ui_text(&sheet, LS_SHEET_WIDTH / 2.0, 640,
                   (ls_type){36, LS_CREAM, LS_ALIGN_CENTRE, .as_typed = true},
                   "No records yet. Finish a run to set the first.");
        return;
    }
    ls_draw_table(game, &sheet, first, game->state.cursor.row);
    ls_draw_prompt(game, &sheet, 90 + taken + 48, 990, LS_MENU_ACCEPT,
                   game->state.run.kind == LS_RUN_PLAYED ? "Continue" : "Watch");
    const int count = game->records.table_count;
    if (count > 1) {
        const ls_ui turner = ls_ui_moved(&sheet, 1130, 990);
        draw_turner(game, &turner, count);
    }
}

const ls_screen ls_records_screen = {"records", .press = press, .back = ls_modes_show,
                                     .draw = draw};
