/* The list of replays, as cards under two switches: which to show, and in what order. */
#include "profile/unkept.h"
#include "screens/chrome.h"
#include "screens/replay_doors.h"
#include "screens/screens.h"
#include "screens/theatre.h"

#define CARD_HEIGHT 167.0
#define CARD_GAP 20.0
#define MEGABYTE 1e6

/* They are the menu's first rows, and fill its first lines whatever its columns. */
enum { SWITCHES = 2 };

typedef struct replays_screen {
    int filter, order;
} replays_screen;

static bool fits(const void *state, int clock)
{
    (void)clock;
    const replays_screen *screen = state;
    return ls_is_below(screen->filter, LS_CARD_FILTERS) &&
           ls_is_below(screen->order, LS_CARD_ORDERS);
}

static const ls_replay_cards *arranged(const replays_screen *screen,
                                       const ls_screen_context *context)
{
    ls_cards_arrange(context->profile, (ls_card_order)screen->order,
                     (ls_card_filter)screen->filter);
    return &context->profile->cards;
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    *context->cursor = ls_cursor_at(SWITCHES);
}

/* After the last card is deleted, the cursor stays at the end. */
static void show(void *state, const ls_screen_context *context)
{
    ls_cards_refresh(context->profile);
    const int last = SWITCHES + arranged(state, context)->shown_count - 1;
    *context->cursor = ls_cursor_at(ls_least(context->cursor->row, ls_most(last, SWITCHES)));
}

/* A card that has not been drawn yet goes by its file's name. */
static void add_card(const ls_screen_context *context, ls_menu *menu, int index)
{
    const ls_replay_cards *cards = &context->profile->cards;
    const ls_replay_card *card = &cards->list[cards->shown[index]];
    if (menu->count < menu->first || menu->count >= menu->first + LS_MAX_MENU_ROWS) {
        ls_menu_add(menu, LS_ROW_ITEM + index, "", "");
        return;
    }
    const ls_venue *venue = ls_card_venue(context->profile, card, false);
    const char *name = ls_file_name(card->file);
    const ls_phrase stem = ls_say(NULL, "%.*s", (int)ls_replay_stem(name), name);
    ls_phrase value = {""};
    ls_caption_add(&value,
                   card->readable ? ls_time_in(context->language, card->result.time).text : "");
    ls_caption_add(&value, card->credits.name);
    ls_caption_add(&value, ls_date_in(context->language, card->credits.date).text);
    ls_menu_add(menu, LS_ROW_ITEM + index, venue ? LS_CONTENT(context, venue->title) : stem.text,
                value.text);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    static const char *const filters[LS_CARD_FILTERS] = {
        LS_MARK("All"), LS_MARK_IN("runs that reached the goal", "Finished"), LS_MARK("Records"),
        LS_MARK("Friends"), LS_MARK("Kept")};
    static const char *const orders[LS_CARD_ORDERS] = {LS_MARK("Newest"), LS_MARK("Course"),
                                                       LS_MARK("Driver")};
    const replays_screen *screen = state;
    ls_menu_add(menu, LS_ROW_FILTER, LS_SAY(context, "Show"),
                LS_MARKED(context, filters[screen->filter]));
    ls_menu_add(menu, LS_ROW_SORT, LS_SAY(context, "Sort"),
                LS_MARKED(context, orders[screen->order]));
    const int count = arranged(screen, context)->shown_count;
    for (int index = 0; index < count; index++) {
        add_card(context, menu, index);
    }
    ls_add_errand(context, menu, LS_ERRAND_OPEN_FILES);
}

/* A file that will not open can still be deleted. */
static ls_move open_card(const ls_screen_context *context, const ls_replay_card *card)
{
    const bool opened = ls_changes_screen(ls_open_replay(context, card->file));
    return opened ? ls_push(&ls_replay_card_screen, 0) : ls_ask_to_delete(card->file, false);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    replays_screen *screen = state;
    const ls_replay_cards *cards = &context->profile->cards;
    if (id >= LS_ROW_ITEM) {
        return open_card(context, &cards->list[cards->shown[id - LS_ROW_ITEM]]);
    }
    if (ls_is_errand(id)) {
        return ls_run_errand(context, id, "");
    }
    if (id == LS_ROW_FILTER) {
        screen->filter = ls_cycled(screen->filter, step, LS_CARD_FILTERS);
    } else {
        screen->order = ls_cycled(screen->order, step, LS_CARD_ORDERS);
    }
    *context->cursor = ls_cursor_at(context->cursor->row);
    return ls_stay();
}

