/* A frame's draw list: the run that is shown, the top screen over it, and messages over that. */
#include "game/inside.h"

#include "present/run_frame.h"
#include "screens/chrome.h"
#include "screens/deck.h"

#define FADE_SECONDS 0.4

/* The car behind the menus is there to be seen, unless the camera is what is being chosen. */
static ls_lens lens_of(const ls_game *game)
{
    if (game->state.shown == LS_SHOWS_WATCHED) {
        return game->watched.state.lens;
    }
    const bool on_show = game->outing.state.purpose == LS_TO_ATTRACT &&
                         ls_stack_top(&game->state.stack) != &ls_settings_screen;
    return (ls_lens){on_show ? LS_CHASE_CAMERA : (ls_camera_kind)game->profile.settings.camera};
}

static ls_race_frame frame_of(ls_game *game, const ls_settings *settings)
{
    const ls_run *run = ls_game_shown_run(game);
    const bool touched = ls_controls_touching_player(&game->state.controls) >= 0;
    ls_race_frame frame = ls_run_frame(run, settings);
    frame.lens = lens_of(game);
    frame.ghosts = &run->ghosts;
    frame.pace = &run->state.pace;
    frame.medals = run->state.has_medals ? &run->state.medals : NULL;
    frame.touched = touched && ls_stack_top(&game->state.stack)->drives;
    frame.no_hud = !ls_game_backdrop(game).hud;
    if (game->state.shown == LS_SHOWS_OUTING) {
        frame.heat = ls_outing_heat(&game->outing);
        frame.attempt = ls_outing_attempt(&game->outing);
        frame.unrecorded = game->outing.state.purpose != LS_TO_PLAY;
    }
    return frame;
}

static ls_settings settings_in_force(const ls_game *game)
{
    ls_settings settings = game->profile.settings;
    if (game->host.reduced_motion) {
        settings.shake = settings.tilt = settings.flashes = settings.speed_effects = false;
    }
    return settings;
}

/* Messages keep off the road while it is driven, and otherwise off the menus. */
static void draw_overlays(const ls_game *game, const ls_ui *ui)
{
    ls_notices_draw(&game->notices, ui, !ls_stack_top(&game->state.stack)->drives);
    if (game->profile.settings.frame_times) {
        ls_frame_log_draw(&game->frame_log, ui,
                          game->on_gpu ? "gpu" : ls_raster_kernel(game->painter->raster));
    }
}

void ls_game_lay_out_touch(ls_game *game)
{
    const ls_settings *settings = &game->profile.settings;
    const bool live = game->state.shown == LS_SHOWS_LIVE;
    const ls_run_state *run = live ? &game->live.run.state : &game->outing.run.state;
    const ls_race *race = &run->race;
    const int view = ls_most(ls_controls_touching_player(&game->state.controls), 0);
    const int player = live ? run->views.players[view] : view;
    const ls_screen_shape *screen = &game->screen;
    ls_touch_layout layout = {
        .area = {0, 0, 1, 1},
        .on_deck = ls_shape_of(screen) == LS_UPRIGHT,
        .steering = (ls_touch_steering)settings->touch_steering,
        .left_handed = settings->left_handed,
        .auto_throttle = race->setup.players[player].auto_throttle,
        .gears = race->setup.players[player].manual_gears,
        .boost = ls_race_rules(race)->kind == LS_MODERN,
        .rewind = !live && ls_outing_can_rewind(&game->outing),
    };
    if (screen->width > 0 && screen->height > 0) {
        layout.area = (ls_touch_zone){
            screen->inset_left / screen->width, screen->inset_top / screen->height,
            1 - screen->inset_right / screen->width, 1 - screen->inset_bottom / screen->height};
    }
    layout.area.top =
        ls_mix(layout.area.top, layout.area.bottom, layout.on_deck ? LS_UPRIGHT_ROAD : 0);
    ls_controls_lay_out_touch(&game->state.controls, &layout);
}

/* A sheet of cards asks for dozens of pictures at once, and these must not wait behind them. */
static void expect_emblems(ls_art *art)
{
    static const char *const names[] = {"ui/logo", "ui/star", "ui/lock", "ui/medal", "ui/trophy"};
    for (int index = 0; index < LS_COUNT(names); index++) {
        ls_art_expect(art, names[index], LS_AS_SPRITE);
    }
}

