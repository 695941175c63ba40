#include "screens/showroom.h"

#include "modes/modes.h"
#include "present/chart.h"
#include "present/postcard.h"
#include "present/race_frame.h"
#include "screens/chrome.h"
#include "screens/tables.h"

#define CARD_WIDTH ((double)LS_PANE_WIDTH)
#define MILES_IN_A_KILOMETRE 0.621371

enum { DIAL_MARKS = 41 };

static ls_ui draw_card(const ls_ui *pane, double height)
{
    const ls_ui card = ls_ui_scaled(pane, pane->width / CARD_WIDTH);
    const ls_box box = {0, 0, CARD_WIDTH, height};
    ls_ui_panel(&card, box, LS_NAVY); /* or the scenery shows through behind the car */
    ls_ui_plate(&card, box, LS_YELLOW);
    return card;
}

static ls_phrase speed_text(const ls_screen_context *context, double kmh)
{
    const double shown = kmh * (context->settings->miles ? MILES_IN_A_KILOMETRE : 1);
    return ls_say(context->language,
                  context->settings->miles ? LS_MARK("%.0f mph") : LS_MARK("%.0f km/h"), shown);
}

void ls_show_car_figures(const ls_screen_context *context, const ls_ui *ui, const ls_car_spec *car,
                         const ls_setup *setup, ls_box line, double grown)
{
    if (ls_rules_row(ls_setup_rules(setup))->one_tune) {
        ls_ui_paragraph(ui, 0, 0, (ls_type){LS_TEXT_SMALL, LS_MIST, .width = line.width},
                        LS_SAY(ui, "In this mode, all cars drive alike."));
        return;
    }
    const ls_car_figures figures =
        ls_test_car(context->test_track, context->host->content, car, setup->handling);
    const double seconds = figures.sprint_seconds;

    /* Bars from zero would hide how the cars differ. */
    const struct {
        const char *label;
        ls_phrase value;
        double share;
        ls_colour colour;
    } bars[] = {
        {LS_MARK("Speed"), speed_text(context, figures.top_kmh),
         ls_share(figures.top_kmh, 200, 370), LS_CORAL},
        {LS_MARK("Pick-up"), ls_say(context->language, LS_MARK("%.1f s"), seconds),
         ls_share(seconds, 4, 1.2), LS_YELLOW},
        {LS_MARK("Grip"), speed_text(context, figures.bend_kmh),
         ls_share(figures.bend_kmh, 130, 260), LS_TURQUOISE},
    };
    const bool wide = line.width > CARD_WIDTH * 0.7;
    const double size = wide ? LS_TEXT_SMALL + 1 : LS_TEXT_LEAST;
    const ls_type label = {size, .width = line.width * 0.36, .as_typed = !wide};
    double left = wide ? 170 : 112;
    for (int bar = 0; bar < LS_COUNT(bars); bar++) {
        left = ls_max(left, ls_ui_text_width(ui, label, LS_MARKED(ui, bars[bar].label)) + 10);
    }
    const double right = wide ? 160 : 136;
    for (int bar = 0; bar < LS_COUNT(bars); bar++) {
        const double y = bar * line.height;
        const double x = wide ? -y * LS_SLANT : 0;
        ls_ui_text(ui, x, y, label, "%s", LS_MARKED(ui, bars[bar].label));
        ls_ui_gauge(
            ui,
            (ls_box){x + left, y - line.height / 5, line.width - left - right, line.height * 0.4},
            ls_max(bars[bar].share, 0.04) * grown, bars[bar].colour);
        ls_ui_text(ui, x + line.width, y,
                   (ls_type){size, LS_MIST, LS_ALIGN_RIGHT, .as_typed = true}, "%s",
                   bars[bar].value.text);
    }
}