static void draw_card(const ls_screen_context *context, const ls_ui *ui, const ls_menu_row *row,
                      bool lit)
{
    const ls_replay_cards *cards = &context->profile->cards;
    if (row->id >= LS_ROW_ITEM) {
        ls_draw_replay_card(context, ui, &cards->list[cards->shown[row->id - LS_ROW_ITEM]],
                            row->label, lit);
        return;
    }
    const ls_type title = {LS_TEXT_BODY, lit ? LS_YELLOW : LS_CREAM, .width = ui->width - 48};
    ls_ui_text(ui, 24, 44, title, "%s", row->label);
    ls_ui_paragraph(ui, 24, 80, (ls_type){LS_TEXT_LEAST, LS_MIST, .width = title.width},
                    LS_MARKED(ui, row->help));
}

static void draw_switches(const void *state, const ls_screen_context *context, const ls_ui *sheet)
{
    static const ls_box boxes[LS_SHAPE_COUNT] = {[LS_ROOMY] = {610, 72, 370, 76},
                                                 [LS_SIDEWAYS] = {650, 6, 460, LS_TARGET},
                                                 [LS_UPRIGHT] = {30, 104, 420, LS_TARGET}};
    ls_menu top;
    ls_menu_begin(&top, 0);
    rows(state, context, &top);
    for (int index = 0; index < SWITCHES; index++) {
        ls_box box = boxes[sheet->shape];
        box.x += index * box.width;
        const bool lit = context->cursor->row == index;
        const double y = box.y + box.height / 2 + (sheet->shape == LS_UPRIGHT ? 4 : 0);
        ls_ui_panel(sheet, (ls_box){box.x + 8, y - 30, box.width - 16, 60},
                    lit ? LS_YELLOW : LS_FAINT);
        const double taken =
            ls_ui_text(sheet, box.x + 32, y,
                       (ls_type){LS_TEXT_SMALL, lit ? LS_NAVY : LS_MIST, .width = box.width * 0.36},
                       "%s", top.rows[index].label);
        const ls_type value = {LS_TEXT_SMALL + 2, lit ? LS_NAVY : LS_TURQUOISE, LS_ALIGN_RIGHT,
                               .width = box.width - taken - 110, .as_typed = true};
        ls_ui_text(sheet, box.x + box.width - 62, y, value, "%s", top.rows[index].value);
        ls_ui_arrow(sheet, box.x + box.width - 40, y, 12, LS_RIGHTWARD, value.colour);
        ls_spots_add(context->spots, sheet, box, index, LS_MENU_ACCEPT);
    }
}

static void draw_nothing(const ls_screen_context *context, const ls_ui *sheet)
{
    const ls_box body = ls_sheet_body(sheet);
    const char *text = context->host->has_window
                           ? LS_MARK("Each run that you drive is saved here. To watch a friend's, "
                                     "drop its file on the window.")
                           : LS_MARK("Each run that you drive is saved here.");
    text = context->profile->cards.count > 0 ? LS_MARK("None yet") : text;
    ls_spots_outline(context->spots, NULL, LS_MARKED(sheet, text));
    ls_ui_paragraph(
        sheet, sheet->width / 2, body.y + body.height * 0.45,
        (ls_type){LS_TEXT_BODY + 4, LS_CREAM, LS_ALIGN_CENTRE, .width = body.width * 0.8},
        LS_MARKED(sheet, text));
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_replay_cards *cards = &context->profile->cards;
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_SAY(ui, "Replays"), "");
    const ls_box foot = ls_sheet_foot(&sheet);
    draw_switches(state, context, &sheet);
    ls_draw_grid(
        context, &sheet,
        &(ls_grid){ls_sheet_body(&sheet), SWITCHES, CARD_HEIGHT, CARD_GAP, .paint = draw_card});
    if (cards->shown_count == 0) {
        draw_nothing(context, &sheet);
    }
    ls_draw_sheet_prompts(context, &sheet, NULL);
    if (cards->unkept_bytes > 0) {
        const ls_type type = {LS_TEXT_LEAST, LS_MIST, LS_ALIGN_RIGHT, .width = foot.width - 270,
                              .height = 72};
        ls_ui_paragraph(&sheet, foot.x + foot.width,
                        foot.y + (ui->shape == LS_UPRIGHT ? 14 : foot.height / 2 - 14), type,
                        LS_SAY(ui, "Unkept runs take %.1f MB. Past %d MB the oldest are cleared.",
                               ceil(10 * (double)cards->unkept_bytes / MEGABYTE) / 10,
                               LS_UNKEPT_MEGABYTES));
    }
}

const ls_screen ls_replays_screen = {
    "replays",    sizeof(replays_screen), fits,         .enter = enter,       .show = show,
    .rows = rows, .choose = choose,       .draw = draw, .columns = {2, 2, 1},
};