static void compose(ls_game *game, int width, int height)
{
    ls_stack *stack = &game->state.stack;
    const ls_screen *screen = ls_stack_top(stack);
    const ls_ui whole = ls_painter_begin(game->painter, width, height);
    ls_ui ui = ls_ui_shaped(&whole, &game->screen);
    ui.least_text = &game->spots.least_text;
    ui.language = game->host.language;
    ui.large_text = game->profile.settings.large_text;
    ui.proofreader = game->proofreader;
    ui.still = game->host.reduced_motion;

    ls_menu menu;
    ls_screen_context context = ls_stack_context(stack, ls_game_context(game));
    ls_stack_menu(stack, &context, &menu);
    context.menu = &menu;
    context.spots = &game->spots;
    ls_spots_begin(&game->spots);
    ls_game_lay_out_touch(game);

    const ls_settings settings = settings_in_force(game);
    ls_race_frame frame = frame_of(game, &settings);
    frame.view = (screen->view ? screen->view : ls_curtain_view)(&context, &ui);
    frame.view.bottom = ls_least(frame.view.bottom, ls_deck_top(&ui, ls_game_backdrop(game).deck));
    frame.touched &= ui.shape != LS_UPRIGHT;
    ls_race_frame_draw(&ui, game->painter->scene, &frame);

    const double cut = ls_share(ls_age(&context, game->state.cut_at), 0, FADE_SECONDS);
    const bool loading = game->art_is_stale && !game->host.whole_frames;
    ls_ui_cover(&ui, ls_colour_with_alpha(LS_NAVY, loading ? 1 : 0.8 * (1 - ls_settle(cut))));

    ls_curtain_draw(&context, &ui);
    screen->draw(ls_top_layer(stack)->state, &context, &ui);
    const ls_ui over_road =
        screen->view ? ls_ui_cropped(&ui, frame.view) : ls_over_road(&context, &ui);
    ls_ui over_buttons = ui; /* which a phone's sheet has at the very foot */
    over_buttons.height -= ui.shape == LS_ROOMY ? 0 : LS_TARGET + 24;
    draw_overlays(game,
                  screen->curtain || screen->drives || screen->view ? &over_road : &over_buttons);
    if (!screen->drives) {
        expect_emblems(ui.art);
    }
}

bool ls_game_prepare(ls_game *game, double frame_seconds)
{
    const bool due = !game->prepared;
    game->prepared = true;
    return due && ls_art_work_share(game->painter->art, ls_min(frame_seconds / LS_TICK_SECONDS, 1));
}

const ls_draw_list *ls_game_lay_out(ls_game *game, int width, int height)
{
    compose(game, width, height);
    return &game->painter->list;
}

const ls_draw_list *ls_game_compose(ls_game *game, int width, int height)
{
    ls_painter *painter = game->painter;
    ls_game_prepare(game, LS_TICK_SECONDS);
    game->prepared = false;
    if (ls_art_take_shortage(painter->art)) {
        ls_game_warn(
            game,
            LS_SAY(
                &game->host,
                "Some scenery is missing, as there is not enough memory. Close other programs."));
    }

    /* A new place loads over a few frames, under cover, so that no one frame is long. */
    if (game->art_is_stale) {
        compose(game, width, height);
        game->art_is_stale =
            ls_art_hurry(painter->art, &game->host.jobs) && !game->host.whole_frames;
    }
    do {
        compose(game, width, height);
        ls_art_note_sizes(painter->art, &painter->list);
    } while (game->host.whole_frames && ls_art_finish_drawn(painter->art));
    return &painter->list;
}

void ls_game_paint(ls_game *game, const ls_canvas *canvas)
{
    ls_raster_paint(game->painter->raster, &game->painter->list, canvas, &game->host.jobs);
}

void ls_game_draw(ls_game *game, const ls_canvas *canvas)
{
    ls_game_compose(game, canvas->width, canvas->height);
    ls_game_paint(game, canvas);
}

void ls_game_add_pack(ls_game *game, ls_bytes pack)
{
    ls_art_add_pack(game->painter->art, pack);
    ls_font_add_pack(game->painter->font, pack);
    ls_game_follow_language(game);
}

void ls_game_report_frame(ls_game *game, const ls_frame_time *time)
{
    ls_frame_log_add(&game->frame_log, time);
    game->on_gpu = time->on_gpu;
}
