/* The results of a lone run, and the standings of one with others in it. */
#include "screens/results.h"

#include "modes/modes.h"
#include "present/hud.h"
#include "screens/chrome.h"
#include "screens/duels.h"
#include "screens/online/online.h"
#include "screens/screens.h"
#include "screens/standings.h"
#include "screens/tables.h"
#include "screens/tallies.h"

#define COUNT_UP_SECONDS 1.2

enum { MOST_BUTTONS = 4 }; /* that a phone has room for */

/* A run against ghosts has two pages: how it stands with them, and then its own figures. */
typedef struct results_screen {
    int shows_figures;
    int turned_at;
} results_screen;

/* Where the parts of the results go. A list that stands alone has the last place. */
static const struct layout {
    double figure_x, figure_y, figure_width, medal_x, medal_y;
    ls_box tallies, splits, alone, graph;
    double turn_x, turn_y;
} layouts[LS_SHAPE_COUNT] = {
    [LS_ROOMY] = {720,
                  340,
                  860,
                  480,
                  10,
                  {134, 544, 600},
                  {760, 544, 600},
                  {450, 544, 600},
                  {760, 544, 590, 342},
                  720,
                  916},
    [LS_SIDEWAYS] = {280,
                     300,
                     500,
                     0,
                     270,
                     {610, 220, 420},
                     {1050, 220, 540},
                     {800, 220, 640},
                     {1050, 220, 520, 342},
                     1050,
                     610},
    [LS_UPRIGHT] = {450,
                    400,
                    760,
                    365,
                    -121,
                    {170, 620, 620},
                    {170, 1010, 620},
                    {150, 720, 660},
                    {70, 985, 760, 330},
                    450,
                    1362},
};

void ls_add_again_rows(const ls_screen_context *context, ls_menu *menu)
{
    ls_menu_add(menu, LS_ROW_RETRY, LS_SAY(context, "Retry"), "");
    if (context->outing->state.verdict.entry.replay[0]) {
        ls_menu_add(menu, LS_ROW_WATCH, LS_SAY(context, "Replay"), "");
    }
}

ls_move ls_choose_again(const ls_screen_context *context, int id)
{
    return id == LS_ROW_RETRY
               ? ls_leave_for(context, LS_INTENT_RETRY, 0)
               : ls_open_replay(context, context->outing->state.verdict.entry.replay);
}

/* Once there is a name, records go in under it, and signing is only offered. */
static bool asks_for_name(const ls_screen_context *context)
{
    return context->outing->state.verdict.to_sign && !context->settings->name[0];
}

static ls_move back(void *state, const ls_screen_context *context)
{
    (void)state;
    (void)context;
    return ls_home(NULL, 0);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const bool asks = asks_for_name(context);
    const bool may_drive_on = ls_outing_can_continue(context->outing);
    const char *onward = may_drive_on ? LS_MARK("Stop") : LS_MARK("Continue");
    ls_menu_add(menu, LS_ROW_CONTINUE, LS_MARKED(context, asks ? LS_MARK("Sign it") : onward), "");
    if (may_drive_on) {
        ls_menu_add(menu, LS_ROW_DRIVE, LS_SAY(context, "Drive on"), "");
    }
    ls_add_again_rows(context, menu);
    if (!may_drive_on) {
        ls_add_placing_row(context, menu);
    }
    if (context->outing->state.verdict.to_sign && !asks && menu->count < MOST_BUTTONS) {
        ls_menu_add(menu, LS_ROW_NAME, LS_SAY(context, "Sign it"), "");
    }
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)step;
    if (id == LS_ROW_NAME || (id == LS_ROW_CONTINUE && asks_for_name(context))) {
        return ls_home(&ls_initials_screen, 0);
    }
    if (id == LS_ROW_CONTINUE) {
        return back(state, context);
    }
    if (id == LS_ROW_BOARDS) {
        return ls_open_placing(context);
    }
    if (id == LS_ROW_DRIVE) {
        ls_outing_continue(context->outing);
        return ls_open_run(context);
    }
    return ls_choose_again(context, id);
}

