/* The workshop's door: the ways to start a road, and the player's own as cards. */
#include "screens/workshop/palette.h"

#include "course/generate.h"
#include "screens/screens.h"

#define CARD_HEIGHT 230.0
#define PICTURE_HEIGHT 138.0

enum { MOST_SEEDS = 100000 };

static const struct {
    int id;
    const char *icon, *label, *note;
    ls_colour top, bottom;
} starts[] = {
    {LS_ROW_DRAW, "draw", LS_MARK("New road"), LS_MARK("Draw your own"), 0xff8af5e8U, 0xff1fb8c4U},
    {LS_ROW_SEED, "dice", LS_MARK("Surprise me"), LS_MARK("Get a random road"), 0xffffde6aU,
     0xffffa53cU},
    {LS_ROW_TRACKS, "copy", LS_MARK("Copy a track"), LS_MARK("Make it your own"), 0xffff9a84U,
     LS_CORAL},
};

static ls_move go_to_editor(const ls_screen_context *context, bool opened, const ls_error *error)
{
    if (!opened) {
        ls_notices_report(context->profile->notices, error);
    }
    return opened ? ls_push(&ls_editor_screen, 0) : ls_stay();
}

static ls_move open_generated(const ls_screen_context *context)
{
    ls_buffer text = {0};
    ls_error error;
    ls_generate_journey((uint32_t)ls_random_below(&context->outing->state.random, MOST_SEEDS), 1,
                        &text);
    const bool opened = ls_workshop_open_new(context, "journey", ls_buffer_bytes(&text), &error);
    ls_buffer_free(&text);
    return go_to_editor(context, opened, &error);
}

/* One that is not a file of its own, such as a built-in one, is copied. */
static ls_move open_slot(const ls_screen_context *context, int number)
{
    const ls_slot *slot = &context->profile->shelf.slots[number];
    ls_error error;
    if (slot->path && ls_is_course_name(slot->path)) {
        char path[LS_PATH_SIZE];
        ls_copy_text(path, sizeof path, slot->path);
        return go_to_editor(context, ls_workshop_open(context, path, &error), &error);
    }
    ls_course *course = ls_shelf_load(&context->profile->shelf, number, false, &error);
    ls_bytes text;
    const bool opened = course &&
                        ls_pack_find(ls_buffer_bytes(&course->sources), "course", &text) &&
                        ls_workshop_open_new(context, slot->name, text, &error);
    ls_course_destroy(course);
    return go_to_editor(context, opened, &error);
}

static void show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_outing_stand_down(context->outing);
}

/* A road that could not be saved has no file, and so no slot, to go back to. */
static bool holds_unsaved(const ls_screen_context *context)
{
    return ls_editor_has_unsaved(&context->workshop->editor);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_shelf *shelf = &context->profile->shelf;
    for (int index = 0; index < LS_COUNT(starts); index++) {
        ls_menu_add(menu, starts[index].id, LS_MARKED(context, starts[index].label), "");
    }
    if (holds_unsaved(context)) {
        ls_menu_add(menu, LS_ROW_RESUME, context->workshop->editor.course->title, "");
    }
    for (int slot = shelf->count - 1; slot >= LS_SLOT_USER; slot--) {
        ls_menu_add(menu, LS_ROW_ITEM + slot, shelf->slots[slot].title, "");
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    ls_error error;
    switch (id) {
    case LS_ROW_DRAW:
        return go_to_editor(context, ls_workshop_open_new(context, "road", (ls_bytes){0}, &error),
                            &error);
    case LS_ROW_SEED:
        return open_generated(context);
    case LS_ROW_TRACKS:
        return ls_push(&ls_originals_screen, 0);
    case LS_ROW_RESUME:
        return ls_push(&ls_editor_screen, 0);
    default:
        return open_slot(context, id - LS_ROW_ITEM);
    }
}

static void draw_card(const ls_screen_context *context, const ls_ui *card, const ls_menu_row *row,
                      bool lit)
{
    if (row->id >= LS_ROW_ITEM) {
        ls_draw_course_card(context, card, row, lit);
        return;
    }
    int index = 0;
    while (index < LS_COUNT(starts) - 1 && starts[index].id != row->id) {
        index++;
    }
    const bool unsaved = row->id == LS_ROW_RESUME;
    const double width = card->width - 32;
    ls_ui_fill(card, (ls_box){0, 0, card->width, PICTURE_HEIGHT}, starts[index].top,
               starts[index].bottom);
    ls_draw_icon(card, unsaved ? "warning" : starts[index].icon, card->width / 2,
                 PICTURE_HEIGHT / 2, 92, LS_NAVY);
    ls_ui_text(card, 16, PICTURE_HEIGHT + 28,
               (ls_type){LS_TEXT_SMALL + 2, lit ? LS_YELLOW : LS_CREAM, .width = width}, "%s",
               row->label);
    ls_ui_text(card, 16, PICTURE_HEIGHT + 66,
               (ls_type){LS_TEXT_LEAST, LS_MIST, .width = width, .as_typed = true}, "%s",
               unsaved ? LS_SAY(card, "Not saved") : LS_MARKED(card, starts[index].note));
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    ls_draw_palette(context, ui, LS_SAY(ui, "Workshop"), "", CARD_HEIGHT, draw_card);
}

const ls_screen ls_workshop_screen = {
    "workshop",       .fits = ls_never_fits, .show = show,         .rows = rows,
    .choose = choose, .draw = draw,          .columns = {3, 4, 2},
};

static void original_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_shelf *shelf = &context->profile->shelf;
    for (int slot = 0; slot < shelf->track_end; slot++) {
        if (ls_shelf_offers(shelf, slot)) {
            ls_menu_add(menu, LS_ROW_ITEM + slot, LS_CONTENT(context, shelf->slots[slot].title),
                        "");
        }
    }
}

static ls_move choose_original(void *state, const ls_screen_context *context, int id, int step)
{
    ls_move move = choose(state, context, id, step);
    move.pops = move.push != NULL;
    return move;
}

static void draw_originals(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    ls_draw_palette(context, ui, LS_SAY(ui, "Copy a track"), "", CARD_HEIGHT, ls_draw_course_card);
}

const ls_screen ls_originals_screen = {
    "originals",
    .fits = ls_never_fits,
    .rows = original_rows,
    .choose = choose_original,
    .draw = draw_originals,
    .columns = {3, 4, 2},
};

/* It is asked from the course's page, over the editor. */

static void delete_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_KEEP, LS_SAY(context, "No, keep it"), "");
    ls_menu_add(menu, LS_ROW_DELETE_ROAD, LS_SAY(context, "Delete this road"), "");
}

static ls_move choose_to_delete(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    ls_error error;
    if (id == LS_ROW_KEEP) {
        return ls_pop();
    }
    if (!ls_workshop_delete(context, &error)) {
        ls_notices_report(context->profile->notices, &error);
        return ls_pop();
    }
    return ls_home(&ls_workshop_screen, 0);
}

static void draw_question(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Delete it?"));
    ls_draw_note(context, &pane, LS_CONTENT(ui, context->workshop->editor.course->title),
                 LS_SAY(ui, "This cannot be undone."));
}

const ls_screen ls_delete_road_screen = {
    "delete-road",         .fits = ls_never_fits, .rows = delete_rows, .choose = choose_to_delete,
    .draw = draw_question, .curtain = true,
};
