/* The menu before an event of a cup: what it asks, and who drives what. */
#include "modes/routes.h"
#include "present/race_frame.h"
#include "screens/cups.h"
#include "screens/showroom.h"

#define CARD_WIDTH ((double)LS_PANE_WIDTH)
#define CARD_HEIGHT 520.0

static const ls_cup_run *briefed(const ls_screen_context *context)
{
    return &context->outing->state.cup_run;
}

ls_move ls_start_event(const ls_screen_context *context)
{
    ls_outing_drive_event(context->outing);
    ls_suggest_song(context, context->outing->run.course->billing.song);
    return ls_open_run(context);
}

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    const int players = context->outing->state.choices.players;
    const ls_entrant car = ls_outing_cup_car(context->outing, 0);
    ls_menu_add(menu, LS_ROW_DRIVE, LS_SAY(context, "Drive"), "");
    if (players == 1) {
        ls_menu_add_choice(menu, LS_ROW_CAR, LS_SAY(context, "Car"),
                           LS_CONTENT(context, car.car.title));
        ls_menu_add_choice(menu, LS_ROW_COLOUR, LS_SAY(context, "Colour"),
                           LS_MARKED(context, ls_colour_title(car.colour)));
        ls_menu_add_choice(menu, LS_ROW_GEARS, LS_SAY(context, "Gears"),
                           LS_MARKED(context, ls_gears_title(car.manual_gears)));
    } else {
        ls_menu_add(menu, LS_ROW_SEATS, LS_SAY(context, "Seats and cars"), "");
    }
    if (players == 1 && ls_has_only_fingers(context)) {
        return;
    }
    ls_menu_add_choice(menu, LS_ROW_PLAYERS, LS_SAY(context, "Players"),
                       ls_figure_score(players).text);
    ls_menu_explain(menu, LS_MARK("Up to four share the screen, and the career. Whoever does best "
                                  "wins the stars."));
}

/* The cursor stays on the last row, as the rows above it come and go. */
static void choose_players(const ls_screen_context *context, int step)
{
    ls_choices *choices = &context->outing->state.choices;
    ls_menu menu;
    choices->players = ls_cycled(choices->players - 1, step, LS_MAX_LOCAL_PLAYERS) + 1;
    ls_controls_seat(context->controls, 1);
    ls_menu_begin(&menu, 0);
    rows(NULL, context, &menu);
    *context->cursor = ls_cursor_at(menu.count - 1);
}

static void choose_car(const ls_screen_context *context, int step)
{
    const ls_roster *roster = &context->profile->roster;
    const ls_car_spec *car =
        ls_roster_find_car(roster, ls_outing_cup_car(context->outing, 0).car.name, NULL);
    const int next = ls_profile_next_car(context->profile, (int)(car - roster->cars), step,
                                         (int)briefed(context)->car_class);
    ls_copy_text(context->settings->car, sizeof context->settings->car, roster->cars[next].name);
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    ls_settings *settings = context->settings;
    const int players = context->outing->state.choices.players;
    const bool seated = players == 1 || ls_controls_joined(context->controls) == players;
    if (id == LS_ROW_DRIVE && seated) {
        return ls_start_event(context);
    }
    if (id == LS_ROW_DRIVE || id == LS_ROW_SEATS) {
        return ls_push(&ls_join_screen, LS_JOIN_FOR_CUP);
    }
    if (id == LS_ROW_CAR) {
        choose_car(context, step);
    } else if (id == LS_ROW_COLOUR) {
        settings->colour =
            ls_profile_next_colour(context->profile, ls_first_car(context->profile).colour, step);
    } else if (id == LS_ROW_GEARS) {
        settings->run.manual_gears = !settings->run.manual_gears;
    } else {
        choose_players(context, step);
    }
    return ls_stay();
}

/* The car on the road behind is the chosen one too. */
static ls_move tick(void *state, const ls_screen_context *context)
{
    (void)state;
    const ls_entrant car = ls_outing_cup_car(context->outing, 0);
    ls_car *driven = &context->outing->run.state.race.cars[0];
    ls_copy_text(driven->model, sizeof driven->model, car.car.name);
    driven->colour = car.colour;
    return ls_stay();
}

