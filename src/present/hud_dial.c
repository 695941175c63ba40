/* The rev counter, with the speed and the gear: a dial, or a plate where there is no room. */
#include "present/hud.h"

#include "modes/modes.h"

#define RADIUS 148.0
#define SWEEP 0.7 /* turns from idle to the limit */
#define WARM_REVS 0.6
#define RED_REVS 0.85
#define MILES_IN_A_KILOMETRE 0.621371

enum { LAMPS = 27, COMPACT_LAMPS = 14 };

static double red_revs(const ls_hud *hud)
{
    return hud->modern ? LS_SHIFT_REVS : RED_REVS;
}

static ls_colour lamp_colour(const ls_hud *hud, double revs)
{
    if (revs >= red_revs(hud)) {
        return LS_CORAL;
    }
    return ls_colour_mix(LS_TURQUOISE, LS_YELLOW, ls_share(revs, WARM_REVS / 2, WARM_REVS + 0.1));
}

static double revs_shown(const ls_hud *hud)
{
    return ls_mix(hud->frame->before->cars[hud->player].revs, hud->car->revs, hud->frame->blend);
}

static int speed_shown(const ls_hud *hud)
{
    return ls_round(hud->car->speed / LS_KMH *
                    (hud->frame->settings->miles ? MILES_IN_A_KILOMETRE : 1));
}

static void draw_revs(const ls_ui *ui, const ls_hud *hud)
{
    const int lamps = hud->shared ? COMPACT_LAMPS : LAMPS;
    const double revs = revs_shown(hud);
    const double outer = RADIUS - 10;
    for (int lamp = 0; lamp < lamps; lamp++) {
        const double share = (double)lamp / lamps;
        const double from = (share - 0.5) * SWEEP;
        const ls_colour colour = lamp_colour(hud, share);
        const ls_colour dark =
            share >= red_revs(hud) ? ls_colour_with_alpha(colour, 0.35) : LS_FAINT;
        ls_ui_ring_part(ui, outer - ls_mix(14, 32, share), outer, from, from + 0.74 * SWEEP / lamps,
                        ls_colour_mix(dark, colour, 1 + revs * (lamps - 1) - lamp));
    }
}

static bool shift_is_due(const ls_hud *hud)
{
    const ls_race *race = hud->frame->race;
    const int top_gear = hud->modern ? LS_MODERN_GEARS - 1 : LS_GEAR_HIGH;
    return hud->player < race->setup.player_count &&
           race->setup.players[hud->player].manual_gears && hud->car->gear < top_gear &&
           hud->car->revs >= red_revs(hud) && !(hud->modern && race->countdown > 0);
}

/* Under Modern it is also the shift light. */
static void draw_gear(const ls_ui *ui, const ls_hud *hud, double x, double y)
{
    if (ls_mode_def_of(hud->frame->race->setup.mode)->simple) {
        return;
    }
    const ls_box box = {x - 46, y - 21, 92, 42};
    const bool due = shift_is_due(hud);
    ls_type type = {LS_TEXT_BODY - 2, LS_NAVY, .align = LS_ALIGN_CENTRE};
    if (!hud->modern) {
        const bool low = hud->car->gear == LS_GEAR_LOW;
        const ls_colour colour = low ? LS_TURQUOISE : LS_YELLOW;
        ls_ui_panel(ui, box, due ? LS_CORAL : colour);
        ls_ui_text(ui, x - 1, y, type, "%s", low ? LS_SAY(ui, "Lo") : LS_SAY(ui, "Hi"));
        return;
    }
    if (due) {
        ls_ui_glow(ui, x, y, 130, LS_GREEN);
    }
    ls_ui_panel(ui, box, due ? LS_GREEN : LS_CREAM);
    type.size = LS_TEXT_BODY + 2;
    ls_ui_text(ui, due ? x - 17 : x - 1, y, type, "%d", hud->car->gear + 1);
    if (due) {
        ls_ui_arrow(ui, x + 17, y + 5, 18, LS_UPWARD, LS_NAVY);
    }
}

void ls_hud_dial(const ls_ui *ui, const ls_hud *hud)
{
    ls_ui_disc(ui, 0, 0, RADIUS, LS_GLASS);
    draw_revs(ui, hud);
    ls_ui_text(ui, -6, -10, (ls_type){68, .align = LS_ALIGN_CENTRE}, "%d", speed_shown(hud));
    ls_ui_text(ui, -4, 52, (ls_type){LS_TEXT_SMALL, LS_MIST, LS_ALIGN_CENTRE, .as_typed = true},
               "%s", hud->frame->settings->miles ? LS_SAY(ui, "mph") : LS_SAY(ui, "km/h"));
    draw_gear(ui, hud, 0, 101);
}

void ls_hud_speed(const ls_ui *ui, const ls_hud *hud, double height)
{
    const double revs = revs_shown(hud);
    const double pitch = (ui->width - 34) / COMPACT_LAMPS;
    ls_ui_panel(ui, (ls_box){0, 0, ui->width, height}, LS_GLASS);
    for (int lamp = 0; lamp < COMPACT_LAMPS; lamp++) {
        const ls_colour colour = lamp_colour(hud, (double)lamp / COMPACT_LAMPS);
        ls_ui_panel(ui, (ls_box){12 + lamp * pitch, height - 24, 0.74 * pitch, 14},
                    ls_colour_mix(LS_FAINT, colour, 1 + revs * (COMPACT_LAMPS - 1) - lamp));
    }
    const double middle = height / 2 - 11;
    ls_ui_text(ui, ui->width - 124, middle, (ls_type){52, .align = LS_ALIGN_RIGHT}, "%d",
               speed_shown(hud));
    draw_gear(ui, hud, ui->width - 60, middle);
}
