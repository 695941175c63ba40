/* How a cup's event is going: the stars in hand, and what the next one takes. */
#include "present/hud_goal.h"

#include "career/wording.h"
#include "present/postcard.h"

#define GOAL_HEIGHT 56.0
#define CALL_HEIGHT 104.0
#define GAP 6.0
#define PADDING 26.0

enum { URGENT_TICKS = 5 * LS_TICKS_PER_SECOND };

/* A small HUD has no margin left to lean into. */
static void move_below(ls_ui *ui, const ls_hud *hud, double height)
{
    *ui = ls_ui_moved(ui, hud->small ? 0 : -(height + GAP) * LS_SLANT, height + GAP);
}

/* Against the clock all three are in hand at the start, and the target is the one to keep. */
static void draw_target(ls_ui *ui, const ls_hud *hud, const ls_heat *heat)
{
    const int stars = ls_heat_stars(heat, ls_heat_figure(heat, hud->frame->race, hud->player));
    const bool timed = ls_discipline_def_of(heat->event.discipline)->measure == LS_BY_TICKS;
    const int next = timed ? ls_most(stars - 1, 0) : ls_least(stars, LS_STARS - 1);
    ls_ui_panel(ui, (ls_box){0, 0, ui->width, GOAL_HEIGHT}, LS_GLASS);
    const double taken = 16 + ls_draw_stars(ui, 16, GOAL_HEIGHT / 2, ui->width / 10,
                                            timed || hud->racer->time > 0 ? stars : 0);
    const ls_type type = {LS_TEXT_BODY - 2, stars == LS_STARS ? LS_YELLOW : LS_CREAM,
                          LS_ALIGN_RIGHT, .width = ui->width - taken - 22};
    ls_ui_text(ui, ui->width - 16, GOAL_HEIGHT / 2, type, "%s",
               ls_target_words(ui->language, heat, next).text);
    move_below(ui, hud, GOAL_HEIGHT);
}

static void draw_call(const ls_ui *ui, const char *label, const char *call, ls_colour colour)
{
    ls_ui_plate(ui, (ls_box){0, 0, ui->width, CALL_HEIGHT}, colour);
    ls_ui_text(ui, PADDING + 12, 25, (ls_type){LS_TEXT_SMALL, colour, .width = ui->width - 60},
               "%s", label);
    ls_ui_text(ui, PADDING + 2, 69, (ls_type){LS_TEXT_LARGE, .width = ui->width - 2 * PADDING},
               "%s", call);
}

static void draw_drift(const ls_ui *ui, const ls_tally *tally)
{
    draw_call(ui, tally->drift > 0 ? LS_SAY(ui, "Drift +%d", tally->drift) : LS_SAY(ui, "Drift"),
              ls_score_in(ui->language, tally->points).text,
              tally->drift > 0 ? LS_YELLOW : LS_TURQUOISE);
}

static void draw_cut(const ls_ui *ui, const ls_hud *hud, const ls_heat *heat)
{
    const ls_cut cut = ls_next_cut(heat, hud->frame->race, hud->player);
    const bool safe = hud->racer->place <= cut.place;
    const int seconds = (cut.ticks + LS_TICKS_PER_SECOND - 1) / LS_TICKS_PER_SECOND;
    draw_call(ui, cut.ticks > 0 ? LS_SAY(ui, "Cut in %d s", seconds) : LS_SAY(ui, "At the finish"),
              safe ? LS_SAY(ui, "Safe")
                   : LS_SAY(ui, "Be %d%s", cut.place, ls_ordinal_ending(ui->language, cut.place)),
              safe ? LS_TURQUOISE : LS_CORAL);
}

