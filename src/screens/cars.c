/* Every car, as cards. */
#include "modes/modes.h"
#include "present/race_frame.h"
#include "screens/cups.h"
#include "screens/showroom.h"

#define CARD_HEIGHT 348.0

/* Cars are listed by class, and within one in the roster's order. */
static int car_in_place(const ls_roster *roster, int place)
{
    for (int rank = 0; rank < LS_CLASS_COUNT * roster->car_count; rank++) {
        const int car = rank % roster->car_count;
        if ((int)roster->cars[car].car_class == rank / roster->car_count && place-- == 0) {
            return car;
        }
    }
    return 0;
}

static void enter(void *state, const ls_screen_context *context, int64_t argument)
{
    (void)state;
    (void)argument;
    const ls_roster *roster = &context->profile->roster;
    for (int place = 0; place < roster->car_count; place++) {
        if (car_in_place(roster, place) == ls_profile_car(context->profile)) {
            *context->cursor = ls_cursor_at(place);
        }
    }
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const ls_roster *roster = &context->profile->roster;
    for (int place = 0; place < roster->car_count; place++) {
        const int car = car_in_place(roster, place);
        ls_menu_add(menu, LS_ROW_ITEM + car, LS_CONTENT(context, roster->cars[car].title),
                    LS_MARKED(context, ls_class_title(roster->cars[car].car_class)));
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    const char *name = context->profile->roster.cars[id - LS_ROW_ITEM].name;
    if (!ls_profile_has_car(context->profile, id - LS_ROW_ITEM)) {
        return ls_refuse_prize(context, ls_stars_for_car(ls_career_of(context), name));
    }
    ls_copy_text(context->settings->car, sizeof context->settings->car, name);
    return ls_pop();
}

static void draw_card(const ls_screen_context *context, const ls_ui *card, const ls_menu_row *row,
                      bool lit)
{
    static const ls_colour colours[LS_CLASS_COUNT] = {LS_TURQUOISE, LS_YELLOW, LS_CORAL};
    ls_entrant car = ls_first_car(context->profile);
    car.car = context->profile->roster.cars[row->id - LS_ROW_ITEM];
    const ls_type tag = {LS_TEXT_LEAST, colours[car.car.car_class], .align = LS_ALIGN_RIGHT};
    const double taken = ls_ui_text(card, card->width - 20, 38, tag, "%s", row->value);
    const ls_type name = {32, lit ? LS_YELLOW : LS_CREAM, .width = card->width - taken - 56,
                          .script = true};
    ls_ui_text(card, 20, 36, name, "%s", row->label);
    const bool won = ls_profile_has_car(context->profile, row->id - LS_ROW_ITEM);
    ls_ui_glow(card, card->width / 2, 160, 130, 0xff3a4a88U);
    ls_show_car(card, &car, 33, card->width / 2 - 28, 218, 140, won ? LS_WHITE : LS_LOCKED_TINT);
    if (!won) {
        const int stars = ls_stars_for_car(ls_career_of(context), car.car.name);
        ls_ui_image(card, "ui/lock", 36, 100, 32, LS_MIST);
        ls_draw_star_count(card, card->width - 20, 100, (ls_type){.size = LS_TEXT_SMALL},
                           ls_figure_score(stars).text);
    }
    const ls_ui figures = ls_ui_moved(card, 20, 256);
    const ls_setup setup = ls_outing_chosen_setup(context->outing);
    ls_show_car_figures(context, &figures, &car.car, &setup, (ls_box){0, 0, card->width - 40, 32},
                        1);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_SAY(ui, "Cars"),
                                      LS_SAY(ui, "Each class has its own records"));
    ls_draw_cards(context, &sheet, CARD_HEIGHT, draw_card);
    ls_draw_card_prompts(context, &sheet);
}

const ls_screen ls_cars_screen = {
    "cars", .enter = enter, .rows = rows, .choose = choose, .draw = draw, .columns = {3, 4, 2},
};
