/* A cup's events as cards; and the player's own cups likewise. */
#include "modes/modes.h"
#include "present/hud.h"
#include "screens/cups.h"

#define CARD_HEIGHT 230.0
#define PICTURE_HEIGHT 138.0
#define PADDING 16.0

/* A card's id holds its cup and its event. The standings come after the last event. */
enum { IDS_A_CUP = LS_MAX_CUP_EVENTS + 1 };

typedef struct cup_screen {
    int cup;
} cup_screen;

static bool fits(const void *state, int clock)
{
    (void)clock;
    return ls_is_below(((const cup_screen *)state)->cup, LS_MAX_CUPS);
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)context;
    ((cup_screen *)state)->cup = (int)argument;
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    const int number = ((const cup_screen *)state)->cup;
    const ls_cup *cup = ls_cup_at(context, number);
    const int first = LS_ROW_ITEM + number * IDS_A_CUP;
    for (int event = 0; event < cup->event_count; event++) {
        ls_menu_add(
            menu, first + event,
            ls_event_words(context->language, &cup->events[event], &context->profile->roster).text,
            ls_event_course_title(context, number, event));
    }
    if (ls_cup_standings(ls_career_of(context), cup).races > 0) {
        ls_menu_add(menu, first + LS_MAX_CUP_EVENTS, LS_SAY(context, "Standings"), "");
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    const int cup = ((const cup_screen *)state)->cup;
    const int event = (id - LS_ROW_ITEM) % IDS_A_CUP;
    if (event == LS_MAX_CUP_EVENTS) {
        return ls_push(&ls_podium_screen, cup);
    }
    return ls_outing_brief(context->outing, cup, event) ? ls_push(&ls_briefing_screen, 0)
                                                        : ls_stay();
}

/* A run takes the screens under it away, so the way back is made afresh. */
static ls_move back(void *state, const ls_screen_context *context)
{
    const int cup = ((const cup_screen *)state)->cup;
    return ls_home(&ls_career_screen, cup < ls_career_of(context)->built_in ? cup + 1 : 0);
}

static void draw_names(const ls_ui *card, const ls_menu_row *row, bool lit, double kept)
{
    const ls_type title = {LS_TEXT_SMALL + 2, lit ? LS_YELLOW : LS_CREAM,
                           .width = card->width - 2 * PADDING};
    const ls_type detail = {LS_TEXT_LEAST, LS_MIST, .width = title.width - kept, .as_typed = true};
    ls_ui_text(card, PADDING, PICTURE_HEIGHT + 28, title, "%s", row->label);
    ls_ui_text(card, PADDING, PICTURE_HEIGHT + 66, detail, "%s", row->value);
}

static void draw_standings_card(const ls_screen_context *context, const ls_ui *card,
                                const ls_menu_row *row, bool lit, const ls_cup *cup)
{
    const ls_standings table = ls_cup_standings(ls_career_of(context), cup);
    ls_menu_row named = *row;
    ls_copy_text(named.value, sizeof named.value,
                 LS_SAY(card, "After %d of %d races", table.driven, table.races));
    ls_ui_glow(card, card->width / 2, 76, 76, 0xff4a5c9cU);
    ls_ui_image(card, "ui/trophy", card->width / 2 - (table.driven > 0 ? 70 : 0), 76, 100,
                table.trophy != LS_NO_MEDAL ? ls_medal_colour(table.trophy) : 0xff6474b4U);
    if (table.driven > 0) {
        ls_ui_text(card, card->width / 2, 76, (ls_type){LS_TEXT_LARGE, .width = 170}, "%d%s",
                   table.place, ls_ordinal_ending(card->language, table.place));
    }
    draw_names(card, &named, lit, 0);
}

static void draw_event(const ls_screen_context *context, const ls_ui *card, const ls_menu_row *row,
                       bool lit)
{
    const int number = (row->id - LS_ROW_ITEM) / IDS_A_CUP;
    const int index = (row->id - LS_ROW_ITEM) % IDS_A_CUP;
    const ls_cup *cup = ls_cup_at(context, number);
    if (index == LS_MAX_CUP_EVENTS) {
        draw_standings_card(context, card, row, lit, cup);
        return;
    }
    const ls_cup_event *event = &cup->events[index];
    const ls_preview *preview = ls_event_preview(context, number, index);
    ls_draw_vista(card, preview ? &preview->vista : NULL,
                  (ls_box){0, 0, card->width, PICTURE_HEIGHT});
    if (preview) {
        ls_draw_outline(card, preview, event->mirrored, card->width - 58, 58, 50);
    }
    const double stars = 100;
    ls_draw_stars(card, card->width - PADDING - stars + 4, PICTURE_HEIGHT + 64, 32,
                  ls_career_best(ls_career_of(context), cup->name, event).stars);
    draw_names(card, row, lit, stars);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    const ls_cup *cup = ls_cup_at(context, ((const cup_screen *)state)->cup);
    ls_phrase detail = {""};
    ls_caption_add(&detail, LS_MARKED(ui, ls_class_title(cup->car_class)));
    ls_caption_add(&detail, LS_SAY(ui, "%d of %d stars", ls_cup_stars(ls_career_of(context), cup),
                                   cup->event_count * LS_STARS));
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_CONTENT(context, cup->title), detail.text);
    ls_draw_cards(context, &sheet, CARD_HEIGHT, draw_event);
    ls_draw_card_prompts(context, &sheet);
}

const ls_screen ls_cup_screen = {
    "cup",        sizeof(cup_screen), fits,         .enter = enter, .show = ls_career_show,
    .rows = rows, .choose = choose,   .back = back, .draw = draw,   .columns = {3, 4, 2},
};

static void own_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_career *career = ls_career_of(context);
    for (int cup = career->built_in; cup < career->cup_count; cup++) {
        ls_menu_add(menu, LS_ROW_ITEM + cup, LS_CONTENT(context, career->cups[cup].title),
                    LS_MARKED(context, ls_class_title(career->cups[cup].car_class)));
    }
}

static ls_move own_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    return ls_open_cup(context, id - LS_ROW_ITEM, 0);
}

static void draw_own_cup(const ls_screen_context *context, const ls_ui *card,
                         const ls_menu_row *row, bool lit)
{
    const int cup = row->id - LS_ROW_ITEM;
    const ls_preview *preview = ls_event_preview(context, cup, 0);
    ls_draw_vista(card, preview ? &preview->vista : NULL,
                  (ls_box){0, 0, card->width, PICTURE_HEIGHT});
    const double taken = ls_draw_star_count(
        card, card->width - PADDING, PICTURE_HEIGHT + 66, (ls_type){.size = LS_TEXT_LEAST},
        ls_cup_star_words(ls_career_of(context), ls_cup_at(context, cup)).text);
    draw_names(card, row, lit, taken);
}

static void own_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_SAY(ui, "Your cups"), "");
    ls_draw_cards(context, &sheet, CARD_HEIGHT, draw_own_cup);
    ls_draw_card_prompts(context, &sheet);
}

const ls_screen ls_own_cups_screen = {
    "own-cups", .rows = own_rows, .choose = own_choose, .draw = own_draw, .columns = {3, 4, 2},
};