static ls_phrase describe_road(const ls_screen_context *context)
{
    const ls_course *course = context->outing->run.course;
    const ls_setup setup = ls_outing_cup_setup(context->outing);
    const int laps = setup.laps > 0 ? setup.laps : ls_rules_row(ls_setup_rules(&setup))->laps;
    ls_phrase caption = {""};
    ls_caption_add(&caption, LS_CONTENT(context, course->title));
    ls_caption_add(&caption, course->mirrored ? LS_SAY(context, "Mirrored") : "");
    if (ls_course_has_laps(course)) {
        ls_caption_add(&caption, LS_SAY_COUNT(context, "%d lap", "%d laps", laps));
    }
    return caption;
}

static void draw_targets(const ls_screen_context *context, const ls_ui *card)
{
    const ls_cup_run *cup_run = briefed(context);
    const ls_heat *heat = &cup_run->heat;
    const ls_showing best = ls_career_best(ls_career_of(context), cup_run->cup_name, &heat->event);
    const char *aim = LS_MARKED(card, ls_discipline_def_of(heat->event.discipline)->aim);
    ls_spots_outline(context->spots, NULL, aim);
    ls_ui_text(card, 94, 48, (ls_type){LS_TEXT_BODY + 2, LS_YELLOW, .width = 720}, "%s",
               describe_road(context).text);
    ls_ui_paragraph(card, 76, 84, (ls_type){LS_TEXT_SMALL + 2, .width = 720}, aim);
    for (int star = 0; star < LS_STARS; star++) {
        ls_ui line = ls_ui_moved(card, 36 - star * 72 * LS_SLANT, 232 + star * 72);
        line = ls_ui_arriving(&line, ls_arrival(ls_screen_age(context), 0.2 + star * 0.08), 60, 0);
        const bool won = best.stars > star;
        ls_ui_panel(&line, (ls_box){0, 0, 500, 64}, won ? 0x502ee0d0U : LS_ROW);
        ls_draw_stars(&line, 18, 32, 44, star + 1);
        ls_ui_text(&line, 476, 32,
                   (ls_type){LS_TEXT_BODY + 2, LS_CREAM, LS_ALIGN_RIGHT, .width = 300}, "%s",
                   ls_target_words(card->language, heat, star).text);
    }
    const ls_preview *preview = ls_event_preview(context, cup_run->cup, cup_run->event);
    if (preview) {
        ls_ui_disc(card, 664, 340, 112, LS_FAINT);
        ls_draw_outline(card, preview, heat->event.mirrored, 664, 340, 108);
    }
    const ls_phrase figure = ls_figure_words(card->language, heat->event.discipline, best.figure);
    ls_ui_text(card, 6, 478, (ls_type){LS_TEXT_SMALL + 2, LS_TURQUOISE, .width = 720}, "%s",
               best.finished ? LS_SAY(card, "Your best: %s", figure.text)
                             : LS_SAY(card, "Not driven yet"));
}

static void draw_car(const ls_screen_context *context, const ls_ui *card)
{
    const ls_entrant car = ls_outing_cup_car(context->outing, 0);
    const ls_ui figures = ls_ui_moved(card, 20, 396);
    ls_ui_text(card, 100, 70, (ls_type){56, .script = true}, "%s",
               LS_CONTENT(context, car.car.title));
    ls_ui_glow(card, CARD_WIDTH / 2 + 20, 250, 250, 0xff4a5c9cU);
    ls_show_car(card, &car, 33, CARD_WIDTH / 2 - 40, 352, 270, LS_WHITE);
    const ls_setup setup = ls_outing_cup_setup(context->outing);
    ls_show_car_figures(context, &figures, &car.car, &setup, (ls_box){0, 0, 710, 42}, 1);
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_phrase heading =
        ls_event_words(ui->language, &briefed(context)->heat.event, &context->profile->roster);
    const ls_ui pane = ls_draw_page(context, ui, heading.text);
    if (ls_draw_help(context, &pane)) {
        return;
    }
    const ls_ui card = ls_ui_scaled(&pane, pane.width / CARD_WIDTH);
    const int id = ls_chosen_row(context);
    ls_ui_panel(&card, (ls_box){0, 0, CARD_WIDTH, CARD_HEIGHT}, LS_NAVY);
    ls_ui_plate(&card, (ls_box){0, 0, CARD_WIDTH, CARD_HEIGHT}, LS_YELLOW);
    (id == LS_ROW_CAR || id == LS_ROW_COLOUR ? draw_car : draw_targets)(context, &card);
}

const ls_screen ls_briefing_screen = {
    "briefing", .rows = rows, .choose = choose, .tick = tick, .draw = draw, .curtain = true,
};