static void draw_passenger(const ls_ui *ui, const ls_hud *hud, const ls_passenger *passenger)
{
    static const ls_colour colours[] = {
        [LS_WAITING] = LS_CREAM, [LS_PLEASED] = LS_TURQUOISE, [LS_LET_DOWN] = LS_MIST};
    const double age = (hud->tick - passenger->changed_tick) * LS_TICK_SECONDS;
    const ls_ui bubble = ls_ui_arriving(ui, ls_arrival(age, 0), -60, 0);
    ls_phrase words = ls_request_words(ui->language, passenger, hud->frame->settings->miles);
    if (passenger->asked == 0) {
        words = ls_say(ui->language, LS_MARK("Let's go!"));
    } else if (passenger->mood != LS_WAITING) {
        words = passenger->mood == LS_PLEASED ? ls_say(ui->language, LS_MARK("Lovely!"))
                                              : ls_say(ui->language, LS_MARK("Ouch!"));
    }
    ls_ui_panel(&bubble, (ls_box){0, 0, ui->width, CALL_HEIGHT}, colours[passenger->mood]);
    ls_ui_text(&bubble, PADDING, 32, (ls_type){32, LS_NAVY, .width = ui->width - 40}, "%s",
               words.text);
    ls_ui_image(&bubble, "ui/heart", 32, 78, 32, LS_CORAL);
    ls_ui_text(&bubble, 54, 78, (ls_type){LS_TEXT_BODY - 2, .colour = LS_NAVY}, "%d",
               passenger->met);

    /* Above, how much is done; below, how much of the stretch is left to do it in. */
    const double width = ui->width - 136;
    const double left = 1 - ls_stretch_share(hud->car);
    const double done = passenger->request == LS_ASK_CLEAN
                            ? 1 - left
                            : ls_min((double)passenger->done / ls_most(passenger->wanted, 1), 1);
    if (passenger->asked > 0 && passenger->mood == LS_WAITING) {
        ls_ui_panel(&bubble, (ls_box){110, 64, width, 18}, ls_colour_with_alpha(LS_NAVY, 0.2));
        ls_ui_panel(&bubble, (ls_box){110, 64, width * done, 18}, LS_CORAL);
        ls_ui_panel(&bubble, (ls_box){107, 86, width * left, 6}, LS_NAVY);
    }
}

void ls_hud_goal(ls_ui *ui, const ls_hud *hud)
{
    const ls_heat *heat = hud->frame->heat;
    const ls_tally *tally = &heat->tallies[hud->player];
    if (heat->event.discipline == LS_CUP_DRIFT) {
        draw_drift(ui, tally);
    } else if (heat->event.discipline == LS_CUP_ELIMINATION) {
        draw_cut(ui, hud, heat);
    } else if (heat->event.discipline == LS_CUP_PASSENGER) {
        draw_passenger(ui, hud, &tally->passenger);
    }
    if (ls_discipline_def_of(heat->event.discipline)->tallied) {
        move_below(ui, hud, CALL_HEIGHT);
    }
    draw_target(ui, hud, heat);
}

void ls_hud_cut_warning(const ls_ui *ui, const ls_hud *hud)
{
    const ls_heat *heat = hud->frame->heat;
    if (heat->event.discipline != LS_CUP_ELIMINATION || hud->racer->outcome != LS_RUNNING) {
        return;
    }
    const ls_cut cut = ls_next_cut(heat, hud->frame->race, hud->player);
    const bool out = heat->tallies[hud->player].out_in > 0;
    if (out || (cut.ticks > 0 && cut.ticks <= URGENT_TICKS && hud->racer->place > cut.place)) {
        const ls_ui middle = ls_ui_moved(ui, ui->width / 2, ui->height * 0.33);
        const int seconds = (cut.ticks + LS_TICKS_PER_SECOND - 1) / LS_TICKS_PER_SECOND;
        ls_ui_panel(&middle, (ls_box){-210, -42, 420, 84}, LS_CORAL);
        ls_ui_text(&middle, 0, 0, (ls_type){LS_TEXT_LARGE, LS_CREAM, LS_ALIGN_CENTRE, .width = 370},
                   "%s", out ? LS_SAY(ui, "Eliminated") : LS_SAY(ui, "Out in %d", seconds));
    }
}
