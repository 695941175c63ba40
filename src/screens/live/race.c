/* A live race: driving in it, watching it, and its menu. The game steps it under all three. */
#include "present/hints.h"
#include "present/hud.h"
#include "present/thumbs.h"
#include "screens/live/parts.h"

#define BANNER_HEIGHT 54.0
#define BANNER_PITCH 62.0
#define WIDEST_BANNER 820.0

enum { FINISH_TICKS = 3 * LS_TICKS_PER_SECOND };

typedef struct race_screen {
    int finished_ticks;
} race_screen;

static void draw_banner(const ls_ui *ui, const char *text, ls_colour paper, ls_colour ink)
{
    const ls_type type = {LS_TEXT_BODY - 2, ink, LS_ALIGN_CENTRE, WIDEST_BANNER - 60,
                          .as_typed = true};
    const double width = ls_min(ls_ui_text_width(ui, type, text), type.width) + 60;
    ls_ui_panel(ui, (ls_box){-width / 2, 0, width, BANNER_HEIGHT}, paper);
    ls_ui_text(ui, 0, BANNER_HEIGHT / 2, type, "%s", text);
}

void ls_draw_remarks(const ls_screen_context *context, const ls_ui *ui)
{
    const ls_client *client = context->live->client;
    for (int index = 0; index < LS_REMARKS_KEPT; index++) {
        const ls_remark *remark = &client->remarks[index];
        const double presence = ls_presence(ls_remark_age(client, remark), LS_REMARK_SECONDS);
        if (presence > 0) {
            ls_ui line = ls_ui_moved(ui, 0, index * BANNER_PITCH);
            line = ls_ui_arriving(&line, presence, 0, -20);
            draw_banner(&line,
                        ls_say(NULL, "%s: %s", remark->name,
                               LS_MARKED(ui, ls_phrase_message(remark->phrase)))
                            .text,
                        LS_CREAM, LS_NAVY);
        }
    }
}

/* A marked message, or NULL. */
static const char *trouble_of(const ls_client *client)
{
    enum { WORRYING_TICKS = LS_TICKS_PER_SECOND };
    if (client->stage != LS_CLIENT_JOINED || client->clock - client->heard_at > WORRYING_TICKS) {
        return LS_MARK("Connecting");
    }
    if (client->resyncs > 0 && client->clock - client->resynced_at < FINISH_TICKS) {
        return LS_MARK("Out of step with the club. Catching up.");
    }
    return NULL;
}

/* In the sky, under the clock and the sign for the next bend. */
static void draw_news(const ls_screen_context *context, const ls_ui *ui, const char *headline)
{
    const ls_ui road = ls_over_road(context, ui);
    const char *trouble = trouble_of(context->live->client);
    ls_ui line = ls_ui_moved(&road, road.width / 2, ui->shape == LS_UPRIGHT ? 300 : 262);
    if (trouble || headline) {
        draw_banner(&line, trouble ? LS_MARKED(ui, trouble) : headline,
                    trouble ? LS_CORAL : LS_GLASS, trouble ? LS_NAVY : LS_CREAM);
        line = ls_ui_moved(&line, 0, BANNER_PITCH);
    }
    ls_draw_remarks(context, &line);
    ls_draw_radio(context, &road, &context->live->run);
}

static ls_backdrop backdrop(const void *state, const ls_screen_context *context)
{
    (void)state;
    (void)context;
    return (ls_backdrop){.hud = true};
}

static void race_show(void *state, const ls_screen_context *context)
{
    (void)state;
    ls_controls_forget_taps(context->controls);
}

static ls_move race_press(void *state, const ls_screen_context *context, const ls_press *press)
{
    (void)state;
    if (press->action == LS_ACTION_PAUSE || press->key == LS_KEY_ESCAPE) {
        return ls_sounding(ls_push(&ls_live_menu_screen, 0), LS_MENU_BACK);
    }
    context->live->lets_go |= press->menu == LS_MENU_UNFOCUSED || press->menu == LS_MENU_UNPLUGGED;
    return ls_ignore();
}

static ls_move race_tick(void *state, const ls_screen_context *context)
{
    race_screen *screen = state;
    screen->finished_ticks += !ls_live_at_stake(context->live);
    return screen->finished_ticks > FINISH_TICKS ? ls_replace(&ls_live_standings_screen, 0)
                                                 : ls_stay();
}

static void race_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_run *run = &context->live->run;
    const int view = ls_controls_touching_player(context->controls);
    if (view >= 0 || ui->shape == LS_UPRIGHT) {
        const ls_car *car = &run->state.race.cars[run->state.views.players[ls_most(view, 0)]];
        ls_thumbs_draw(ui, context->controls,
                       context->settings->touch_steering == LS_STEER_BY_SLIDER, car->meter);
    }

    /* A link may be someone's first sight of the game. */
    const ls_hint_facts facts = {run,
                                 context->controls,
                                 context->settings,
                                 &context->host->keys,
                                 .newcomer = context->profile->records.count == 0 &&
                                             context->live->race == 1,
                                 .live = true};
    ls_draw_start_hints(ui, ls_curtain_view(context, ui), &facts);
    const ls_forecast *forecast = context->live->client->forecast;
    const bool stood_in = ls_live_at_stake(context->live) && !forecast->own.driven;
    draw_news(context, ui,
              stood_in ? LS_SAY(ui, "The computer is driving. Steer to take over.") : NULL);
}

const ls_screen ls_live_race_screen = {
    "live-race",         sizeof(race_screen), ls_never_saved,    .show = race_show,
    .press = race_press, .tick = race_tick,   .draw = race_draw, .backdrop = backdrop,
    .drives = true,      .live = true,
};