static ls_phrase describe_run(const ls_screen_context *context)
{
    const ls_setup *setup = &context->outing->run.state.race.setup;
    const ls_course *course = context->outing->run.course;
    ls_phrase caption = {""};
    ls_caption_add(&caption, LS_MARKED(context, ls_mode_def_of(setup->mode)->title));
    ls_caption_add(&caption, LS_CONTENT(context, setup->single_stage
                                                     ? course->stages[setup->start_stage].title
                                                     : course->title));
    return caption;
}

/* Draws about the origin. */
static void draw_verdict(const ls_screen_context *context, const ls_ui *ui, double width)
{
    const ls_phrase caption = ls_verdict_caption(context);
    const char *text = caption.text;
    if (!text[0]) {
        return;
    }
    ls_spots_outline(context->spots, NULL, text);
    const ls_type type = {LS_TEXT_BODY, LS_NAVY, LS_ALIGN_CENTRE, .width = width};
    const ls_ui tag =
        ls_ui_scaled(ui, ls_bounce((ls_screen_age(context) - 0.6) / LS_ARRIVAL_SECONDS));
    const double half = ls_ui_text_width(ui, type, text) / 2 + 36;
    ls_ui_panel(&tag, (ls_box){-half, -29, 2 * half, 58},
                context->outing->state.verdict.row >= 0 ? LS_TURQUOISE : LS_MIST);
    ls_ui_text(&tag, 0, 0, type, "%s", text);
}

static ls_ui list_at(const ls_ui *sheet, ls_box box)
{
    ls_ui list = ls_ui_moved(sheet, box.x, box.y);
    list.width = box.width;
    return list;
}

static bool has_ghosts(const ls_screen_context *context)
{
    return context->outing->run.ghosts.count > 0;
}

static bool fits(const void *state, int clock)
{
    return ls_is_below(((const results_screen *)state)->turned_at, clock + 1);
}

static ls_move turn_page(void *state, const ls_screen_context *context, const ls_press *press)
{
    results_screen *screen = state;
    if (!has_ghosts(context) || press->repeated ||
        (press->menu != LS_MENU_UP && press->menu != LS_MENU_DOWN)) {
        return ls_ignore();
    }
    screen->shows_figures = !screen->shows_figures;
    screen->turned_at = context->clock;
    return ls_stay();
}

static void draw_page_turner(const results_screen *screen, const ls_screen_context *context,
                             const ls_ui *sheet)
{
    const ls_ui turner =
        ls_ui_moved(sheet, layouts[sheet->shape].turn_x, layouts[sheet->shape].turn_y);
    const ls_type type = {LS_TEXT_SMALL, LS_MIST, LS_ALIGN_CENTRE, .width = 400};
    const double half = ls_ui_text(&turner, 14, 0, type, "%s",
                                   screen->shows_figures ? LS_SAY(sheet, "Ghosts")
                                                         : LS_SAY(sheet, "More figures")) /
                        2;
    ls_ui_arrow(&turner, -half - 12, 0, 13, screen->shows_figures ? LS_UPWARD : LS_DOWNWARD,
                LS_YELLOW);
    const double below = sheet->shape == LS_ROOMY ? 28 : LS_TARGET / 2.0;
    ls_spots_add(context->spots, &turner, (ls_box){-240, below - LS_TARGET, 480, LS_TARGET},
                 LS_NO_ROW, LS_MENU_DOWN);
}

static void draw_page(const results_screen *screen, const ls_screen_context *context,
                      const ls_ui *sheet)
{
    const ls_run *run = &context->outing->run;
    const ls_race *race = &run->state.race;
    const struct layout *layout = &layouts[sheet->shape];
    const bool has_splits = race->racers[0].visit_count > 1 || race->racers[0].laps > 0;
    ls_screen_context page = *context;
    page.shown_at = ls_most(context->shown_at, screen->turned_at - LS_TICKS_PER_SECOND / 5);
    if (has_ghosts(context) && !screen->shows_figures) {
        const ls_phrase summary = ls_duels_summary(context);
        ls_phrase spoken = summary;
        ls_caption_add(&spoken, ls_verdict_caption(context).text);
        ls_spots_outline(context->spots, NULL, spoken.text);
        ls_draw_duels(&page, list_at(sheet, layout->tallies));
        ls_draw_gap_graph(sheet, layout->graph, run,
                          summary.text[0] ? summary.text : LS_SAY(sheet, "Along the road"),
                          ls_screen_age(&page) - 0.3);
    } else if (has_splits && !race->setup.single_stage) {
        ls_draw_tallies(&page, list_at(sheet, layout->tallies));
        ls_draw_splits(&page, list_at(sheet, layout->splits));
    } else {
        ls_draw_tallies(&page, list_at(sheet, layout->alone));
    }
    if (has_ghosts(context)) {
        draw_page_turner(screen, context, sheet);
    }
}

