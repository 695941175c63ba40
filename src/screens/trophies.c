/* All that the player has won, as cards: the totals, and then each prize. */
#include "present/hud.h"
#include "screens/cups.h"

#define CARD_HEIGHT 230.0

enum { STARS, EVENTS, TROPHIES, MEDALS, TOTAL_COUNT };

typedef struct total {
    int won, possible;
    int by_medal[LS_GOLD + 1];
} total;

static void count_cups(const ls_career *career, total totals[TOTAL_COUNT])
{
    for (const ls_cup *cup = career->cups; cup < career->cups + career->built_in; cup++) {
        for (int event = 0; event < cup->event_count; event++) {
            const ls_showing best = ls_career_best(career, cup->name, &cup->events[event]);
            totals[STARS].won += best.stars;
            totals[EVENTS].won += best.finished;
        }
        totals[STARS].possible += cup->event_count * LS_STARS;
        totals[EVENTS].possible += cup->event_count;
        totals[TROPHIES].by_medal[ls_cup_standings(career, cup).trophy]++;
    }
}

static total total_of(const ls_screen_context *context, int which)
{
    const ls_shelf *shelf = &context->profile->shelf;
    total totals[TOTAL_COUNT] = {0};
    count_cups(ls_career_of(context), totals);
    for (int slot = 0; slot < shelf->track_end; slot++) {
        if (ls_shelf_offers(shelf, slot)) {
            totals[MEDALS]
                .by_medal[ls_career_medal(ls_career_of(context), shelf->slots[slot].name)]++;
        }
    }
    for (ls_medal medal = LS_NO_MEDAL; medal <= LS_GOLD; medal++) {
        totals[which].possible += totals[which].by_medal[medal];
        totals[which].won += medal == LS_NO_MEDAL ? 0 : totals[which].by_medal[medal];
    }
    return totals[which];
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    static const char *const labels[TOTAL_COUNT] = {LS_MARK("Stars"), LS_MARK("Events"),
                                                    LS_MARK("Cups"), LS_MARK("Medals")};
    for (int which = 0; which < TOTAL_COUNT; which++) {
        const total counted = total_of(context, which);
        ls_menu_add(menu, LS_ROW_ITEM + which, LS_MARKED(context, labels[which]),
                    LS_SAY(context, "%d of %d", counted.won, counted.possible));
    }
    const ls_prize *prize;
    for (int rank = 0; (prize = ls_prize_at(ls_career_of(context), rank)) != NULL; rank++) {
        ls_menu_add(menu, LS_ROW_ITEM + TOTAL_COUNT + rank, ls_prize_words(context, prize).text,
                    ls_profile_stars_lacking(context->profile, prize->stars) > 0
                        ? LS_SAY(context, "At %d stars", prize->stars)
                        : LS_SAY(context, "Yours"));
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)context;
    (void)id;
    (void)step;
    return ls_silent(ls_stay());
}

static void draw_total(const ls_screen_context *context, const ls_ui *card, int which)
{
    static const char *const images[TOTAL_COUNT] = {"ui/star", "ui/flag", "ui/trophy", "ui/medal"};
    const total counted = total_of(context, which);
    const double middle = card->width / 2;
    if (which < TROPHIES) {
        ls_ui_image(card, images[which], middle, 66, 96, which == STARS ? LS_YELLOW : LS_WHITE);
        ls_ui_gauge(card, (ls_box){30, 128, card->width - 60, 12},
                    (double)counted.won / ls_most(counted.possible, 1), LS_YELLOW);
        return;
    }
    for (ls_medal medal = LS_BRONZE; medal <= LS_GOLD; medal++) {
        const double x = middle + (LS_SILVER - (int)medal) * 86;
        ls_ui_image(card, images[which], x, 60, 64, ls_medal_colour(medal));
        ls_ui_text(card, x, 126, (ls_type){LS_TEXT_BODY, .align = LS_ALIGN_CENTRE}, "%d",
                   counted.by_medal[medal]);
    }
}

static void draw_card(const ls_screen_context *context, const ls_ui *card, const ls_menu_row *row,
                      bool lit)
{
    const int index = row->id - LS_ROW_ITEM;
    const double middle = card->width / 2;
    bool won = true;
    if (index < TOTAL_COUNT) {
        draw_total(context, card, index);
    } else {
        const ls_prize *prize = ls_prize_at(ls_career_of(context), index - TOTAL_COUNT);
        won = ls_profile_stars_lacking(context->profile, prize->stars) == 0;
        ls_draw_prize(context, card, prize, middle, 132, 120, won ? LS_WHITE : LS_LOCKED_TINT);
    }
    if (!won) {
        ls_ui_image(card, "ui/lock", 34, 36, 34, LS_MIST);
    }
    ls_type type = {LS_TEXT_SMALL + 2, lit ? LS_YELLOW : LS_CREAM, LS_ALIGN_CENTRE,
                    .width = card->width - 20};
    ls_ui_text(card, middle, 170, type, "%s", row->label);
    type.size = LS_TEXT_LEAST;
    type.colour = won ? LS_TURQUOISE : LS_MIST;
    ls_ui_text(card, middle, 206, type, "%s", row->value);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_SAY(ui, "Trophies"),
                                      LS_SAY(ui, "Medals are won in Time trial"));
    ls_draw_cards(context, &sheet, CARD_HEIGHT, draw_card);
    ls_draw_sheet_prompts(context, &sheet, NULL);
}

const ls_screen ls_trophies_screen = {
    "trophies", .rows = rows, .choose = choose, .draw = draw, .columns = {4, 4, 2},
};
