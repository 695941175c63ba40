#include "screens/showroom.h"

#include "modes/modes.h"
#include "present/chart.h"
#include "present/race_frame.h"
#include "screens/chrome.h"
#include "screens/tables.h"

#define CARD_WIDTH ((double)LS_PANE_WIDTH)
#define WEAKEST_BAR 0.45

enum { BARS = 3, DIAL_MARKS = 41 };

static ls_ui draw_card(const ls_ui *pane, double height)
{
    const ls_ui card = ls_ui_scaled(pane, pane->width / CARD_WIDTH);
    const ls_box box = {0, 0, CARD_WIDTH, height};
    ls_ui_panel(&card, box, LS_NAVY); /* or the scenery shows through behind the car */
    ls_ui_plate(&card, box, LS_YELLOW);
    return card;
}

static double figure_of(const ls_tune *tune, int bar)
{
    const double figures[BARS] = {tune->top_speed, tune->acceleration, tune->grip};
    return figures[bar];
}

/* The cars differ by a few per cent, which a bar from zero would hide. */
static double bar_length(const ls_roster *roster, const ls_tune *tune, int bar)
{
    double least = figure_of(tune, bar);
    double most = least;
    for (int other = 0; other < roster->car_count; other++) {
        least = ls_min(least, figure_of(&roster->cars[other].tune, bar));
        most = ls_max(most, figure_of(&roster->cars[other].tune, bar));
    }
    return most > least ? ls_mix(WEAKEST_BAR, 1, ls_share(figure_of(tune, bar), least, most)) : 1;
}

void ls_show_chosen_car(const ls_screen_context *context, const ls_ui *pane, double age)
{
    static const char *const labels[BARS] = {LS_MARK("Speed"), LS_MARK("Pick-up"), LS_MARK("Grip")};
    static const ls_colour colours[BARS] = {LS_CORAL, LS_YELLOW, LS_TURQUOISE};
    const ls_entrant car = ls_first_car(context->profile);
    const ls_setup setup = ls_outing_chosen_setup(context->outing);
    const bool all_alike = ls_rules_row(ls_setup_rules(&setup))->one_tune;

    const ls_ui card = draw_card(pane, 520);

    ls_ui_text(&card, 100, 70, (ls_type){56, .width = 360, .script = true}, "%s", car.car.title);
    for (int colour = 0; colour < LS_RACER_COLOURS; colour++) {
        const int row = colour / LS_CAR_COLOURS;
        const double x = 506 + colour % LS_CAR_COLOURS * 42 - row * 40 * LS_SLANT;
        const double y = 36 + row * 40;
        ls_ui_disc(&card, x, y, colour == car.colour ? 21 : 16,
                   colour == car.colour ? LS_CREAM : LS_FAINT);
        ls_ui_disc(&card, x, y, colour == car.colour ? 17 : 14, ls_car_paint(colour));
        if (row > 0) {
            ls_ui_panel(&card, (ls_box){x - 3, y - 13, 6, 26}, row == 1 ? LS_CREAM : LS_NAVY);
        }
        ls_spots_add_pick(context->spots, &card, (ls_box){x - 21, y - 20, 42, 40}, colour);
    }
    ls_ui_glow(&card, CARD_WIDTH / 2 + 20, 250, 250, 0xff4a5c9cU);
    const ls_ui stand = ls_ui_arriving(&card, ls_arrival(age, 0), 120, 0);
    ls_show_car(&stand, &car, 33, CARD_WIDTH / 2 - 40, 352, 310, LS_WHITE);

    for (int bar = 0; bar < BARS; bar++) {
        const double y = 396 + bar * 42;
        const double x = 30 - bar * 42 * LS_SLANT;
        ls_ui_text(&card, x, y, (ls_type){.size = LS_TEXT_SMALL}, "%s",
                   LS_MARKED(pane, labels[bar]));
        ls_ui_gauge(&card, (ls_box){x + 170, y - 9, 530, 18},
                    (all_alike ? 1 : bar_length(&context->profile->roster, &car.car.tune, bar)) *
                        ls_arrival(age, bar * 0.06),
                    colours[bar]);
    }
}

void ls_show_radio(const ls_screen_context *context, const ls_ui *pane)
{
    const ls_ui card = draw_card(pane, 280);
    const double left = 60;
    const double span = CARD_WIDTH - 2 * left;
    ls_ui_image(&card, "ui/note", 100, 80, 64, LS_YELLOW);
    const ls_ui name =
        ls_ui_arriving(&card, ls_arrival(ls_age(context, context->tuner->tuned_at), 0), 40, 0);
    ls_ui_text(&name, 156, 80, (ls_type){52, .width = 620, .script = true}, "%s",
               ls_station_title(context));
    for (int mark = 0; mark < DIAL_MARKS; mark++) {
        const double height = mark % 5 == 0 ? 56 : 28;
        ls_ui_panel(
            &card,
            (ls_box){left - 16 + span * mark / (DIAL_MARKS - 1), 205 - height / 2, 4, height},
            LS_TURQUOISE);
    }
    const double needle = (ls_station(context) + 0.5) / context->radio->count;
    ls_ui_panel(&card, (ls_box){left - 19 + span * needle, 157, 10, 96}, LS_CORAL);
}

/* The stages that the setup leads through, as far as it settles them. */
static void plan_visits(const ls_course *course, const ls_setup *setup, ls_racer *racer)
{
    const char *fork = setup->route;
    int index = setup->start_stage;
    while (racer->visit_count < course->stage_count) {
        const ls_stage *stage = &course->stages[index];
        racer->visits[racer->visit_count++].stage = (uint8_t)index;
        if (setup->single_stage || stage->exit_count == 0 || (stage->exit_count == 2 && !*fork)) {
            return;
        }
        index = stage->exits[stage->exit_count == 2 && *fork++ == 'R'];
    }
}

void ls_show_road(const ls_screen_context *context, const ls_ui *pane)
{
    const ls_course *course = ls_outing_chosen_course(context->outing);
    const ls_setup setup = ls_outing_chosen_setup(context->outing);
    const ls_ui card = draw_card(pane, 230);
    ls_racer way = {0};
    plan_visits(course, &setup, &way);
    const int last = way.visit_count > 0 ? way.visits[way.visit_count - 1].stage : 0;
    ls_route_draw_small(&card, course, &way, last, (ls_box){530, 30, 270, 170});

    const char *title = setup.single_stage ? course->stages[last].title : course->title;
    ls_ui_text(&card, 60, 70, (ls_type){46, .width = 480, .script = true}, "%s",
               setup.route[0] ? LS_SAY(pane, "To %s", course->stages[last].title) : title);

    const ls_mode_def *mode = ls_mode_def_of(setup.mode);
    const ls_table table = ls_table_for(course, &setup, setup.route);
    const ls_entry *best[LS_TABLE_ROWS];
    if (ls_records_top(&context->profile->records, &table, best) > 0) {
        ls_ui_text(&card, 44, 168, (ls_type){LS_TEXT_BODY, LS_YELLOW, .width = 470}, "%s",
                   LS_SAY(pane, "Best  %s  %s", ls_entry_figure(best[0]).text, best[0]->initials));
    } else if (mode->has_ghost || !mode->picks_road || setup.single_stage) {
        /* Any other table depends on a route that is yet to be driven. */
        ls_ui_text(&card, 44, 168, (ls_type){LS_TEXT_SMALL + 2, .colour = LS_MIST}, "%s",
                   LS_SAY(pane, "No record yet"));
    }
}
