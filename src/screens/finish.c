/* The end of a run: the finish itself, and its ending. */
#include "modes/modes.h"
#include "modes/routes.h"
#include "screens/chrome.h"
#include "screens/screens.h"

#define FINISH_SECONDS 3.2
#define ENDING_SECONDS 10.0
#define UNSKIPPABLE_SECONDS 0.8 /* a player is still stabbing at the controls */

/* Players may reach different goals, and the ending is the winner's. */
static int star_of(const ls_race *race)
{
    const int winner = ls_race_racer_in_place(race, 1);
    return winner < race->setup.player_count ? winner : 0;
}

static const ls_ending *ending_of_run(const ls_screen_context *context)
{
    const ls_race *race = &context->outing->run.state.race;
    const int player = star_of(race);
    if (ls_outing_heat(context->outing) || !ls_mode_def_of(race->setup.mode)->has_ending ||
        race->setup.single_stage || race->racers[player].outcome != LS_GOAL) {
        return NULL;
    }
    return ls_ending_of(context->endings,
                        &context->outing->run.course->stages[race->cars[player].place.stage]);
}

ls_move ls_after_finish(const ls_screen_context *context, const ls_screen *from)
{
    const ls_run *run = &context->outing->run;
    const ls_race *race = &run->state.race;
    const bool alone = race->racer_count == 1;
    const bool travels = ls_route_count(run->course) > 1 && !race->setup.single_stage;
    if (ls_outing_heat(context->outing)) {
        return ls_home(&ls_stars_screen, 0);
    }
    if (ls_outing_attempt(context->outing)) {
        return ls_home(&ls_lesson_screen, 0);
    }
    if (from == &ls_finish_screen && ending_of_run(context)) {
        return ls_home(&ls_ending_screen, 0);
    }
    if (!ls_run_has_local_seat(run)) {
        return ls_leave_for(context, LS_INTENT_RETRY, 0);
    }
    if (from != &ls_map_screen && alone && travels &&
        ls_mode_def_of(race->setup.mode)->has_ending) {
        return ls_home(&ls_map_screen, 0);
    }
    ls_outing_remeasure_medals(context->outing);
    return ls_home(alone ? &ls_results_screen : &ls_standings_screen, 0);
}

static ls_move skip(const ls_screen_context *context, const ls_screen *from, const ls_press *press)
{
    if (press->menu != LS_MENU_ACCEPT && press->menu != LS_MENU_BACK) {
        return ls_ignore();
    }
    if (ls_screen_age(context) <= UNSKIPPABLE_SECONDS) {
        return ls_silent(ls_stay());
    }
    return ls_sounding(ls_after_finish(context, from), LS_MENU_ACCEPT);
}

static ls_move play_for(const ls_screen_context *context, const ls_screen *from, double seconds)
{
    ls_roll_on(NULL, context);
    const bool over = (context->clock - context->shown_at) * LS_TICK_SECONDS >= seconds;
    return over ? ls_after_finish(context, from) : ls_stay();
}

static ls_move finish_press(void *state, const ls_screen_context *context, const ls_press *press)
{
    (void)state;
    return skip(context, &ls_finish_screen, press);
}

static ls_move finish_tick(void *state, const ls_screen_context *context)
{
    (void)state;
    return play_for(context, &ls_finish_screen, FINISH_SECONDS);
}

static void finish_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ending *ending = ending_of_run(context);
    for (int index = 0; ending && index < ending->actor_count; index++) {
        ls_art_expect(ui->art, ending->actors[index].image, LS_AS_SPRITE);
    }
    ls_art_expect(ui->art, "ui/medal", LS_AS_SPRITE);
    ls_accept_anywhere(context, ui);
}

/* The finish belongs to its fanfare. */
static ls_backdrop finish_backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    (void)context;
    return (ls_backdrop){.hud = true, .music = LS_RADIO_MUTED};
}

const ls_screen ls_finish_screen = {
    "finish",
    .press = finish_press,
    .tick = finish_tick,
    .draw = finish_draw,
    .backdrop = finish_backdrop,
    .retries = true,
    .wary = true,
};

static ls_move ending_press(void *state, const ls_screen_context *context, const ls_press *press)
{
    (void)state;
    return skip(context, &ls_ending_screen, press);
}

static ls_move ending_tick(void *state, const ls_screen_context *context)
{
    (void)state;
    return play_for(context, &ls_ending_screen, ENDING_SECONDS);
}

static void ending_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ending *ending = ending_of_run(context);
    const ls_race *race = &context->outing->run.state.race;
    const double age = ls_screen_age(context);
    const double border = 22;
    ls_ui_cover(ui, ls_colour_with_alpha(LS_NAVY, 0.55 * ls_arrival(age, 0)));
    ls_accept_anywhere(context, ui);
    if (!ending) {
        return;
    }
    const double scale = ls_min(ls_min(1.18, ui->height / 860),
                                (ui->width - 2 * LS_MARGIN) / (LS_ENDING_WIDTH + 2 * border));
    ls_ui card =
        ls_ui_moved(ui, ui->width / 2, ui->height / 2 + (1 - ls_bounce(age / 0.8)) * ui->height);
    card = ls_ui_scaled(&card, scale);
    card = ls_ui_moved(&card, -LS_ENDING_WIDTH / 2, -LS_ENDING_HEIGHT / 2 - 52);
    const ls_box paper = {-border, -border, LS_ENDING_WIDTH + 2 * border, LS_ENDING_HEIGHT + 148};
    ls_ui_fill(&card, (ls_box){paper.x + 12, paper.y + 14, paper.width, paper.height}, 0x70000010U,
               0x70000010U);
    ls_ui_fill(&card, paper, LS_CREAM, 0xffffe6bcU);
    ls_ending_draw(&card, ending, &race->setup.players[star_of(race)], age);

    const double y = LS_ENDING_HEIGHT + 60;
    const double wider = 310 * ls_max(1 / scale - 1, 0); /* the stamp keeps its size */
    const ls_ui words = ls_ui_arriving(&card, ls_arrival(age, 1.6), -40, 0);
    ls_ui_text(&words, 10, y, (ls_type){46, LS_NAVY, .width = 820 - wider, .script = true}, "%s",
               LS_CONTENT(context, ending->caption));
    const ls_ui stamp = ls_ui_arriving(&card, ls_arrival(age, 2.2), 40, 0);
    ls_ui_panel(&stamp, (ls_box){880 - wider, y - 28, 310 + wider, 60}, LS_CORAL);
    ls_ui_text(
        &stamp, 1034 - wider / 2, y + 2,
        (ls_type){ls_max(LS_TEXT_SMALL, LS_TEXT_SMALL / scale), LS_NAVY, LS_ALIGN_CENTRE,
                  .width = 286 + wider},
        "%s",
        LS_CONTENT(
            context,
            context->outing->run.course->stages[race->cars[star_of(race)].place.stage].title));
}

const ls_screen ls_ending_screen = {
    "ending",
    .press = ending_press,
    .tick = ending_tick,
    .draw = ending_draw,
    .backdrop = ls_results_backdrop,
    .retries = true,
    .wary = true,
};
