/* The end of a run: the finish itself, and its ending. */
#include "game/route.h"
#include "game/run.h"
#include "game/screen.h"
#include "game/sound.h"

#define FINISH_SECONDS 3.2
#define ENDING_SECONDS 10.0
#define UNSKIPPABLE_SECONDS 0.8 /* a player is still stabbing at the controls */

/* Players may reach different goals, and the ending is the winner's. */
static int star_of(const ls_race *race)
{
    const int winner = ls_race_racer_in_place(race, 1);
    return winner < race->setup.player_count ? winner : 0;
}

static const ls_ending *ending_of_run(const ls_game *game)
{
    const ls_race *race = &game->state.run.race;
    const int player = star_of(race);
    if (race->setup.mode != LS_MODE_ARCADE || race->setup.single_stage ||
        race->racers[player].outcome != LS_GOAL) {
        return NULL;
    }
    return ls_ending_of(&game->endings,
                        &ls_run_course(game)->stages[race->cars[player].place.stage]);
}

void ls_finish_go_on(ls_game *game)
{
    const ls_state *state = &game->state;
    const ls_race *race = &state->run.race;
    const bool alone = race->racer_count == 1;
    const bool travels = ls_route_count(ls_run_course(game)) > 1 && !race->setup.single_stage;
    if (state->screen == LS_SCREEN_FINISH && ending_of_run(game)) {
        ls_show(game, LS_SCREEN_ENDING);
    } else if (state->run.computer) {
        ls_run_retry(game);
    } else if (state->screen != LS_SCREEN_MAP && alone && travels &&
               race->setup.mode == LS_MODE_ARCADE) {
        ls_show(game, LS_SCREEN_MAP);
    } else {
        ls_run_remeasure_medals(game);
        ls_show(game, alone ? LS_SCREEN_RESULTS : LS_SCREEN_STANDINGS);
    }
}

static bool skip(ls_game *game, const ls_press *press)
{
    if ((press->menu == LS_MENU_ACCEPT || press->menu == LS_MENU_BACK) &&
        ls_screen_age(game) > UNSKIPPABLE_SECONDS) {
        ls_finish_go_on(game);
        ls_sound_menu(game, LS_MENU_ACCEPT);
        return true;
    }
    return false;
}

static void play_for(ls_game *game, double seconds)
{
    ls_run_tick(game);
    if ((game->state.clock - game->state.shown_at) * LS_TICK_SECONDS >= seconds) {
        ls_finish_go_on(game);
    }
}

static void finish_tick(ls_game *game)
{
    play_for(game, FINISH_SECONDS);
}

static void finish_draw(ls_game *game, const ls_ui *ui)
{
    const ls_ending *ending = ending_of_run(game);
    for (int index = 0; ending && index < ending->actor_count; index++) {
        ls_art_expect(ui->art, ending->actors[index].image, LS_AS_SPRITE);
    }
    ls_art_expect(ui->art, "ui/medal", LS_AS_SPRITE);
    ls_accept_anywhere(game, ui);
}

const ls_screen ls_finish_screen = {
    "finish",
    .press = skip,
    .tick = finish_tick,
    .draw = finish_draw,
    .shows_hud = ls_always,
    .retries = true,
};

static void ending_tick(ls_game *game)
{
    play_for(game, ENDING_SECONDS);
}

static void ending_draw(ls_game *game, const ls_ui *ui)
{
    const ls_ending *ending = ending_of_run(game);
    const ls_race *race = &game->state.run.race;
    const double age = ls_screen_age(game);
    const double border = 22;
    ls_ui_cover(ui, ls_colour_with_alpha(LS_NAVY, 0.55 * ls_arrival(age, 0)));
    ls_accept_anywhere(game, ui);
    if (!ending) {
        return;
    }
    const double scale = ls_min(1.18, (ui->width - 2 * LS_MARGIN) / (LS_ENDING_WIDTH + 2 * border));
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
    const ls_ui words = ls_ui_arriving(&card, ls_arrival(age, 1.6), -40, 0);
    ls_ui_text(&words, 10, y, (ls_type){46, LS_NAVY, .width = 820, .script = true}, "%s",
               ending->caption);
    const ls_ui stamp = ls_ui_arriving(&card, ls_arrival(age, 2.2), 40, 0);
    ls_ui_panel(&stamp, (ls_box){880, y - 28, 310, 60}, LS_CORAL);
    ls_ui_text(&stamp, 1034, y + 2,
               (ls_type){LS_TEXT_SMALL, LS_NAVY, LS_ALIGN_CENTRE, .width = 270}, "%s",
               ls_run_course(game)->stages[race->cars[star_of(race)].place.stage].title);
}

const ls_screen ls_ending_screen = {"ending", .press = skip, .tick = ending_tick,
                                    .draw = ending_draw, .retries = true};
