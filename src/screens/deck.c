#include "screens/deck.h"

#include "screens/chrome.h"

#define WIDEST 2200.0
#define RULE 6.0
#define BUTTON_GAP 12.0

static const double heights[LS_SHAPE_COUNT] = {[LS_ROOMY] = 176, [LS_SIDEWAYS] = 220};

static double top_of(const ls_ui *whole, double shown)
{
    const double foot = (whole->list->height - whole->top) / whole->scale;
    return whole->shape == LS_UPRIGHT ? whole->height * LS_UPRIGHT_ROAD
                                      : ls_mix(foot, whole->height - heights[whole->shape], shown);
}

int ls_deck_top(const ls_ui *whole, double shown)
{
    if (shown <= 0) {
        return whole->list->height;
    }
    return (int)ls_clamp(ls_ui_pixel(whole, 0, top_of(whole, shown)).y + 1, 1, whole->list->height);
}

ls_ui ls_draw_deck(const ls_ui *whole, double shown)
{
    const double top = top_of(whole, shown);
    const double left = -whole->left / whole->scale;
    const double width = whole->list->width / whole->scale;
    const double foot = (whole->list->height - whole->top) / whole->scale;
    ls_ui_fill(whole, (ls_box){left, top, width, foot - top + 1}, LS_NAVY, LS_DUSK);
    ls_ui_fill(whole, (ls_box){left, top, width, RULE}, LS_CORAL, LS_CORAL);

    const double room =
        ls_min(whole->width - (whole->shape == LS_UPRIGHT ? 60 : 2 * LS_MARGIN), WIDEST);
    ls_ui deck = ls_ui_moved(whole, (whole->width - room) / 2, top + RULE);
    deck.width = room;
    deck.height = (whole->shape == LS_UPRIGHT ? whole->height - top : heights[whole->shape]) - RULE;
    return deck;
}

void ls_deck_button(const ls_screen_context *context, const ls_ui *deck, ls_box box,
                    const char *text, bool lit, int value)
{
    const double inset = deck->shape == LS_ROOMY ? 4 : 10;
    const ls_box face = {box.x + BUTTON_GAP / 2, box.y + inset, box.width - BUTTON_GAP,
                         box.height - 2 * inset};
    ls_ui_panel(deck, face, lit ? LS_YELLOW : LS_FAINT);
    if (text) {
        const ls_type type = {LS_TEXT_SMALL + 2, lit ? LS_NAVY : LS_CREAM, LS_ALIGN_CENTRE,
                              .width = face.width - 32};
        ls_ui_text(deck, box.x + box.width / 2, box.y + box.height / 2, type, "%s", text);
    }
    ls_spots_add_pick(context->spots, deck, box, value);
}

bool ls_press_is_on(const ls_screen_context *context, const ls_press *press, int value)
{
    const ls_spot *spot = ls_spots_find(context->drawn, press->x, press->y);
    return spot && spot->press == LS_MENU_PICK && spot->value == value;
}

double ls_press_share(const ls_screen_context *context, const ls_press *press, int value)
{
    const ls_spots *spots = context->drawn;
    for (const ls_spot *spot = spots->list; spot < spots->list + spots->count; spot++) {
        if (spot->press == LS_MENU_PICK && spot->value == value) {
            return ls_share(press->x, spot->box.x, spot->box.x + spot->box.width);
        }
    }
    return 0;
}
