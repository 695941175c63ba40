/* The list of the player's own courses. */
#include "screens/chrome.h"
#include "screens/screens.h"

static void add_errands(const ls_screen_context *context, ls_menu *menu)
{
    ls_add_errand(context, menu, LS_ERRAND_OPEN_FILES);
    ls_add_errand(context, menu, LS_ERRAND_MANAGE_FILES);
}

ls_move ls_open_courses(const ls_screen_context *context, int slot)
{
    ls_menu above;
    ls_menu_begin(&above, 0);
    add_errands(context, &above);
    ls_move move = ls_home(&ls_courses_screen, 0);
    move.row = above.count + ls_most(slot - LS_SLOT_USER, 0);
    return move;
}

static void show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_outing_stand_down(context->outing);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_shelf *shelf = &context->profile->shelf;
    add_errands(context, menu);
    for (int slot = LS_SLOT_USER; slot < shelf->count; slot++) {
        ls_menu_add(menu, LS_ROW_ITEM + slot, shelf->slots[slot].title, "");
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    if (ls_is_errand(id)) {
        return ls_run_errand(context, id, "");
    }
    return ls_open_garage(context, id - LS_ROW_ITEM, LS_MODE_ARCADE, false);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "Your courses"));
    const int id = ls_chosen_row(context);
    if (!ls_draw_help(context, &pane) && id >= LS_ROW_ITEM) {
        const ls_slot *slot = &context->profile->shelf.slots[id - LS_ROW_ITEM];
        ls_draw_note(context, &pane, slot->title, slot->path);
    }
}

const ls_screen ls_courses_screen = {
    "courses", .show = show, .rows = rows, .choose = choose, .draw = draw, .curtain = true,
};