static void results_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    static const char *const headings[] = {[LS_RUNNING] = LS_MARK("Results"),
                                           [LS_GOAL] = LS_MARK("You made it"),
                                           [LS_TIME_UP] = LS_MARK("Out of time")};
    const ls_run_state *run = &context->outing->run.state;
    const ls_verdict *verdict = &context->outing->state.verdict;
    const ls_outcome outcome = run->race.racers[0].outcome;
    const double age = ls_screen_age(context);
    const ls_phrase winner = ls_duels_heading(context);
    const ls_ui sheet =
        ls_draw_sheet(context, ui, winner.text[0] ? winner.text : LS_MARKED(ui, headings[outcome]),
                      describe_run(context).text);

    const struct layout *layout = &layouts[ui->shape];
    const ls_ui middle = ls_ui_moved(&sheet, layout->figure_x, layout->figure_y);
    const bool by_time = verdict->entry.table.by_time;
    const char *measure = by_time ? LS_MARK("Time") : LS_MARK("Score");
    const ls_figure figure =
        by_time ? ls_time_in(context->language, verdict->entry.ticks)
                : ls_score_in(context->language,
                              llround(verdict->entry.score * ls_settle(age / COUNT_UP_SECONDS)));
    ls_ui_text(&middle, 0, -106, (ls_type){LS_TEXT_BODY, LS_MIST, .align = LS_ALIGN_CENTRE}, "%s",
               LS_MARKED(ui, verdict->by_lap ? LS_MARK("Best lap") : measure));
    ls_ui_text(&middle, 0, 0,
               (ls_type){124, LS_YELLOW, LS_ALIGN_CENTRE, .width = layout->figure_width}, "%s",
               figure.text);
    const ls_medal medal = run->has_medals && outcome == LS_GOAL
                               ? ls_medal_won(&run->medals, verdict->entry.ticks)
                               : LS_NO_MEDAL;
    if (medal != LS_NO_MEDAL) {
        ls_ui_image(&middle, "ui/medal", layout->medal_x, layout->medal_y,
                    (ui->shape == LS_ROOMY ? 190 : 110) * ls_bounce((age - 0.5) / 0.5),
                    ls_medal_colour(medal));
    }
    const ls_ui below = ls_ui_moved(&middle, 0, 136);
    draw_verdict(context, &below, layout->figure_width);
    draw_page(state, context, &sheet);
}

const ls_screen ls_results_screen = {
    "results",
    sizeof(results_screen),
    fits,
    .press = turn_page,
    .rows = rows,
    .choose = choose,
    .back = back,
    .tick = ls_roll_on,
    .draw = results_draw,
    .backdrop = ls_results_backdrop,
    .retries = true,
    .wary = true,
};

static void standings_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_race *race = &context->outing->run.state.race;
    const bool won = race->setup.player_count == 1 && race->racers[0].place == 1 &&
                     race->racers[0].outcome == LS_GOAL;
    const ls_ui sheet =
        ls_draw_sheet(context, ui, won ? LS_SAY(ui, "You win") : LS_SAY(ui, "Standings"),
                      describe_run(context).text);
    ls_box body = ls_sheet_body(&sheet);
    body.height -= 72;
    ls_draw_standings(&sheet, body, race, ls_screen_age(context));
    const ls_ui below = ls_ui_moved(&sheet, sheet.width / 2, body.y + body.height + 38);
    draw_verdict(context, &below, body.width - 80);
}

const ls_screen ls_standings_screen = {
    "standings",
    .rows = rows,
    .choose = choose,
    .back = back,
    .tick = ls_roll_on,
    .draw = standings_draw,
    .backdrop = ls_results_backdrop,
    .retries = true,
    .wary = true,
};
