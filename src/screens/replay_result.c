/* How a watched run ended. */
#include "modes/modes.h"
#include "modes/routes.h"
#include "present/replay_words.h"
#include "present/timeline.h"
#include "screens/chrome.h"
#include "screens/screens.h"
#include "screens/standings.h"
#include "screens/tallies.h"

static const struct layout {
    double figure_x, figure_y, figure_width;
    ls_box list, trace;
} layouts[LS_SHAPE_COUNT] = {
    [LS_ROOMY] = {720, 330, 1100, {420, 510, 660}, {130, 830, 1180, 70}},
    [LS_SIDEWAYS] = {400, 310, 700, {880, 190, 660}, {80, 510, 1440, 90}},
    [LS_UPRIGHT] = {450, 460, 820, {150, 720, 660}, {70, 1130, 760, 160}},
};

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_RESTART, LS_SAY(context, "Again"), "");
    ls_menu_add(menu, LS_ROW_RACE_GHOST, LS_SAY(context, "Race it"), "");
    ls_menu_add(menu, LS_ROW_LEAVE, LS_SAY(context, "Leave"), "");
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    if (id == LS_ROW_RACE_GHOST) {
        return ls_leave_for(context, LS_INTENT_RACE_WATCHED, 0);
    }
    if (id == LS_ROW_RESTART) {
        ls_run_seek(context->watched, 0);
        return ls_pop();
    }
    return (ls_move){.used = true, .pops = 2}; /* the viewer goes too */
}

/* Those who were still driving go on to their own finish. */
static ls_move tick(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_run_step(context->watched, NULL, context->events);
    return ls_stay();
}

static void draw_figures(const ls_run *run, ls_ui list, double age)
{
    const ls_race *race = &run->state.race;
    const ls_racer *racer = &race->racers[0];
    const int visits = ls_visits_listed(racer);
    if (ls_mode_def_of(race->setup.mode)->ranks_by_score) {
        ls_draw_tally(&list, &age, LS_SAY(&list, "Time"),
                      ls_time_in(list.language, racer->time).text, LS_YELLOW);
    }
    if (racer->laps > 0) {
        ls_draw_tally(&list, &age, LS_SAY(&list, "Laps"),
                      ls_score_in(list.language, racer->laps).text, LS_YELLOW);
    } else if (visits > 0 && run->course->stage_count > 1) {
        ls_draw_tally(&list, &age, LS_SAY(&list, "Stage"),
                      LS_CONTENT(&list, run->course->stages[racer->visits[visits - 1].stage].title),
                      LS_YELLOW);
    }
    ls_draw_tally(&list, &age, LS_SAY(&list, "Contacts"),
                  ls_score_in(list.language, racer->contacts).text, LS_YELLOW);
    ls_draw_tally(&list, &age, LS_SAY(&list, "Crashes"),
                  ls_score_in(list.language, racer->crashes).text, LS_YELLOW);
}

static void draw_lone_result(const ls_run *run, const ls_ui *sheet, double age)
{
    const struct layout *layout = &layouts[sheet->shape];
    const ls_headline headline = ls_headline_of(sheet->language, &run->state.race, run->course, 0);
    const ls_ui middle = ls_ui_moved(sheet, layout->figure_x, layout->figure_y);
    const ls_type caption = {LS_TEXT_BODY, LS_MIST, LS_ALIGN_CENTRE, .width = layout->figure_width};
    ls_ui_text(&middle, 0, -106, caption, "%s", LS_MARKED(sheet, headline.measure));
    ls_ui_text(&middle, 0, 0, (ls_type){124, LS_YELLOW, LS_ALIGN_CENTRE, .width = caption.width},
               "%s", headline.figure.text);
    ls_ui_text(&middle, 0, 126,
               (ls_type){LS_TEXT_BODY, LS_CREAM, LS_ALIGN_CENTRE, caption.width, .as_typed = true},
               "%s", ls_replay_byline(sheet->language, run, 0).text);
    ls_ui list = ls_ui_moved(sheet, layout->list.x, layout->list.y);
    list.width = layout->list.width;
    draw_figures(run, list, age - 0.2);
    const int length = run->watched->result.ticks;
    ls_draw_timeline(sheet, layout->trace, run->watched, ls_round(length * ls_settle(age)), length);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_run *run = context->watched;
    const ls_race *race = &run->state.race;
    const bool alone = race->racer_count == 1;
    ls_phrase detail = {""};
    ls_caption_add(&detail, LS_MARKED(ui, ls_mode_def_of(race->setup.mode)->title));
    ls_caption_add(&detail, LS_CONTENT(context, ls_replay_road(run->watched)));
    const char *heading = alone ? ls_outcome_title(race->racers[0].outcome) : LS_MARK("Standings");
    const ls_ui sheet = ls_draw_sheet(context, ui, LS_MARKED(ui, heading), detail.text);
    if (alone) {
        draw_lone_result(run, &sheet, ls_screen_age(context));
    } else {
        ls_draw_standings(&sheet, ls_sheet_body(&sheet), race, ls_screen_age(context));
    }
}

const ls_screen ls_replay_result_screen = {
    "replay-result", .rows = rows, .choose = choose,
    .tick = tick,    .draw = draw, .backdrop = ls_results_backdrop,
    .watches = true,
};
