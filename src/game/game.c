/* The game's life, and its frame: presses, then ticks, then a picture. */
#include "game/run.h"
#include "game/screen.h"
#include "game/sound.h"

#include <stdlib.h>
#include <string.h>

/* Sixty frames of 1/60 s must make sixty ticks, however they were rounded. */
#define TICK_SLACK 1e-6
#define FADE_SECONDS 0.4

static void load_profile(ls_game *game)
{
    ls_error error;
    if (!ls_settings_load(&game->state.settings, &game->host.storage, &error)) {
        ls_game_report(game, &error);
    }
    game->saved_settings = game->state.settings;
    game->offered_settings = game->state.settings;
    if (!ls_records_load(&game->records, &game->host.storage, &error)) {
        ls_game_report(game, &error);
    }
}

static bool load_content(ls_game *game, ls_error *error)
{
    const ls_bytes content = game->host.content;
    game->painter = ls_painter_create(content);
    game->tape = calloc(LS_MAX_REPLAY_TICKS, sizeof *game->tape);
    if (!game->painter || !game->tape) {
        return ls_fail(error, "", 0, 0, "there is not enough memory to start the game");
    }
    game->courses[LS_SLOT_TOUR] = ls_course_load_built_in(content, "tour", error);
    game->courses[LS_SLOT_CLASSIC] = ls_course_load_built_in(content, "classic", error);
    game->radio = ls_radio_create(content, error);
    return game->radio && game->courses[LS_SLOT_TOUR] && game->courses[LS_SLOT_CLASSIC] &&
           ls_endings_load(&game->endings, content, error) &&
           ls_roster_load(&game->roster, content, error);
}

ls_game *ls_game_create(const ls_host *host, ls_error *error)
{
    ls_game *game = calloc(1, sizeof *game);
    if (!game) {
        ls_fail(error, "", 0, 0, "there is not enough memory to start the game");
        return NULL;
    }
    game->host = *host;
    game->state.random.state = host->seed;
    game->state.choices = (ls_choices){.players = 1, .stage = LS_WHOLE_COURSE};
    game->state.controls.last_used = host->only_pads ? LS_SOURCE_DEVICE : LS_SOURCE_KEYS;
    load_profile(game);
    if (!load_content(game, error)) {
        ls_game_destroy(game);
        return NULL;
    }
    ls_run_attract(game, LS_SLOT_TOUR, 0);
    ls_show(game, LS_SCREEN_TITLE);
    return game;
}

static void save_settings(ls_game *game)
{
    ls_error error;
    game->offered_settings = game->state.settings;
    if (!ls_settings_save(&game->state.settings, &game->saved_settings, &game->host.storage,
                          &error)) {
        ls_game_report(game, &error);
    }
}

void ls_game_destroy(ls_game *game)
{
    if (!game) {
        return;
    }
    ls_error error;
    ls_run_leave(game);
    save_settings(game);
    if (!ls_records_save(&game->records, &game->host.storage, &error)) {
        ls_game_report(game, &error);
    }
    for (int slot = 0; slot < LS_SLOT_COUNT; slot++) {
        ls_course_destroy(game->courses[slot]);
    }
    ls_playback_destroy(game->playback);
    ls_replay_destroy(game->replay);
    ls_replay_destroy(game->ghost);
    ls_recorder_destroy(game->recorder);
    ls_buffer_free(&game->last_replay);
    ls_records_free(&game->records);
    ls_radio_destroy(game->radio);
    ls_painter_destroy(game->painter);
    free(game->tape);
    free(game);
}

void ls_game_add_pack(ls_game *game, ls_bytes pack)
{
    ls_art_add_pack(game->painter->art, pack);
}

void ls_game_handle(ls_game *game, const ls_device_event *event)
{
    ls_controls_handle(&game->state.controls, &game->state.settings.bindings, event);
    ls_editing_handle(game, event);
}

static void tick(ls_game *game)
{
    ls_state *state = &game->state;
    state->clock++;
    state->run.moving = false;
    if (state->run.kind == LS_RUN_ATTRACT) {
        ls_run_tick(game);
    }
    if (ls_screen_now(game)->tick) {
        ls_screen_now(game)->tick(game);
    }
}

void ls_game_advance(ls_game *game, double seconds)
{
    ls_state *state = &game->state;
    seconds = ls_clamp(seconds, 0, LS_LONGEST_FRAME_SECONDS);
    ls_notices_advance(&game->notices, seconds);
    ls_controls_advance(&state->controls, seconds);
    for (ls_press press; ls_controls_take_press(&state->controls, &press);) {
        ls_screen_press(game, press);
    }

    state->carry += seconds * LS_TICKS_PER_SECOND;
    while (state->carry > 1 - TICK_SLACK) {
        state->carry--;
        tick(game);
    }
    if (state->run.moving) {
        state->run.blend = ls_clamp(state->carry, 0, 1);
    }
    if (!ls_game_wishes(game).driving &&
        memcmp(&state->settings, &game->offered_settings, sizeof state->settings) != 0) {
        save_settings(game);
    }
}

double ls_age(const ls_game *game, int then)
{
    return (game->state.clock + game->state.carry - then) * LS_TICK_SECONDS;
}

/* Messages keep off the road while it is driven, and otherwise off the menus. */
static void draw_overlays(const ls_game *game, const ls_ui *ui, int covered)
{
    ls_ui clear = ls_ui_moved(ui, covered / ui->scale, 0);
    clear.width -= covered / ui->scale;
    ls_notices_draw(&game->notices, &clear, game->state.screen != LS_SCREEN_RUN);
    if (game->state.settings.frame_times) {
        ls_frame_log_draw(&game->frame_log, ui, ls_raster_kernel(game->painter->raster));
    }
}

static void compose(ls_game *game, const ls_canvas *canvas)
{
    const ls_state *state = &game->state;
    const ls_ui ui = ls_painter_begin(game->painter, canvas->width, canvas->height);
    const ls_screen *screen = ls_screen_now(game);

    ls_race_frame frame = ls_run_frame(game);
    frame.no_hud = !screen->shows_hud || !screen->shows_hud(game);
    frame.covered = ls_curtain_cover(game, &ui);
    ls_race_frame_draw(&ui, game->painter->scene, &frame);
    const double cut = ls_share(ls_age(game, state->run.started_at), 0, FADE_SECONDS);
    const bool loading = game->art_is_stale && !game->host.whole_frames;
    ls_ui_cover(&ui, ls_colour_with_alpha(LS_NAVY, loading ? 1 : 0.8 * (1 - ls_settle(cut))));

    game->spots.count = 0;
    ls_curtain_draw(game, &ui);
    screen->draw(game, &ui);
    draw_overlays(game, &ui, frame.covered);
    if (state->screen != LS_SCREEN_RUN) {
        ls_art_expect(ui.art, "ui/logo", LS_AS_SPRITE);
    }
}

void ls_game_draw(ls_game *game, const ls_canvas *canvas)
{
    ls_painter *painter = game->painter;
    ls_art_work(painter->art);

    /* A new place loads over a few frames, under cover, so that the sound never has to wait. */
    if (game->art_is_stale) {
        compose(game, canvas);
        game->art_is_stale =
            ls_art_hurry(painter->art, &game->host.jobs) && !game->host.whole_frames;
    }
    do {
        compose(game, canvas);
    } while (game->host.whole_frames && ls_art_finish_drawn(painter->art));
    ls_raster_paint(painter->raster, &painter->list, canvas, &game->host.jobs);
}
