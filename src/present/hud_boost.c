/* What Modern's HUD tells of boost: the meter, the chain that fills it, and the launch. */
#include "present/hud.h"

#define CELL_GAP 7.0
#define NEWS_SECONDS 1.3
#define POP_SECONDS 0.25
#define BEAT_SECONDS 0.5

enum { METER_CELLS = 4 }; /* each is a second of boost */

static const char *const news_titles[LS_NEWS_KINDS] = {
    [LS_FEAT_DRIFT] = LS_MARK("Drift"),
    [LS_FEAT_NEAR_MISS] = LS_MARK("Near miss"),
    [LS_FEAT_SLIPSTREAM] = LS_MARK("Slipstream"),
    [LS_FEAT_JUMP] = LS_MARK("Jump"),
    [LS_NEWS_GREAT_DRIFT] = LS_MARK("Great drift"),
    [LS_NEWS_GOOD_SHIFT] = LS_MARK("Good shift"),
    [LS_NEWS_CHAIN_LOST] = LS_MARK("Chain lost"),
};

void ls_hud_meter(const ls_ui *ui, const ls_hud *hud)
{
    const ls_car *car = hud->car;
    const double meter =
        ls_mix(hud->frame->before->cars[hud->player].meter, car->meter, hud->frame->blend);
    const bool ready = meter >= LS_LEAST_BOOST;
    const bool beats = meter == 1 && hud->frame->settings->flashes;
    const double beat = beats ? ls_pulse(hud->tick * LS_TICK_SECONDS, BEAT_SECONDS) : 0;
    const ls_colour top = ls_colour_mix(LS_YELLOW, LS_WHITE, car->boosting ? 1 : 0.7 * beat);
    const ls_colour foot = car->boosting ? LS_TURQUOISE : LS_CORAL;

    ls_ui_panel(ui, (ls_box){0, 0, ui->width, LS_METER_HEIGHT}, LS_GLASS);
    const ls_type type = {LS_TEXT_SMALL, ready || car->boosting ? top : LS_MIST};
    const double left =
        30 + ls_ui_text(ui, 18, LS_METER_HEIGHT / 2, type, "%s", LS_SAY(ui, "Boost"));
    const double pitch = (ui->width - left - 8) / METER_CELLS;
    for (int cell = 0; cell < METER_CELLS; cell++) {
        ls_box box = {left + cell * pitch, 9, pitch - CELL_GAP, LS_METER_HEIGHT - 18};
        ls_ui_panel(ui, box, LS_FAINT);
        box.width *= ls_clamp(meter * METER_CELLS - cell, 0, 1);
        if (box.width > 0) {
            ls_ui_shaded_panel(ui, box, top, foot);
        }
    }
}

/* What the chain's tag says. */
typedef struct tag {
    const char *title;
    ls_colour colour;
    double presence;
} tag;

/* Fresh news comes first, then a feat that is under way, then whatever last fed the chain. */
static tag tag_of(const ls_hud *hud)
{
    const ls_car *car = hud->car;
    const ls_moment news = hud->frame->moments[hud->player].news;
    const double age = ls_hud_age(hud, news);
    const char *title = news_titles[(unsigned)news.value % LS_NEWS_KINDS];
    const double held = ls_arrival(car->chain_ticks * LS_TICK_SECONDS, 0);
    const double towed = ls_share(car->slipstream, 0.2, 0.45);
    const double drifted = car->drift_direction != 0 ? ls_share(car->drift_worth, 0, 0.08) : 0;
    const double presence = ls_max(held, ls_max(towed, drifted));
    if (age >= 0 && age < NEWS_SECONDS) {
        return (tag){title, news.value == LS_NEWS_CHAIN_LOST ? LS_CORAL : LS_YELLOW,
                     ls_max(presence, ls_arrival(NEWS_SECONDS - age, 0))};
    }
    if (drifted > 0 || towed > 0) {
        return (tag){news_titles[drifted > 0 ? LS_FEAT_DRIFT : LS_FEAT_SLIPSTREAM], LS_TURQUOISE,
                     presence};
    }
    const bool fed_it = age >= 0 && news.value <= LS_NEWS_GREAT_DRIFT;
    return (tag){fed_it ? title : LS_MARK("Chain"), LS_CREAM, presence};
}

