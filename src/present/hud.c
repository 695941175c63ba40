/* What the HUD says of the run: places, scores, times and the clock. */
#include "present/hud.h"

#include "modes/judge.h"
#include "modes/modes.h"
#include "modes/routes.h"
#include "present/ghost_names.h"
#include "present/hud_goal.h"
#include "present/hud_plates.h"
#include "text/letters.h"

#include <string.h>

enum { LONGEST_GHOST_NAME = 12 };

ls_colour ls_medal_colour(ls_medal medal)
{
    static const ls_colour colours[] = {LS_MIST, 0xfff0955cU, 0xffdfe8f5U, LS_YELLOW};
    return colours[medal];
}

const char *ls_medal_title(ls_medal medal)
{
    static const char *const names[] = {LS_MARK("No medal"), LS_MARK("Bronze"), LS_MARK("Silver"),
                                        LS_MARK("Gold")};
    return names[medal];
}

ls_phrase ls_racer_name(const ls_language *language, const ls_race *race, int racer)
{
    const int players = race->setup.player_count;
    if (racer >= players) {
        return ls_say(NULL, "%s", race->setup.rivals[racer - players].name);
    }
    if (race->setup.names[racer][0] != '\0') {
        return ls_say(NULL, "%s", race->setup.names[racer]);
    }
    return players == 1 ? ls_say(language, LS_MARK("You"))
                        : ls_say(language, LS_MARK("Player %d"), racer + 1);
}

/* Each of these draws at the origin, as wide as the area, and moves it down for the next. */

void ls_hud_pass_plate(ls_ui *ui)
{
    *ui = ls_ui_moved(
        ui, -(LS_HUD_PLATE_HEIGHT / 2 + LS_HUD_LINE_PITCH - LS_HUD_LINE_HEIGHT / 2) * LS_SLANT,
        LS_HUD_PLATE_HEIGHT + LS_HUD_LINE_PITCH - LS_HUD_LINE_HEIGHT);
}

static void draw_plate(ls_ui *ui, const char *label, const char *value, ls_colour colour)
{
    ls_ui_plate(ui, (ls_box){0, 0, ui->width, LS_HUD_PLATE_HEIGHT}, colour);
    ls_ui_text(ui, LS_HUD_PADDING + 6, 25,
               (ls_type){LS_TEXT_SMALL, colour, .width = ui->width - 2 * LS_HUD_PADDING}, "%s",
               label);
    const ls_type figure = {LS_TEXT_LARGE, .width = ui->width - 2 * LS_HUD_PADDING};
    ls_ui_text(ui, LS_HUD_PADDING - 4, 69, figure, "%s", value);
    ls_hud_pass_plate(ui);
}

static void draw_line(ls_ui *ui, const char *label, const char *value, ls_colour colour)
{
    ls_ui_panel(ui, (ls_box){0, 0, ui->width, LS_HUD_LINE_HEIGHT}, LS_GLASS);
    const ls_type figure = {LS_TEXT_BODY - 2, colour, .align = LS_ALIGN_RIGHT};
    const double taken =
        ls_ui_text(ui, ui->width - 20, LS_HUD_LINE_HEIGHT / 2, figure, "%s", value);
    const ls_type name = {LS_TEXT_SMALL, colour, .width = ui->width - taken - 56};
    ls_ui_text(ui, 20, LS_HUD_LINE_HEIGHT / 2, name, "%s", label);
    *ui = ls_ui_moved(ui, -LS_HUD_LINE_PITCH * LS_SLANT, LS_HUD_LINE_PITCH);
}

/* A gap is the player's own, as against a ghost: it has a plus for behind. */
static void draw_neighbour(ls_ui *ui, const ls_hud *hud, int place, ls_colour colour)
{
    const ls_race *race = hud->frame->race;
    if (place >= 1 && place <= race->racer_count) {
        const int other = ls_race_racer_in_place(race, place);
        const ls_figure gap =
            ls_gap_in(ui->language, ls_race_gap_seconds(race, hud->player, other));
        draw_line(ui, ls_racer_name(ui->language, race, other).text, gap.text, colour);
    }
}

