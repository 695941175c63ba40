/* A live race's standings, which fill in as the others finish, and the series' points. */
#include "present/hud.h"
#include "screens/live/parts.h"
#include "screens/standings.h"

static void rows(const void *state, const ls_screen_context *context, ls_menu *menu)
{
    (void)state;
    ls_menu_add(menu, LS_ROW_READY, LS_SAY(context, "Rematch"), "");
    ls_menu_add(menu, LS_ROW_WATCH, LS_SAY(context, "Watch"), "");
    ls_menu_add(menu, LS_ROW_PHRASES, LS_SAY(context, "Say"), "");
    ls_menu_add(menu, LS_ROW_LOBBY, LS_SAY(context, "Lobby"), "");
}

static ls_move choose(void *state, const ls_screen_context *context, int id, int step)
{
    (void)state;
    (void)step;
    ls_live *live = context->live;
    switch (id) {
    case LS_ROW_READY:
        ls_live_set_ready(live, true);
        return ls_pop();
    case LS_ROW_WATCH:
        return live->kept ? ls_open_replay(context, live->replay)
                          : ls_replace(&ls_live_watch_screen, 0);
    case LS_ROW_PHRASES:
        return ls_push(&ls_phrases_screen, 0);
    default:
        return ls_pop();
    }
}

/* After a cup's last race, whoever has most points. */
static ls_phrase detail_of(const ls_screen_context *context)
{
    const ls_client *client = context->live->client;
    const ls_forecast *forecast = client->forecast;
    const ls_billboard *next = &client->lobby.next;
    if (!forecast->over || client->lobby.starts_in > 0) {
        return ls_room_status(context);
    }
    if (next->rounds == 0 || next->round > 1) {
        return ls_say(NULL, "%s", LS_CONTENT(context, forecast->start->course->title));
    }
    int best = ls_race_racer_in_place(&forecast->closed_race, 1);
    for (int racer = 0; racer < forecast->closed_race.racer_count; racer++) {
        best = client->end.points[racer] > client->end.points[best] ? racer : best;
    }
    return ls_say(context->language, LS_MARK("%s wins the cup"),
                  ls_racer_name(context->language, &forecast->closed_race, best).text);
}

/* For a screen reader. */
static ls_phrase order_of(const ls_screen_context *context, const ls_race *race)
{
    ls_phrase order = {""};
    for (int place = 1; place <= race->racer_count; place++) {
        ls_caption_add(
            &order,
            ls_racer_name(context->language, race, ls_race_racer_in_place(race, place)).text);
    }
    return order;
}

static void draw(const void *state, const ls_screen_context *context, const ls_ui *ui)
{
    (void)state;
    const ls_client *client = context->live->client;
    const ls_forecast *forecast = client->forecast;
    const ls_race *race = &forecast->closed_race;
    const ls_racer *own = &race->racers[forecast->seat];
    const bool won = forecast->seats == 1 && own->place == 1 && own->outcome == LS_GOAL;
    const ls_ui sheet =
        ls_draw_sheet(context, ui, won ? LS_SAY(ui, "You win") : LS_SAY(ui, "Standings"),
                      detail_of(context).text);
    ls_spots_outline(context->spots, NULL,
                     forecast->over ? order_of(context, race).text : ls_room_status(context).text);
    const ls_box body = ls_sheet_body(&sheet);
    const ls_live_order order = {forecast->seat, forecast->seats, forecast->over,
                                 forecast->over ? client->end.points : NULL};
    ls_draw_live_standings(&sheet, body, race, &order, ls_screen_age(context));
    const ls_ui news = ls_ui_moved(&sheet, sheet.width / 2, body.y - 70);
    ls_draw_remarks(context, &news);
}

const ls_screen ls_live_standings_screen = {
    "live-standings", .fits = ls_never_saved,          .rows = rows, .choose = choose,
    .draw = draw,     .backdrop = ls_results_backdrop, .wary = true, .live = true,
};
