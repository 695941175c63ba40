#include "screens/tallies.h"

#include "modes/routes.h"
#include "present/hud.h"

#define LINE_HEIGHT 62.0
#define LINE_PITCH 70.0
#define STAGGER_SECONDS 0.06

enum { MOST_SPLITS = 5 };

void ls_draw_tally(ls_ui *ui, double *age, const char *label, const char *value, ls_colour colour)
{
    ls_type name = {LS_TEXT_SMALL + 2, .colour = LS_CREAM};
    const double room = ui->width - 80;
    const ls_type figure = {LS_TEXT_BODY + 2, colour, LS_ALIGN_RIGHT,
                            .width = ls_max(room - ls_ui_text_width(ui, name, label), 200)};
    name.width = room - ls_ui_text_width(ui, figure, value);
    const ls_ui line = ls_ui_arriving(ui, ls_arrival(*age, 0), 80, 0);
    ls_ui_panel(&line, (ls_box){0, 0, ui->width, LINE_HEIGHT}, LS_ROW);
    ls_ui_text(&line, 28, LINE_HEIGHT / 2, name, "%s", label);
    ls_ui_text(&line, ui->width - 26, LINE_HEIGHT / 2, figure, "%s", value);
    *ui = ls_ui_moved(ui, -LINE_PITCH * LS_SLANT, LINE_PITCH);
    *age -= STAGGER_SECONDS;
}

void ls_draw_splits(const ls_screen_context *context, ls_ui ui)
{
    const ls_run_state *run = &context->outing->run.state;
    const ls_racer *racer = &run->race.racers[0];
    const ls_course *course = context->outing->run.course;
    double age = ls_screen_age(context) - 0.3;
    if (ls_counts_laps(&run->race, course)) {
        ls_draw_tally(&ui, &age, LS_SAY(context, "Laps"),
                      ls_score_in(context->language, racer->laps).text, LS_TURQUOISE);
        if (racer->laps > 0) {
            ls_draw_tally(&ui, &age, LS_SAY(context, "Best lap"),
                          ls_time_in(context->language, racer->best_lap).text, LS_TURQUOISE);
            ls_draw_tally(&ui, &age, LS_SAY(context, "Last lap"),
                          ls_time_in(context->language, racer->last_lap).text, LS_TURQUOISE);
        }
        return;
    }
    /* A stage that was not finished has no time. */
    int count = ls_visits_listed(racer);
    count -= count > 0 && racer->visits[count - 1].split == 0;
    for (int visit = count > MOST_SPLITS ? count - MOST_SPLITS : 0; visit < count; visit++) {
        const int split = racer->visits[visit].split;
        const ls_figure time =
            ls_time_in(context->language, split - (visit > 0 ? racer->visits[visit - 1].split : 0));
        ls_draw_tally(&ui, &age,
                      LS_CONTENT(context, course->stages[racer->visits[visit].stage].title),
                      time.text, LS_TURQUOISE);
    }
}

void ls_draw_tallies(const ls_screen_context *context, ls_ui ui)
{
    const ls_run_state *run = &context->outing->run.state;
    const ls_racer *racer = &run->race.racers[0];
    double age = ls_screen_age(context) - 0.2;
    if (run->has_medals) {
        ls_draw_tally(&ui, &age, LS_SAY(context, "Gold"),
                      ls_time_in(context->language, run->medals.gold).text,
                      ls_medal_colour(LS_GOLD));
        ls_draw_tally(&ui, &age, LS_SAY(context, "Silver"),
                      ls_time_in(context->language, run->medals.silver).text,
                      ls_medal_colour(LS_SILVER));
        ls_draw_tally(&ui, &age, LS_SAY(context, "Bronze"),
                      ls_time_in(context->language, run->medals.bronze).text,
                      ls_medal_colour(LS_BRONZE));
    } else {
        if (context->outing->state.verdict.entry.table.by_time) {
            ls_draw_tally(&ui, &age, LS_SAY(context, "Score"),
                          ls_score_in(context->language, racer->score).text, LS_YELLOW);
        } else {
            ls_draw_tally(
                &ui, &age, LS_SAY(context, "Time"),
                ls_time_in(context->language, context->outing->state.verdict.entry.ticks).text,
                LS_YELLOW);
        }
        ls_draw_tally(&ui, &age, LS_SAY(context, "Cars passed"),
                      ls_score_in(context->language, racer->passes).text, LS_YELLOW);
        ls_draw_tally(&ui, &age, LS_SAY(context, "Contacts"),
                      ls_score_in(context->language, racer->contacts).text, LS_YELLOW);
    }
    ls_draw_tally(&ui, &age, LS_SAY(context, "Crashes"),
                  ls_score_in(context->language, racer->crashes).text, LS_YELLOW);
    ls_draw_tally(&ui, &age, LS_SAY(context, "Car"),
                  LS_CONTENT(context, run->race.setup.players[0].car.title), LS_YELLOW);
}