static void draw_place(ls_ui *ui, const ls_hud *hud)
{
    const int place = hud->racer->place;
    const ls_colour colour = place == 1 ? LS_YELLOW : LS_CREAM;
    ls_ui_plate(ui, (ls_box){0, 0, ui->width, LS_HUD_PLATE_HEIGHT}, LS_CORAL);
    const ls_type number = {76, .colour = colour};
    double right = LS_HUD_PADDING +
                   ls_ui_text(ui, LS_HUD_PADDING, LS_HUD_PLATE_HEIGHT / 2, number, "%d", place);
    const char *ending = ls_ordinal_ending(ui->language, place);
    const bool is_point = ending[0] == '.'; /* which stands on the line */
    right += is_point ? ls_ui_text(ui, right, LS_HUD_PLATE_HEIGHT / 2, number, "%s", ending) : 0;
    ls_ui_text(ui, right + 12, 33, (ls_type){36, .colour = colour}, "%s", is_point ? "" : ending);
    const ls_type field = {LS_TEXT_BODY, LS_MIST, LS_ALIGN_RIGHT,
                           ui->width - LS_HUD_PADDING - right - 6};
    ls_ui_text(ui, ui->width - LS_HUD_PADDING, 74, field, "%s",
               LS_SAY(ui, "of %d", hud->frame->race->racer_count));
    ls_hud_pass_plate(ui);
    if (hud->racer->time > 0 && !hud->small) {
        draw_neighbour(ui, hud, place - 1, LS_CREAM);
        draw_neighbour(ui, hud, place + 1, LS_MIST);
    }
}

/* The best medal that can still be won. */
static void draw_medal_target(ls_ui *ui, const ls_medals *medals, int time)
{
    const ls_medal medal = ls_medal_won(medals, time);
    const int targets[] = {medals->bronze, medals->bronze, medals->silver, medals->gold};
    const ls_medal shown = medal == LS_NO_MEDAL ? LS_BRONZE : medal;
    draw_plate(ui, LS_MARKED(ui, ls_medal_title(shown)),
               ls_time_in(ui->language, targets[medal]).text, ls_medal_colour(medal));
}

static void draw_attempt(ls_ui *ui, const ls_attempt *attempt)
{
    const ls_lesson_def *lesson = ls_lesson_def_of(attempt->lesson);
    draw_plate(ui, LS_MARKED(ui, lesson->counted),
               LS_SAY(ui, "%d of %d", attempt->count, lesson->goal),
               ls_attempt_passes(attempt) ? LS_GREEN : LS_YELLOW);
}

ls_ui ls_hud_standing(ls_ui ui, const ls_hud *hud)
{
    const ls_race_frame *frame = hud->frame;
    if (frame->attempt) {
        draw_attempt(&ui, frame->attempt);
    } else if (ls_has_opponents(frame->race, &frame->views)) {
        draw_place(&ui, hud);
    } else if (frame->medals) {
        draw_medal_target(&ui, frame->medals, hud->racer->time);
    } else if (ls_mode_def_of(frame->race->setup.mode)->shows_score) {
        draw_plate(&ui, LS_SAY(&ui, "Score"), ls_score_in(ui.language, hud->racer->score).text,
                   LS_CORAL);
    }
    if (frame->heat) {
        ls_hud_goal(&ui, hud);
    }
    if (frame->rewound || (ls_setup_assisted(&frame->race->setup) && !frame->unrecorded)) {
        draw_line(&ui, frame->rewound ? LS_SAY(&ui, "Rewound") : LS_SAY(&ui, "Assisted"), "",
                  LS_MIST);
    }
    return ui;
}

/* A driver's name loses its last words, to fit beside a gap. */
static ls_phrase short_ghost_name(const ls_ui *ui, const ls_ghost_label *label)
{
    ls_phrase name = ls_ghost_name(ui->language, label);
    while (label->driver[0] && ls_count_characters(name.text) > LONGEST_GHOST_NAME) {
        char *space = strrchr(name.text, ' ');
        if (!space) {
            break;
        }
        *space = '\0';
    }
    return name;
}

/* A line stays while it has no gap, so that what is below it holds still. */
static void draw_ghost_gap(ls_ui *ui, const ls_hud *hud, int index, bool large)
{
    const ls_race_frame *frame = hud->frame;
    const ls_phrase name = short_ghost_name(ui, &frame->ghosts->labels[index]);
    double gap = 0;
    const bool known = ls_gap_now(frame->ghosts->tracks[index], frame->pace, frame->race, &gap);
    const ls_figure figure = known ? ls_gap_in(ui->language, gap) : (ls_figure){LS_DASH};
    const ls_colour colour = known ? (gap > 0 ? LS_CORAL : LS_TURQUOISE) : LS_MIST;
    const ls_ui top = *ui;
    (large ? draw_plate : draw_line)(ui, name.text, figure.text, colour);
    if (!large) {
        ls_ui_panel(&top, (ls_box){0, 0, 9, LS_HUD_LINE_HEIGHT},
                    ls_ghost_colour(frame->ghosts, index));
    }
}

/* A phone has room for two: the first, which was asked for or is the fastest, and the last. */
static void draw_ghost_gaps(ls_ui *ui, const ls_hud *hud)
{
    const int count = hud->frame->ghosts ? hud->frame->ghosts->count : 0;
    for (int index = 0; index < count; index++) {
        if (!hud->small || index == 0 || index == count - 1) {
            draw_ghost_gap(ui, hud, index, count == 1 && !hud->small);
        }
    }
}

