/* Courses as cards, each with a picture, a map and the player's medal: all of them, or only the
 * player's own. */
#include "present/hud.h"
#include "present/postcard.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#define CARD_HEIGHT 230.0
#define PICTURE_HEIGHT 138.0
#define PADDING 16.0

typedef struct tracks_screen {
    int for_garage; /* which is under it, and keeps its mode */
} tracks_screen;

static void add_errands(const ls_screen_context *context, ls_menu *menu)
{
    ls_add_errand(context, menu, LS_ERRAND_OPEN_FILES);
    ls_add_errand(context, menu, LS_ERRAND_PASTE_LINK);
    ls_add_errand(context, menu, LS_ERRAND_MANAGE_FILES);
}

static void add_slots(const ls_screen_context *context, ls_menu *menu, int first)
{
    const ls_shelf *shelf = &context->profile->shelf;
    for (int slot = first; slot < shelf->count; slot++) {
        if (ls_shelf_offers(shelf, slot)) {
            ls_menu_add(menu, LS_ROW_ITEM + slot, LS_CONTENT(context, shelf->slots[slot].title),
                        "");
        }
    }
}

static void draw_errand(const ls_ui *card, const ls_menu_row *row, bool lit)
{
    const ls_type title = {LS_TEXT_BODY, lit ? LS_YELLOW : LS_CREAM,
                           .width = card->width - 2 * PADDING};
    ls_ui_text(card, PADDING, 36, title, "%s", row->label);
    ls_ui_paragraph(card, PADDING, 70, (ls_type){LS_TEXT_LEAST, LS_MIST, .width = title.width},
                    LS_MARKED(card, row->help));
}

void ls_draw_course_card(const ls_screen_context *context, const ls_ui *card,
                         const ls_menu_row *row, bool lit)
{
    if (ls_is_errand(row->id)) {
        draw_errand(card, row, lit);
        return;
    }
    ls_shelf *shelf = &context->profile->shelf;
    const ls_slot *slot = &shelf->slots[row->id - LS_ROW_ITEM];
    const ls_preview *preview = ls_shelf_preview(shelf, row->id - LS_ROW_ITEM);
    const ls_medal medal = ls_career_medal(&context->profile->logbook.career, slot->name);
    const double width = card->width - 2 * PADDING - 56;
    ls_draw_vista(card, preview ? &preview->vista : NULL,
                  (ls_box){0, 0, card->width, PICTURE_HEIGHT});
    ls_phrase detail = {""};
    if (preview) {
        ls_draw_outline(card, preview, false, card->width - 58, 58, 50);
        ls_caption_add(&detail,
                       slot->path ? ls_file_name(slot->path) : LS_CONTENT(context, preview->place));
    }
    ls_ui_text(card, PADDING, PICTURE_HEIGHT + 28,
               (ls_type){LS_TEXT_SMALL + 2, lit ? LS_YELLOW : LS_CREAM, .width = width}, "%s",
               row->label);
    ls_ui_text(card, PADDING, PICTURE_HEIGHT + 66,
               (ls_type){LS_TEXT_LEAST, LS_MIST, .width = width, .as_typed = true}, "%s",
               preview ? detail.text : LS_SAY(card, "Select to see its fault"));
    ls_ui_image(card, "ui/medal", card->width - 38, PICTURE_HEIGHT + 48, 50,
                medal == LS_NO_MEDAL ? LS_ROW : ls_medal_colour(medal));
}

/* The foot says the chosen track's idea, where there is room. */
static void draw_sheet(const ls_screen_context *context, const ls_ui *ui, const char *heading)
{
    const int id = ls_chosen_row(context);
    const ls_preview *preview =
        id >= LS_ROW_ITEM ? ls_shelf_preview(&context->profile->shelf, id - LS_ROW_ITEM) : NULL;
    const char *kind = preview && preview->circuit ? LS_MARK("Circuit") : LS_MARK("Point to point");
    const ls_ui sheet = ls_draw_sheet(context, ui, heading, preview ? LS_MARKED(ui, kind) : "");
    const ls_box foot = ls_sheet_foot(&sheet);
    ls_draw_cards(context, &sheet, CARD_HEIGHT, ls_draw_course_card);
    ls_draw_sheet_prompts(context, &sheet, NULL);
    if (preview && ui->shape == LS_ROOMY) {
        ls_spots_outline(context->spots, NULL, LS_CONTENT(context, preview->about));
        ls_ui_paragraph(&sheet, foot.x + 310, foot.y + 8,
                        (ls_type){LS_TEXT_SMALL, .width = foot.width - 320, .height = 116},
                        LS_CONTENT(context, preview->about));
    }
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    int row = 0;
    ((tracks_screen *)state)->for_garage = (int)argument;
    for (int slot = 0; slot < context->outing->state.choices.slot; slot++) {
        row += ls_shelf_offers(&context->profile->shelf, slot);
    }
    *context->cursor = ls_cursor_at(context->outing->state.choices.slot == LS_SLOT_TRIP ? 0 : row);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    add_slots(context, menu, 0);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    if (!((const tracks_screen *)state)->for_garage) {
        return ls_open_garage(context, id - LS_ROW_ITEM, LS_MODE_RACE, false);
    }
    return ls_outing_choose_course(context->outing, id - LS_ROW_ITEM) ? ls_pop() : ls_stay();
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    draw_sheet(context, ui, LS_SAY(ui, "Tracks"));
}

const ls_screen ls_tracks_screen = {
    "tracks",         sizeof(tracks_screen), .enter = enter,       .rows = rows,
    .choose = choose, .draw = draw,          .columns = {3, 4, 2},
};

ls_move ls_open_courses(const ls_screen_context *context, int slot)
{
    ls_menu above;
    ls_menu_begin(&above, 0);
    add_errands(context, &above);
    ls_move move = ls_home(&ls_courses_screen, 0);
    move.row = above.count + ls_most(slot - LS_SLOT_USER, 0);
    return move;
}

static void own_show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_outing_stand_down(context->outing);
}

static void own_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    add_errands(context, menu);
    add_slots(context, menu, LS_SLOT_USER);
}

static ls_move own_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    if (ls_is_errand(id)) {
        return ls_run_errand(context, id, "");
    }
    return ls_open_garage(context, id - LS_ROW_ITEM, LS_MODE_ARCADE, false);
}

static void own_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    draw_sheet(context, ui, LS_SAY(ui, "Your courses"));
}

const ls_screen ls_courses_screen = {
    "courses",        .show = own_show,     .rows = own_rows, .choose = own_choose,
    .draw = own_draw, .columns = {3, 4, 2},
};
