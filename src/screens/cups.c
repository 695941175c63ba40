#include "screens/cups.h"

#include "present/race_frame.h"

const ls_cup *ls_cup_at(const ls_screen_context *context, int number)
{
    static const ls_cup none;
    return number < ls_career_of(context)->cup_count ? &ls_career_of(context)->cups[number] : &none;
}

static int slot_of(const ls_screen_context *context, int cup, int event)
{
    return ls_profile_event_slot(context->profile, cup, &ls_cup_at(context, cup)->events[event]);
}

const ls_preview *ls_event_preview(const ls_screen_context *context, int cup, int event)
{
    const int slot = slot_of(context, cup, event);
    return slot == LS_NO_SLOT ? NULL : ls_shelf_preview(&context->profile->shelf, slot);
}

const char *ls_event_course_title(const ls_screen_context *context, int cup, int event)
{
    const int slot = slot_of(context, cup, event);
    return slot == LS_NO_SLOT ? ls_cup_at(context, cup)->events[event].course
                              : LS_CONTENT(context, context->profile->shelf.slots[slot].title);
}

ls_move ls_open_cup(const ls_screen_context *context, int cup, int event)
{
    const ls_cup *opened = ls_cup_at(context, cup);
    ls_move move = ls_home(&ls_cup_screen, cup);
    move.row = event;
    for (int later = opened->event_count - 1; later >= 0; later--) {
        const int index = (event + later) % opened->event_count;
        if (!ls_career_best(ls_career_of(context), opened->name, &opened->events[index]).finished) {
            move.row = index;
        }
    }
    return move;
}

void ls_draw_prize(const ls_screen_context *context, const ls_ui *ui, const ls_prize *prize,
                   double x, double y, double width, ls_colour tint)
{
    ls_entrant car = ls_first_car(context->profile);
    const ls_car_spec *won = ls_roster_find_car(&context->profile->roster, prize->car, NULL);
    car.car = won ? *won : car.car;
    car.colour = won ? car.colour : prize->colour;
    ls_show_car(ui, &car, 33, x - width * 0.2, y, width, tint);
}

ls_phrase ls_prize_words(const ls_screen_context *context, const ls_prize *prize)
{
    const ls_car_spec *won = ls_roster_find_car(&context->profile->roster, prize->car, NULL);
    return won ? ls_say(NULL, "%s", LS_CONTENT(context, won->title))
               : ls_say(context->language, LS_MARK("%s livery"),
                        LS_MARKED(context, ls_colour_title(prize->colour)));
}

ls_move ls_refuse_prize(const ls_screen_context *context, int stars)
{
    ls_notices_inform(context->profile->notices,
                      LS_SAY_COUNT(context, "Win %d more star in the career to open this.",
                                   "Win %d more stars in the career to open this.",
                                   ls_profile_stars_lacking(context->profile, stars)));
    return ls_sounding(ls_stay(), LS_MENU_BACK);
}

const ls_prize *ls_prize_at(const ls_career *career, int rank)
{
    const ls_prize *sorted[LS_MAX_CUPS * LS_MAX_PRIZES];
    int count = 0;
    for (const ls_cup *cup = career->cups; cup < career->cups + career->built_in; cup++) {
        for (const ls_prize *prize = cup->prizes; prize < cup->prizes + cup->prize_count; prize++) {
            int place = count++;
            for (; place > 0 && sorted[place - 1]->stars > prize->stars; place--) {
                sorted[place] = sorted[place - 1];
            }
            sorted[place] = prize;
        }
    }
    return rank < count ? sorted[rank] : NULL;
}

ls_phrase ls_cup_star_words(const ls_career *career, const ls_cup *cup)
{
    return ls_say(NULL, "%d/%d", ls_cup_stars(career, cup), cup->event_count * LS_STARS);
}

void ls_career_show(void *state, const ls_screen_context *context)
{
    (void)state;
    if (context->outing->state.purpose != LS_TO_ATTRACT) {
        ls_outing_attract(context->outing, context->outing->run.course, 0);
    }
}
