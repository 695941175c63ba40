/* The rev counter, with the speed and the gear inside it. */
#include "present/hud.h"

#include "modes/modes.h"

#define RADIUS 148.0
#define SWEEP 0.7 /* turns from idle to the limit */
#define WARM_REVS 0.6
#define RED_REVS 0.85
#define MILES_IN_A_KILOMETRE 0.621371

enum { LAMPS = 27, COMPACT_LAMPS = 14 };

static ls_colour lamp_colour(double revs)
{
    if (revs >= RED_REVS) {
        return LS_CORAL;
    }
    return ls_colour_mix(LS_TURQUOISE, LS_YELLOW, ls_share(revs, WARM_REVS / 2, WARM_REVS + 0.1));
}

static void draw_revs(const ls_ui *ui, double revs, int lamps)
{
    const double outer = RADIUS - 10;
    for (int lamp = 0; lamp < lamps; lamp++) {
        const double share = (double)lamp / lamps;
        const double from = (share - 0.5) * SWEEP;
        const ls_colour colour = lamp_colour(share);
        const ls_colour dark = share >= RED_REVS ? ls_colour_with_alpha(colour, 0.35) : LS_FAINT;
        ls_ui_ring_part(ui, outer - ls_mix(14, 32, share), outer, from, from + 0.74 * SWEEP / lamps,
                        ls_colour_mix(dark, colour, 1 + revs * (lamps - 1) - lamp));
    }
}

static void draw_gear(const ls_ui *ui, const ls_hud *hud)
{
    const bool manual = hud->frame->race->setup.players[hud->player].manual_gears;
    const bool low = hud->car->gear == LS_GEAR_LOW;
    const bool change_up = manual && low && hud->car->revs >= RED_REVS;
    const ls_colour colour = low ? LS_TURQUOISE : LS_YELLOW;
    ls_ui_panel(ui, (ls_box){-46, 80, 92, 42}, change_up ? LS_CORAL : colour);
    ls_ui_text(ui, -1, 101, (ls_type){LS_TEXT_BODY - 2, LS_NAVY, .align = LS_ALIGN_CENTRE}, "%s",
               low ? LS_SAY(ui, "Lo") : LS_SAY(ui, "Hi"));
}

void ls_hud_dial(const ls_ui *ui, const ls_hud *hud)
{
    const ls_race_frame *frame = hud->frame;
    const ls_car *before = &frame->before->cars[hud->player];
    const bool miles = frame->settings->miles;
    const double speed = hud->car->speed / LS_KMH * (miles ? MILES_IN_A_KILOMETRE : 1);

    ls_ui_disc(ui, 0, 0, RADIUS, LS_GLASS);
    draw_revs(ui, ls_mix(before->revs, hud->car->revs, frame->blend),
              hud->compact ? COMPACT_LAMPS : LAMPS);
    ls_ui_text(ui, -6, -10, (ls_type){68, .align = LS_ALIGN_CENTRE}, "%d", ls_round(speed));
    ls_ui_text(ui, -4, 52, (ls_type){LS_TEXT_SMALL, LS_MIST, LS_ALIGN_CENTRE, .as_typed = true},
               "%s", miles ? LS_SAY(ui, "mph") : LS_SAY(ui, "km/h"));
    if (!ls_mode_def_of(frame->race->setup.mode)->simple) {
        draw_gear(ui, hud);
    }
}