void ls_hud_chain(const ls_ui *ui, const ls_hud *hud)
{
    const ls_car *car = hud->car;
    const tag shown = tag_of(hud);
    const ls_ui plate = ls_ui_arriving(ui, shown.presence, 50, 0);
    ls_ui_plate(&plate, (ls_box){0, 0, ui->width, LS_CHAIN_HEIGHT}, shown.colour);
    const double count_width = car->chain > 0 ? 76 : 0;
    ls_ui_text(&plate, 30, car->chain > 0 ? 25 : LS_CHAIN_HEIGHT / 2,
               (ls_type){LS_TEXT_SMALL, shown.colour, .width = ui->width - count_width - 40}, "%s",
               LS_MARKED(ui, shown.title));
    if (car->chain == 0) {
        return;
    }
    ls_ui_gauge(&plate, (ls_box){24, 48, ui->width - count_width - 34, 9},
                (double)car->chain_ticks / LS_CHAIN_TICKS, LS_CREAM);

    const double age = ls_hud_age(hud, hud->frame->moments[hud->player].link);
    const bool pops = age >= 0 && hud->frame->settings->flashes;
    ls_ui count = ls_ui_moved(&plate, ui->width - count_width / 2, LS_CHAIN_HEIGHT / 2);
    count = ls_ui_scaled(&count, pops ? 1.4 - 0.4 * ls_settle(age / POP_SECONDS) : 1);
    ls_ui_panel(&count,
                (ls_box){-count_width / 2, -LS_CHAIN_HEIGHT / 2, count_width, LS_CHAIN_HEIGHT},
                car->chain >= LS_FULL_CHAIN ? LS_YELLOW : LS_TURQUOISE);
    ls_ui_text(&count, -2, 0, (ls_type){34, LS_NAVY, LS_ALIGN_CENTRE, count_width - 12}, "×%d",
               ls_least(car->chain, 99));
}

void ls_hud_launch(const ls_ui *ui, const ls_hud *hud)
{
    const double revs =
        ls_mix(hud->frame->before->cars[hud->player].revs, hud->car->revs, hud->frame->blend);
    const bool in_band = revs >= LS_LAUNCH_LEAST_REVS && revs <= LS_LAUNCH_MOST_REVS;
    const ls_box bar = {26, 46, ui->width - 56, 22};
    ls_ui_panel(ui, (ls_box){0, 0, ui->width, 86}, LS_NAVY);
    ls_ui_text(
        ui, ui->width / 2, 20,
        (ls_type){LS_TEXT_SMALL + 2, in_band ? LS_GREEN : LS_CREAM, LS_ALIGN_CENTRE, bar.width},
        "%s", LS_SAY(ui, "Rev into the green"));
    ls_ui_panel(ui, bar, LS_FAINT);
    ls_ui_panel(ui,
                (ls_box){bar.x + bar.width * LS_LAUNCH_LEAST_REVS, bar.y,
                         bar.width * (LS_LAUNCH_MOST_REVS - LS_LAUNCH_LEAST_REVS), bar.height},
                ls_colour_with_alpha(LS_GREEN, in_band ? 1 : 0.55));
    const double needle = bar.x + bar.width * ls_clamp(revs, 0, 1);
    ls_ui_panel(ui, (ls_box){needle - 9, bar.y - 7, 18, bar.height + 14}, LS_NAVY);
    ls_ui_panel(ui, (ls_box){needle - 5, bar.y - 7, 10, bar.height + 14}, LS_CREAM);
}
