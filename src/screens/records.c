/* The record tables. They hold only what was driven here. */
#include "screens/chrome.h"
#include "screens/screens.h"
#include "screens/tables.h"

typedef struct records_screen {
    int table;
} records_screen;

ls_move ls_open_records(const ls_screen_context *context, const ls_entry *entry)
{
    const ls_records *records = &context->profile->records;
    ls_move move = ls_push(&ls_records_screen, 0);
    if (records->count == 0) {
        return move;
    }
    const ls_table *table = entry ? &entry->table : &records->entries[records->count - 1].table;
    move.argument = ls_most(ls_records_table_number(records, table), 0);
    const ls_entry *rows[LS_TABLE_ROWS];
    const int count = entry ? ls_records_top(records, table, rows) : 0;
    for (int row = 0; row < count; row++) {
        move.row = rows[row]->id == entry->id ? row : move.row;
    }
    return move;
}

static bool fits(const void *state, int clock)
{
    (void)clock;
    return ls_is_below(((const records_screen *)state)->table, INT32_MAX);
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)context;
    ((records_screen *)state)->table = (int)argument;
}

static bool is_after_run(const ls_screen_context *context)
{
    return context->outing->state.purpose == LS_TO_PLAY;
}

static ls_move press(void *state, const ls_screen_context *context, const ls_press *pressed)
{
    const records_screen *screen = state;
    const ls_records *records = &context->profile->records;
    const ls_entry *first = ls_records_table_at(records, screen->table);
    const ls_entry *entries[LS_TABLE_ROWS];
    const int count = first ? ls_records_top(records, &first->table, entries) : 0;
    const int right = (pressed->menu == LS_MENU_RIGHT) - (pressed->menu == LS_MENU_LEFT);
    const int down = (pressed->menu == LS_MENU_DOWN) - (pressed->menu == LS_MENU_UP);
    ls_cursor *cursor = context->cursor;

    if (pressed->menu == LS_MENU_ACCEPT && (count == 0 || is_after_run(context))) {
        return ls_pop();
    }
    if (pressed->menu == LS_MENU_ACCEPT && cursor->row < count) {
        return ls_open_replay(context, entries[cursor->row]->replay);
    }
    if (count > 0 && right != 0) {
        return ls_replace(&ls_records_screen,
                          ls_cycled(screen->table, right, records->table_count));
    }
    if (count > 0 && down != 0) {
        cursor->row = ls_cycled(cursor->row, down, count);
        return ls_stay();
    }
    if (pressed->action == LS_ACTION_RETRY && is_after_run(context)) {
        return ls_leave_for(context, LS_INTENT_RETRY, 0);
    }
    return ls_ignore();
}

static void draw_turner(const ls_screen_context *context, const ls_ui *sheet, int table, int count)
{
    const ls_box foot = ls_sheet_foot(sheet);
    const bool upright = sheet->shape == LS_UPRIGHT;
    const double half = upright ? 170 : 230;
    const ls_ui ui = ls_ui_moved(sheet, foot.x + foot.width - half, foot.y + foot.height / 2);
    ls_ui_text(&ui, 0, 0,
               (ls_type){LS_TEXT_BODY - 2, .align = LS_ALIGN_CENTRE, .width = 2 * half - 130}, "%s",
               upright ? LS_SAY(sheet, "%d of %d", table + 1, count)
                       : LS_SAY(sheet, "Table %d of %d", table + 1, count));
    ls_ui_arrow(&ui, 36 - half, 0, 20, LS_LEFTWARD, LS_YELLOW);
    ls_ui_arrow(&ui, half - 36, 0, 20, LS_RIGHTWARD, LS_YELLOW);
    ls_spots_add(context->spots, &ui, (ls_box){-half, -LS_TARGET / 2.0, half, LS_TARGET}, LS_NO_ROW,
                 LS_MENU_LEFT);
    ls_spots_add(context->spots, &ui, (ls_box){0, -LS_TARGET / 2.0, half, LS_TARGET}, LS_NO_ROW,
                 LS_MENU_RIGHT);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const records_screen *screen = state;
    const ls_records *records = &context->profile->records;
    const ls_entry *first = ls_records_table_at(records, screen->table);
    const ls_phrase name = first ? ls_table_name(context, first) : (ls_phrase){""};
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_SAY(ui, "Records"), name.text);
    if (!first) {
        const ls_box body = ls_sheet_body(&sheet);
        const ls_ui middle = ls_ui_moved(&sheet, sheet.width / 2, body.y + body.height / 2);
        ls_ui_image(&middle, "ui/medal", 0, -120, 190, LS_FAINT);
        ls_ui_paragraph(&middle, 0, 44,
                        (ls_type){36, LS_CREAM, LS_ALIGN_CENTRE, .width = body.width},
                        LS_SAY(ui, "No records yet. Finish a run to set the first."));
        ls_draw_sheet_prompts(context, &sheet, NULL);
        return;
    }
    ls_draw_table(context, &sheet, first, context->cursor->row);
    if (is_after_run(context)) {
        const ls_box foot = ls_sheet_foot(&sheet);
        ls_draw_prompt(context, &sheet, foot.x, foot.y + foot.height / 2, LS_MENU_ACCEPT,
                       LS_SAY(ui, "Continue"));
    } else {
        ls_draw_sheet_prompts(context, &sheet, LS_SAY(ui, "Watch"));
    }
    if (records->table_count > 1) {
        draw_turner(context, &sheet, screen->table, records->table_count);
    }
}

static ls_backdrop backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    return (ls_backdrop){.music = is_after_run(context) ? LS_RESULTS_THEME : LS_RADIO_PLAYS};
}

const ls_screen ls_records_screen = {
    "records",    sizeof(records_screen), fits, .enter = enter, .press = press,
    .draw = draw, .backdrop = backdrop,
};