void ls_show_chosen_car(const ls_screen_context *context, const ls_ui *pane, double age)
{
    const ls_entrant car = ls_first_car(context->profile);
    const ls_ui card = draw_card(pane, 520);

    ls_ui_text(&card, 100, 70, (ls_type){56, .width = 360, .script = true}, "%s",
               LS_CONTENT(context, car.car.title));
    for (int colour = 0; colour < LS_RACER_COLOURS; colour++) {
        const int row = colour / LS_CAR_COLOURS;
        const double x = 506 + colour % LS_CAR_COLOURS * 42 - row * 40 * LS_SLANT;
        const double y = 36 + row * 40;
        if (!ls_profile_has_colour(context->profile, colour)) {
            ls_ui_image(&card, "ui/lock", x, y, 18, LS_FAINT);
            continue;
        }
        ls_ui_disc(&card, x, y, colour == car.colour ? 21 : 16,
                   colour == car.colour ? LS_CREAM : LS_FAINT);
        ls_ui_disc(&card, x, y, colour == car.colour ? 17 : 14, ls_car_paint(colour));
        if (row > 0) {
            ls_ui_panel(&card, (ls_box){x - 3, y - 13, 6, 26}, row == 1 ? LS_CREAM : LS_NAVY);
        }
        if (pane->shape == LS_ROOMY) { /* they are too small for a finger */
            ls_spots_add_pick(context->spots, &card, (ls_box){x - 21, y - 20, 42, 40}, colour);
        }
    }
    ls_ui_glow(&card, CARD_WIDTH / 2 + 20, 250, 250, 0xff4a5c9cU);
    const ls_ui stand = ls_ui_arriving(&card, ls_arrival(age, 0), 120, 0);
    ls_show_car(&stand, &car, 33, CARD_WIDTH / 2 - 40, 352, 310, LS_WHITE);

    const ls_ui figures = ls_ui_moved(&card, 30, 396);
    const ls_setup setup = ls_outing_chosen_setup(context->outing);
    ls_show_car_figures(context, &figures, &car.car, &setup, (ls_box){.width = 720, .height = 42},
                        ls_arrival(age, 0));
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

/* What its author says of a course goes under its card. */
static void draw_billing(const ls_screen_context *context, const ls_ui *pane,
                         const ls_course *course)
{
    const ls_ui below = ls_ui_moved(pane, -50, 244 * pane->width / CARD_WIDTH);
    if (course->billing.about[0] || course->billing.author[0]) {
        ls_draw_note(context, &below,
                     course->billing.author[0] ? LS_SAY(pane, "By %s", course->billing.author) : "",
                     LS_CONTENT(context, course->billing.about));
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
    const ls_preview *preview =
        course->stage_count == 1
            ? ls_shelf_preview(&context->profile->shelf, context->outing->state.choices.slot)
            : NULL;
    if (preview) {
        ls_draw_outline(&card, preview, context->outing->state.choices.mirror, 680, 115, 100);
    } else {
        ls_route_draw_small(&card, course, &way, last, (ls_box){530, 30, 270, 170});
    }

    const char *title = setup.single_stage ? course->stages[last].title : course->title;
    ls_ui_text(&card, 60, 70, (ls_type){46, .width = 480, .script = true}, "%s",
               setup.route[0]
                   ? LS_SAY(pane, "To %s", LS_CONTENT(context, course->stages[last].title))
                   : LS_CONTENT(context, title));

    draw_billing(context, pane, course);
    const ls_mode_def *mode = ls_mode_def_of(setup.mode);
    const ls_table table = ls_table_for(context->profile, course, &setup, setup.route);
    const ls_entry *best[LS_TABLE_ROWS];
    if (ls_records_top(&context->profile->records, &table, best) > 0) {
        ls_ui_text(&card, 44, 168, (ls_type){LS_TEXT_BODY, LS_YELLOW, .width = 470}, "%s",
                   LS_SAY(pane, "Best  %s  %s", ls_entry_figure(context, best[0]).text,
                          ls_entry_name(context, best[0])));
    } else if (mode->has_ghost || !mode->picks_road || setup.single_stage) {
        /* Any other table depends on a route that is yet to be driven. */
        ls_ui_text(&card, 44, 168, (ls_type){LS_TEXT_SMALL + 2, .colour = LS_MIST}, "%s",
                   LS_SAY(pane, "No record yet"));
    }
}
