/* Cards to pick from: the host's track or cup. */
#include "modes/modes.h"
#include "present/postcard.h"
#include "screens/live/parts.h"

#define CARD_HEIGHT 230.0
#define PICTURE_HEIGHT 138.0
#define PADDING 16.0

typedef struct picker_screen {
    ls_picking picking;
} picker_screen;

/* A row's id says what kind of card it is. */
enum {
    TRACK_ROWS = LS_ROW_ITEM,
    CUP_ROWS = TRACK_ROWS + LS_SLOT_COUNT,
};

const ls_preview *ls_track_preview(const ls_screen_context *context, const char *name)
{
    const int slot = ls_shelf_named(&context->profile->shelf, name, false);
    return slot == LS_NO_SLOT ? NULL : ls_shelf_preview(&context->profile->shelf, slot);
}

const char *ls_track_title(const ls_screen_context *context, const char *name)
{
    const int slot = ls_shelf_named(&context->profile->shelf, name, false);
    return slot == LS_NO_SLOT ? name
                              : LS_CONTENT(context, context->profile->shelf.slots[slot].title);
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)context;
    ((picker_screen *)state)->picking = (ls_picking)argument;
}

static void add_cups(const ls_screen_context *context, ls_menu *menu)
{
    const ls_career *career = &context->profile->logbook.career;
    for (int index = 0; index < career->built_in; index++) {
        const ls_cup *cup = &career->cups[index];
        ls_menu_add(menu, CUP_ROWS + index, LS_CONTENT(context, cup->title),
                    LS_MARKED(context, ls_class_title(cup->car_class)));
    }
}

/* The player's own come first: they are what they came to show. */
static void add_tracks(const ls_screen_context *context, ls_menu *menu)
{
    const ls_shelf *shelf = &context->profile->shelf;
    for (int index = 0; index < ls_most(shelf->count, LS_SLOT_USER); index++) {
        const int slot = (index + LS_SLOT_USER) % ls_most(shelf->count, LS_SLOT_USER);
        if (slot < shelf->count && ls_shelf_offers(shelf, slot)) {
            ls_menu_add(menu, TRACK_ROWS + slot, LS_CONTENT(context, shelf->slots[slot].title), "");
        }
    }
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    if (((const picker_screen *)state)->picking == LS_PICK_CUP) {
        add_cups(context, menu);
    } else {
        add_tracks(context, menu);
    }
}

/* False, with a notice, if it cannot be loaded or is too large to send. */
static bool propose_own(const ls_screen_context *context, int slot)
{
    ls_live *live = context->live;
    ls_shelf *shelf = &context->profile->shelf;
    ls_error error;
    const ls_course *course = ls_shelf_course(shelf, slot, &error);
    if (!course || !ls_course_can_be_sent(course, &error)) {
        ls_notices_report(context->profile->notices, &error);
        return false;
    }
    const ls_agenda agenda = ls_agenda_moved(&live->client->lobby.agenda, LS_AGENDA_OWN, "");
    ls_live_propose(live, &agenda, ls_buffer_bytes(&course->sources));
    return true;
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    ls_live *live = context->live;
    const ls_profile *profile = context->profile;
    if (id < CUP_ROWS && id - TRACK_ROWS >= LS_SLOT_USER) {
        return propose_own(context, id - TRACK_ROWS) ? ls_pop() : ls_stay();
    }
    const bool is_cup = id >= CUP_ROWS;
    const char *name = is_cup ? profile->logbook.career.cups[id - CUP_ROWS].name
                              : profile->shelf.slots[id - TRACK_ROWS].name;
    const ls_agenda agenda = ls_agenda_moved(&live->client->lobby.agenda,
                                             is_cup ? LS_AGENDA_CUP : LS_AGENDA_TRACK, name);
    ls_live_propose(live, &agenda, (ls_bytes){0});
    return ls_pop();
}

static const ls_preview *preview_of(const ls_screen_context *context, int id)
{
    if (id >= CUP_ROWS) {
        return ls_track_preview(
            context, context->profile->logbook.career.cups[id - CUP_ROWS].events[0].course);
    }
    return ls_shelf_preview(&context->profile->shelf, id - TRACK_ROWS);
}

static void draw_card(const ls_screen_context *context, const ls_ui *card, const ls_menu_row *row,
                      bool lit)
{
    const ls_preview *preview = preview_of(context, row->id);
    const double width = card->width - 2 * PADDING;
    ls_draw_vista(card, preview ? &preview->vista : NULL,
                  (ls_box){0, 0, card->width, PICTURE_HEIGHT});
    if (row->id >= CUP_ROWS) {
        ls_ui_image(card, "ui/trophy", card->width - 58, 68, 90, LS_YELLOW);
    } else if (preview) {
        ls_draw_outline(card, preview, false, card->width - 58, 58, 50);
    }
    ls_ui_text(card, PADDING, PICTURE_HEIGHT + 28,
               (ls_type){LS_TEXT_SMALL + 2, lit ? LS_YELLOW : LS_CREAM, .width = width}, "%s",
               row->label);
    ls_ui_text(card, PADDING, PICTURE_HEIGHT + 66,
               (ls_type){LS_TEXT_LEAST, row->value[0] ? LS_TURQUOISE : LS_MIST, .width = width,
                         .as_typed = true},
               "%s", row->value[0] || !preview ? row->value : LS_CONTENT(context, preview->place));
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    static const char *const headings[] = {LS_MARK("Tracks"), LS_MARK("Cups")};
    const ls_ui sheet =
        ls_draw_sheet(context, ui, LS_MARKED(ui, headings[((const picker_screen *)state)->picking]),
                      ls_room_status(context).text);
    ls_draw_cards(context, &sheet, CARD_HEIGHT, draw_card);
    ls_draw_card_prompts(context, &sheet);
}

const ls_screen ls_picker_screen = {
    "picker",     sizeof(picker_screen), ls_never_saved, .enter = enter,
    .rows = rows, .choose = choose,      .draw = draw,   .columns = {3, 4, 2},
};