static ls_move watch_press(void *state, const ls_screen_context *context, const ls_press *press)
{
    (void)state;
    ls_run *run = &context->live->run;
    if (press->menu != LS_MENU_LEFT && press->menu != LS_MENU_RIGHT &&
        press->menu != LS_MENU_ACCEPT) {
        return ls_ignore();
    }
    const int player = ls_cycled(run->state.views.players[0], press->menu == LS_MENU_LEFT ? -1 : 1,
                                 run->state.race.setup.player_count);
    run->state.views = (ls_views){1, {player}};
    ls_run_jumped(run);
    return ls_stay();
}

static ls_move watch_tick(void *state, const ls_screen_context *context)
{
    (void)state;
    return context->live->client->forecast->over ? ls_replace(&ls_live_standings_screen, 0)
                                                 : ls_stay();
}

/* An upright phone has a deck for the controls, where a watcher gets the people's places. */
static void draw_order(const ls_screen_context *context, const ls_ui *ui)
{
    const ls_run_state *run = &context->live->run.state;
    const double top = ui->height * LS_UPRIGHT_ROAD + 30;
    const ls_race *race = &run->race;
    const double pitch =
        ls_min((ui->height - top - 130) / race->setup.player_count, BANNER_PITCH + 20);
    const double middle = pitch / 2 - 3;
    ls_ui line = ls_ui_moved(ui, 60, top);
    for (int place = 1; place <= race->racer_count; place++) {
        const int racer = ls_race_racer_in_place(race, place);
        const bool followed = racer == run->views.players[0];
        const ls_type type = {LS_TEXT_SMALL + 2, followed ? LS_NAVY : LS_CREAM,
                              .width = ui->width - 320};
        if (racer < race->setup.player_count) {
            ls_ui_panel(&line, (ls_box){0, 0, ui->width - 120, pitch - 6},
                        followed ? LS_YELLOW : LS_ROW);
            ls_ui_text(&line, 30, middle, type, "%d", place);
            ls_ui_panel(&line, (ls_box){100, middle - 14, 42, 28},
                        ls_car_paint(race->cars[racer].colour));
            ls_ui_text(&line, 170, middle, type, "%s", race->setup.names[racer]);
            line = ls_ui_moved(&line, 0, pitch);
        }
    }
}

static void watch_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_run_state *run = &context->live->run.state;
    const ls_phrase name = ls_racer_name(ui->language, &run->race, run->views.players[0]);
    const ls_phrase headline = ls_say(ui->language, LS_MARK("Watching %s"), name.text);
    ls_spots_outline(context->spots, headline.text, "");
    draw_news(context, ui, headline.text);
    if (ui->shape == LS_UPRIGHT) {
        draw_order(context, ui);
    }
    const ls_ui foot = ls_ui_moved(ui, ui->width / 2, ui->height - 70);
    const ls_phrase back = ls_say(ui->language, LS_MARK("Lobby"));
    const ls_phrase next = ls_say(ui->language, LS_MARK("Next car"));
    const ls_type type = {.size = LS_TEXT_SMALL};
    const double half =
        (ls_ui_text_width(ui, type, back.text) + ls_ui_text_width(ui, type, next.text)) / 2 + 190;
    ls_ui_panel(&foot, (ls_box){-half, -LS_TARGET / 2.0, 2 * half, LS_TARGET},
                ui->shape == LS_UPRIGHT ? 0 : LS_GLASS);
    const double taken = ls_draw_prompt(context, &foot, 40 - half, 0, LS_MENU_BACK, back.text);
    ls_draw_prompt(context, &foot, 70 - half + taken, 0, LS_MENU_ACCEPT, next.text);
}

const ls_screen ls_live_watch_screen = {
    "live-watch",       .fits = ls_never_saved, .press = watch_press, .tick = watch_tick,
    .draw = watch_draw, .backdrop = backdrop,   .live = true,
};

/* A pad's Start, which opened it, also accepts: that resumes, as it is the first row. */
static void menu_rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_RESUME, LS_SAY(context, "Resume"), "");
    ls_menu_add(menu, LS_ROW_PHRASES, LS_SAY(context, "Say"), "");
    ls_menu_add_choice(menu, LS_ROW_RADIO, LS_SAY(context, "Radio"), ls_station_title(context));
    ls_menu_add(menu, LS_ROW_OPTIONS, LS_SAY(context, "Options"), "");
    ls_menu_add(menu, LS_ROW_LEAVE, LS_SAY(context, "Leave"), "");
}

static ls_move menu_choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    switch (id) {
    case LS_ROW_RESUME:
        return ls_pop();
    case LS_ROW_PHRASES:
        return ls_replace(&ls_phrases_screen, 0);
    case LS_ROW_RADIO:
        ls_tune_radio(context, step);
        return ls_stay();
    case LS_ROW_OPTIONS:
        return ls_push(&ls_options_screen, 0);
    default:
        return ls_push(&ls_parting_screen, 0);
    }
}

static ls_move menu_tick(void *state, const ls_screen_context *context)
{
    (void)state;
    return context->live->client->forecast->over ? ls_pop() : ls_stay();
}

static void menu_draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_ui pane = ls_draw_page(context, ui, LS_SAY(ui, "A race is on"));
    ls_draw_note(context, &pane, "", LS_SAY(ui, "The computer drives until you are back."));
}

const ls_screen ls_live_menu_screen = {
    "live-menu",       .fits = ls_never_saved, .rows = menu_rows, .choose = menu_choose,
    .tick = menu_tick, .draw = menu_draw,      .curtain = true,
};