static int lap_time(const ls_racer *racer)
{
    return racer->outcome == LS_GOAL ? racer->last_lap : racer->time - racer->lap_start;
}

static void draw_laps(ls_ui *ui, const ls_hud *hud)
{
    const ls_racer *racer = hud->racer;
    const int laps = hud->frame->race->laps;
    const int lap = racer->laps + (racer->outcome != LS_GOAL);

    if (laps == 1) {
        return;
    }
    if (hud->small) {
        draw_line(ui, laps ? LS_SAY(ui, "Lap %d of %d", lap, laps) : LS_SAY(ui, "Lap %d", lap), "",
                  LS_TURQUOISE);
        return;
    }
    if (ls_is_endless(hud->frame->race, hud->frame->course, hud->player)) {
        draw_plate(ui, LS_SAY(ui, "Lap"), ls_score_in(ui->language, lap).text,
                   LS_TURQUOISE); /* the clock has its time */
    } else if (laps > 0) {
        draw_plate(ui, LS_SAY(ui, "Lap"), LS_SAY(ui, "%d of %d", lap, laps), LS_TURQUOISE);
    } else {
        draw_plate(ui, LS_SAY(ui, "Lap %d", lap), ls_time_in(ui->language, lap_time(racer)).text,
                   LS_TURQUOISE);
    }
    if (racer->laps > 0) {
        draw_line(ui, LS_SAY(ui, "Last"), ls_time_in(ui->language, racer->last_lap).text, LS_CREAM);
        draw_line(ui, LS_SAY(ui, "Best"), ls_time_in(ui->language, racer->best_lap).text,
                  LS_YELLOW);
    }
}

static void draw_splits(ls_ui *ui, const ls_hud *hud)
{
    const ls_racer *racer = hud->racer;
    const int visits = ls_visits_listed(racer);
    const int split = visits > 1 ? racer->visits[visits - 2].split : 0;

    if (racer->timed || split > 0) { /* or it would only repeat the clock */
        draw_plate(ui, LS_SAY(ui, "Stage %d", racer->visit_count),
                   ls_time_in(ui->language, racer->time - split).text, LS_TURQUOISE);
    }
    if (split > 0) {
        draw_line(ui, racer->timed ? LS_SAY(ui, "Total") : LS_SAY(ui, "Split"),
                  ls_time_in(ui->language, racer->timed ? racer->time : split).text, LS_CREAM);
    }
}

ls_ui ls_hud_times(ls_ui ui, const ls_hud *hud)
{
    draw_ghost_gaps(&ui, hud);
    if (ls_counts_laps(hud->frame->race, hud->frame->course)) {
        draw_laps(&ui, hud);
    } else if (!hud->shared && !hud->small && !hud->frame->attempt) {
        draw_splits(&ui, hud);
    }
    return ui;
}

/* The seconds left; or, with no clock to beat, the time so far. */
void ls_hud_clock(const ls_ui *ui, const ls_hud *hud)
{
    const ls_racer *racer = hud->racer;
    if (!racer->timed) {
        const bool endless = ls_is_endless(hud->frame->race, hud->frame->course, hud->player);
        ls_ui_panel(ui, (ls_box){-225, 0, 450, LS_HUD_PLATE_HEIGHT}, LS_GLASS);
        ls_ui_panel(ui, (ls_box){-237, LS_HUD_PLATE_HEIGHT, 450, 8}, LS_YELLOW);
        ls_ui_text(ui, -4, LS_HUD_PLATE_HEIGHT / 2,
                   (ls_type){68, LS_YELLOW, LS_ALIGN_CENTRE, .width = 390}, "%s",
                   ls_time_in(ui->language, endless ? lap_time(racer) : racer->time).text);
        return;
    }
    const int seconds = (racer->clock + LS_TICKS_PER_SECOND - 1) / LS_TICKS_PER_SECOND;
    const bool low = seconds <= LS_LOW_TIME_SECONDS && racer->outcome == LS_RUNNING;
    const double since_beat = seconds - racer->clock * LS_TICK_SECONDS;
    const bool beats = low && seconds > 0 && hud->frame->settings->flashes;
    const double half = seconds > 99 ? 180 : 135;

    ls_ui_panel(ui, (ls_box){-half, -8, 2 * half, 160}, low ? LS_CORAL : LS_GLASS);
    ls_ui_panel(ui, (ls_box){-half - 18, 152, 2 * half, 9}, low ? LS_CREAM : LS_YELLOW);
    ls_ui figure = ls_ui_moved(ui, -6, 72);
    figure = ls_ui_scaled(&figure, beats ? 1.2 - 0.2 * ls_arrival(since_beat, 0) : 1);
    const ls_type type = {116, low ? LS_CREAM : LS_YELLOW, LS_ALIGN_CENTRE, .width = 2 * half - 40};
    ls_ui_text(&figure, 0, 0, type, "%d", seconds);
}
